package dev.asterism.model.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Sketch;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.query.DataType;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes on one project file. */
class ProcessesTest {
    @TempDir
    Path folder;

    /** Adds columns to one table, and prints each name once its edit has returned. */
    public static void main(String[] arguments) {
        try (Project project = Project.open(Path.of(arguments[0]))) {
            for (int i = 0; i < Integer.parseInt(arguments[2]); i++) {
                String name = arguments[1] + i;
                project.apply(ColumnEdits.add(
                        Sketch.SALE, Column.of(Id.random(), name, "", DataType.INT, ColumnRole.MEASURE)));
                System.out.println(name);
            }
        }
    }

    @Test
    void aKillKeepsEveryFinishedEdit() throws Exception {
        Path file = created();
        List<String> finished = new ArrayList<>();
        for (int round = 0; round < 3; round++) {
            Process editor = editor(file, "k" + round + "_", 100_000);
            try (BufferedReader output = editor.inputReader()) {
                output.lines().limit(10 + 7 * round).forEach(finished::add);
                editor.toHandle().destroyForcibly();
                editor.waitFor();
                output.lines().forEach(finished::add);
            }
            assertThat(columnsIn(file)).containsAll(finished);
        }
        assertThat(finished).hasSizeGreaterThanOrEqualTo(51);
    }

    @Test
    void twoProcessesLoseNoEdit() throws Exception {
        Path file = created();
        List<String> finished = new ArrayList<>();
        for (Process editor : List.of(editor(file, "a", 60), editor(file, "b", 60))) {
            try (BufferedReader output = editor.inputReader()) {
                output.lines().forEach(finished::add);
            }
            assertThat(editor.waitFor()).isZero();
        }
        assertThat(finished).hasSize(120);
        assertThat(columnsIn(file)).containsAll(finished);
    }

    private Path created() {
        Path file = folder.resolve("p.asterism");
        Project.create(file, Sketch.star()).close();
        return file;
    }

    private static List<String> columnsIn(Path file) {
        try (Project project = Project.open(file)) {
            return project.model().table(Sketch.SALE).columns().stream()
                    .map(Column::name)
                    .toList();
        }
    }

    private static Process editor(Path file, String prefix, int count) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ProcessesTest.class.getName(),
                        file.toString(),
                        prefix,
                        String.valueOf(count))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }
}
