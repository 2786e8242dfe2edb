package dev.asterism.desktop.frame;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.icons.Icons;
import dev.asterism.model.text.Messages;
import java.util.Objects;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;

/** The application's mark and name. */
public final class Brand {
    private static final Messages TEXT = Messages.of(Brand.class);

    private Brand() {}

    public static Label label(int size, String style) {
        Label label = Controls.label("Asterism", style);
        ImageView icon = new ImageView(Icons.application(size * 2).toExternalForm());
        icon.setFitWidth(size);
        icon.setFitHeight(size);
        label.setGraphic(icon);
        label.setGraphicTextGap(size / 3.0);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    static Sheet about() {
        String version = Objects.requireNonNullElse(Brand.class.getPackage().getImplementationVersion(), "");
        Sheet sheet = new Sheet(
                TEXT.get("about"),
                460,
                label(64, "brand-large"),
                Controls.paragraph(TEXT.get("about.text")),
                Controls.paragraph(
                        "Asterism " + version + "\nJava " + Runtime.version() + "  ·  JavaFX "
                                + System.getProperty("javafx.version"),
                        "caption"));
        sheet.finished();
        return sheet;
    }
}
