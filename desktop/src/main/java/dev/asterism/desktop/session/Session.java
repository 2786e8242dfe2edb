package dev.asterism.desktop.session;

import dev.asterism.desktop.dialog.Dialogs;
import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.dialog.Sheets;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.work.Job;
import dev.asterism.desktop.work.Workers;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Warehouse;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * One open project, as the views see it. They read the stored model from here and hand their edits in; nothing shows
 * before it is on disk. Use it on the FX thread only.
 */
public final class Session {
    private static final Messages TEXT = Messages.of(Session.class);

    private final Project project;
    private final Workers workers;
    private final Sheets sheets;
    private final Dialogs dialogs;
    private final ObjectProperty<Model> model;
    private final IntegerProperty unsaved = new SimpleIntegerProperty();
    private final StringProperty trouble = new SimpleStringProperty("");
    private final StringProperty target = new SimpleStringProperty(Warehouse.SANDBOX);
    private final ObjectProperty<@Nullable Id> selectedTable = new SimpleObjectProperty<>();
    private final IntegerProperty targetWrites = new SimpleIntegerProperty();
    private final PauseTransition nextRefresh = new PauseTransition(javafx.util.Duration.seconds(1));
    private Consumer<Id> navigator = unused -> {};
    private boolean closed;

    public Session(Project project, Workers workers, Sheets sheets, Dialogs dialogs) {
        this.project = project;
        this.workers = workers;
        this.sheets = sheets;
        this.dialogs = dialogs;
        this.model = new SimpleObjectProperty<>(project.model());
        nextRefresh.setOnFinished(event -> workers.store()
                .run(project::refresh, newest -> refreshed(newest, ""), message -> refreshed(model(), message)));
        nextRefresh.play();
    }

    private void refreshed(Model newest, String problem) {
        if (!closed) {
            nextRefresh.playFromStart();
            trouble.set(problem);
            publish(newest);
        }
    }

    private void publish(Model newest) {
        if (!Warehouse.targets(newest).contains(target.get())) {
            target.set(Warehouse.SANDBOX);
        }
        model.set(newest);
    }

    public Project project() {
        return project;
    }

    public Model model() {
        return model.get();
    }

    public Sheets sheets() {
        return sheets;
    }

    public Dialogs dialogs() {
        return dialogs;
    }

    /** How many edits are on their way to the file. */
    public ObservableValue<Number> unsaved() {
        return unsaved;
    }

    /** Why the file cannot be read just now, or empty. */
    public ObservableValue<String> trouble() {
        return trouble;
    }

    /** Runs the update when the view enters the scene, and while it is there, after each change. */
    public void watch(Node view, Runnable update, ObservableValue<?>... alsoOn) {
        Runnable ifShown = () -> {
            if (view.getScene() != null && !closed) {
                update.run();
            }
        };
        Stream.concat(Stream.<ObservableValue<?>>of(model, view.sceneProperty()), Stream.of(alsoOn))
                .forEach(value -> Controls.onChange(value, ifShown));
    }

    public void apply(Edit edit) {
        apply(edit, () -> {});
    }

    public void apply(Edit edit, Runnable stored) {
        apply(edit, stored, sheets::warn);
    }

    public void apply(Edit edit, Runnable stored, Consumer<String> refused) {
        store(() -> project.apply(edit), stored, refused);
    }

    /** Closes the sheet once the edit is stored; a refusal shows in it instead. */
    public void submit(Sheet sheet, Edit edit, Runnable stored) {
        sheet.busy().set(true);
        apply(
                edit,
                () -> {
                    sheet.close();
                    stored.run();
                },
                sheet::fail);
    }

    public void undo() {
        store(project::undo, () -> {}, sheets::warn);
    }

    public void redo() {
        store(project::redo, () -> {}, sheets::warn);
    }

    private void store(Supplier<Model> change, Runnable stored, Consumer<String> refused) {
        unsaved.set(unsaved.get() + 1);
        workers.store()
                .run(
                        change,
                        newest -> {
                            unsaved.set(unsaved.get() - 1);
                            publish(newest);
                            stored.run();
                        },
                        message -> {
                            unsaved.set(unsaved.get() - 1);
                            refused.accept(message);
                        });
    }

    /** For slow work that needs no database. It sees every edit that was handed in before. */
    public <T> Job compute(Function<Model, T> work, Consumer<T> done, Consumer<String> failed) {
        return workers.files().run(() -> work.apply(settled().model()), done, failed);
    }

    public <T> Job inDatabase(Function<Project, T> work, Consumer<T> done, Consumer<String> failed) {
        return workers.databases().run(() -> work.apply(settled()), done, failed);
    }

    public <T> Job inTarget(Function<Warehouse, T> work, Consumer<T> done, Consumer<String> failed) {
        String chosen = target.get();
        return inDatabase(stored -> work.apply(new Warehouse(stored, chosen)), done, failed);
    }

    private Project settled() {
        workers.store().awaitIdle();
        return project;
    }

    /** The table that is selected in the model's workspace. */
    public ObjectProperty<@Nullable Id> selectedTable() {
        return selectedTable;
    }

    public StringProperty target() {
        return target;
    }

    public boolean targetIsSandbox() {
        return target.get().equals(Warehouse.SANDBOX);
    }

    public String targetName() {
        return nameOfTarget(target.get());
    }

    public static String nameOfTarget(String target) {
        return target.equals(Warehouse.SANDBOX) ? TEXT.get("sandbox") : target;
    }

    /** Changes whenever this window has written to a target. */
    public ObservableValue<Number> targetWrites() {
        return targetWrites;
    }

    public void wroteToTarget() {
        targetWrites.set(targetWrites.get() + 1);
    }

    /** Goes to a table, a column, a diagram, an indicator or a source table, in whichever workspace shows it. */
    public void reveal(Id id) {
        navigator.accept(id);
    }

    public void onReveal(Consumer<Id> newNavigator) {
        navigator = newNavigator;
    }

    /** The project stays open. */
    public void close() {
        closed = true;
        nextRefresh.stop();
        workers.databases().abandonAll();
    }
}
