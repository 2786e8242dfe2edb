package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Relation;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.indicator.Measures;
import dev.asterism.model.indicator.Measures.Measure;
import dev.asterism.model.indicator.Reach;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Attribute;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.Query.Item;
import dev.asterism.model.query.Query.Select;
import dev.asterism.model.query.TableName;
import dev.asterism.model.query.Types;
import dev.asterism.model.standard.Naming;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Indicators by attributes. Each fact is aggregated by itself; the results are stacked and grouped again, which matches
 * NULL members where a join would not; the arithmetic comes last.
 */
final class IndicatorRows {
    private static final Messages TEXT = Messages.of(IndicatorRows.class);
    private static final String FACT = "f";
    private static final String RESULT = "r";

    private final Model model;
    private final Measures measures;
    private final Expr where;
    private final Set<String> names = new HashSet<>(Set.of(Fault.COLUMN));
    private final Map<Attribute, ColumnRef> groups = new LinkedHashMap<>();
    private final Map<ColumnRef, ColumnRef> measureNames = new HashMap<>();
    private final List<Query.Definition> definitions = new ArrayList<>();
    private final List<Read> reads = new ArrayList<>();

    IndicatorRows(Model model, Expr where) {
        this.model = model;
        this.measures = new Measures(model);
        this.where = where;
    }

    static RowSource of(Model model, Table table, Origin.Indicators origin) {
        IndicatorRows rows = new IndicatorRows(model, Exprs.TRUE);
        Map<Id, Expr> values = new HashMap<>();
        FaultList faults = new FaultList();
        Set<Id> grouped = new HashSet<>();
        for (Column column : table.mappedColumns()) {
            Expr value = origin.values().get(column.id());
            if (value instanceof Attribute) {
                grouped.add(column.id());
            }
            values.put(column.id(), Refusal.at(column.name(), () -> {
                if (value == null) {
                    throw TEXT.refusal("value.none");
                }
                return faults.stored(table, column, rows.select(value));
            }));
        }
        Select body = rows.finish(faults);
        return new RowSource(
                rows.definitions,
                body,
                values,
                faults,
                rows.reads,
                List.of(),
                table.key().containsAll(grouped));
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
        byFact.forEach((fact, own) -> define(fact.name() + "_totals", new FactTotals(fact).of(own)));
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
        List<Expr> by = groups.values().stream()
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

    /** One fact's measures, by the groups. */
    private final class FactTotals {
        private final Table fact;
        private final List<From> from = new ArrayList<>();
        private final Map<List<Relation>, String> aliases = new HashMap<>(Map.of(List.of(), FACT));

        FactTotals(Table fact) {
            this.fact = fact;
            from.add(From.of(model.nameOf(fact), FACT));
        }

        Select of(List<Measure> own) {
            Read read =
                    new Read(fact, own.stream().mapToInt(Measure::days).max().orElseThrow(), true);
            reads.add(read);
            List<Item> items = new ArrayList<>();
            groups.forEach((attribute, column) -> items.add(new Item(group(attribute), column.name())));
            List<Expr> by = items.stream().map(Item::value).distinct().toList();

            FaultList faults = new FaultList();
            Expr filter = Checker.checkCondition(typed(where));
            faults.add(Fault.Kind.UNFIT, "WHERE", Faults.inAnyRow(Faults.of(filter)));
            for (Measure measure : own) {
                Expr period = measure.days() < read.days()
                        ? new Read(fact, measure.days(), true).condition(FACT)
                        : Exprs.TRUE;
                Expr value = Checker.check(
                        restricted((Call) typed(measure.aggregate()), Exprs.and(period, typed(measure.filter()))));
                String name = Objects.requireNonNull(
                                measureNames.get(measures.columns().get(measure)))
                        .name();
                items.add(new Item(value, name));
                faults.add(Fault.Kind.UNFIT, name, Faults.of(value));
            }
            if (!faults.isEmpty()) {
                items.add(faults.item());
            }
            return Query.select(items, from)
                    .withWhere(Exprs.and(read.condition(FACT), Exprs.or(filter, Faults.of(filter))))
                    .withGroupBy(by);
        }

        private static Expr restricted(Call aggregate, Expr condition) {
            if (condition.equals(Exprs.TRUE)) {
                return aggregate;
            }
            return aggregate.mapChildren(argument -> Exprs.when(condition, argument, Exprs.NULL));
        }

        /** A surrogate key is in the fact already, so grouping by it needs no join. */
        private Expr group(Attribute attribute) {
            List<Relation> way = Reach.to(model, fact, attribute).relations();
            Column column = model.column(attribute.column());
            if (way.size() == 1
                    && column.role() == ColumnRole.SURROGATE_KEY
                    && way.get(0).parentColumns().equals(List.of(column.id()))) {
                Column foreignKey = fact.column(way.get(0).childColumns().get(0));
                if (foreignKey.type().equals(column.type())) {
                    return Read.ref(FACT, foreignKey);
                }
            }
            return typed(attribute);
        }

        private Expr typed(Expr expression) {
            return Measures.typed(
                    model,
                    expression,
                    attribute -> aliasOf(Reach.to(model, fact, attribute).relations()));
        }

        private String aliasOf(List<Relation> way) {
            String known = aliases.get(way);
            if (known != null) {
                return known;
            }
            String child = aliasOf(way.subList(0, way.size() - 1));
            Relation relation = way.get(way.size() - 1);
            Table parent = model.table(relation.parent());
            requireOneRow(relation, parent);
            String alias = "d" + from.size();
            List<Expr> on = new ArrayList<>();
            for (int i = 0; i < relation.childColumns().size(); i++) {
                on.add(Checker.checkCondition(Exprs.equal(
                        Read.ref(alias, parent.column(relation.parentColumns().get(i))),
                        Read.ref(child, model.column(relation.childColumns().get(i))))));
            }
            from.add(From.left(model.nameOf(parent), alias, Exprs.and(on)));
            reads.add(new Read(parent, Read.ALL_DAYS, false));
            aliases.put(way, alias);
            return alias;
        }

        /** A join that could find two rows would count the fact's row twice. */
        private void requireOneRow(Relation relation, Table parent) {
            Set<Id> columns = Set.copyOf(relation.parentColumns());
            boolean bySurrogate = parent.columnFor(ColumnRole.SURROGATE_KEY)
                    .filter(key -> columns.contains(key.id()))
                    .isPresent();
            boolean byKey =
                    !parent.key().isEmpty() && columns.containsAll(parent.key()) && parent.storage() != Storage.ZIPPER;
            if (parent.storage().isPartitioned() || !(bySurrogate || byKey)) {
                throw TEXT.refusal(
                        "join.multiplies",
                        model.table(relation.child()).name(),
                        parent.name(),
                        parent.storage().label());
            }
        }
    }
}
