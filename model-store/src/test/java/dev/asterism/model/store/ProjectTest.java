package dev.asterism.model.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Column;
import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Sketch;
import dev.asterism.model.Stamp;
import dev.asterism.model.Table;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.text.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectTest {
    @TempDir
    Path folder;

    static Edit addDiagram(String name) {
        return new Edit(name, model -> model.with(new Diagram(Id.derived(name), name, List.of())));
    }

    @Test
    void opensTheModelThatWasStored() {
        Model model = Sketch.star();
        Path file = folder.resolve("零售 a?b#c.asterism");
        Project.create(file, model).close();
        try (Project project = Project.open(file)) {
            assertThat(project.model().elements()).isEqualTo(model.elements());
            assertThat(project.name()).isEqualTo("零售 a?b#c");
        }
        assertThat(folder.toFile().list()).containsExactly("零售 a?b#c.asterism");
    }

    /** 0 edits, 1 undoes, 2 redoes and 3 restarts. */
    @Property(tries = 25, seed = "1")
    void undoAndRedoFollowTwoStacksAcrossRestarts(@ForAll @Size(max = 25) List<@IntRange(max = 3) Integer> steps)
            throws IOException {
        Path file = Files.createTempDirectory("project").resolve("p.asterism");
        Project project = Project.create(file, Sketch.star());
        Deque<Model> past = new ArrayDeque<>();
        Deque<Model> future = new ArrayDeque<>();
        Model expected = project.model();
        int edits = 0;
        for (int step : steps) {
            if (step == 0) {
                Edit edit = addDiagram("d" + edits++);
                project.apply(edit);
                past.push(expected);
                future.clear();
                expected = edit.applyTo(expected);
            } else if (step == 3) {
                project.close();
                project = Project.open(file);
            } else {
                Deque<Model> from = step == 1 ? past : future;
                Deque<Model> to = step == 1 ? future : past;
                if (!from.isEmpty()) {
                    to.push(expected);
                    expected = from.pop();
                }
                assertThat(step == 1 ? project.undo() : project.redo()).isEqualTo(expected);
            }
            assertThat(project.model()).isEqualTo(expected);
            assertThat(project.nextUndo().isPresent()).isEqualTo(!past.isEmpty());
            assertThat(project.nextRedo().isPresent()).isEqualTo(!future.isEmpty());
        }
        project.close();
        Files.delete(file);
        Files.delete(file.getParent());
    }

    @Test
    void undoAppendsToTheLog() {
        try (Project project = Project.create(folder.resolve("p.asterism"), Sketch.star())) {
            project.apply(new Edit("Add", "for the audit", addDiagram("a").change()));
            project.apply(new Edit("Nothing", model -> model));
            project.undo();
            assertThat(project.log())
                    .extracting(LogEntry::action)
                    .containsExactly(LogEntry.Action.EDIT, LogEntry.Action.UNDO);
            assertThat(project.log().get(0).reason()).isEqualTo("for the audit");
            assertThat(project.log().get(0).author()).isEqualTo(System.getProperty("user.name"));
        }
    }

    @Test
    void twoHoldersEditOneTableWithoutLosingEither() {
        Path file = folder.resolve("p.asterism");
        try (Project first = Project.create(file, Sketch.star());
                Project second = Project.open(file)) {
            Table seenByBoth = first.model().table(Sketch.SALE);
            first.apply(TableEdits.change(seenByBoth, table -> table.withOwner("finance")));
            second.apply(TableEdits.change(seenByBoth, table -> table.withGrain("a line")));
            Table sale = first.refresh().table(Sketch.SALE);
            assertThat(List.of(sale.owner(), sale.grain())).containsExactly("finance", "a line");
            assertThat(sale.modified()).isNotEqualTo(Stamp.NONE);
        }
    }

    @Test
    void aRefusedEditChangesNothing() throws IOException {
        Path file = folder.resolve("p.asterism");
        try (Project project = Project.create(file, Sketch.star())) {
            byte[] before = Files.readAllBytes(file);
            Column price = Sketch.column(project.model(), Sketch.ORDERS, "price");
            assertThatThrownBy(() -> project.apply(ColumnEdits.delete(price))).hasMessageContaining("dwd_sale");
            assertThat(file).hasBinaryContent(before);
            assertThat(project.model().findOwner(price.id())).isPresent();
        }
    }

    @Test
    void neverReplacesAFile() throws IOException {
        Path file = Files.writeString(folder.resolve("p.asterism"), "mine");
        assertThatThrownBy(() -> Project.create(file, Sketch.star())).hasMessageContaining("exists already");
        assertThat(file).hasContent("mine");
    }

    @Test
    void refusesWhatIsNotAProject() throws Exception {
        assertThatThrownBy(() -> Project.open(folder.resolve("none.asterism"))).hasMessageContaining("does not exist");
        assertThat(folder).isEmptyDirectory();
        assertRefusedUntouched(Files.createFile(folder.resolve("empty")), "is not an Asterism project");
        assertRefusedUntouched(
                Files.writeString(folder.resolve("text"), "a,b\n".repeat(99)), "is not an Asterism project");
        assertRefusedUntouched(execute(folder.resolve("other.db"), "CREATE TABLE t (a)"), "is not an Asterism project");
    }

    @Test
    void refusesANewerFormat() throws Exception {
        assertRefusedUntouched(execute(stored("newer"), "PRAGMA user_version = 99"), "newer Asterism (format 99");
    }

    @Test
    void refusesADamagedFile() throws Exception {
        Path cut = stored("cut");
        byte[] whole = Files.readAllBytes(cut);
        assertRefusedUntouched(Files.write(cut, Arrays.copyOf(whole, whole.length / 2)), "is damaged");
        Arrays.fill(whole, 4096, 4400, (byte) 7);
        assertRefusedUntouched(Files.write(folder.resolve("overwritten"), whole), "is damaged");
        assertRefusedUntouched(
                execute(stored("json"), "UPDATE element SET json = '{\"is\":' WHERE rowid = 2"), "is damaged");
        assertRefusedUntouched(
                execute(stored("field"), "UPDATE element SET json = json_remove(json, '$.name')"), "is damaged");
        assertRefusedUntouched(execute(stored("gone"), "DELETE FROM element"), "is damaged");
    }

    private Path stored(String name) {
        Path file = folder.resolve(name);
        Project.create(file, Sketch.star()).close();
        return file;
    }

    private static Path execute(Path file, String sql) throws SQLException {
        try (var connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                var statement = connection.createStatement()) {
            statement.execute(sql);
        }
        return file;
    }

    private static void assertRefusedUntouched(Path file, String cause) throws IOException {
        byte[] before = Files.readAllBytes(file);
        assertThatThrownBy(() -> Project.open(file))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(file.toString())
                .hasMessageContaining(cause);
        assertThat(file).hasBinaryContent(before);
    }
}
