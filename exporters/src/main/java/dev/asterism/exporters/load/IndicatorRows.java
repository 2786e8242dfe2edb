package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Period;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.indicator.Measures;
import dev.asterism.model.indicator.Measures.Measure;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Attribute;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.Item;
import dev.asterism.model.query.Query.Select;
import dev.asterism.model.query.TableName;
import dev.asterism.model.query.Types;
import dev.asterism.model.standard.Naming;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Indicators by attributes. Each fact is aggregated by itself; the results are stacked and grouped again, which matches
 * NULL members where a join would not; the arithmetic comes last.
 */
final class IndicatorRows {
    private static final Messages TEXT = Messages.of(IndicatorRows.class);
    private static final String RESULT = RowSource.ALIAS;
    private static final ColumnRef DAY = new ColumnRef(RESULT, RowSource.DAY, DataType.DATE);

    private final Model model;
    private final Measures measures;
    private final Expr where;
    private final Period period;
    private final Span span;
    private final Set<String> names = new HashSet<>(Set.of(Fault.COLUMN, RowSource.DAY));
    private final Map<Attribute, ColumnRef> groups = new LinkedHashMap<>();
    private final Map<ColumnRef, ColumnRef> measureNames = new HashMap<>();
    private final List<Query.Definition> definitions = new ArrayList<>();
    private final List<Read> reads = new ArrayList<>();

    /** @param period what an indicator without a period of its own covers */
    IndicatorRows(Model model, Expr where, Period period, Span span) {
        this.model = model;
        this.measures = new Measures(model);
        this.where = where;
        this.period = period;
        this.span = span;
    }

    static RowSource of(Model model, Table table, Origin.Indicators origin, Span span) {
        IndicatorRows rows = new IndicatorRows(model, Exprs.TRUE, table.period(), span);
        Map<String, Expr> items = new LinkedHashMap<>();
        FaultList faults = new FaultList();
        Set<RowSource.Trait> traits = EnumSet.of(RowSource.Trait.GROUPED);
        for (Column column : table.mappedColumns()) {
            Expr value = origin.values().get(column.id());
            if (value instanceof Attribute && !table.key().contains(column.id())) {
                traits.remove(RowSource.Trait.GROUPED);
            }
            items.put(column.name(), Refusal.at(column.name(), () -> {
                if (value == null) {
                    throw TEXT.refusal("value.none");
                }
                return faults.stored(table, column, rows.select(value));
            }));
        }
        Select body = rows.finish(faults);
        if (span == Span.HISTORY) {
            items.put(RowSource.DAY, DAY);
        }
        items.put(Fault.COLUMN, faults.value());
        if (table.storage() == Storage.INCREMENT && rows.isDayByDay()) {
            traits.add(RowSource.Trait.HAS_HISTORY);
        }
        return new RowSource(rows.definitions, body, items, rows.reads, List.of(), traits);
    }

    /** Whether all days can be computed at once, by also grouping by the facts' dates. */
    private boolean isDayByDay() {
        return period == Period.DAY
                && !groups.isEmpty()
                && measures.columns().keySet().stream()
                        .allMatch(
                                measure -> measure.days() == 1 && measure.fact().storage() == Storage.INCREMENT);
    }

    /** Adds an attribute to group by, or an indicator. Returns its value in a row of {@link #finish}. */
    Expr select(Expr output) {
        if (output instanceof Attribute attribute) {
            Column column = model.column(attribute.column());
            return groups.computeIfAbsent(attribute, unused -> resultColumn(column.name(), column.type()));
        }
        Expr value = measures.add(new Indicator.Calculation(output, null, null));
        measures.columns()
                .forEach((measure, column) ->
                        measureNames.computeIfAbsent(column, unused -> resultColumn(nameOf(measure), column.type())));
        return value.rewrite(
                node -> node instanceof ColumnRef column ? Objects.requireNonNull(measureNames.get(column)) : node);
    }

    List<Query.Definition> definitions() {
        return definitions;
    }

    List<Read> reads() {
        return reads;
    }

    /** A query that selects nothing yet, with a row per group. */
    Select finish(FaultList faults) {
        Map<Table, List<Measure>> byFact = measures.columns().keySet().stream()
                .collect(Collectors.groupingBy(Measure::fact, LinkedHashMap::new, Collectors.toList()));
        if (byFact.isEmpty()) {
            throw TEXT.refusal("indicators.none");
        }
        byFact.forEach((fact, own) -> define(fact.name() + "_totals", totals(fact, own)));
        if (definitions.size() > 1) {
            combine();
        }
        Query.Definition last = definitions.get(definitions.size() - 1);
        if (((Select) last.query())
                .items().stream().anyMatch(item -> item.name().equals(Fault.COLUMN))) {
            faults.inherit(FaultList.column(RESULT));
        }
        return Query.select(List.of(), TableName.local(last.name()), RESULT);
    }

    private Select totals(Table fact, List<Measure> own) {
        FactTotals totals = new FactTotals(model, fact, own, period, span);
        List<Item> by = new ArrayList<>();
        groups.forEach((attribute, column) -> by.add(new Item(totals.group(attribute), column.name())));
        if (span == Span.HISTORY) {
            by.add(new Item(totals.day(), RowSource.DAY));
        }
        Map<Measure, String> named = new LinkedHashMap<>();
        own.forEach(measure -> named.put(
                measure,
                Objects.requireNonNull(measureNames.get(measures.columns().get(measure)))
                        .name()));
        Select select = totals.select(by, named, where);
        reads.addAll(totals.reads());
        return select;
    }

    private void combine() {
        Map<String, DataType> columns = new LinkedHashMap<>();
        definitions.forEach(each ->
                ((Select) each.query()).items().forEach(item -> columns.put(item.name(), Types.of(item.value()))));
        List<Select> parts = new ArrayList<>();
        for (Query.Definition totals : definitions) {
            List<String> own =
                    ((Select) totals.query()).items().stream().map(Item::name).toList();
            List<Item> items = new ArrayList<>();
            columns.forEach((name, type) ->
                    items.add(new Item(own.contains(name) ? new ColumnRef("", name, type) : Exprs.nullOf(type), name)));
            parts.add(Query.select(items, TableName.local(totals.name()), ""));
        }
        String stacked = define("stacked", new Query.UnionAll(parts));
        List<Expr> by = Stream.concat(groups.values().stream(), span == Span.HISTORY ? Stream.of(DAY) : Stream.empty())
                .<Expr>map(group -> new ColumnRef("", group.name(), group.type()))
                .toList();
        List<Item> items = new ArrayList<>();
        columns.forEach((name, type) -> {
            Expr column = new ColumnRef("", name, type);
            items.add(new Item(by.contains(column) ? column : Exprs.call("max", column), name));
        });
        define("combined", Query.select(items, TableName.local(stacked), "").withGroupBy(by));
    }

    private String define(String name, Query query) {
        String unique = Naming.unused(
                name,
                "_",
                taken -> definitions.stream().anyMatch(each -> each.name().equals(taken)));
        definitions.add(new Query.Definition(unique, query));
        return unique;
    }

    private ColumnRef resultColumn(String name, DataType type) {
        String unique = Naming.unused(name, "_", names::contains);
        names.add(unique);
        return new ColumnRef(RESULT, unique, type);
    }

    private String nameOf(Measure measure) {
        String subject = measure.aggregate()
                .all(Attribute.class)
                .findFirst()
                .map(each -> "_" + model.column(each.column()).name())
                .orElse("");
        return measure.aggregate().function() + subject + (measure.days() > 1 ? "_" + measure.days() + "d" : "");
    }
}
