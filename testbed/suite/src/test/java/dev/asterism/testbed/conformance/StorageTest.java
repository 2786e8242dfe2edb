package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.ColumnRole;
import dev.asterism.model.Keeping;
import dev.asterism.model.Period;
import dev.asterism.model.Storage;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.run.LongRun;
import dev.asterism.warehouse.run.RunRequest;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Periods, partitions, first loads and retention. */
class StorageTest {
    private static final String SALE =
            "CREATE TABLE sale (id INTEGER, shop TEXT, amt INTEGER, pay_time DATETIME, create_time DATETIME)";

    @TempDir
    Path folder;

    private Bench sales(Engine engine, String... rows) {
        Bench bench =
                new Bench(engine, folder, SALE, "CREATE TABLE line (sale INTEGER, qty INTEGER, create_time DATETIME)");
        bench.change(rows);
        bench.copy("sale", Storage.INCREMENT);
        bench.mapped("dwd_sale", TableRole.FACT, Storage.INCREMENT, "ods_sale_di")
                .key("id", "bigint", "id")
                .value("shop", "string", "shop")
                .value("amt", "int", "amt");
        return bench;
    }

    private static String sale(int id, String shop, int amount, String paid, String created) {
        return "INSERT INTO sale VALUES (%d, %s, %d, '%s', '%s')"
                .formatted(id, shop == null ? "NULL" : "'" + shop + "'", amount, paid, created);
    }

    private static String sale(int id, String shop, int amount, String time) {
        return sale(id, shop, amount, time, time);
    }

    private static void keep(Bench bench, String table, UnaryOperator<Keeping> change) {
        bench.project.apply(TableEdits.keep(bench.table(table), change));
    }

    @OnEveryEngine(thorough = true)
    void aFirstLoadSpreadsHistoryPastHivesDefaultLimits(Engine engine) {
        String days = "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 119)"
                + " INSERT INTO sale SELECT i, 'a', 1, NULL, date('2026-03-01', -i || ' days') FROM n";
        try (Bench bench = sales(engine, days)) {
            bench.aggregate("dws_shop", "total", "SUM(amt)", "dwd_sale.shop");
            bench.deploy();
            assertThat(bench.run(1)).hasSize(3);
            assertThat(bench.rows("dws_shop", "ymd, total"))
                    .hasSize(120)
                    .startsWith("2025-11-02 | 1")
                    .endsWith("2026-03-01 | 1");
        }
    }

    @OnEveryEngine
    void aLateChangeReloadsItsOwnPartitionAndWhatDependsOnIt(Engine engine) {
        try (Bench bench = new Bench(
                engine,
                folder,
                SALE,
                sale(1, "a", 10, "2026-02-27 23:50:00"),
                sale(2, "a", 200, "2026-02-28"),
                sale(3, "a", 3000, "2026-03-01"))) {
            bench.copy("sale", Storage.SNAPSHOT);
            bench.mapped("dwd_sale", TableRole.FACT, Storage.INCREMENT, "ods_sale_df")
                    .key("id", "bigint", "id")
                    .value("shop", "string", "shop")
                    .value("amt", "int", "amt")
                    .happensAt("pay_time");
            bench.aggregate("dws_shop", "total", "SUM(amt)", "dwd_sale.shop");
            bench.deploy();
            bench.run(1);

            bench.change(
                    "UPDATE sale SET amt = 11 WHERE id = 1",
                    "UPDATE sale SET pay_time = '2026-03-02 00:10:00' WHERE id = 3");
            assertThat(bench.run(2))
                    .filteredOn(load -> load.table().name().equals("dws_shop"))
                    .extracting(load -> load.date().toString())
                    .containsExactly("2026-02-27", "2026-03-01", "2026-03-02");
            assertThat(bench.rows("dws_shop", "ymd, total"))
                    .containsExactly("2026-02-27 | 11", "2026-02-28 | 200", "2026-03-02 | 3000");
        }
    }

    @OnEveryEngine(thorough = true)
    void aRowWhoseJoinedPartArrivesTheNextDayIsNotLost(Engine engine) {
        try (Bench bench = new Bench(
                engine,
                folder,
                SALE,
                "CREATE TABLE line (sale INTEGER, qty INTEGER, create_time DATETIME)",
                "INSERT INTO line VALUES (1, 5, '2026-03-01 23:59:59')",
                sale(1, "a", 1, "2026-03-02 00:00:01"))) {
            bench.copy("sale", Storage.INCREMENT);
            bench.copy("line", Storage.INCREMENT);
            bench.mapped("dwd_line", TableRole.FACT, Storage.INCREMENT, "ods_line_di")
                    .join("t", "ods_sale_di", "t.id = s.sale")
                    .value("qty", "int", "qty")
                    .happensAt("t.pay_time");
            bench.deploy();
            bench.run(1);
            bench.run(2);
            assertThat(bench.rows("dwd_line", "qty, ymd")).containsExactly("5 | 2026-03-02");
        }
    }

    @OnEveryEngine(thorough = true)
    void redoingTheLastDaysTakesLateRowsAndRefusesLaterOnes(Engine engine) {
        try (Bench bench = sales(
                engine,
                sale(1, "a", 1, "2026-03-01"),
                sale(2, "a", 20, "2026-03-01", "2026-03-02"),
                sale(3, "a", 300, "2026-03-03", "2026-03-02"),
                sale(4, "a", 4000, "2026-03-02", "2026-03-05"))) {
            bench.project.apply(LoadEdits.setEventTime(bench.table("dwd_sale"), "pay_time"));
            keep(bench, "dwd_sale", keeping -> keeping.withRedoDays(2));
            bench.deploy();
            Stream.of(1, 2, 4).forEach(bench::run);
            List<String> rows = List.of("1 | 2026-03-01", "2 | 2026-03-01", "3 | 2026-03-03");
            assertThat(bench.rows("dwd_sale", "id, ymd")).isEqualTo(rows);
            assertThatThrownBy(() -> bench.run(5)).hasMessageContaining("than the 2 days that are redone (id = 4)");
            assertThat(bench.rows("dwd_sale", "id, ymd")).isEqualTo(rows);
        }
    }

    @OnEveryEngine(thorough = true)
    void subPartitionsAndHoursThatLoseTheirRowsEndUpEmpty(Engine engine) {
        try (Bench bench = sales(
                engine,
                sale(1, "a/b 店+1", 1, "2026-03-01 08:00:00"),
                sale(2, "x", 2, "2026-03-02 09:30:00"),
                sale(3, "y", 3, "2026-03-02 23:00:00"))) {
            bench.project.apply(ColumnEdits.change(
                            bench.column("dwd_sale", "shop"), column -> column.withRole(ColumnRole.SUB_PARTITION))
                    .then(LoadEdits.setEventTime(bench.table("dwd_sale"), "pay_time")));
            keep(bench, "dwd_sale", keeping -> keeping.withPeriod(Period.HOUR));
            keep(
                    bench,
                    "ods_sale_di",
                    keeping -> keeping.withPeriod(Period.HOUR).withRedoDays(2));
            bench.deploy();
            bench.run(1);
            bench.run(2);
            assertThat(bench.rows("dwd_sale", "id, ymd, hh, shop"))
                    .containsExactly(
                            "1 | 2026-03-01 | 08 | a/b 店+1", "2 | 2026-03-02 | 09 | x", "3 | 2026-03-02 | 23 | y");

            bench.change("DELETE FROM sale WHERE id = 3", sale(4, null, 4, "2026-03-03 01:00:00"));
            assertThatThrownBy(() -> bench.run(3)).hasMessageContaining("shop is NULL (id = 4)");
            assertThat(bench.rows("dwd_sale", "id, hh")).containsExactly("1 | 08", "2 | 09");
            assertThat(bench.rows("ods_sale_di", "id, hh")).containsExactly("1 | 08", "2 | 09", "4 | 01");
        }
    }

    @OnEveryEngine(thorough = true)
    void aWeekIsLoadedOnItsLastDayAndAgainWhenADayOfItChanges(Engine engine) {
        try (Bench bench = sales(
                engine,
                sale(1, "a", 1, "2026-02-22"),
                sale(2, "a", 20, "2026-02-23"),
                sale(3, "a", 300, "2026-03-01"),
                sale(4, "a", 4000, "2026-03-02"))) {
            bench.aggregate("dws_week", "total", "SUM(amt)", "dwd_sale.shop");
            keep(bench, "dws_week", keeping -> keeping.withPeriod(Period.WEEK));
            bench.deploy();
            bench.run(1);
            assertThat(bench.run(2)).extracting(load -> load.table().name()).doesNotContain("dws_week");
            assertThat(bench.rows("dws_week", "ymd, total")).containsExactly("2026-03-01 | 320");

            bench.change("UPDATE sale SET amt = 50 WHERE id = 2");
            LocalDate monday = LocalDate.of(2026, 2, 23);
            bench.warehouse.run(new RunRequest(monday, monday, Set.of(), true), Progress.NONE);
            assertThat(bench.rows("dws_week", "ymd, total")).containsExactly("2026-03-01 | 350");
            assertThatThrownBy(() -> bench.run(8, 8, "dws_week"))
                    .hasMessageContaining("dwd_sale is not loaded for 2026-03-08");
        }
    }

    @OnEveryEngine(thorough = true)
    void retentionDropsOldPartitionsAndARunThatNeedsThemIsRefused(Engine engine) {
        try (Bench bench = new Bench(engine, folder, SALE, sale(1, "a", 1, "2026-03-01"))) {
            bench.copy("sale", Storage.SNAPSHOT);
            bench.mapped("his_sale", TableRole.ENTITY, Storage.ZIPPER, "ods_sale_df")
                    .key("id", "bigint", "id")
                    .value("amt", "int", "amt");
            bench.deploy();
            Stream.of(1, 2).forEach(bench::run);
            assertThat(bench.warehouse.expiring(bench.table("ods_sale_df"), 1)).containsExactly(Bench.march(1));

            keep(bench, "ods_sale_df", keeping -> keeping.withKeepDays(2));
            bench.run(3);
            assertThat(bench.rows("ods_sale_df", "ymd")).containsExactly("2026-03-02", "2026-03-03");
            assertThatThrownBy(() -> bench.run(1))
                    .hasMessageContaining("The earliest date that can be run is 2026-03-02.");
            assertThat(bench.rows("his_sale", "id, start_date, is_current")).containsExactly("1 | 2026-03-01 | true");
        }
    }

    @Test
    void aLongReplayAsksFirst() {
        try (Bench bench = sales(Engine.DUCKDB, sale(1, "a", 1, "2026-03-01"))) {
            bench.deploy();
            bench.run(1);
            RunRequest later = RunRequest.of(Bench.march(1).plusDays(33));
            assertThatThrownBy(() -> bench.warehouse.run(later, Progress.NONE))
                    .isInstanceOf(LongRun.class)
                    .hasMessageContaining("32 dates")
                    .hasMessageContaining("66 loads");
            assertThat(bench.warehouse.lastLoadedDate()).contains(Bench.march(1));
            assertThat(bench.warehouse.run(later.confirm(), Progress.NONE)).hasSize(66);
        }
    }
}
