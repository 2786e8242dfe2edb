package dev.asterism.cli;

import dev.asterism.model.Model;
import dev.asterism.model.indicator.IndicatorQuery;
import dev.asterism.model.indicator.Questions;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Warehouse;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Supplier;

final class QueryCommand extends WarehouseCommand {
    private static final Messages TEXT = Messages.of(QueryCommand.class);

    private final Supplier<List<String>> indicators =
            names(option("--indicators", "A,B", TEXT.get("query.indicators")).required(true));
    private final Supplier<List<String>> by = names(option("--by", "DIM.COLUMN,...", TEXT.get("query.by")));
    private final Supplier<String> where = text("--where", "EXPR", TEXT.get("query.where"));
    private final Supplier<LocalDate> date = required("--date", "D", Readers.DATE, TEXT.get("option.date"));
    private final Supplier<Boolean> sql = flag("--sql", TEXT.get("query.sql"));

    QueryCommand() {
        super(
                "query",
                TEXT.get("query.about"),
                "query shop.asterism --indicators 销售额,订单数 --date 2026-03-05",
                "query shop.asterism --indicators 销售额 --by dim_store.store_name --date 2026-03-05",
                "query shop.asterism --indicators 销售额 --where \"store_id = 1\" --date 2026-03-05");
    }

    @Override
    void run(Model model, Warehouse warehouse, Console console) {
        IndicatorQuery query = Questions.ask(model, indicators.get(), by.get(), where.get(), date.get());
        if (sql.get()) {
            console.out().println(warehouse.querySql(query).stripTrailing());
        } else {
            print(warehouse.query(query), console);
        }
    }
}
