package dev.asterism.desktop;

import dev.asterism.desktop.dialog.Dialogs;
import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.dialog.Sheets;
import dev.asterism.desktop.frame.Appearance;
import dev.asterism.desktop.frame.Frame;
import dev.asterism.desktop.frame.Projects;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Look;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.work.Workers;
import dev.asterism.model.standard.Presets;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.Warehouse;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The window, and the project that is open in it. */
final class Designer implements Projects, AutoCloseable {
    private static final Messages TEXT = Messages.of(Designer.class);

    private final Stage stage;
    private final Home home;
    private final Appearance appearance;
    private final Sheets sheets;
    private final Dialogs dialogs;
    private final Workers workers;
    private @Nullable Session session;

    Designer(Stage stage, Home home, Function<Sheets, Dialogs> dialogsOn) {
        this.stage = stage;
        this.home = home;
        appearance = new Appearance(home.settings());
        Locale.setDefault(appearance.locale());
        Look.install(appearance.dark().get());
        sheets = new Sheets();
        dialogs = dialogsOn.apply(sheets);
        workers = Workers.start(dialogs::unexpected);
        Thread.currentThread()
                .setUncaughtExceptionHandler((thread, failure) -> Platform.runLater(() -> report(failure)));
        Controls.onChange(appearance.dark(), () -> {
            Look.install(appearance.dark().get());
            appearance.save();
        });
        Controls.onChange(appearance.language(), () -> {
            Locale.setDefault(appearance.locale());
            finishTyping();
            Platform.runLater(() -> session()
                    .ifPresent(open -> show(open.project(), open.target().get())));
            appearance.save();
        });
        sheets.setContent(new StartScreen(this));
        stage.setScene(new Scene(sheets));
        stage.setTitle("Asterism");
        stage.setOnCloseRequest(event -> finishTyping());
    }

    Optional<Session> session() {
        return Optional.ofNullable(session);
    }

    @Override
    public void create() {
        NewProjectSheet.open(
                sheets,
                (standard, sheet) -> dialogs.fileToSave(
                                TEXT.get("new.title"), projectFiles(), "warehouse" + Project.EXTENSION)
                        .map(path ->
                                path.toString().endsWith(Project.EXTENSION) ? path : Path.of(path + Project.EXTENSION))
                        .ifPresent(path -> {
                            sheet.close();
                            load(TEXT.get("new.title"), progress -> Project.create(path, Presets.emptyModel(standard)));
                        }));
    }

    @Override
    public void open() {
        dialogs.fileToOpen(TEXT.get("open.title"), projectFiles()).ifPresent(this::open);
    }

    void open(Path path) {
        load(TEXT.get("open.title"), progress -> Project.open(path));
    }

    @Override
    public void openExample() {
        load(TEXT.get("example.title"), home::openExample);
    }

    @Override
    public void quit() {
        finishTyping();
        stage.close();
    }

    /** The project that is open stays so unless the new one opens. */
    private void load(String title, Function<Progress, Project> opening) {
        Sheet sheet = new Sheet(title, 520);
        sheets.show(sheet);
        workers.databases().abandonAll();
        sheet.working(
                TEXT.get("opening"),
                workers.databases()
                        .run(
                                () -> opening.apply(sheet.progress()),
                                project -> {
                                    sheet.close();
                                    show(project, Warehouse.SANDBOX);
                                },
                                message -> {
                                    System.err.println(message);
                                    sheet.giveUp(message);
                                }));
    }

    private void show(Project project, String target) {
        session().ifPresent(old -> {
            old.close();
            if (!old.project().equals(project)) {
                workers.store().run(() -> closed(old.project()), unused -> {}, sheets::warn);
            }
        });
        Session next = new Session(project, workers, sheets, dialogs);
        next.target().set(target);
        session = next;
        stage.getScene().getAccelerators().clear();
        Frame frame = new Frame(next, this, appearance);
        sheets.setContent(frame);
        frame.requestFocus();
        stage.setTitle(project.name() + " - Asterism");
    }

    private static Project closed(Project project) {
        project.close();
        return project;
    }

    /** A field stores its text when it loses the keyboard. */
    private void finishTyping() {
        sheets.requestFocus();
    }

    private void report(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            sheets.warn(refusal.getMessage());
        } else {
            dialogs.unexpected(failure);
        }
    }

    private static Dialogs.FileType projectFiles() {
        return new Dialogs.FileType(TEXT.get("files"), List.of("*" + Project.EXTENSION));
    }

    @Override
    public void close() {
        session().ifPresent(Session::close);
        workers.close();
        session().ifPresent(open -> open.project().close());
    }
}
