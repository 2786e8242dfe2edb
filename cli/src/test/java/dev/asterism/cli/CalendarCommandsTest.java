package dev.asterism.cli;

import static dev.asterism.cli.Call.asterism;
import static dev.asterism.cli.Call.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.model.Id;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Calendars;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.store.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalendarCommandsTest {
    @TempDir
    Path folder;

    private Path project;

    @BeforeEach
    void create() {
        project = folder.resolve("p.asterism");
        asterism("new", project).succeeded();
    }

    private void addCalendar(Storage storage) {
        try (Project open = Project.open(project)) {
            Table calendar = Calendars.draft(
                    open.model().standard(), Id.random(), LocalDate.of(2027, 1, 1), LocalDate.of(2027, 1, 4));
            open.apply(TableEdits.add(calendar).then(TableEdits.storeAs(calendar, storage)));
        }
    }

    @Test
    void importedHolidaysReachTheWarehouseAtTheNextRun() throws IOException {
        Path file = Files.writeString(folder.resolve("2027.csv"), "日期,名称,类型\n2027/1/1~3,元旦,休\n");
        asterism("import", "holidays", project, file).failed(1, "no date dimension");
        addCalendar(Storage.ONCE);
        asterism("deploy", project).succeeded();
        Supplier<Object> known = () -> {
            asterism("run", project, "--date", "2026-03-01").succeeded();
            return rows("sql", project, "select count(is_workday) as n from dim_date")
                    .get(0)
                    .get("n");
        };
        assertThat(rows("import", "holidays", project, file, "--dry-run"))
                .hasSize(3)
                .startsWith(Map.of("date", "2027-01-01", "name", "元旦", "type", "holiday"));
        assertThat(known.get()).isEqualTo(0);
        asterism("import", "holidays", project, file).succeeded();
        assertThat(known.get()).isEqualTo(4);
    }

    @Test
    void viewsAreListedOnlyWhenAskedFor() {
        addCalendar(Storage.SNAPSHOT);
        assertThat(rows("list", "tables", project))
                .extracting(row -> row.get("name"))
                .containsExactly("dim_date");
        assertThat(rows("list", "tables", project, "--views"))
                .extracting(row -> row.get("name"))
                .containsExactly("dim_date", "dim_date_cur");
    }
}
