package dev.asterism.exporters.load;

import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Origin.Input;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.MappingText;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.Query.Item;
import dev.asterism.model.query.Types;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.List;

/**
 * A mapping's inputs, joined, each cut down to the days that the load needs. A joined row has arrived once all its
 * parts have, so a header that lands a day after its lines is not lost.
 */
final class MappingInputs {
    private static final Messages TEXT = Messages.of(MappingInputs.class);

    final List<From> from = new ArrayList<>();
    final List<Expr> where = new ArrayList<>();
    final List<Read> reads = new ArrayList<>();
    final List<Job.Step> checks = new ArrayList<>();

    private final Model model;
    private final Table table;
    private final Origin.Mapping mapping;
    private final Input driver;

    /** The increments whose days decide when a row arrives. */
    private final List<Input> arrivals;

    MappingInputs(Model model, Table table, Origin.Mapping mapping, Span span) {
        if (mapping.inputs().isEmpty()) {
            throw TEXT.refusal("input.none");
        }
        this.model = model;
        this.table = table;
        this.mapping = mapping;
        this.driver = mapping.inputs().get(0);
        this.arrivals = mapping.inputs().stream()
                .filter(input -> isDelta() && isIncrement(input) && !isOfTheDriversDay(input))
                .filter(input -> !input.optional() || table.storage().merges())
                .toList();
        mapping.inputs().forEach(input -> join(input, read(input, span)));
        if (span == Span.DATE && arrivals.size() > 1) {
            where.add(Exprs.or(arrivals.stream()
                    .map(input -> Read.over(tableOf(input), Read.Use.JOINS, table.period())
                            .window(input.alias()))
                    .toList()));
        }
    }

    /** Whether the load takes in one day's rows at a time. */
    boolean isDelta() {
        return isIncrement(driver)
                && (table.storage() == Storage.INCREMENT || table.storage().merges());
    }

    /** Whether a row that is stored already can gain a match later. */
    boolean canMatchLate() {
        return mapping.inputs().stream()
                .anyMatch(input -> input.optional() && isIncrement(input) && !isOfTheDriversDay(input));
    }

    /** The day on which a row's last part arrived. */
    Expr arrival() {
        Expr latest = Read.dateOf(tableOf(driver), driver.alias());
        for (Input input : arrivals.subList(1, arrivals.size())) {
            Expr day = Read.dateOf(tableOf(input), input.alias());
            latest = Exprs.when(Exprs.op(Operator.GREATER, day, latest), day, latest);
        }
        return latest;
    }

    private Read read(Input input, Span span) {
        Table read = tableOf(input);
        if (read.id().equals(table.id())) {
            throw TEXT.refusal("input.itself");
        }
        Read.Use use = input.equals(driver) ? Read.Use.DRIVES : Read.Use.JOINS;
        boolean windowed = arrivals.size() == 1 && (input.equals(driver) || isOfTheDriversDay(input));
        if (!windowed || (span == Span.HISTORY && table.storage().merges())) {
            return new Read(read, use, Read.ALL_DAYS);
        } else if (span == Span.DATE) {
            return Read.over(read, use, table.period());
        } else if (mapping.eventTime() == null) {
            return new Read(read, use, Read.FIRST_DATE, 1);
        }
        // A row may arrive up to as many days before its event as are redone.
        int redo = table.keeping().redoDays();
        return redo > 1 ? new Read(read, use, Read.FIRST_DATE, redo + 1) : new Read(read, use, Read.ALL_DAYS);
    }

    private void join(Input input, Read read) {
        reads.add(read);
        Expr on = input.on();
        if (on == null) {
            from.add(From.of(model.nameOf(read.table()), input.alias()));
            where.add(read.condition(input.alias()));
            return;
        }
        Expr condition = Refusal.at(input.alias(), () -> Checker.checkCondition(MappingText.typed(model, on)));
        Query.Join join = input.optional() ? Query.Join.LEFT : Query.Join.INNER;
        from.add(new From(
                model.nameOf(read.table()), input.alias(), join, Exprs.and(condition, read.condition(input.alias()))));
        if (!mapping.cleaning().dropsInvalid()) {
            checkJoin(input, condition);
        }
    }

    /** A value that fails inside a join only loses its match, so it is looked for in its own table beforehand. */
    private void checkJoin(Input input, Expr part) {
        Expr fault = Faults.of(part);
        if (fault.equals(Exprs.FALSE)) {
            return;
        }
        List<String> aliases =
                fault.all(ColumnRef.class).map(ColumnRef::qualifier).distinct().toList();
        if (aliases.size() > 1) {
            if (Faults.of(part.mapChildren(child -> new ColumnRef("", "operand", Types.of(child))))
                    .equals(Exprs.FALSE)) {
                part.children().forEach(child -> checkJoin(input, child));
                return;
            }
            throw TEXT.refusal("join.unchecked", input.alias());
        }
        String alias = aliases.isEmpty() ? input.alias() : aliases.get(0);
        Read read =
                reads.get(mapping.inputs().stream().map(Input::alias).toList().indexOf(alias));
        List<Item> items = new ArrayList<>(List.of(
                new Item(new Fault(Fault.Kind.UNFIT, "ON " + input.alias()).literal(), Fault.COLUMN)));
        read.table().keyColumns().forEach(column -> items.add(new Item(Read.ref(alias, column), column.name())));
        Query.Select failing = Query.select(items, model.nameOf(read.table()), alias)
                .withWhere(Exprs.and(read.condition(alias), fault));
        checks.add(new Job.Guard(failing, read.table().keyColumns()));
    }

    /** Whether the join condition says that the input's partition is the driver's. */
    private boolean isOfTheDriversDay(Input input) {
        Expr on = input.on();
        if (on == null || !isIncrement(input) || !isIncrement(driver)) {
            return false;
        }
        List<Expr> parts =
                on instanceof Expr.Operation chain && chain.operator() == Operator.AND ? chain.operands() : List.of(on);
        return parts.contains(Exprs.equal(partition(input), partition(driver)))
                || parts.contains(Exprs.equal(partition(driver), partition(input)));
    }

    private Expr partition(Input input) {
        return new Expr.Field(
                input.alias(),
                tableOf(input).columnFor(ColumnRole.PARTITION).orElseThrow().id());
    }

    private boolean isIncrement(Input input) {
        return tableOf(input).storage() == Storage.INCREMENT;
    }

    private Table tableOf(Input input) {
        return model.table(input.table());
    }
}
