package dev.asterism.warehouse.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Values;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Progress;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExtractTest {
    private static final LocalDate DAY = LocalDate.of(2026, 3, 2);

    private SqliteShop shop;

    @BeforeEach
    void create(@TempDir Path folder) {
        shop = new SqliteShop(folder);
    }

    @AfterEach
    void close() {
        shop.close();
    }

    private List<List<Object>> read(Table table) {
        List<List<Object>> rows = new ArrayList<>();
        long count = Extract.read(
                shop.project,
                shop.project.model(),
                table,
                DAY,
                DAY,
                (row, created) -> rows.add(Arrays.asList(row)),
                Progress.NONE);
        assertThat(rows).hasSize((int) count);
        return rows;
    }

    @Test
    void deliversEachTypeExactly() {
        shop.execute("""
                CREATE TABLE t (b BOOLEAN, i INT, d DECIMAL(17,2), f REAL, "se`lect" TEXT, day DATE, at DATETIME, n NUMERIC);
                INSERT INTO t VALUES
                    (1, -9223372036854775808, 9999999999999.99, 0.1, 'a' || char(13, 10, 9, 1) || '😀 ', '0001-01-01',
                     '2021-03-14T02:30:00.123456000', 2e23),
                    ('false', 7, 5, 3, '', '2026-03-02 00:00:00', '2026-03-02', 0.5),
                    (NULL, NULL, -0.01, NULL, NULL, NULL, NULL, NULL)""");
        assertThat(read(shop.ingest("t", Storage.SNAPSHOT)))
                .containsExactly(
                        List.of(
                                true,
                                Long.MIN_VALUE,
                                new BigDecimal("9999999999999.99"),
                                0.1,
                                "a\r\n\t\001😀 ",
                                LocalDate.of(1, 1, 1),
                                LocalDateTime.of(2021, 3, 14, 2, 30, 0, 123_456_000),
                                "200000000000000000000000"),
                        List.of(false, 7L, new BigDecimal("5.00"), 3.0, "", DAY, DAY.atStartOfDay(), "0.5"),
                        Arrays.asList(null, null, new BigDecimal("-0.01"), null, null, null, null, null));
    }

    @Test
    void followsTheTablesColumnsAndLeavesUnmappedOnesNull() {
        shop.execute("CREATE TABLE t (a TEXT, b BLOB); INSERT INTO t VALUES ('x', x'00ff')");
        Table table = shop.ingest("t", Storage.ONCE);
        Column extra = Column.of(Id.derived("extra"), "extra", "", DataType.INT, ColumnRole.ATTRIBUTE);
        Table reordered = table.withColumns(
                List.of(table.columns().get(1), extra, table.columns().get(0)));
        assertThat(read(reordered).get(0)).containsExactly(new byte[] {0, -1}, null, "x");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            INT           | 'abc'                         | 'abc'
            INT           | ''                            | ''
            INT           | 1.5                           | 1.5
            DECIMAL(5,2)  | 1.005                         | 1.005
            DECIMAL(5,2)  | 1000                          | 1000
            BOOLEAN       | 2                             | 2
            REAL          | 'n/a'                         | 'n/a'
            TEXT          | CAST(x'd6d0' AS TEXT)         | 0xd6d0
            DATE          | '2026-02-30'                  | '2026-02-30'
            DATE          | '2026-03-02 10:00:00'         | '2026-03-02 10:00:00'
            DATETIME      | '2026-03-02 10:00:00.1234567' | '2026-03-02 10:00:00.1234567'
            DATETIME      | '2026-03-02T10:00:00Z'        | '2026-03-02T10:00:00Z'
            DATETIME      | 1772445600                    | 1772445600
            """)
    void stopsAtAValueThatDoesNotFit(String type, String value, String shown) {
        shop.execute("CREATE TABLE t (id INT PRIMARY KEY, v " + type + "); INSERT INTO t VALUES (42, " + value + ")");
        Table table = shop.ingest("t", Storage.SNAPSHOT);
        assertThatThrownBy(() -> read(table))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("ods_t_df.v", "hold " + shown + " ", "id = 42");
    }

    @Test
    void masksSensitiveValuesAndKeys() {
        shop.execute(
                "CREATE TABLE t (phone TEXT PRIMARY KEY, pay INT); INSERT INTO t VALUES ('13800138000', 'secret')");
        Table table = shop.ingest("t", Storage.SNAPSHOT);
        Table sensitive = table.withColumns(table.columns().stream()
                .map(column -> column.withSensitive(true))
                .toList());
        assertThatThrownBy(() -> read(sensitive))
                .hasMessageContaining("phone = ***")
                .hasMessageNotContainingAny("138", "secret");
    }

    @Test
    void anIncrementTakesTheDaysRowsAndRefusesToLoseAny() {
        shop.execute("""
                CREATE TABLE t (id INT, created_at TEXT);
                INSERT INTO t VALUES (1, '2026-03-01T23:59:59.999'), (2, '2026-03-02'), (3, '2026-03-02 00:00:00'),
                    (4, '2026-03-02T23:59:59.999999'), (5, '2026-03-03'), (6, '2026-03-03 00:00')""");
        Table table = shop.ingest("t", Storage.INCREMENT);
        assertThat(read(table)).extracting(row -> row.get(0)).containsExactly(2L, 3L, 4L);
        shop.execute("INSERT INTO t VALUES (7, NULL), (8, '2026/03/02')");
        assertThatThrownBy(() -> read(table)).hasMessageContainingAll("shop.t", "created_at", "in 2 of its rows");
    }

    @Test
    void refusesAColumnOrATableThatHasGone() {
        shop.execute("CREATE TABLE t (a INT, b TEXT); INSERT INTO t VALUES (1, 'x')");
        Table table = shop.ingest("t", Storage.SNAPSHOT);
        shop.execute("ALTER TABLE t DROP COLUMN b");
        String gone = "shop.t no longer has the column b, which ods_t_df copies.";
        assertThatThrownBy(() -> read(table)).hasMessage(gone);
        shop.inspect();
        assertThatThrownBy(() -> read(table)).hasMessage(gone);
        shop.execute("DROP TABLE t");
        assertThatThrownBy(() -> read(table))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("shop.t", "no such table");
    }

    @Test
    void interruptingCancelsBetweenRowsAndWhileWaitingForOne() {
        shop.execute("CREATE TABLE t (a INT)");
        Table table = shop.ingest("t", Storage.SNAPSHOT);
        shop.execute("""
                DROP TABLE t;
                CREATE VIEW t AS WITH RECURSIVE n(a) AS (SELECT 1 UNION ALL SELECT a + 1 FROM n) SELECT a FROM n WHERE a < 3""");
        Extract.Sink interrupting = (row, created) -> Thread.currentThread().interrupt();
        assertThatThrownBy(() ->
                        Extract.read(shop.project, shop.project.model(), table, DAY, DAY, interrupting, Progress.NONE))
                .hasMessage("Cancelled.");
        assertThat(Thread.interrupted()).isTrue();

        Extract.Sink interruptingAtTheLast = (row, created) -> {
            if (row[0].equals(2L)) {
                Thread.currentThread().interrupt();
            }
        };
        assertThatThrownBy(() -> Extract.read(
                        shop.project, shop.project.model(), table, DAY, DAY, interruptingAtTheLast, Progress.NONE))
                .hasMessage("Cancelled.");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Property(seed = "1")
    void aDecimalOfFifteenDigitsSurvivesBeingStoredAsADouble(
            @ForAll @LongRange(min = -999_999_999_999_999L, max = 999_999_999_999_999L) long digits,
            @ForAll @IntRange(max = 18) int scale) {
        BigDecimal value = BigDecimal.valueOf(digits, scale);
        assertThat(Values.fit(Double.valueOf(value.toString()), DataType.decimal(38, scale)))
                .isEqualTo(value);
    }
}
