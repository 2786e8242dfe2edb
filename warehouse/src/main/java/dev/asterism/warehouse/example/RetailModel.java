package dev.asterism.warehouse.example;

import static dev.asterism.model.ColumnRole.ATTRIBUTE;
import static dev.asterism.model.ColumnRole.DEGENERATE;
import static dev.asterism.model.ColumnRole.MEASURE;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.Settings;
import dev.asterism.model.SourceTable;
import dev.asterism.model.Stamp;
import dev.asterism.model.Standard;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.diagram.Detail;
import dev.asterism.model.edit.Aggregates;
import dev.asterism.model.edit.Calendars;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.DiagramEdits;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.Ingest;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.edit.RelationEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.indicator.Formulas;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Functions;
import dev.asterism.model.standard.Presets;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The retail example's model, made with the edits that a user would make. Every id is fixed. */
final class RetailModel {
    private static final Stamp MADE = new Stamp("Asterism", Shop.FIRST_DAY);
    private static final Standard.Subject TRADE = Presets.subject("trade", "交易");
    private static final Standard.Subject QUALITY = Presets.subject("qc", "质量");
    private static final Standard.Subject STOCK = Presets.subject("stock", "库存");

    /** SQLite keeps no comments. */
    private static final Map<String, String> SOURCE_NAMES = pairs("""
            region=区域 store=门店 vendor=供应商 category=品类 product=商品 customer=顾客 sales_transaction=销售交易
            sales_line=交易明细 stock_receipt=入库单 quality_inspection=质检单 region_id=区域编号 region_name=区域名称
            store_id=门店编号 store_name=门店名称 vendor_id=供应商编号 vendor_name=供应商名称 category_id=品类编号
            category_name=品类名称 product_id=商品编号 product_name=商品名称 list_price=标价 customer_id=顾客编号
            member_no=会员卡号 city=城市 tax_bracket=纳税等级 create_time=创建时间 update_time=更新时间 tid=订单号
            pay_method=支付方式 pay_time=支付时间 quantity=数量 price=单价 receipt_id=入库单号 inspection_id=质检单号
            checked_qty=抽检数量 defect_qty=不合格数量""");

    private Model model;

    private RetailModel(Model model) {
        this.model = model;
    }

    /** Its databases have a prefix, so that trying it on a real server stays clear of the real layers. */
    static Model empty() {
        Standard preset = Presets.named(Presets.DEFAULT);
        Standard standard = preset.withLayers(preset.layers().stream()
                        .map(layer -> layer.withDatabase("retail_" + layer.database()))
                        .toList())
                .withSubjects(Stream.concat(preset.subjects().stream(), Stream.of(QUALITY, STOCK))
                        .toList());
        return Model.of(List.of(
                new Settings(id("settings"), ZoneId.of("Asia/Shanghai"), Settings.USUAL_STATE_DATABASE), standard));
    }

    /** @param inspected {@link #empty} with the shop's tables */
    static Model complete(Model inspected) {
        RetailModel retail = new RetailModel(inspected);
        retail.copies();
        retail.dimensions();
        retail.facts();
        retail.indicators();
        retail.aggregates();
        retail.diagrams();
        return retail.model.with(retail.model.tables().stream()
                .map(table -> table.withCreated(MADE).withModified(MADE))
                .toList());
    }

    private void copies() {
        for (SourceTable found : model.sourceTables()) {
            SourceTable source = found.withComment(SOURCE_NAMES.getOrDefault(found.name(), ""))
                    .withColumns(found.columns().stream()
                            .map(column -> new SourceTable.SourceColumn(
                                    column.id(),
                                    column.name(),
                                    column.sourceType(),
                                    column.type(),
                                    column.nullable(),
                                    SOURCE_NAMES.getOrDefault(column.name(), "")))
                            .toList());
            model = model.with(source);
            Id id = id("copy of " + source.name());
            apply(
                    switch (source.name()) {
                        case "region", "category" -> Ingest.copy(id, source, Storage.ONCE);
                        case "store", "vendor", "product", "customer" -> Ingest.copy(id, source, Storage.SNAPSHOT);
                        case "sales_transaction" -> Ingest.copy(id, source, Storage.INCREMENT, "pay_time");
                        default -> Ingest.copy(id, source, Storage.INCREMENT);
                    });
        }
    }

    private void dimensions() {
        apply(TableEdits.add(Calendars.draft(
                model.standard(), id("dim_date"), LocalDate.of(2025, 1, 1), LocalDate.of(2030, 12, 31))));
        dimension("vendor", "供应商", "v").value("vendor_name", "供应商名称", "string", ATTRIBUTE, "v.vendor_name");
        dimension("product", "商品", "p")
                .join("c", "category", true, "c.category_id = p.category_id")
                .value("product_name", "商品名称", "string", ATTRIBUTE, "p.product_name")
                .value("category_name", "品类", "string", ATTRIBUTE, "c.category_name")
                .value("list_price", "标价", "decimal(10,2)", ATTRIBUTE, "p.list_price")
                .link("dim_vendor", "p.vendor_id");
        dimension("store", "门店", "s")
                .join("r", "region", true, "r.region_id = s.region_id")
                .value("store_name", "门店名称", "string", ATTRIBUTE, "s.store_name")
                .value("region_name", "区域", "string", ATTRIBUTE, "r.region_name");
        Draft customer = dimension("customer", "顾客", "c")
                .value("member_no", "会员卡号", "string", ATTRIBUTE, "c.member_no")
                .value("city", "城市", "string", ATTRIBUTE, "c.city")
                .value("tax_bracket", "纳税等级", "string", ATTRIBUTE, "c.tax_bracket");
        apply(TableEdits.storeAs(customer.table(), Storage.ZIPPER));
        apply(TableEdits.change(customer.table(), table -> table.withGrain("一位顾客的一个版本")));
    }

    private void facts() {
        fact("dwd_trade_sale_di", "销售明细", TRADE, "订单中的一种商品", "s", "sales_line")
                .join("t", "sales_transaction", false, "t.tid = s.tid")
                .happensAt("t.pay_time")
                .link("dim_customer", "t.customer_id")
                .link("dim_store", "t.store_id")
                .link("dim_product", "s.product_id")
                .value("order_no", "订单号", "string", DEGENERATE, "t.tid")
                .value("pay_method", "支付方式", "string", DEGENERATE, "t.pay_method")
                .value("pay_time", "支付时间", "timestamp", DEGENERATE, "t.pay_time")
                .value("sale_qty", "销售数量", "int", MEASURE, "s.quantity")
                .value("sale_amt", "销售金额", "decimal(18,2)", MEASURE, "s.quantity * s.price")
                .key("product_key", "order_no");
        fact("dwd_qc_defect_di", "劣质产品", QUALITY, "一次质检", "q", "quality_inspection")
                .happensAt("q.create_time")
                .link("dim_store", "q.store_id")
                .link("dim_product", "q.product_id")
                .value("inspection_no", "质检单号", "bigint", DEGENERATE, "q.inspection_id")
                .value("checked_qty", "抽检数量", "int", MEASURE, "q.checked_qty")
                .value("defect_qty", "劣质数量", "int", MEASURE, "q.defect_qty")
                .key("inspection_no");
        fact("dwd_stock_receipt_di", "入库明细", STOCK, "一次入库", "r", "stock_receipt")
                .happensAt("r.create_time")
                .link("dim_store", "r.store_id")
                .link("dim_product", "r.product_id")
                .value("receipt_no", "入库单号", "bigint", DEGENERATE, "r.receipt_id")
                .value("receipt_qty", "入库数量", "int", MEASURE, "r.quantity")
                .key("receipt_no");
    }

    private void indicators() {
        indicator("0001", "销售额", "sale_amt", TRADE, "SUM(销售金额)", "售出商品的金额");
        indicator("0002", "销量", "sale_qty", TRADE, "SUM(销售数量)", "售出商品的件数");
        indicator("0003", "订单数", "order_cnt", TRADE, "COUNT(DISTINCT 订单号)", "支付了的订单个数");
        indicator("0004", "购买人数", "buyer_cnt", TRADE, "COUNT(DISTINCT 顾客)", "有购买的会员人数，不含散客");
        indicator("0005", "劣质品数", "defect_qty", QUALITY, "SUM(劣质数量)", "质检中不合格的件数");
        indicator("0006", "入库量", "receipt_qty", STOCK, "SUM(入库数量)", "门店收货的件数");
        indicator("0101", "微信订单数", "wechat_order_cnt", TRADE, "订单数 WHERE 支付方式='微信'", "以微信支付的订单个数");
        indicator("0102", "近7天销售额", "sale_amt_7d", TRADE, "销售额，近7天", "截至当天的 7 天内的销售额");
        indicator("0201", "客单价", "avg_order_amt", TRADE, "销售额÷订单数", "平均每个订单的金额");
        indicator("0202", "微信订单占比", "wechat_order_rate", TRADE, "（微信订单数/订单数）×100%", "微信订单在全部订单中的比例");
        indicator("0204", "劣质率", "defect_rate", QUALITY, "劣质品数/销量", "劣质品数与销量之比");
        indicator("0205", "售罄率", "sell_through_rate", STOCK, "销量/入库量", "销量与入库量之比");
        model = Formulas.bindAll(model);
    }

    private void indicator(
            String code,
            String name,
            String physicalName,
            Standard.Subject subject,
            String formula,
            String definition) {
        model = model.with(
                Indicator.of(id("indicator " + code), model.indicators().size(), code, name, formula)
                        .withPhysicalName(physicalName)
                        .withSubject(subject.name())
                        .withDefinition(definition)
                        .withState(Indicator.State.PUBLISHED));
    }

    private void aggregates() {
        aggregate(
                "dws_trade_store_1d",
                "门店日汇总",
                "一家门店的一天",
                TableRole.AGGREGATE,
                "dim_store.store_key",
                "销售额 销量 订单数 购买人数 微信订单数");
        aggregate(
                "dws_trade_product_1d",
                "商品日汇总",
                "一种商品的一天",
                TableRole.AGGREGATE,
                "dim_product.product_key",
                "销售额 销量 劣质品数 入库量");
        aggregate(
                "ads_trade_region_1d",
                "区域经营日报",
                "一个区域的一天",
                TableRole.APPLICATION,
                "dim_store.region_name",
                "销售额 近7天销售额 订单数 客单价 微信订单占比 劣质率 售罄率");
    }

    private void aggregate(
            String name, String businessName, String grain, TableRole role, String by, String indicators) {
        String[] attribute = by.split("\\.", 2);
        Column group = model.tableNamed(attribute[0]).columnNamed(attribute[1]).orElseThrow();
        List<String> names = List.of(indicators.split(" ", -1));
        List<Indicator> content = model.indicators().stream()
                .filter(each -> names.contains(each.name()))
                .toList();
        apply(Aggregates.add(id(name), role, name, content, List.of(new Expr.Attribute(group.id(), null))));
        model = model.with(model.table(id(name))
                .withBusinessName(businessName)
                .withGrain(grain)
                .withSubject(TRADE.id()));
    }

    private void diagrams() {
        diagram(
                "销售 Sales",
                "dwd_trade_sale_di dwd_qc_defect_di dim_date dim_customer dim_store dim_product dim_vendor");
        diagram("库存 Stock", "dwd_stock_receipt_di dim_date dim_store dim_product");
        diagram("汇总 Totals", "dws_trade_store_1d dws_trade_product_1d ads_trade_region_1d dim_store dim_product");
    }

    private void diagram(String name, String tables) {
        Diagram diagram = new Diagram(
                id(name),
                name,
                Stream.of(tables.split(" ", -1))
                        .map(table -> new Diagram.Card(id(table), 0, 0))
                        .toList());
        apply(DiagramEdits.add(diagram).then(DiagramEdits.arrange(diagram, Detail.PHYSICAL_NAMES, 1.8)));
    }

    private Draft dimension(String what, String businessName, String alias) {
        Table table =
                TableEdits.draft(model.standard(), id("dim_" + what), TableRole.DIMENSION, "dim_" + what, businessName);
        Draft draft = new Draft(table.withGrain("一个" + businessName)).join(alias, what, false, "");
        return draft.map(what + "_id", alias + "." + what + "_id");
    }

    private Draft fact(
            String name, String businessName, Standard.Subject subject, String grain, String alias, String source) {
        Table table = TableEdits.draft(model.standard(), id(name), TableRole.FACT, name, businessName);
        return new Draft(table.withSubject(subject.id()).withGrain(grain)).join(alias, source, false, "");
    }

    /** A table with a mapping, while it is being made. */
    private final class Draft {
        private final Id id;

        Draft(Table table) {
            id = table.id();
            apply(TableEdits.add(table));
        }

        Table table() {
            return model.table(id);
        }

        Draft join(String alias, String source, boolean optional, String on) {
            return after(LoadEdits.putInput(table(), alias, id("copy of " + source), optional, on));
        }

        Draft happensAt(String time) {
            return after(LoadEdits.setEventTime(table(), time)).link("dim_date", "to_date(" + time + ")");
        }

        Draft value(String name, String businessName, String type, ColumnRole role, String expression) {
            Column column = Column.of(id(table().name() + "." + name), name, businessName, DataType.parse(type), role);
            return after(ColumnEdits.add(id, column)).map(name, expression);
        }

        Draft link(String dimension, String naturalKey) {
            Table parent = model.table(id(dimension));
            return after(RelationEdits.link(id(table().name() + " to " + dimension), table(), parent))
                    .map(parent.referencedKey().get(0).name(), Functions.KEY_OF + "(" + naturalKey + ")");
        }

        Draft map(String column, String expression) {
            return after(LoadEdits.setValue(table(), table().columnNamed(column).orElseThrow(), expression));
        }

        void key(String... columns) {
            Stream.of(columns)
                    .forEach(column -> apply(
                            ColumnEdits.setInKey(table().columnNamed(column).orElseThrow(), true)));
        }

        private Draft after(Edit edit) {
            apply(edit);
            return this;
        }
    }

    private void apply(Edit edit) {
        model = edit.applyTo(model);
    }

    private static Id id(String name) {
        return Id.derived("retail/" + name);
    }

    private static Map<String, String> pairs(String text) {
        return Pattern.compile("(\\w+)=(\\S+)")
                .matcher(text)
                .results()
                .collect(Collectors.toMap(pair -> pair.group(1), pair -> pair.group(2)));
    }
}
