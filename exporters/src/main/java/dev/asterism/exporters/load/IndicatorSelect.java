package dev.asterism.exporters.load;

import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.Period;
import dev.asterism.model.indicator.IndicatorQuery;
import dev.asterism.model.indicator.Measures;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.Item;
import dev.asterism.model.query.Types;
import dev.asterism.model.standard.Naming;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The query that answers a question about indicators.
 *
 * @param headers the result's columns as users know them. If the query has one more, that is a {@link Fault}.
 */
public record IndicatorSelect(Query query, List<String> headers, List<Read> reads) {
    /** A ratio has more places than anyone reads, and how many depends on its operands' types. */
    private static final int RATIO_PLACES = 6;

    public static IndicatorSelect of(Model model, IndicatorQuery question) {
        IndicatorRows rows = new IndicatorRows(model, question.where(), Period.DAY, Span.DATE);
        List<Item> items = new ArrayList<>();
        List<String> headers = new ArrayList<>();
        FaultList faults = new FaultList();
        for (Expr.Attribute attribute : question.by()) {
            String name = model.column(attribute.column()).name();
            add(items, rows.select(attribute), name);
            headers.add(Naming.unused(name, "_", headers::contains));
        }
        List<Expr.Sort> order = items.stream()
                .map(item -> Expr.Sort.ascending(new Expr.ColumnRef("", item.name(), Types.of(item.value()))))
                .toList();
        for (Indicator indicator : question.indicators()) {
            Expr value = Refusal.at(indicator.name(), () -> shown(model, rows, indicator));
            add(
                    items,
                    value,
                    indicator.physicalName().matches("[a-z0-9_]+")
                            ? indicator.physicalName()
                            : "indicator_" + (items.size() - order.size() + 1));
            headers.add(Naming.unused(indicator.name(), "_", headers::contains));
            faults.add(Fault.Kind.UNFIT, indicator.name(), Faults.of(value));
        }
        Query.Select body = rows.finish(faults);
        if (!faults.isEmpty()) {
            items.add(faults.item());
        }
        return new IndicatorSelect(
                Query.with(rows.definitions(), body.withItems(items).withOrderBy(order)), headers, rows.reads());
    }

    private static Expr shown(Model model, IndicatorRows rows, Indicator indicator) {
        Expr value = rows.select(new Expr.IndicatorValue(indicator.id()));
        DataType type = Types.of(value);
        boolean divides = Stream.concat(Stream.of(value), aggregatesOf(model, indicator))
                .flatMap(each -> each.all(Expr.class))
                .anyMatch(node -> (node instanceof Expr.Operation operation && operation.operator() == Operator.DIVIDE)
                        || (node instanceof Expr.Call call && call.function().equals("avg")));
        return divides && type.scale() > RATIO_PLACES
                ? Checker.convert(value, DataType.decimal(DataType.MAX_PRECISION, RATIO_PLACES))
                : value;
    }

    private static Stream<Expr> aggregatesOf(Model model, Indicator indicator) {
        Measures measures = new Measures(model);
        measures.add(new Indicator.Calculation(new Expr.IndicatorValue(indicator.id()), null, null));
        return measures.columns().keySet().stream().map(Measures.Measure::aggregate);
    }

    private static void add(List<Item> items, Expr value, String name) {
        items.add(new Item(
                value,
                Naming.unused(
                        name,
                        "_",
                        taken -> items.stream().anyMatch(item -> item.name().equals(taken)))));
    }
}
