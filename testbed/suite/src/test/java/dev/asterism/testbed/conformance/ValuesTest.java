package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.exporters.sql.Dialect;
import dev.asterism.model.Storage;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.warehouse.Rows;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** Values, names and comments come back as they went in. */
class ValuesTest {
    private static final String AWKWARD = "标志('0':否); \"x\" \\ \\n ${hiveconf:mapreduce.job.name} -- /* 😀\n\t%_";

    @TempDir
    Path folder;

    @OnEveryEngine
    void aSyncIsExact(Engine engine) {
        try (Bench bench = new Bench(
                engine,
                folder,
                "CREATE TABLE v (id INTEGER, \"order\" TEXT, \"金额\" DECIMAL(17,2), at DATETIME, \"date\" DATE, ok BOOLEAN, ratio DOUBLE, raw BLOB)",
                """
                INSERT INTO v VALUES
                    (9223372036854775807, 'a' || char(10, 13, 9, 1) || '😀 ~!,''\\ ', 9999999999999.99, '2021-03-02 17:54:25.123456', '9999-12-31', 1, 0.1, x'00ff'),
                    (-9223372036854775808, '', -0.01, '1988-04-17 12:00:00', '1900-01-01', 0, -1e300, x''),
                    (0, NULL, NULL, NULL, NULL, NULL, NULL, NULL)""")) {
            bench.copy("v", Storage.ONCE);
            bench.deploy();
            bench.run(1);
            Rows rows = bench.warehouse.rows(bench.table("ods_v"), 10);
            assertThat(rows.values().stream().map(row -> Bench.line(row.subList(0, 8))))
                    .containsExactlyInAnyOrder(
                            "9223372036854775807 | a\n\r\t\u0001😀 ~!,'\\  | 9999999999999.99 | 2021-03-02 17:54:25.123456 | 9999-12-31 | true | 0.1 | 00ff",
                            "-9223372036854775808 |  | -0.01 | 1988-04-17 12:00:00 | 1900-01-01 | false | -1.0E300 | ",
                            "0 | NULL | NULL | NULL | NULL | NULL | NULL | NULL");
        }
    }

    @OnEveryEngine
    void usersTextStaysText(Engine engine) {
        try (Bench bench = new Bench(engine, folder, "CREATE TABLE one (id INTEGER)", "INSERT INTO one VALUES (1)")) {
            bench.copy("one", Storage.ONCE);
            bench.mapped("user", TableRole.ENTITY, Storage.SNAPSHOT, "ods_one")
                    .key("end", "string", Dialect.hive().string(AWKWARD))
                    .after(ColumnEdits.change(bench.column("user", "end"), column -> column.withBusinessName(AWKWARD)))
                    .after(TableEdits.change(bench.table("user"), table -> table.withBusinessName(AWKWARD)));
            bench.deploy();
            assertThat(bench.warehouse.plan().steps()).isEmpty();
            bench.run(1);
            assertThat(bench.warehouse
                            .rows(bench.table("user"), 1)
                            .values()
                            .get(0)
                            .get(0))
                    .isEqualTo(AWKWARD);
        }
    }
}
