package dev.asterism.model.sql;

import static dev.asterism.model.sql.Reading.TEXT;

import dev.asterism.model.ColumnRole;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.Cursor;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.Query.Join;
import dev.asterism.model.query.TableName;
import dev.asterism.model.query.Token;
import dev.asterism.model.query.Types;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the tables, joins, lateral views and WHERE of one SELECT, and works out which dates it reads. */
final class FromClause {
    final Scope scope;

    private record Stored(Table table, int index, int position) {}

    private final Reading reading;
    private final Cursor in;
    private final QueryParser queries;
    private final Subqueries subqueries;
    private final List<From> from = new ArrayList<>();
    private final List<Query.Lateral> laterals = new ArrayList<>();
    private final List<Expr> where = new ArrayList<>();
    private final List<Stored> stored = new ArrayList<>();
    private final Set<Integer> drivers = new HashSet<>();
    private final int start;
    private final int line;

    FromClause(Reading reading, QueryParser queries, @Nullable Scope outer) {
        this.reading = reading;
        this.in = reading.in;
        this.queries = queries;
        this.scope = new Scope(reading, outer);
        this.subqueries = new Subqueries(reading, queries, scope);
        this.start = in.position();
        this.line = reading.line();
    }

    /** From the word FROM, if there is one, to the end of the WHERE. */
    void read() {
        if (in.accept("from")) {
            from.add(source());
            do {
                while (in.accept("lateral", "view")) {
                    lateral();
                }
            } while (join());
        }
        if (in.accept("where")) {
            where.add(scope.condition(scope.parser(from.isEmpty() ? null : subqueries)));
        }
    }

    /** The table and the condition of a LEFT SEMI JOIN. */
    void readSemiJoin() {
        from.add(source());
        in.expect("on");
        where.add(scope.condition(scope.parser(null)));
    }

    private boolean join() {
        if (in.at("left") && in.ahead(1).is("semi")) {
            in.accept("left", "semi");
            in.expect("join");
            where.add(subqueries.semiJoin());
            return true;
        }
        Join kind = Stream.of(Join.values())
                .filter(each -> in.accept(each.name()))
                .findFirst()
                .orElse(null);
        if (kind != null) {
            in.accept("outer");
            in.expect("join");
        } else if (!in.accept(",") && !in.accept("cross", "join") && !in.accept("join")) {
            return false;
        }
        if ((kind == Join.RIGHT || kind == Join.FULL) && !where.isEmpty()) {
            throw in.here(TEXT.get("join.afterSemi"));
        }
        From source = source();
        Expr on = in.accept("on") ? scope.condition(scope.parser(null)) : Exprs.TRUE;
        from.add(new From(source.table(), source.alias(), kind == null ? Join.INNER : kind, on));
        return true;
    }

    private From source() {
        int first = in.position();
        Rowset source;
        String alias;
        Table namedAfter = null;
        if (in.accept("(")) {
            Selection inner = queries.query();
            in.expect(")");
            alias = reading.alias().orElseThrow(() -> in.here(TEXT.get("alias.needed")));
            source = reading.define(alias, inner);
        } else {
            List<Token> name = reading.tableName();
            source = queries.find(Reading.joined(name)).orElseGet(() -> in.located(first, () -> table(name)));
            Optional<String> given = reading.alias();
            alias = given.orElse(Reading.lower(name.get(name.size() - 1)));
            namedAfter = given.isEmpty() ? source.table() : null;
        }
        try {
            scope.add(alias, source.outputs(), namedAfter);
        } catch (Refusal wrong) {
            throw in.error(wrong.getMessage(), first);
        }
        if (source.table() != null) {
            stored.add(new Stored(source.table(), from.size(), first));
        }
        if (from.isEmpty()) {
            drivers.addAll(source.drivers());
        }
        return From.of(source.name(), alias);
    }

    private Rowset table(List<Token> name) {
        Table table = reading.model.tableNamed(Reading.joined(name));
        if (table.id().equals(reading.target.id())) {
            throw TEXT.refusal("table.itself");
        } else if (table.storage() == Storage.VIEW) {
            throw TEXT.refusal("table.view", table.name());
        }
        reading.mention(name, table);
        reading.uses.add(table.id());
        // A star gives the columns in the order in which Hive keeps them.
        List<Output> outputs = Stream.concat(
                        table.columns().stream().filter(column -> !column.role().isPartition()),
                        table.partitionColumns().stream())
                .map(column -> Output.of(table, column))
                .toList();
        return new Rowset(reading.model.nameOf(table), outputs, Set.of(), table);
    }

    private void lateral() {
        int first = in.position();
        boolean outer = in.accept("outer");
        in.expect("explode");
        in.expect("(");
        Expr written = scope.parser(null).expression();
        in.expect(")");
        String alias = Reading.lower(reading.name());
        in.expect("as");
        String column = Reading.lower(reading.name());
        laterals.add(in.located(first, () -> {
            Expr array = scope.checked(Scope.perRow(written));
            if (!Types.of(array).equals(DataType.TEXT_ARRAY)) {
                throw TEXT.refusal("lateral.array", Types.of(array));
            }
            scope.add(
                    alias,
                    List.of(new Output(
                            column,
                            column,
                            DataType.STRING,
                            null,
                            scope.outputOf(array).sources(),
                            null,
                            false)),
                    null);
            return new Query.Lateral(array, alias, column, outer);
        }));
    }

    /** The rows, with nothing selected yet. Records what is read, so it is called once. */
    Selection rows() {
        Query.Select select = subqueries
                .joinedTo(Query.select(List.of(), from).withWhere(Exprs.and(where)))
                .withLaterals(laterals);
        if (!laterals.isEmpty() && select.from().size() > 1) {
            throw in.error(TEXT.get("lateral.joined"), start);
        }
        List<From> sources = new ArrayList<>(select.from());
        for (Stored each : stored) {
            From source = sources.get(each.index());
            DateWindow window = in.located(each.position(), () -> DateWindow.of(each.table(), source.alias(), select));
            if (each.index() == 0) {
                drivers.add(reading.inputs.size());
            }
            reading.inputs.add(new SqlScript.Input(each.table(), window.days(), false));
            if (!window.ends()) {
                sources.set(
                        each.index(), new From(upToTheDate(each.table()), source.alias(), source.join(), source.on()));
            }
        }
        return new Selection(List.of(select.withFrom(sources)), List.of(), drivers, line);
    }

    /** Later partitions are hidden, or loading a date again would give other rows than it gave at first. */
    private TableName upToTheDate(Table table) {
        List<Output> outputs =
                table.columns().stream().map(column -> Output.of(table, column)).toList();
        Expr condition = Exprs.op(
                Operator.LESS_OR_EQUAL,
                Output.of(table, table.columnFor(ColumnRole.PARTITION).orElseThrow())
                        .in("q"),
                new Expr.Parameter(Expr.Parameter.BUSINESS_DATE, table.dateFormat()));
        Selection all = new Rowset(reading.model.nameOf(table), outputs, Set.of(), table).selected(line);
        return reading.define(table.name() + "_so_far", all.map(select -> select.withWhere(condition)))
                .name();
    }
}
