package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.exporters.script.Scripts;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.indicator.IndicatorQuery;
import dev.asterism.model.indicator.Questions;
import dev.asterism.model.store.Project;
import dev.asterism.testbed.conformance.ShopBooks.Entry;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.example.RetailExample;
import dev.asterism.warehouse.example.Shop;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** The retail example, deployed and loaded once on each engine. */
class RetailTest {
    private record Loaded(Project project, String target, Warehouse warehouse) {}

    private static final Map<Engine, Loaded> LOADED = new EnumMap<>(Engine.class);

    @TempDir
    static Path folder;

    private static ShopBooks books;

    @BeforeAll
    static void keepBooks() throws SQLException {
        books = new ShopBooks(folder.resolve("books.db"));
    }

    @AfterAll
    static void close() {
        LOADED.values().forEach(loaded -> loaded.project().close());
    }

    private static Loaded on(Engine engine) {
        return LOADED.computeIfAbsent(engine, unused -> {
            Project project = RetailExample.create(folder.resolve(engine + Project.EXTENSION));
            String target = engine.connect(project);
            RetailExample.load(project, target, Progress.NONE);
            return new Loaded(project, target, new Warehouse(project, target));
        });
    }

    @OnEveryEngine
    void aSecondDeployHasNoSteps(Engine engine) {
        assertThat(on(engine).warehouse().deploy(Progress.NONE).steps()).isEmpty();
    }

    @OnEveryEngine
    void everyIndicatorEqualsTheBooks(Engine engine) {
        IndicatorQuery report = RetailExample.report(on(engine).project().model());
        List<String> names = report.indicators().stream().map(Indicator::name).toList();
        assertThat(names).hasSize(12);
        assertThat(Bench.lines(on(engine).warehouse().query(report)))
                .isEqualTo(books.expected(Shop.LAST_DAY, names, entry -> true, null));
    }

    @OnEveryEngine
    void threeFactsMeetOnASnowflakedDimension(Engine engine) {
        assertQuery(engine, 3, "销售额 近7天销售额 劣质率 售罄率", "dim_vendor.vendor_name", "", entry -> true, Entry::vendor);
    }

    @OnEveryEngine
    void aSaleKeepsTheTaxBracketOfItsDay(Engine engine) {
        assertQuery(
                engine,
                5,
                "购买人数 近7天销售额",
                "dim_customer.tax_bracket",
                "区域 <> '华南'",
                entry -> entry.order() != null && !entry.region().equals("华南"),
                Entry::bracket);
    }

    private static void assertQuery(
            Engine engine,
            int day,
            String indicators,
            String by,
            String where,
            Predicate<Entry> filter,
            Function<Entry, String> group) {
        IndicatorQuery question = Questions.ask(
                on(engine).project().model(), Bench.words(indicators), List.of(by), where, Bench.march(day));
        assertThat(Bench.lines(on(engine).warehouse().query(question)))
                .hasSizeGreaterThan(2)
                .isEqualTo(books.expected(Bench.march(day), Bench.words(indicators), filter, group));
    }

    @OnEveryEngine
    void theReportTableEqualsTheBooksOnEveryDay(Engine engine) {
        for (LocalDate day :
                Shop.FIRST_DAY.datesUntil(Shop.LAST_DAY.plusDays(1)).toList()) {
            Rows rows = on(engine)
                    .warehouse()
                    .sql(
                            "SELECT region_name, sale_amt, sale_amt_7d, order_cnt, avg_order_amt, wechat_order_rate, defect_rate, sell_through_rate"
                                    + " FROM retail_ads.ads_trade_region_1d WHERE ymd = '" + day + "'",
                            false);
            assertThat(Bench.lines(rows))
                    .hasSize(3)
                    .isEqualTo(books.expected(
                            day, Bench.words("销售额 近7天销售额 订单数 客单价 微信订单占比 劣质率 售罄率"), entry -> true, Entry::region));
        }
    }

    @OnEveryEngine
    void theStoreAggregateEqualsTheBooks(Engine engine) {
        Rows rows = on(engine)
                .warehouse()
                .sql(
                        "SELECT s.store_name, a.sale_amt, a.sale_qty, a.order_cnt, a.buyer_cnt, a.wechat_order_cnt FROM retail_dws.dws_trade_store_1d a"
                                + " JOIN retail_dim.dim_store s ON s.store_key = a.store_key WHERE a.ymd = '2026-03-04'",
                        false);
        assertThat(Bench.lines(rows))
                .isEqualTo(books.expected(
                        Bench.march(4), Bench.words("销售额 销量 订单数 购买人数 微信订单数"), entry -> true, Entry::store));
    }

    @OnEveryEngine
    void everyTableHoldsTheSandboxesRows(Engine engine) {
        for (Table table : on(engine).project().model().tables()) {
            assertThat(contents(engine, table)).as(table.name()).isNotEmpty().isEqualTo(contents(Engine.DUCKDB, table));
        }
    }

    @OnEveryEngine
    void generatedLoadsRunUneditedAndRepeatTheRun(Engine engine) {
        Loaded loaded = on(engine);
        Model model = loaded.project().model();
        for (String name : List.of("dim_customer", "dwd_trade_sale_di", "ads_trade_region_1d")) {
            Table table = model.tableNamed(name);
            List<String> before = contents(engine, table);
            String script =
                    Scripts.load(model, table, loaded.warehouse().dialect()).orElseThrow();
            new Client(engine, loaded.project(), loaded.target())
                    .run(Client.assignments(script, Shop.LAST_DAY), script);
            assertThat(contents(engine, table)).as(name).isEqualTo(before);
        }
    }

    private static List<String> contents(Engine engine, Table table) {
        String columns = table.columns().stream()
                .filter(column -> column.role() != ColumnRole.LOAD_TIME)
                .map(Column::name)
                .collect(Collectors.joining(", "));
        return Bench.lines(on(engine)
                .warehouse()
                .sql(
                        "SELECT " + columns + " FROM "
                                + on(engine).project().model().nameOf(table),
                        false));
    }
}
