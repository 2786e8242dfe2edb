package dev.asterism.model.indicator;

import static dev.asterism.model.Sketch.adding;

import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Relation;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.RelationEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.standard.Presets;
import java.util.List;
import java.util.Map;

/** Two facts on shared dimensions, beside a source copy and a summary that repeat their names. */
final class Shop {
    static final Id SALE = Id.derived("dwd_sale");
    static final Id DEFECT = Id.derived("dwd_defect");
    static final Id STORE = Id.derived("dim_store");
    static final Id CUSTOMER = Id.derived("dim_customer");
    static final Id BUYER = Id.derived("sale to customer");

    private Shop() {}

    static Model tables() {
        Table sale = table(
                TableRole.FACT,
                "dwd_sale",
                "销售",
                "amt 销售金额 decimal(18,2)",
                "qty 销售数量 int",
                "order_no 订单号 string",
                "pay_type 支付方式 string",
                "cost 成本 int");
        Table defect = table(TableRole.FACT, "dwd_defect", "质检", "bad_qty 劣质数量 int", "cost 成本 int");
        Table store = table(TableRole.DIMENSION, "dim_store", "门店", "city 城市 string", "area 面积 int");
        Table customer = table(TableRole.DIMENSION, "dim_customer", "顾客", "tier 等级 string");
        Table copy = table(TableRole.SOURCE_COPY, "ods_sale", "销售", "amt 销售金额 decimal(18,2)", "memo 备注 string");
        Table summary = table(TableRole.FACT, "dws_sale", "汇总", "amt 销售金额 decimal(18,2)")
                .withOrigin(new Origin.Indicators(Map.of()));
        return TableEdits.storeAs(customer, Storage.ZIPPER)
                .then(RelationEdits.link(BUYER, sale, customer))
                .then(RelationEdits.link(Id.derived("sale to store"), sale, store))
                .then(RelationEdits.link(Id.derived("defect to store"), defect, store))
                .applyTo(Presets.emptyModel(Presets.DEFAULT).with(sale, defect, store, customer, copy, summary));
    }

    /** Users come before what they use. */
    static List<Indicator> dictionary() {
        return List.of(
                indicator("0202", "微信订单占比", "（微信订单数/订单数）×100%"),
                indicator("0204", "劣质率", "劣质品数/销量"),
                indicator("0101", "微信订单数", "订单数 WHERE 支付方式='微信'"),
                indicator("0102", "近7天销售额", "销售额，近7天"),
                indicator("0001", "销售额", "SUM(销售金额)").withPhysicalName("gmv"),
                indicator("0002", "销量", "SUM(销售数量)"),
                indicator("0003", "订单数", "COUNT(DISTINCT 订单号)"),
                indicator("0004", "购买人数", "COUNT(DISTINCT 顾客)"),
                indicator("1005", "劣质品数", "SUM(劣质数量)"),
                indicator("0203", "复购率", "见运营部周报的算法"));
    }

    static Model model() {
        return Formulas.bindAll(tables().with(dictionary()));
    }

    /** With a second role of the store. */
    static Model shipping() {
        Model model = model();
        Id shipper = Id.derived("shipper");
        model = RelationEdits.link(shipper, model.table(SALE), model.table(STORE))
                .applyTo(model);
        return model.with(model.get(shipper, Relation.class).withRole("发货门店"));
    }

    static Indicator indicator(String code, String name, String formula) {
        return Indicator.of(Id.derived(name), 0, code, name, formula);
    }

    static Indicator get(Model model, String firstName) {
        return model.get(Id.derived(firstName), Indicator.class);
    }

    static Table table(TableRole role, String name, String businessName, String... columns) {
        Table table = TableEdits.draft(Presets.named(Presets.DEFAULT), Id.derived(name), role, name, businessName);
        for (String column : columns) {
            String[] parts = column.split(" ", -1);
            table = adding(table, parts[0], parts[1], parts[2]);
        }
        return table;
    }
}
