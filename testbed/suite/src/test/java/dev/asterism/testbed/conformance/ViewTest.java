package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.exporters.script.Scripts;
import dev.asterism.exporters.sql.Dialect;
import dev.asterism.model.Id;
import dev.asterism.model.Storage;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.Calendars;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.warehouse.deploy.Plan;
import dev.asterism.warehouse.deploy.Plan.Action;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ViewTest {
    private static final String[] PEOPLE = {
        "CREATE TABLE person (id INTEGER PRIMARY KEY, city TEXT)", "INSERT INTO person VALUES (1, ' sh '), (2, 'gz')"
    };

    @TempDir
    Path folder;

    @OnEveryEngine
    void theViewOfASnapshotFollowsItsLoadsEvenWhenTheNewestIsEmpty(Engine engine) {
        try (Bench bench = new Bench(engine, folder, PEOPLE)) {
            bench.copy("person", Storage.SNAPSHOT);
            bench.deploy();
            bench.run(1);
            assertThat(rows(bench, "ods_person_df_cur", "id, ymd", ""))
                    .containsExactly("1 | 2026-03-01", "2 | 2026-03-01");
            bench.change("DELETE FROM person");
            bench.run(2);
            assertThat(rows(bench, "ods_person_df_cur", "id", "")).isEmpty();
            assertThat(bench.warehouse.plan().steps()).isEmpty();
        }
    }

    @OnEveryEngine(thorough = true)
    void aZipperIsSeenAtPresentAndAsOfEachDate(Engine engine) {
        try (Bench bench = new Bench(engine, folder, PEOPLE)) {
            bench.copy("person", Storage.SNAPSHOT);
            bench.project.apply(TableEdits.add(
                    Calendars.draft(bench.model().standard(), Id.random(), Bench.march(1), Bench.march(3))));
            bench.mapped("dim_person", TableRole.DIMENSION, Storage.ZIPPER, "ods_person_df")
                    .value("person_id", "", "id")
                    .value("city", "string", "trim(city)");
            bench.mapped("cities", TableRole.APPLICATION, Storage.VIEW, "dim_person")
                    .value("city", "string", "city");
            bench.deploy();
            bench.run(1);
            bench.change("UPDATE person SET city = 'bj' WHERE id = 1; DELETE FROM person WHERE id = 2");
            bench.run(2);
            assertThat(rows(bench, "dim_person_cur", "person_id, city", "")).containsExactly("1 | bj");
            assertThat(bench.rows("cities", "city")).containsExactly("bj");
            assertThat(rows(bench, "dim_person_asof", "as_of_date, person_id, city", ""))
                    .containsExactly(
                            "2026-03-01 | 1 | sh", "2026-03-01 | 2 | gz", "2026-03-02 | 1 | bj", "2026-03-03 | 1 | bj");
            assertThat(rows(bench, "dim_person_asof", "city", "WHERE as_of_date = DATE '2026-03-02'"))
                    .containsExactly("bj");
        }
    }

    @OnEveryEngine(thorough = true)
    void aViewShowsThePresentAndALoadThroughItSeesItsOwnDate(Engine engine) {
        try (Bench bench = new Bench(engine, folder, PEOPLE)) {
            bench.copy("person", Storage.SNAPSHOT);
            bench.mapped("z_clean", TableRole.FACT, Storage.VIEW, "ods_person_df")
                    .key("id", "bigint", "id")
                    .value("city", "string", "upper(substr(trim(city), 1, 2))");
            Bench.Mapped outer = bench.mapped("a_first", TableRole.FACT, Storage.VIEW, "z_clean")
                    .value("city", "string", "city")
                    .filter("id = 1");
            bench.mapped("kept", TableRole.AGGREGATE, Storage.SNAPSHOT, "a_first")
                    .join("o", "z_clean", "o.city = s.city")
                    .value("city", "string", "s.city");
            bench.deploy();
            assertThat(bench.warehouse.plan().steps()).isEmpty();
            assertThat(bench.run(1)).extracting(load -> load.table().name()).containsExactly("ods_person_df", "kept");
            bench.change("UPDATE person SET city = 'bj' WHERE id = 1");
            bench.run(2);
            bench.run(1, 1, "kept");
            assertThat(bench.rows("kept", "ymd, city")).containsExactly("2026-03-01 | SH", "2026-03-02 | BJ");
            assertThat(bench.rows("a_first", "city")).containsExactly("BJ");

            bench.change("UPDATE person SET city = 'hz' WHERE id = 1");
            bench.extractAgain(2);
            assertThat(bench.rows("kept", "city")).containsExactly("HZ", "SH");

            bench.project.apply(ColumnEdits.change(bench.column("z_clean", "city"), column -> column.withName("town")));
            outer.filter("id = 2").value("id", "bigint", "id");
            assertThat(bench.deploy().steps())
                    .extracting(Plan.Step::action)
                    .containsExactly(Action.REPLACE_VIEW, Action.REPLACE_VIEW);
            assertThat(Bench.lines(bench.warehouse.rows(bench.table("a_first"), 9)))
                    .containsExactly("GZ | 2");

            outer.after(TableEdits.storeAs(bench.table("a_first"), Storage.OVERWRITE));
            assertThat(bench.deploy().steps()).extracting(Plan.Step::action).containsExactly(Action.CREATE_TABLE);
            outer.after(TableEdits.storeAs(bench.table("a_first"), Storage.VIEW));
            assertThat(bench.deploy().steps()).extracting(Plan.Step::action).containsExactly(Action.DIFFERS);
        }
    }

    @OnEveryEngine(thorough = true)
    void aViewThatAsterismDidNotMakeIsLeftAlone(Engine engine) {
        try (Bench bench = new Bench(engine, folder, PEOPLE)) {
            bench.copy("person", Storage.SNAPSHOT);
            bench.deploy();
            String name = bench.model().nameOf(bench.table("ods_person_df")) + "_cur";
            bench.warehouse.sql("DROP VIEW " + name, true);
            bench.warehouse.sql("CREATE VIEW " + name + " AS SELECT 7 AS id", true);
            bench.mapped("people", TableRole.FACT, Storage.VIEW, "ods_person_df")
                    .value("id", "bigint", "id");
            assertThat(bench.deploy().steps())
                    .extracting(Plan.Step::action)
                    .containsExactly(Action.FOREIGN, Action.BLOCKED);
            bench.run(1);
            assertThat(rows(bench, "ods_person_df_cur", "id", "")).containsExactly("7");
        }
    }

    @Test
    void whatAViewCannotHoldIsRefusedByName() {
        try (Bench bench = new Bench(Engine.DUCKDB, folder, PEOPLE)) {
            bench.copy("person", Storage.SNAPSHOT);
            Bench.Mapped view = bench.mapped("people", TableRole.FACT, Storage.VIEW, "ods_person_df")
                    .value("zip", "int", "city");
            Supplier<String> reason = () -> bench.deploy().leftAlone().get(0).detail();
            assertThat(reason.get()).contains("zip", "could fail");
            bench.mapped("reader", TableRole.FACT, Storage.VIEW, "people").value("zip", "int", "zip");
            view.value("zip", "", "1").join("r", "reader", "r.zip = 1");
            assertThat(reason.get()).contains("its own table");

            view.after(LoadEdits.removeInput(bench.table("people"), "r"))
                    .after(TableEdits.delete(bench.table("reader")));
            bench.indicator("zips", "SUM(zip)");
            assertThat(bench.deploy().leftAlone()).isEmpty();
            assertThatThrownBy(() -> bench.query("zips", "", 1)).hasMessageContaining("people is a view");
            assertThat(Scripts.write(bench.model(), Dialect.hive(), folder.resolve("out"))
                            .problems())
                    .isEmpty();
            assertThat(folder.resolve("out/views.sql"))
                    .content(StandardCharsets.UTF_8)
                    .containsSubsequence("CREATE VIEW", "ods_person_df_cur", "CREATE VIEW", ".people");
        }
    }

    private static List<String> rows(Bench bench, String view, String columns, String where) {
        String database = bench.model().standard().layers().get(0).database();
        return Bench.lines(
                bench.warehouse.sql("SELECT " + columns + " FROM " + database + "." + view + " " + where, false));
    }
}
