package dev.asterism.exporters.load;

import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Origin.Input;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.MappingText;
import dev.asterism.model.edit.Translation;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.Query.Item;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A mapping's inputs, joined, each cut down to the days that the load needs. A joined row has arrived once all its
 * parts have, so a header that lands a day after its lines is not lost.
 */
final class MappingInputs {
    private static final Messages TEXT = Messages.of(MappingInputs.class);

    final List<Query.Definition> definitions = new ArrayList<>();
    final List<From> from = new ArrayList<>();
    final List<Expr> where = new ArrayList<>();
    final List<Read> reads = new ArrayList<>();
    final List<Job.Step> checks = new ArrayList<>();

    private final Model model;
    private final Table table;
    private final Origin.Mapping mapping;
    private final Span span;
    private final String prefix;
    private final Map<String, Read> readsByAlias = new HashMap<>();
    private final Input driver;

    /** The increments whose days decide when a row arrives. */
    private final List<Input> arrivals;

    MappingInputs(Model model, Table table, Origin.Mapping mapping, Span span, String prefix) {
        if (mapping.inputs().isEmpty()) {
            throw TEXT.refusal("input.none");
        }
        this.model = model;
        this.table = table;
        this.mapping = mapping;
        this.span = span;
        this.prefix = prefix;
        this.driver = mapping.inputs().get(0);
        this.arrivals = mapping.inputs().stream()
                .filter(input -> isDelta() && isIncrement(input) && !isOfTheDriversDay(input))
                .filter(input -> !input.optional() || table.storage().merges())
                .toList();
        mapping.inputs().forEach(this::join);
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

    private Read read(Input input) {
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

    /** Adds a table to look values up in. */
    void lookUp(Table other, String alias, Expr on) {
        if (other.id().equals(table.id())) {
            throw TEXT.refusal("input.itself");
        }
        From source = source(new Read(other, Read.Use.JOINS, Read.ALL_DAYS), alias);
        from.add(From.left(source.table(), alias, Exprs.and(on, source.on())));
    }

    /** Where the rows are, with the condition that selects them. */
    private From source(Read read, String alias) {
        reads.add(read);
        readsByAlias.put(alias, read);
        return span == Span.PRESENT
                ? From.left(Views.presentOf(model, read.table()), alias, Views.current(read.table(), alias))
                : From.left(model.nameOf(read.table()), alias, read.condition(alias));
    }

    /** A load takes a view's mapping in, and so reads the view's inputs as they stand on its own date. */
    private From viewed(Input input) {
        Table view = tableOf(input);
        if (span == Span.PRESENT) {
            return From.of(model.nameOf(view), input.alias());
        }
        String name = prefix + input.alias() + "_view";
        Views.Rows rows = Refusal.at(view.name(), () -> Views.rows(model, view, Span.DATE, name + "_"));
        definitions.addAll(rows.definitions());
        definitions.add(new Query.Definition(name, rows.body()));
        for (Read read : rows.reads()) {
            if (read.table().id().equals(table.id())) {
                throw TEXT.refusal("input.itself");
            }
            reads.add(input.equals(driver) ? read : new Read(read.table(), Read.Use.JOINS, read.anchor(), read.days()));
        }
        return From.of(TableName.local(name), input.alias());
    }

    private void join(Input input) {
        From source = tableOf(input).storage() == Storage.VIEW ? viewed(input) : source(read(input), input.alias());
        Expr on = input.on();
        if (on == null) {
            from.add(From.of(source.table(), input.alias()));
            where.add(source.on());
            return;
        } else if (Translation.in(model, on).findAny().isPresent()) {
            throw TEXT.refusal("meaning.join", input.alias());
        }
        Expr condition = Refusal.at(input.alias(), () -> Checker.checkCondition(MappingText.typed(model, on)));
        Query.Join join = input.optional() ? Query.Join.LEFT : Query.Join.INNER;
        from.add(new From(source.table(), input.alias(), join, Exprs.and(condition, source.on())));
        if (!mapping.cleaning().dropsInvalid()) {
            JoinFaults.byAlias(input.alias(), condition).forEach((alias, fault) -> checkJoin(input, alias, fault));
        }
    }

    private void checkJoin(Input input, String alias, Expr fault) {
        Read read = readsByAlias.get(alias);
        if (read == null) {
            throw TEXT.refusal("view.join", input.alias());
        }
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
