package dev.asterism.cli;

import static dev.asterism.cli.Call.asterism;
import static dev.asterism.cli.Call.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that read a loaded warehouse, on one demo. */
class RetailTest {
    private static final String DAY = "2026-03-05";

    @TempDir
    static Path folder;

    private static Path shop;
    private static List<Map<String, Object>> report;

    @BeforeAll
    static void demo() {
        shop = folder.resolve("shop.asterism");
        report = rows("demo", shop);
    }

    private static BigDecimal number(Object value) {
        return new BigDecimal(value.toString());
    }

    @Test
    void demoQueryAndSqlAgreeOnSales() {
        Object sales = rows(
                        "sql",
                        shop,
                        "select sum(quantity * price) as amt from retail_ods.ods_sales_line_di where ymd = '" + DAY
                                + "'")
                .get(0)
                .get("amt");
        assertThat(report.get(0))
                .containsExactly(Map.entry("code", "0001"), Map.entry("name", "销售额"), Map.entry("value", sales));
        List<Map<String, Object>> byStore =
                rows("query", shop, "--indicators", "销售额，0003", "--by", "dim_store.store_name", "--date", DAY);
        assertThat(byStore).hasSizeGreaterThan(1);
        assertThat(byStore.get(0).keySet()).containsExactly("store_name", "销售额", "订单数");
        assertThat(byStore.stream().map(row -> number(row.get("销售额"))).reduce(BigDecimal.ZERO, BigDecimal::add))
                .isEqualByComparingTo(number(sales));
    }

    @Test
    void thePrintedQueryGivesTheSameNumber() {
        String where = "支付方式 = '微信'";
        Object orders = rows("query", shop, "--indicators", "订单数", "--where", where, "--date", DAY)
                .get(0)
                .get("订单数");
        assertThat(report).contains(Map.of("code", "0101", "name", "微信订单数", "value", orders));
        String sql = asterism("query", shop, "--indicators", "订单数", "--where", where, "--date", DAY, "--sql")
                .succeeded()
                .out();
        assertThat(rows("sql", shop, sql).get(0)).containsValue(orders);
    }

    @Test
    void aBadQuestionNamesItsPlace() {
        asterism("query", shop, "--indicators", "销售额", "--where", "销售金额 > > 1", "--date", DAY)
                .failed(1, "销售金额 > > 1", "8");
        asterism("query", shop, "--indicators", "利润", "--date", DAY).failed(1, "利润");
        asterism("query", shop, "--indicators", "销售额", "--by", "colour", "--date", DAY)
                .failed(1, "colour");
    }

    @ParameterizedTest
    @ValueSource(strings = {"query", "sql", "run"})
    void theExamplesForTheSandboxWorkOnTheDemo(String command) {
        List<String> examples = Command.of(
                        Cli.parser().getSubcommands().get(command).getCommandSpec())
                .examples();
        assertThat(examples)
                .filteredOn(example -> !example.contains("--target"))
                .isNotEmpty()
                .allSatisfy(example -> {
                    String[] words = Call.words(example);
                    words[1] = shop.toString();
                    asterism((Object[]) words).succeeded();
                });
    }

    @Test
    void exportedIndicatorsImportIntoAnEmptyProjectAsDescribed() {
        Path workbook = folder.resolve("指标.xlsx");
        Path empty = folder.resolve("empty.asterism");
        List<Map<String, Object>> original = rows("list", "indicators", shop);
        assertThat(original).extracting("status").containsOnly("computed");
        assertThat(original).extracting("kind").containsOnly("base", "derived", "calculated");
        asterism("export", "indicators", shop, workbook).succeeded();
        asterism("new", empty).succeeded();

        assertThat(rows("import", "indicators", empty, workbook, "--dry-run")).hasSameSizeAs(original);
        assertThat(rows("list", "indicators", empty)).isEmpty();
        rows("import", "indicators", empty, workbook);
        List<Map<String, Object>> imported = rows("list", "indicators", empty);
        assertThat(imported)
                .extracting("formula")
                .isEqualTo(original.stream().map(row -> row.get("formula")).toList());
        assertThat(imported).extracting("status").containsOnly("described");
        assertThat(imported).extracting("reason").doesNotContainNull();
    }

    @Test
    void aWrongRowFailsAnImportAndItsDryRun() throws IOException {
        Path csv =
                Files.writeString(folder.resolve("wrong.csv"), "指标编码,指标名称,计算公式\n0001,销售额,SUM(销售数量)\n0900,,SUM(销售金额)\n");
        List<Map<String, Object>> before = rows("list", "indicators", shop);
        asterism("import", "indicators", shop, csv).failed(1, "wrong.csv", "no name");
        Call dryRun = asterism("import", "indicators", shop, csv, "--dry-run");
        assertThat(dryRun.status()).isEqualTo(1);
        assertThat(dryRun.out()).contains("SUM(销售金额) → SUM(销售数量)");
        assertThat(dryRun.err()).contains("no name");
        assertThat(rows("list", "indicators", shop)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hive", "spark", "duckdb", "postgres"})
    void generateListsTheFilesThatItWrote(String dialect) {
        assertThat(rows("generate", shop, "--dialect", dialect, "--out", folder.resolve(dialect)))
                .hasSizeGreaterThan(10)
                .allSatisfy(row -> assertThat(Path.of((String) row.get("file"))).isNotEmptyFile());
    }
}
