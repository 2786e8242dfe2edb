package dev.asterism.model.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Sensitivity;
import dev.asterism.model.Sketch;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.SqlEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.edit.Usage;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Refusal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlTextTest {
    private static final Id REPORT = Id.derived("report");

    private static final Model MODEL = model();

    private static Model model() {
        Model star = Sketch.star();
        Table report = TableEdits.draft(star.standard(), REPORT, TableRole.APPLICATION, "report", "");
        report = Sketch.adding(Sketch.adding(report, "shop", "", "bigint"), "total", "", "decimal(28,2)");
        return TableEdits.storeAs(star.table(Sketch.ORDERS), Storage.INCREMENT)
                .then(TableEdits.storeAs(report, Storage.SNAPSHOT))
                .applyTo(star.with(report));
    }

    private static Model written(String sql) {
        return SqlEdits.setText(MODEL.table(REPORT), sql).applyTo(MODEL);
    }

    private static Origin.Sql origin(Model model) {
        return (Origin.Sql) model.table(REPORT).origin();
    }

    @Test
    void renamesFollowIntoTheTextAndNothingElseChanges() {
        String sql = """
                -- price of ods_order
                WITH o AS (SELECT ods_order.store_id, %1$s, %1$s AS price2 FROM ods_order)
                INSERT OVERWRITE TABLE report PARTITION (ymd = '${bizdate}')
                SELECT STORE_ID, sum(o.%1$s) FROM o WHERE 'price' <> '' GROUP BY store_id""";
        Model renamed = ColumnEdits.change(
                        Sketch.column(MODEL, Sketch.ORDERS, "price"), column -> column.withName("order"))
                .then(TableEdits.change(MODEL.table(Sketch.ORDERS), table -> table.withName("ods_o")))
                .then(TableEdits.change(MODEL.table(REPORT), table -> table.withName("ads_r")))
                .applyTo(written(sql.formatted("price")));
        assertThat(SqlText.of(renamed, origin(renamed)))
                .isEqualTo(sql.formatted("`order`")
                        .replace("ods_order.", "ods_o.")
                        .replace("ods_order)", "ods_o)")
                        .replace("report", "ads_r"));
        assertThat(SqlText.script(renamed, renamed.table(REPORT), origin(renamed))
                        .outputs())
                .hasSize(2);
    }

    @Test
    void whatItReadsCannotBeDeletedAndPassesItsMaskOn(@TempDir Path folder) {
        Path file = folder.resolve("p" + Project.EXTENSION);
        Model model = written(
                "SELECT store_id, t FROM (SELECT store_id, price * 2 AS t FROM ods_order WHERE pay_time IS NULL) x");
        Project.create(file, model).close();
        try (Project project = Project.open(file)) {
            assertThat(origin(project.model())).isEqualTo(origin(model));
            assertThatThrownBy(() -> project.apply(ColumnEdits.delete(Sketch.column(model, Sketch.ORDERS, "pay_time"))))
                    .hasMessageContaining("report");
            assertThat(Usage.of(model, model.table(Sketch.ORDERS)).tables())
                    .extracting(Table::name)
                    .contains("report");
            project.apply(ColumnEdits.change(
                    Sketch.column(model, Sketch.ORDERS, "price"), column -> column.withSensitive(true)));
            assertThat(Sensitivity.isMasked(project.model(), Sketch.column(model, REPORT, "total")))
                    .isTrue();
            assertThat(Sensitivity.isMasked(project.model(), Sketch.column(model, REPORT, "shop")))
                    .isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ymd = '${bizdate}' | 1
            ymd = date_sub('${bizdate}', 1) | 2
            ymd > date_add('${bizdate}', -7) AND price > 0 | 7
            date_sub('${bizdate}', 6) <= ymd | 7
            ymd IN ('${bizdate}', date_sub('${bizdate}', 3)) | 4
            ymd BETWEEN trunc('${bizdate}', 'MM') AND '${bizdate}' | 31
            ymd = '${bizdate}' OR price > 0 | 2147483647
            ymd <= '${bizdate}' | 2147483647
            """)
    void conditionsOnThePartitionTellWhichDaysAreRead(String condition, int days) {
        SqlScript script =
                SqlScript.read(MODEL, MODEL.table(REPORT), "SELECT store_id, price FROM ods_order WHERE " + condition);
        assertThat(script.inputs()).containsExactly(new SqlScript.Input(MODEL.table(Sketch.ORDERS), days, true));
    }

    @Test
    void aJoinsConditionLimitsOnlyTheSideThatItCanDrop() {
        String sql = "SELECT 1, 1 FROM ods_order a %s JOIN ods_order b ON a.ymd = '${bizdate}' AND b.ymd = a.ymd";
        Function<String, List<Integer>> days =
                join -> SqlScript.read(MODEL, MODEL.table(REPORT), sql.formatted(join)).inputs().stream()
                        .map(SqlScript.Input::days)
                        .toList();
        assertThat(days.apply("INNER")).containsExactly(1, 1);
        assertThat(days.apply("LEFT").get(0)).isEqualTo(SqlScript.ALL_DAYS);
        assertThat(days.apply("FULL")).containsOnly(SqlScript.ALL_DAYS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            SELECT store_id,~  prize FROM ods_order | line 2, column 3: There is no column prize
            SELECT store_id, price~FROM nowhere | line 2, column 6:
            SELECT store_id, price + 'x' FROM ods_order | line 1, column 18: + cannot take
            SELECT store_id, sum(price) FROM ods_order | line 1, column 8: ods_order.store_id is neither
            SELECT store_id, price FROM ods_order WHERE sum(price) > 0 | column 45: An aggregate
            SELECT store_id, price FROM ods_order a JOIN ods_order b | could be a column of a, b
            SELECT store_id, price FROM ods_order LIMIT 3 | LIMIT needs ORDER BY
            SELECT store_id FROM ods_order | selects 1 values, but the table needs 2: shop, total
            SELECT price AS total, store_id AS shop FROM ods_order | total would go into shop
            SELECT pay_time, price FROM ods_order | shop: timestamp cannot be converted
            SELECT shop, total FROM report | cannot read its own table
            SELECT 1, 1 FROM ods_order WHERE ymd = '${today}' | column 40:
            SELECT 1, 1 FROM ods_order WHERE ymd = date_add('${bizdate}', 1) | after the business date
            SELECT 1, 1 FROM ods_order WHERE ymd = date_format('${bizdate}', 'yyyyMMdd') | are spelled yyyy-MM-dd
            SELECT 1, unix_timestamp(pay_time) FROM ods_order | time zone
            SELECT 1, 1 UNION ALL SELECT 'a', 1 | #1: int and string
            INSERT OVERWRITE TABLE ods_order SELECT 1, 1 | ods_order is a table of the model
            DROP TABLE dim_store; SELECT 1, 1 | dim_store is a table of the model
            INSERT OVERWRITE TABLE report PARTITION (ymd = '2026-01-01') SELECT 1, 1 | partition of its business date
            SELECT 1, 1; SELECT 2, 2 | column 14: The statement that gives
            CREATE TABLE mid AS SELECT 1 | No statement gives the rows
            """)
    void whatIsWrongIsRefusedAtItsPlace(String sql, String message) {
        assertThatThrownBy(() -> written(sql.replace('~', '\n')))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
    }

    @Test
    void aStarWhoseColumnsHaveMovedIsNotLoadedIntoTheWrongOnes() {
        Model moved = ColumnEdits.move(Sketch.column(MODEL, Sketch.ORDERS, "price"), 0)
                .applyTo(MODEL);
        Origin.Sql sql = new Origin.Sql(
                "SELECT * FROM ods_order",
                List.of(),
                List.of(),
                SqlScript.read(MODEL, MODEL.table(REPORT), "SELECT * FROM ods_order").outputs().stream()
                        .map(output -> new Origin.Sql.Target(Id.derived(output.name()), output.sources()))
                        .toList(),
                0,
                "");
        assertThat(SqlText.script(MODEL, MODEL.table(REPORT), sql).inputs()).hasSize(1);
        assertThatThrownBy(() -> SqlText.script(moved, moved.table(REPORT), sql))
                .hasMessageContaining("have changed");
    }

    @Test
    void damagedTextIsReadOrRefusedAndNeverCrashes() {
        List<String> words = List.of("""
                CREATE TABLE m AS SELECT DISTINCT * FROM ods_order o LATERAL VIEW explode ( split ( ymd , '-' ) ) e AS p ;
                WITH w AS ( SELECT store_id , NULL AS z , lag ( price , 1 ) OVER ( ORDER BY pay_time ) AS t FROM m )
                SELECT w . store_id , sum ( t ) FROM w LEFT JOIN ods_order b ON b . ymd = '${bizdate}' WHERE z IN ( SELECT NULL )
                AND EXISTS ( SELECT 1 FROM m WHERE m . price = t ) GROUP BY 1 UNION SELECT 1 , 2 ORDER BY 2 LIMIT 5""".split("\\s+"));
        assertThat(origin(written(String.join(" ", words))).targets()).hasSize(2);
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            List<String> damaged = new ArrayList<>(words);
            int at = random.nextInt(words.size());
            switch (i % 3) {
                case 0 -> damaged.remove(at);
                case 1 -> damaged.set(at, words.get(random.nextInt(words.size())));
                default ->
                    damaged.subList(at, Math.min(words.size(), at + random.nextInt(30)))
                            .clear();
            }
            try {
                written(String.join(" ", damaged));
            } catch (Refusal refusal) {
                assertThat(refusal.getMessage()).isNotBlank();
            }
        }
        assertThatThrownBy(() -> written("SELECT * FROM (".repeat(2000))).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> written("(".repeat(20_000))).hasMessageContaining("nesting limit");
    }
}
