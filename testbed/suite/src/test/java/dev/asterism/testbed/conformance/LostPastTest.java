package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Period;
import dev.asterism.model.Storage;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.edit.TableEdits;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs over inputs that lack some of their past: it was never there, was dropped, or is faulty for good. */
class LostPastTest {
    @TempDir
    Path folder;

    /** Shop 1 has sold on each day from 02-27 to 03-05; a sale's id is its day. */
    private Bench shop(Engine engine) {
        Bench bench = new Bench(
                engine,
                folder,
                "CREATE TABLE shop (id INTEGER, city TEXT)",
                "CREATE TABLE sale (id INTEGER, shop INTEGER, amt INTEGER, create_time DATETIME)",
                "INSERT INTO shop VALUES (1, 'a')",
                "WITH RECURSIVE n(i) AS (SELECT -1 UNION ALL SELECT i + 1 FROM n WHERE i < 5)"
                        + " INSERT INTO sale SELECT i, 1, 1, date('2026-02-28', i || ' days') FROM n");
        bench.copy("shop", Storage.SNAPSHOT);
        return bench;
    }

    private static Bench.Mapped shops(Bench bench, String name, Storage storage, String input) {
        return bench.mapped(name, TableRole.ENTITY, storage, input)
                .key("id", "bigint", "id")
                .value("city", "string", "city");
    }

    private static Bench.Mapped sales(Bench bench, TableRole role, Storage storage) {
        return bench.mapped("dwd_sale", role, storage, "ods_sale_di")
                .key("id", "bigint", "id")
                .value("amt", "int", "amt");
    }

    private static void keepDays(Bench bench, String table, int days) {
        bench.project.apply(TableEdits.keep(bench.table(table), keeping -> keeping.withKeepDays(days)));
    }

    @OnEveryEngine(thorough = true)
    void aJoinedZippersFirstDayStandsInForTheDaysBefore(Engine engine) {
        try (Bench bench = shop(engine)) {
            bench.copy("sale", Storage.INCREMENT);
            shops(bench, "his_shop", Storage.ZIPPER, "ods_shop_df");
            sales(bench, TableRole.FACT, Storage.INCREMENT)
                    .join("h", "his_shop", "h.id = s.shop")
                    .value("city", "string", "h.city");
            bench.deploy();
            bench.run(2);
            bench.run(1);
            assertThat(bench.rows("dwd_sale", "id, city")).containsExactly("-1 | a", "0 | a", "1 | a", "2 | a");
        }
    }

    @Test
    void historyThatWasTakenFromThePresentSurvivesReruns() {
        try (Bench bench = shop(Engine.DUCKDB)) {
            shops(bench, "his_now", Storage.LATEST, "ods_shop_df");
            shops(bench, "his_zip", Storage.ZIPPER, "his_now");
            shops(bench, "his_prev", Storage.LATEST, "his_now")
                    .after(ColumnEdits.keepPrevious(bench.column("his_prev", "city")));
            bench.deploy();
            bench.run(1);
            bench.change("UPDATE shop SET city = 'b'");
            Stream.of(2, 2, 1).forEach(bench::run);
            assertThat(Stream.concat(
                            bench.rows("his_prev", "city, prev_city").stream(),
                            bench.rows("his_zip", "city, start_date").stream()))
                    .containsExactly("b | a", "a | 2026-03-01", "b | 2026-03-02");
        }
    }

    @Test
    void aLateDimensionRowLinksTheDatesWhoseInputIsKept() {
        try (Bench bench = shop(Engine.DUCKDB)) {
            bench.change("UPDATE sale SET shop = 2");
            bench.copy("sale", Storage.INCREMENT);
            keepDays(bench, "ods_sale_di", 2);
            bench.mapped("dim_shop", TableRole.DIMENSION, Storage.LATEST, "ods_shop_df")
                    .value("shop_id", "", "id");
            sales(bench, TableRole.FACT, Storage.INCREMENT).link("dim_shop", "shop");
            bench.deploy();
            bench.run(1);
            bench.change("INSERT INTO shop VALUES (2, 'b')");
            bench.run(2);
            assertThat(bench.rows("dwd_sale", "id, shop_key = -1"))
                    .containsExactly("-1 | true", "0 | false", "1 | false", "2 | false");
        }
    }

    @Test
    void aLateChangeLeavesTheTotalsAloneWhoseWindowIsCut() {
        try (Bench bench = shop(Engine.DUCKDB)) {
            bench.copy("sale", Storage.SNAPSHOT);
            bench.mapped("dwd_sale", TableRole.FACT, Storage.INCREMENT, "ods_sale_df")
                    .value("shop", "bigint", "shop")
                    .value("amt", "int", "amt")
                    .happensAt("create_time");
            keepDays(bench, "dwd_sale", 2);
            bench.aggregate("dws_shop", "total", "SUM(amt)，近2天", "dwd_sale.shop");
            bench.deploy();
            bench.run(1, 2);
            bench.change("UPDATE sale SET amt = 10 WHERE id = 1");
            bench.run(3);
            assertThat(bench.rows("dws_shop", "ymd, total"))
                    .containsExactly("2026-03-01 | 2", "2026-03-02 | 11", "2026-03-03 | 2");
        }
    }

    @Test
    void aTableThatIsAddedLaterTakesWhatIsKept() {
        try (Bench bench = shop(Engine.DUCKDB)) {
            bench.copy("sale", Storage.INCREMENT);
            keepDays(bench, "ods_sale_di", 1);
            bench.deploy();
            Stream.of(1, 2).forEach(bench::run);
            sales(bench, TableRole.FACT, Storage.INCREMENT).join("h", "ods_shop_df", "h.id = s.shop");
            bench.deploy();
            bench.run(3);
            assertThat(bench.rows("dwd_sale", "id")).containsExactly("2", "3");
        }
    }

    @Test
    void aLatestTableGoesOnMergingOnceItsInputIsCut() {
        try (Bench bench = shop(Engine.DUCKDB)) {
            bench.copy("sale", Storage.INCREMENT);
            bench.project.apply(TableEdits.keep(
                    bench.table("ods_sale_di"),
                    keeping -> keeping.withRedoDays(2).withKeepDays(2)));
            sales(bench, TableRole.ENTITY, Storage.LATEST);
            bench.deploy();
            bench.run(1);
            bench.change("UPDATE sale SET amt = 10 WHERE id = 1");
            bench.run(2);
            assertThat(bench.rows("dwd_sale", "id, amt")).containsExactly("-1 | 1", "0 | 1", "1 | 10", "2 | 1");
        }
    }

    @Test
    void retentionWaitsUntilAZippersFirstDayIsFinal() {
        try (Bench bench = shop(Engine.DUCKDB)) {
            bench.copy("sale", Storage.INCREMENT);
            bench.project.apply(TableEdits.keep(
                    bench.table("ods_sale_di"),
                    keeping -> keeping.withRedoDays(2).withKeepDays(2)));
            sales(bench, TableRole.ENTITY, Storage.ZIPPER);
            bench.deploy();
            Stream.of(1, 2).forEach(bench::run);
            assertThat(bench.rows("dwd_sale", "id")).containsExactly("-1", "0", "1", "2");
            assertThat(bench.rows("ods_sale_di", "id")).containsExactly("1", "2");
        }
    }

    @Test
    void namingALatestTableForANewDateReplaysNothing() {
        try (Bench bench = shop(Engine.DUCKDB)) {
            shops(bench, "his_prev", Storage.LATEST, "ods_shop_df")
                    .after(ColumnEdits.keepPrevious(bench.column("his_prev", "city")));
            bench.deploy();
            bench.run(1);
            assertThat(bench.run(2, 2, "ods_shop_df", "his_prev")).hasSize(2);
        }
    }

    @Test
    void aFaultySecondExtractDoesNotBlockTheDaysAfterIt() {
        try (Bench bench = shop(Engine.DUCKDB)) {
            shops(bench, "his_shop", Storage.ZIPPER, "ods_shop_df");
            bench.deploy();
            bench.run(1);
            bench.change("INSERT INTO shop VALUES (1, 'b')");
            assertThatThrownBy(() -> bench.extractAgain(1)).hasMessageContaining("(id = 1)");
            bench.change("DELETE FROM shop WHERE city = 'a'");
            bench.run(2);
            assertThat(bench.run(3)).hasSize(2);
            assertThat(bench.rows("his_shop", "city, start_date")).containsExactly("a | 2026-03-01", "b | 2026-03-02");
        }
    }

    @Test
    void aSkippedDayIsMadeUpOnceItIsCorrected() {
        try (Bench bench = shop(Engine.DUCKDB)) {
            bench.change("INSERT INTO sale VALUES (2, 1, 10, '2026-03-02')");
            bench.copy("sale", Storage.INCREMENT);
            sales(bench, TableRole.FACT, Storage.INCREMENT);
            bench.aggregate("dws_sale", "total", "SUM(amt)", "dwd_sale.id");
            bench.deploy();
            Stream.of(1, 3).forEach(bench::run);
            bench.project.apply(LoadEdits.setFilter(bench.table("dwd_sale"), "amt < 10"));
            bench.run(2, 2, "dwd_sale");
            bench.run(4);
            assertThat(bench.rows("dws_sale", "id")).containsExactly("-1", "0", "1", "2", "3", "4");
        }
    }

    @Test
    void aWeekIsLoadedThoughItsLastDayWasMissed() {
        try (Bench bench = shop(Engine.DUCKDB)) {
            shops(bench, "his_week", Storage.SNAPSHOT, "ods_shop_df");
            bench.project.apply(TableEdits.keep(bench.table("his_week"), keeping -> keeping.withPeriod(Period.WEEK)));
            bench.deploy();
            Stream.of(7, 9, 16).forEach(bench::run);
            assertThat(bench.rows("his_week", "ymd")).containsExactly("2026-03-08", "2026-03-15");
        }
    }

    @Test
    void aSnapshotDimensionRepeatsTheDayBeforeAFaultyOne() {
        try (Bench bench = shop(Engine.DUCKDB)) {
            bench.copy("sale", Storage.INCREMENT);
            bench.mapped("dim_shop", TableRole.DIMENSION, Storage.SNAPSHOT, "ods_shop_df")
                    .value("shop_id", "", "id")
                    .value("city", "string", "city");
            sales(bench, TableRole.FACT, Storage.INCREMENT).link("dim_shop", "shop");
            bench.aggregate("dws_city", "total", "SUM(amt)", "dim_shop.city");
            bench.deploy();
            bench.run(1);
            bench.change("INSERT INTO shop VALUES (1, 'b')");
            assertThatThrownBy(() -> bench.run(2)).hasMessageContaining("shop_id = 1");
            bench.change("DELETE FROM shop WHERE city = 'a'");
            bench.run(3);
            assertThat(bench.rows("dws_city", "ymd, city")).endsWith("2026-03-02 | a", "2026-03-03 | b");
        }
    }
}
