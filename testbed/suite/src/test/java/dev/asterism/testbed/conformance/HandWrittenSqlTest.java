package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.SqlEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.query.DataType;
import dev.asterism.model.text.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandWrittenSqlTest {
    private static final String[] SHOP = {
        "CREATE TABLE sale (id INTEGER PRIMARY KEY, buyer INTEGER, qty TEXT, amt DECIMAL(10,2), tags TEXT, create_time DATETIME)",
        """
        INSERT INTO sale VALUES (1, 1, '2', 10, 'a,b', '2026-03-01 08:00:00'), (2, 1, '3', 20, NULL, '2026-03-02 08:00:00'),
            (3, 2, '1', 5.5, 'b', '2026-03-02 09:00:00'), (4, NULL, '4', 1, 'c,b', '2026-03-02 10:00:00')""",
        "CREATE TABLE buyer (id INTEGER PRIMARY KEY, city TEXT, code TEXT)",
        "INSERT INTO buyer VALUES (1, 'sh', '1'), (2, 'gz', 'x'), (3, 'sh', '3')"
    };

    @TempDir
    Path folder;

    private Bench shop(Engine engine) {
        Bench bench = new Bench(engine, folder, SHOP);
        bench.copy("sale", Storage.INCREMENT);
        bench.copy("buyer", Storage.SNAPSHOT);
        return bench;
    }

    /** A table of a text {@code k} and a number {@code n}; {@code k} is the key where the storage needs one. */
    private static void define(Bench bench, String name, Storage storage, String sql) {
        Table draft = TableEdits.draft(bench.model().standard(), Id.random(), TableRole.APPLICATION, name, "");
        Column key = Column.of(Id.random(), "k", "", DataType.STRING, ColumnRole.ATTRIBUTE);
        bench.project.apply(TableEdits.add(draft)
                .then(ColumnEdits.add(draft.id(), key))
                .then(ColumnEdits.add(
                        draft.id(), Column.of(Id.random(), "n", "", DataType.decimal(10, 2), ColumnRole.ATTRIBUTE)))
                .then(ColumnEdits.setInKey(key, storage.merges()))
                .then(TableEdits.storeAs(draft, storage))
                .then(SqlEdits.setText(draft, sql)));
    }

    /** Each is a query, and after {@code =>} its rows, or FAULT and the place. */
    private static List<String> cases(String section) throws IOException {
        try (InputStream in = HandWrittenSqlTest.class.getResourceAsStream("queries.txt")) {
            return Pattern.compile("\n\n")
                    .splitAsStream(new String(in.readAllBytes(), StandardCharsets.UTF_8))
                    .map(String::strip)
                    .filter(block -> block.contains("\n=>") && block.contains("=> FAULT") == section.equals("FAULT"))
                    .toList();
        }
    }

    private static void defineAll(Bench bench, List<String> cases) {
        for (int i = 0; i < cases.size(); i++) {
            String name = "q" + i;
            String sql = cases.get(i).substring(0, cases.get(i).indexOf("\n=>"));
            Refusal.at(sql, () -> {
                define(bench, name, Storage.OVERWRITE, sql);
                return name;
            });
        }
        bench.deploy();
        bench.run(2, 2, "ods_sale_di", "ods_buyer_df");
    }

    @OnEveryEngine(thorough = true)
    void queriesGiveHivesRows(Engine engine) throws IOException {
        List<String> cases = cases("rows");
        try (Bench bench = shop(engine)) {
            defineAll(bench, cases);
            bench.run(2);
            assertThat(IntStream.range(0, cases.size()).boxed())
                    .isNotEmpty()
                    .allSatisfy(i -> assertThat(cases.get(i))
                            .endsWith(("\n=> " + String.join("; ", bench.rows("q" + i, "k, n"))).stripTrailing()));
        }
    }

    @OnEveryEngine(thorough = true)
    void aValueThatFailsAnywhereStopsTheLoad(Engine engine) throws IOException {
        List<String> cases = cases("FAULT");
        try (Bench bench = shop(engine)) {
            defineAll(bench, cases);
            assertThat(IntStream.range(0, cases.size()).boxed())
                    .isNotEmpty()
                    .allSatisfy(i -> assertThatThrownBy(() -> bench.run(2, 2, "q" + i))
                            .as(cases.get(i))
                            .hasMessageContaining(
                                    "a value for " + cases.get(i).replaceFirst("(?s).*=> FAULT ", "") + " cannot"));
        }
    }

    @OnEveryEngine(thorough = true)
    void intermediateTablesOutliveAFailureAndGoAfterThePublish(Engine engine) {
        try (Bench bench = new Bench(engine, folder, SHOP)) {
            bench.copy("buyer", Storage.SNAPSHOT);
            define(bench, "codes", Storage.SNAPSHOT, """
                    SET hive.exec.parallel=true;
                    DROP TABLE IF EXISTS tmp.today;
                    CREATE TABLE tmp.today STORED AS ORC AS SELECT * FROM ods_buyer_df WHERE ymd = '${bizdate}';
                    INSERT OVERWRITE TABLE codes PARTITION (ymd = '${bizdate}')
                    SELECT city, sum(n) FROM (SELECT city, CAST(code AS int) AS n FROM tmp.today) t GROUP BY city;""");
            bench.deploy();
            assertThatThrownBy(() -> bench.run(1)).hasMessageContaining("n (SQL:5)");
            assertThat(intermediate(bench, "codes")).containsExactly("3");
            bench.change("UPDATE buyer SET code = '2' WHERE id = 2");
            bench.extractAgain(1);
            assertThat(bench.rows("codes", "k, n, ymd"))
                    .containsExactly("gz | 2.00 | 2026-03-01", "sh | 4.00 | 2026-03-01");
            assertThatThrownBy(() -> intermediate(bench, "codes")).isInstanceOf(Refusal.class);
        }
    }

    @OnEveryEngine(thorough = true)
    void intermediateTablesStayForTheDaysThatWereAskedFor(Engine engine) {
        try (Bench bench = shop(engine)) {
            define(
                    bench,
                    "kept",
                    Storage.ONCE,
                    "CREATE TABLE mid AS SELECT city FROM ods_buyer_df; SELECT city, 1 FROM mid");
            bench.project.apply(SqlEdits.keepIntermediates(bench.table("kept"), 2));
            bench.deploy();
            bench.run(1);
            bench.run(2);
            assertThat(intermediate(bench, "kept")).containsExactly("3");
            bench.run(3);
            assertThatThrownBy(() -> intermediate(bench, "kept")).isInstanceOf(Refusal.class);
        }
    }

    private static List<String> intermediate(Bench bench, String table) {
        return Bench.lines(
                bench.warehouse.sql("SELECT count(*) FROM " + bench.model().ownTable(bench.table(table), "3"), false));
    }

    @OnEveryEngine(thorough = true)
    void everyStorageTakesItsRowsAndIsReplayedWithItsInput(Engine engine) {
        try (Bench bench = shop(engine)) {
            String totals = "SELECT CAST(buyer AS string), sum(amt) FROM ods_sale_di WHERE buyer > 0 %s GROUP BY buyer";
            String today = totals.formatted("AND ymd = '${bizdate}'");
            define(bench, "daily", Storage.INCREMENT, today);
            define(bench, "newest", Storage.LATEST, today);
            define(bench, "versions", Storage.ZIPPER, today);
            define(bench, "so_far", Storage.SNAPSHOT, totals.formatted(""));
            bench.deploy();
            bench.change("INSERT INTO sale VALUES (5, 3, '1', 7, NULL, '2026-03-01 09:00:00')");
            bench.run(1, 2);
            bench.change("UPDATE sale SET amt = 8 WHERE id = 5");
            bench.extractAgain(1);
            bench.run(2);
            assertThat(bench.rows("daily", "ymd, k, n"))
                    .containsExactly(
                            "2026-03-01 | 1 | 10.00",
                            "2026-03-01 | 3 | 8.00",
                            "2026-03-02 | 1 | 20.00",
                            "2026-03-02 | 2 | 5.50");
            assertThat(bench.rows("newest", "k, n")).containsExactly("1 | 20.00", "2 | 5.50", "3 | 8.00");
            assertThat(bench.rows(
                            "versions",
                            "k, n, "
                                    + bench.table("versions")
                                            .columnFor(ColumnRole.END_DATE)
                                            .orElseThrow()
                                            .name()))
                    .containsExactly(
                            "1 | 10.00 | 2026-03-01",
                            "1 | 20.00 | 9999-12-31",
                            "2 | 5.50 | 9999-12-31",
                            "3 | 8.00 | 9999-12-31");
            assertThat(bench.rows("so_far", "ymd, k, n"))
                    .containsExactly(
                            "2026-03-01 | 1 | 10.00",
                            "2026-03-01 | 3 | 8.00",
                            "2026-03-02 | 1 | 30.00",
                            "2026-03-02 | 2 | 5.50",
                            "2026-03-02 | 3 | 8.00");
            assertThatThrownBy(() -> bench.run(3, 3, "daily")).hasMessageContaining("ods_sale_di");
        }
    }

    @OnEveryEngine(thorough = true)
    void aJoinedSnapshotThatWasNotTakenIsTheOneInForce(Engine engine) {
        try (Bench bench = shop(engine)) {
            define(bench, "cities", Storage.INCREMENT, """
                    SELECT b.city, s.amt FROM ods_sale_di s JOIN ods_buyer_df b ON b.id = s.buyer AND b.ymd = s.ymd
                    WHERE s.ymd = '${bizdate}' AND s.buyer = 1""");
            bench.deploy();
            bench.run(1, 2);
            bench.change(
                    "INSERT INTO sale VALUES (5, 1, '1', 7, NULL, '2026-03-03 09:00:00')",
                    "UPDATE buyer SET city = 'bj'");
            bench.run(4);
            assertThat(bench.rows("cities", "ymd, k"))
                    .containsExactly("2026-03-01 | sh", "2026-03-02 | sh", "2026-03-03 | sh");
        }
    }

    @Test
    void aMissedSnapshotFailsOnlyTheDatesThatNameIt() {
        try (Bench bench = shop(Engine.DUCKDB)) {
            define(
                    bench,
                    "two_days",
                    Storage.INCREMENT,
                    "SELECT 'all', count(*) FROM ods_buyer_df WHERE ymd >= date_sub('${bizdate}', 1)");
            bench.deploy();
            bench.run(1);
            assertThatThrownBy(() -> bench.run(3)).hasMessageContaining("ods_buyer_df is not loaded for 2026-03-02");
            bench.run(4);
            assertThat(bench.rows("two_days", "ymd, n")).containsExactly("2026-03-01 | 3.00", "2026-03-04 | 6.00");
        }
    }

    @OnEveryEngine(thorough = true)
    void aMappingsWindowSeesOneDayAlsoInAFirstLoadOfMany(Engine engine) {
        try (Bench bench = shop(engine)) {
            bench.mapped("ranked", TableRole.APPLICATION, Storage.INCREMENT, "ods_sale_di")
                    .value("id", "bigint", "id")
                    .value("place", "int", "row_number() OVER (ORDER BY amt DESC)");
            bench.deploy();
            bench.run(2);
            assertThat(bench.rows("ranked", "id, place")).containsExactly("1 | 1", "2 | 1", "3 | 2", "4 | 3");
        }
    }
}
