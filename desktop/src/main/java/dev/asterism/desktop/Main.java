package dev.asterism.desktop;

import dev.asterism.desktop.dialog.WindowDialogs;
import dev.asterism.icons.Icons;
import dev.asterism.model.text.Messages;
import java.nio.file.Path;
import java.util.Optional;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Starts the designer. It is no {@code Application}, since one of those cannot start from the class path. */
public final class Main {
    private static final Messages TEXT = Messages.of(Main.class);

    /** Held here, because a logger that nothing refers to forgets its filter. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Main() {}

    public static void main(String[] arguments) {
        if (arguments.length > 1) {
            System.err.println(TEXT.get("usage"));
            System.exit(2);
        }
        // JavaFX warns about the class path, on which it works.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try {
            Platform.startup(() -> start(Stream.of(arguments).findFirst()));
        } catch (UnsupportedOperationException noDisplay) {
            System.err.println(TEXT.get("display.none", String.valueOf(noDisplay.getMessage())));
            System.exit(1);
        }
    }

    private static void start(Optional<String> project) {
        Stage stage = new Stage();
        Home home = Home.of(System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
        Designer designer = new Designer(stage, home, WindowDialogs::new);
        Icons.SIZES.forEach(
                size -> stage.getIcons().add(new Image(Icons.application(size).toExternalForm())));
        stage.setOnHidden(event -> {
            designer.close();
            System.exit(project.isPresent() && designer.session().isEmpty() ? 1 : 0);
        });
        show(stage);
        project.ifPresentOrElse(path -> designer.open(Path.of(path)), designer::openExample);
    }

    private static void show(Stage stage) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(1600, screen.getWidth());
        double height = Math.min(1000, screen.getHeight());
        // Some window managers open a window at its minimum size, whatever size was asked for.
        stage.setMinWidth(Math.min(1100, width));
        stage.setMinHeight(Math.min(640, height));
        Runnable resize = () -> {
            stage.setWidth(width);
            stage.setHeight(height);
            stage.centerOnScreen();
        };
        resize.run();
        stage.show();
        resize.run();
    }
}
