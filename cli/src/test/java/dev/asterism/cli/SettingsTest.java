package dev.asterism.cli;

import static dev.asterism.cli.Call.asterism;
import static dev.asterism.cli.Call.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.model.Id;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Calendars;
import dev.asterism.model.edit.SettingsEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.store.Project;
import java.nio.file.Path;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    @TempDir
    Path folder;

    @Test
    void aWrongSettingMakesNoProject() {
        Path file = folder.resolve("p.asterism");
        asterism("new", file, "--zone", "Beijing").failed(1, "Beijing", "Asia/Shanghai");
        asterism("new", file, "--state-database", "dw meta").failed(1, "dw meta");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theSandboxKnowsItsTablesAfterTheStateDatabaseChanges() {
        Path file = folder.resolve("p.asterism");
        asterism("new", file, "--zone", "Asia/Urumqi", "--state-database", "dw_meta")
                .succeeded();
        try (Project project = Project.open(file)) {
            assertThat(project.model().settings().zone()).hasToString("Asia/Urumqi");
            assertThat(project.model().settings().stateDatabase()).isEqualTo("dw_meta");
            Table calendar = Calendars.draft(
                    project.model().standard(), Id.random(), LocalDate.of(2026, 1, 1), LocalDate.of(2026, 1, 4));
            project.apply(TableEdits.add(calendar));
            asterism("deploy", file).succeeded();
            asterism("run", file, "--date", "2026-03-01").succeeded();

            project.apply(SettingsEdits.stateDatabase("other"));
        }

        assertThat(rows("plan", file)).isEmpty();
        asterism("run", file, "--date", "2026-03-02").succeeded();
    }
}
