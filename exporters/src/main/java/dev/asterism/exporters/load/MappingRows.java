package dev.asterism.exporters.load;

import dev.asterism.exporters.load.RowSource.Trait;
import dev.asterism.model.Cleaning;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Origin.Mapping;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.MappingText;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Types;
import dev.asterism.model.standard.NullRule;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The rows of a mapping: each column's value, the day that the row belongs to, and the cleaning that was asked for. */
final class MappingRows {
    private static final Messages TEXT = Messages.of(MappingRows.class);
    private static final String EVENT = "event time";
    private static final String RANK = "etl_rank";

    private final Model model;
    private final Table table;
    private final Mapping mapping;
    private final Span span;
    private final String prefix;
    private final MappingInputs inputs;
    private final FaultList faults = new FaultList();
    private final Map<String, Expr> items = new LinkedHashMap<>();
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final Lookups lookups;

    private MappingRows(Model model, Table table, Mapping mapping, Span span, String prefix) {
        this.model = model;
        this.table = table;
        this.mapping = mapping;
        this.span = span;
        this.prefix = prefix;
        this.inputs = new MappingInputs(model, table, mapping, span, prefix);
        this.lookups = new Lookups(model, table, inputs, faults, prefix);
    }

    /** @param prefix starts the names of its WITH clauses */
    static RowSource of(Model model, Table table, Mapping mapping, Span span, String prefix) {
        return new MappingRows(model, table, mapping, span, prefix).build();
    }

    /** The tests that each row is put to, as the value of {@link Fault#COLUMN}. */
    static Expr faultsOf(Model model, Table table, Mapping mapping, Span span) {
        MappingRows rows = new MappingRows(model, table, mapping, span, "");
        rows.build();
        return rows.faults.value();
    }

    private RowSource build() {
        Translations.join(model, mapping, inputs, faults);
        Cleaning cleaning = mapping.cleaning();
        if (mapping.filter() != null) {
            // A row whose test fails to compute is kept, so that the guard sees it.
            Expr condition = condition(TEXT.get("place.filter"), "WHERE", mapping.filter());
            inputs.where.add(
                    Exprs.or(condition, Faults.of(condition), Translations.unknownIn(model, mapping.filter())));
        }
        for (Column column : table.mappedColumns()) {
            items.put(
                    column.name(),
                    Refusal.at(column.name(), () -> filled(column, faults.stored(table, column, valueOf(column)))));
        }
        table.columnFor(ColumnRole.HOUR_PARTITION).ifPresent(column -> items.put(column.name(), hour()));
        if (inputs.isDelta()) {
            traits.add(Trait.DELTA);
        }
        if (table.storage() == Storage.INCREMENT) {
            date();
        } else if (inputs.isDelta()) {
            traits.add(Trait.HAS_HISTORY);
        }
        if (table.storage().isPartitioned()) {
            items.putAll(lookups.unlinked());
        }
        if (cleaning.deletedWhen() != null) {
            Expr deleted = condition(TEXT.get("place.deleted"), "deleted", cleaning.deletedWhen());
            items.put(RowSource.DELETED, Exprs.when(deleted, Exprs.TRUE, Exprs.FALSE));
        }
        List<Expr.Sort> order =
                cleaning.order().stream().map(sort -> sort.map(this::checked)).toList();
        order.forEach(sort -> faults.add(Fault.Kind.UNFIT, "ORDER BY", Faults.of(sort.value())));
        inputs.where.add(cleaning.dropsInvalid() ? faults.waive(Fault.Kind.UNFIT) : Exprs.TRUE);
        inputs.where.add(cleaning.dropsEmpty() ? faults.waive(Fault.Kind.MISSING) : Exprs.TRUE);
        items.put(Fault.COLUMN, faults.value());

        Query.Select body = Query.select(List.of(), inputs.from).withWhere(Exprs.and(inputs.where));
        RowSource rows = firstOfEachKey(
                new RowSource(
                        Stream.concat(inputs.definitions.stream(), lookups.definitions().stream())
                                .toList(),
                        body,
                        items,
                        inputs.reads,
                        inputs.checks,
                        traits),
                order);
        if (!rows.has(RowSource.DELETED) || table.storage().merges()) {
            return rows;
        }
        RowSource marked = order.isEmpty() ? rows.nested(prefix + "marked") : rows;
        return marked.keeping(Exprs.not(marked.item(RowSource.DELETED))).without(RowSource.DELETED);
    }

    /** Rows that tie stay, unless they are equal in every value: nothing says which is right, so the guard stops them. */
    private RowSource firstOfEachKey(RowSource rows, List<Expr.Sort> usersOrder) {
        List<Expr.Sort> order = new ArrayList<>();
        if (span == Span.HISTORY && table.storage().merges()) {
            order.add(new Expr.Sort(inputs.arrival(), true));
        }
        order.addAll(usersOrder);
        if (order.isEmpty()) {
            return rows;
        } else if (table.key().isEmpty()) {
            throw TEXT.refusal("order.keyless");
        }
        List<Expr> key = new ArrayList<>(table.keyColumns().stream()
                .filter(column -> rows.has(column.name()))
                .map(rows::valueOf)
                .toList());
        if (rows.has(RowSource.DAY) && mapping.eventTime() == null) {
            key.add(rows.item(RowSource.DAY));
        }
        RowSource ranked =
                rows.having(RANK, new Expr.Over(Exprs.call("rank"), key, order)).nested(prefix + "ranked");
        RowSource first =
                ranked.keeping(Exprs.equal(ranked.item(RANK), Exprs.number(1))).without(RANK);
        if (usersOrder.isEmpty()) {
            return first;
        }
        List<Expr> all = first.items().values().stream()
                .filter(Expr.ColumnRef.class::isInstance)
                .toList();
        return first.withBody(first.body().withGroupBy(all)).nested(prefix + "deduplicated");
    }

    /** Settles which day an increment's row belongs to, and whether one day's rows can be loaded by themselves. */
    private void date() {
        boolean timed = mapping.eventTime() != null;
        if (!timed && !inputs.isDelta()) {
            throw TEXT.refusal("event.needed", inputs.reads.get(0).table().name());
        } else if (table.period().isLongerThanADay()) {
            dateWithinPeriod();
            return;
        }
        int redo = table.keeping().redoDays();
        boolean revises = !inputs.isDelta()
                || inputs.canMatchLate()
                || (timed && (redo > 1 || !mapping.cleaning().order().isEmpty()));
        // Loading old days anew would give their rows today's version of a joined snapshot.
        Optional<Read> dated = inputs.reads.stream()
                .filter(read -> inputs.isDelta() && redo == 1 && read.isAsOfTheDate())
                .findFirst();
        if (revises && dated.isPresent()) {
            throw TEXT.refusal("history.dated", dated.get().table().name());
        }
        traits.add(revises ? Trait.ONLY_HISTORY : Trait.HAS_HISTORY);
        Expr day = timed ? eventDay() : inputs.arrival();
        if (span == Span.HISTORY) {
            items.put(RowSource.DAY, day);
        }
        if (timed) {
            faults.add(Fault.Kind.MISSING, EVENT, Exprs.isNull(day));
            faults.add(Fault.Kind.UNFIT, EVENT, Exprs.op(Operator.LESS, day, Exprs.date(Read.BEGINNING)));
        }
        if (!timed || !inputs.isDelta()) {
            return;
        }
        Expr stray = Exprs.op(Operator.NOT_EQUAL, day, span == Span.DATE ? Read.businessDate() : inputs.arrival());
        if (redo > 1) {
            faults.add(Fault.Kind.TOO_LATE, String.valueOf(redo), beyondRedo(day, redo));
        } else if (span == Span.DATE || dated.isPresent()) {
            faults.add(Fault.Kind.OTHER_DAY, EVENT, stray);
        } else {
            items.put(RowSource.STRAY, stray);
        }
    }

    /** A newly arrived row that is too old for the days being redone, or one so early that they would forget it. */
    private Expr beyondRedo(Expr day, int redo) {
        Expr first = Read.date(Read.FIRST_DATE);
        return Exprs.or(
                Exprs.and(
                        Exprs.op(Operator.LESS, day, first),
                        Exprs.op(Operator.GREATER_OR_EQUAL, inputs.arrival(), Read.plusDays(first, redo - 1))),
                Exprs.op(Operator.GREATER, day, Read.plusDays(inputs.arrival(), redo)));
    }

    private void dateWithinPeriod() {
        if (mapping.eventTime() == null) {
            return;
        }
        Expr day = eventDay();
        Expr within =
                Exprs.op(Operator.BETWEEN, day, Read.date(Read.startParameter(table.period())), Read.businessDate());
        faults.add(Fault.Kind.MISSING, EVENT, Exprs.isNull(day));
        if (inputs.isDelta()) {
            faults.add(Fault.Kind.OTHER_DAY, EVENT, Exprs.not(within));
        } else {
            inputs.where.add(Exprs.or(within, Exprs.isNull(day), Faults.of(day)));
        }
    }

    /** Without an event time, a row happened on its day. */
    private Expr eventDay() {
        if (mapping.eventTime() != null) {
            return event(mapping.eventTime(), DataType.DATE);
        }
        return span == Span.HISTORY && inputs.isDelta() ? inputs.arrival() : Read.businessDate();
    }

    private Expr hour() {
        if (mapping.eventTime() == null) {
            throw TEXT.refusal("hour.event");
        }
        Expr time = event(mapping.eventTime(), DataType.TIMESTAMP);
        faults.add(Fault.Kind.MISSING, EVENT, Exprs.isNull(time));
        return Exprs.call("date_format", time, Exprs.text("HH"));
    }

    private Expr event(Expr stored, DataType type) {
        Expr time = Refusal.at(TEXT.get("place.event"), () -> Checker.convert(checked(stored), type));
        faults.add(Fault.Kind.UNFIT, EVENT, Faults.of(time));
        return time;
    }

    private Expr condition(String place, String placeInSql, Expr stored) {
        Expr condition = Refusal.at(place, () -> Checker.checkCondition(MappingText.typed(model, stored)));
        faults.add(Fault.Kind.UNFIT, placeInSql, Faults.of(condition));
        return condition;
    }

    private Expr valueOf(Column column) {
        Expr value = mapping.values().get(column.id());
        if (value == null) {
            throw TEXT.refusal("value.none");
        } else if (value instanceof Call lookup && lookup.function().equals(Functions.KEY_OF)) {
            return lookups.keyOf(
                    column, lookup.arguments().stream().map(this::checked).toList(), this::eventDay);
        }
        lookups.requireNoKeyNeeded(column, value);
        Expr checked = checked(value).rewrite(this::withinItsDay);
        return mapping.cleaning().stripsControl()
                        && column.type().isText()
                        && Types.of(checked).isText()
                ? Exprs.call("regexp_replace", checked, Exprs.text("[\\x01-\\x1F\\x7F]|\\x00"), Exprs.text(""))
                : checked;
    }

    /** A window sees the rows that arrived on one day, also where many days are loaded at once. */
    private Expr withinItsDay(Expr node) {
        if (!(node instanceof Expr.Over over)) {
            return node;
        }
        Cleaning cleaning = mapping.cleaning();
        if (cleaning.dropsInvalid()
                || cleaning.dropsEmpty()
                || !cleaning.order().isEmpty()) {
            throw TEXT.refusal("window.cleaned");
        } else if (span != Span.HISTORY || !inputs.isDelta()) {
            return over;
        }
        List<Expr> partitionBy = Stream.concat(over.partitionBy().stream(), Stream.of(inputs.arrival()))
                .toList();
        return new Expr.Over(over.call(), partitionBy, over.orderBy(), over.frame());
    }

    private Expr filled(Column column, Expr value) {
        if (!NullRule.fills(model, table, column)) {
            return value;
        }
        return Checker.convert(
                Checker.check(Exprs.call("coalesce", value, column.type().isText() ? Exprs.text("") : Exprs.number(0))),
                column.type());
    }

    private Expr checked(Expr stored) {
        return Checker.check(MappingText.typed(model, stored));
    }
}
