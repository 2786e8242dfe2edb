package dev.asterism.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.desktop.look.SqlView;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.query.DataType;
import dev.asterism.model.standard.Presets;
import dev.asterism.model.store.Project;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The whole window, at the smallest size that it promises to work in, and a user's hands. */
abstract class WindowFixture extends FxRobot {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    @TempDir
    Path folder;

    final Answers answers = new Answers();
    Stage stage;
    Designer designer;
    private Locale locale;

    @BeforeEach
    final void start() throws Exception {
        locale = Locale.getDefault();
        FxToolkit.registerPrimaryStage();
        launch();
    }

    @AfterEach
    final void stop() throws Exception {
        quit();
        Locale.setDefault(locale);
        assertThat(answers.errors).isEmpty();
    }

    final void launch() throws Exception {
        FxToolkit.setupFixture(() -> {
            stage = new Stage();
            designer = new Designer(stage, home(), sheets -> answers);
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(1366);
            stage.setHeight(700);
            stage.show();
        });
        targetWindow(stage);
    }

    final void quit() {
        interact(designer::quit);
        interact(designer::close);
    }

    final Home home() {
        return new Home(folder.resolve("home"));
    }

    final Path open(Edit... edits) {
        Path file = folder.resolve("shop.asterism");
        try (Project project = Project.create(file, Presets.emptyModel(Presets.DEFAULT))) {
            Stream.of(edits).forEach(project::apply);
        }
        open(file);
        return file;
    }

    final void open(Path file) {
        interact(() -> designer.open(file));
        awaitText("#file-status", file.getFileName().toString());
    }

    final Session session() {
        return designer.session().orElseThrow();
    }

    final Model model() {
        return session().project().model();
    }

    final <T> T onFx(Callable<T> read) {
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE.toMillis(), read);
    }

    /** Repeats the assertion on the FX thread until it holds. */
    final void await(Runnable assertion) {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            Optional<AssertionError> failure = onFx(() -> {
                try {
                    assertion.run();
                    return Optional.empty();
                } catch (AssertionError notYet) {
                    return Optional.of(notYet);
                }
            });
            assertThat(answers.errors).isEmpty();
            if (failure.isEmpty()) {
                return;
            } else if (Instant.now().isAfter(deadline)) {
                throw failure.get();
            }
            sleep(20);
        }
    }

    final void awaitText(String query, String part) {
        await(() -> assertThat(texts(query)).anyMatch(text -> text.contains(part)));
    }

    final void awaitNoSheet() {
        await(() -> assertThat(lookup(".dialog-sheet").queryAll()).isEmpty());
    }

    final List<String> texts(String query) {
        return lookup(query).queryAll().stream()
                .filter(Node::isVisible)
                .map(WindowFixture::text)
                .toList();
    }

    private static String text(Node node) {
        if (node instanceof SqlView sql) {
            return sql.text();
        } else if (node instanceof TableView<?> table) {
            return table.getItems().toString();
        }
        return node instanceof TextInputControl field
                ? field.getText()
                : Objects.toString(((Labeled) node).getText(), "");
    }

    /** Waits until it is there and laid out, and clicks it. */
    final void click(String query) {
        await(() -> {
            assertThat(lookup(query).<Node>queryAll())
                    .as(query)
                    .anyMatch(node -> node.isVisible() && !node.isDisabled());
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        });
        clickOn(query, org.testfx.robot.Motion.DIRECT);
    }

    /** As the robot's own, but without its pause after each character. */
    @Override
    public final FxRobot write(String text) {
        return interact(() -> text.chars().forEach(character -> {
            KeyCode code = character == '\n' ? KeyCode.ENTER : character == '\t' ? KeyCode.TAB : KeyCode.UNDEFINED;
            fire(KeyEvent.KEY_PRESSED, "", code);
            fire(KeyEvent.KEY_TYPED, Character.toString(character), KeyCode.UNDEFINED);
            fire(KeyEvent.KEY_RELEASED, "", code);
        }));
    }

    private void fire(EventType<KeyEvent> type, String character, KeyCode code) {
        stage.getScene().getFocusOwner().fireEvent(new KeyEvent(type, character, "", code, false, false, false, false));
    }

    final void fill(String field, String text) {
        click(field);
        push(KeyCode.SHORTCUT, KeyCode.A).write(text);
    }

    /** Runs a command, or goes to a thing, through the finder. */
    final void find(String text) {
        push(KeyCode.SHORTCUT, KeyCode.K).write(text).push(KeyCode.ENTER);
    }

    static Edit table(TableRole role, String name, String... columns) {
        Table table = TableEdits.draft(Presets.named(Presets.DEFAULT), Id.derived(name), role, name, "");
        for (String column : columns) {
            table = ColumnEdits.adding(
                    table, Column.of(Id.derived(name + column), column, "", DataType.BIGINT, ColumnRole.ATTRIBUTE));
        }
        return TableEdits.add(table);
    }

    final List<String> columnsOf(String table) {
        return model().tableNamed(table).mappedColumns().stream()
                .map(Column::name)
                .toList();
    }
}
