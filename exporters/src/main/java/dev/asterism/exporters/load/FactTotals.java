package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Period;
import dev.asterism.model.Relation;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.indicator.Measures;
import dev.asterism.model.indicator.Measures.Measure;
import dev.asterism.model.indicator.Reach;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Attribute;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.Query.Item;
import dev.asterism.model.standard.NullRule;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** One fact's measures by some attributes, with the joins that these need. */
final class FactTotals {
    private static final Messages TEXT = Messages.of(FactTotals.class);
    private static final String FACT = "f";

    private final Model model;
    private final Table fact;
    private final List<Read> reads = new ArrayList<>();
    private final List<From> from = new ArrayList<>();
    private final Map<List<Relation>, String> aliases = new HashMap<>(Map.of(List.of(), FACT));
    private final Function<Measure, Read> windowOf;
    private final List<Read> windows;

    /** @param period what a measure without a period of its own covers */
    FactTotals(Model model, Table fact, Collection<Measure> measures, Period period, Span span) {
        this.model = model;
        this.fact = fact;
        this.windowOf = measure -> span == Span.HISTORY
                ? new Read(fact, Read.Use.DRIVES, Read.FIRST_DATE, 1)
                : measure.days() == 1
                        ? Read.over(fact, Read.Use.DRIVES, period)
                        : new Read(fact, Read.Use.DRIVES, measure.days());
        // Of the windows with one anchor, the widest holds the others.
        Map<String, Read> widest = new TreeMap<>();
        measures.stream()
                .map(windowOf)
                .forEach(read -> widest.merge(read.anchor(), read, (a, b) -> a.days() > b.days() ? a : b));
        this.windows = List.copyOf(widest.values());
        reads.addAll(windows);
        from.add(From.of(model.nameOf(fact), FACT));
    }

    List<Read> reads() {
        return reads;
    }

    /** The date of a row's partition. */
    Expr day() {
        return Read.dateOf(fact, FACT);
    }

    /** @param measures each with its column's name */
    Query.Select select(List<Item> groups, Map<Measure, String> measures, Expr where) {
        List<Item> items = new ArrayList<>(groups);
        FaultList faults = new FaultList();
        Expr filter = Checker.checkCondition(typed(where));
        faults.add(Fault.Kind.UNFIT, "WHERE", Faults.inAnyRow(Faults.of(filter)));
        measures.forEach((measure, name) -> {
            Read window = windowOf.apply(measure);
            Expr condition = Exprs.and(
                    windows.equals(List.of(window)) ? Exprs.TRUE : window.condition(FACT), typed(measure.filter()));
            Expr aggregate = typed(measure.aggregate());
            Expr value = Checker.check(
                    condition.equals(Exprs.TRUE)
                            ? aggregate
                            : aggregate.mapChildren(argument -> Exprs.when(condition, argument, Exprs.NULL)));
            items.add(new Item(value, name));
            faults.add(Fault.Kind.UNFIT, name, Faults.of(value));
        });
        if (!faults.isEmpty()) {
            items.add(faults.item());
        }
        return Query.select(items, from)
                .withWhere(Exprs.and(
                        Exprs.or(windows.stream()
                                .map(window -> window.condition(FACT))
                                .toList()),
                        Exprs.or(filter, Faults.of(filter))))
                .withGroupBy(groups.stream().map(Item::value).distinct().toList());
    }

    /** A surrogate key is in the fact already, so grouping by it needs no join. */
    Expr group(Attribute attribute) {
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
                NullRule.unfilled(model, expression),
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
        on.add(moment(parent, alias));
        from.add(From.left(model.nameOf(parent), alias, Exprs.and(on)));
        aliases.put(way, alias);
        return alias;
    }

    /** A daily increment meets a snapshot by date; a day before the first snapshot takes that one. */
    private Expr moment(Table parent, String alias) {
        if (parent.storage() != Storage.SNAPSHOT || fact.storage() != Storage.INCREMENT) {
            Read read = new Read(parent, Read.Use.LOOKS_UP, Read.ALL_DAYS);
            reads.add(read);
            return parent.storage() == Storage.SNAPSHOT ? read.condition(alias) : Exprs.TRUE;
        }
        List<Read> byDate = windows.stream()
                .map(window -> new Read(parent, Read.Use.BY_DATE, window.anchor(), window.days()))
                .toList();
        reads.addAll(byDate);
        Expr snapshot = Read.managed(parent, ColumnRole.PARTITION, alias);
        Expr first = new Expr.Parameter(byDate.get(0).firstSnapshotParameter(), parent.dateFormat());
        Expr own = parent.dateFormat() == fact.dateFormat()
                ? Read.managed(fact, ColumnRole.PARTITION, FACT)
                : Read.partitionOf(parent, day());
        List<Expr> needed =
                new ArrayList<>(byDate.stream().map(read -> read.window(alias)).toList());
        needed.add(Exprs.equal(snapshot, first));
        return Exprs.and(
                Exprs.equal(snapshot, Exprs.when(Exprs.op(Operator.LESS, own, first), first, own)), Exprs.or(needed));
    }

    /** A join that could find two rows would count the fact's row twice. */
    private void requireOneRow(Relation relation, Table parent) {
        Set<Id> columns = Set.copyOf(relation.parentColumns());
        boolean bySurrogate = parent.columnFor(ColumnRole.SURROGATE_KEY)
                .filter(key -> columns.contains(key.id()))
                .isPresent();
        boolean byKey =
                !parent.key().isEmpty() && columns.containsAll(parent.key()) && parent.storage() != Storage.ZIPPER;
        if (parent.storage() == Storage.INCREMENT || parent.period() != Period.DAY || !(bySurrogate || byKey)) {
            throw TEXT.refusal(
                    "join.multiplies",
                    model.table(relation.child()).name(),
                    parent.name(),
                    parent.storage().label());
        }
    }
}
