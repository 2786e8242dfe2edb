package dev.asterism.model;

import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.edit.RelationEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.query.DataType;
import dev.asterism.model.standard.Presets;

/** A small star that tests build on. */
public final class Sketch {
    public static final Id SALE = Id.derived("sale");
    public static final Id STORE = Id.derived("store");
    public static final Id ORDERS = Id.derived("orders");

    private Sketch() {}

    public static Model star() {
        Model model = Presets.emptyModel(Presets.DEFAULT);
        Standard standard = model.standard();
        Table orders = TableEdits.draft(standard, ORDERS, TableRole.SOURCE_COPY, "ods_order", "订单");
        orders = adding(orders, "store_id", "门店编号", "bigint");
        orders = adding(orders, "price", "单价", "decimal(18,2)");
        orders = adding(orders, "pay_time", "支付时间", "timestamp");
        Table sale = adding(
                TableEdits.draft(standard, SALE, TableRole.FACT, "dwd_sale", "销售"), "amt", "销售金额", "decimal(18,2)");
        Table store = TableEdits.draft(standard, STORE, TableRole.DIMENSION, "dim_store", "门店");
        return RelationEdits.link(Id.derived("sale to store"), sale, store)
                .then(LoadEdits.putInput(sale, "o", ORDERS, false, ""))
                .then(LoadEdits.setValue(sale, sale.columnNamed("amt").orElseThrow(), "o.price * 2"))
                .applyTo(model.with(orders, sale, store));
    }

    public static Table adding(Table table, String name, String businessName, String type) {
        return ColumnEdits.adding(
                table,
                Column.of(
                        Id.derived(table.id() + name), name, businessName, DataType.parse(type), ColumnRole.ATTRIBUTE));
    }

    public static Column column(Model model, Id table, String name) {
        return model.table(table).columnNamed(name).orElseThrow();
    }
}
