package dev.asterism.model.sql;

import static dev.asterism.model.sql.Reading.TEXT;

import dev.asterism.model.query.Checker;
import dev.asterism.model.query.Cursor;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.Types;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the subqueries of one WHERE into joins that cannot repeat a row, which every engine runs alike. */
final class Subqueries implements ExprParser.Subqueries {
    private static final Expr ROWS = Exprs.call("count");

    private final Reading reading;
    private final Cursor in;
    private final QueryParser queries;
    private final Scope scope;
    private final List<From> joins = new ArrayList<>();

    /** For each IN, the shorter test that serves where NULL and false come to the same. */
    private final Map<Expr, Expr> shorter = new HashMap<>();

    Subqueries(Reading reading, QueryParser queries, Scope scope) {
        this.reading = reading;
        this.in = reading.in;
        this.queries = queries;
        this.scope = scope;
    }

    Query.Select joinedTo(Query.Select select) {
        Expr where = Exprs.and(Exprs.conjuncts(select.where()).stream()
                .map(each -> shorter.getOrDefault(each, each))
                .toList());
        Set<String> used = where.all(ColumnRef.class).map(ColumnRef::qualifier).collect(Collectors.toSet());
        return select.withWhere(where)
                .withFrom(Stream.concat(
                                select.from().stream(), joins.stream().filter(join -> used.contains(join.alias())))
                        .toList());
    }

    @Override
    public Expr scalar() {
        int first = in.position();
        Selection rows = oneColumn();
        Query.Select select = rows.selects().get(0);
        if (rows.selects().size() > 1
                || !select.groupBy().isEmpty()
                || !Grouping.aggregates(select.items().get(0).value())) {
            throw in.error(TEXT.get("subquery.scalar"), first);
        }
        return join(reading.define("value", rows), columns -> Exprs.TRUE).get(0);
    }

    @Override
    public Expr contains(Expr value) {
        int first = in.position();
        Selection selected = oneColumn();
        Selection list = reading.define("list", selected).selected(selected.line());
        Expr member = list.selects().get(0).items().get(0).value();
        return in.located(first, () -> {
            Expr sought = scope.checked(Scope.perRow(value));
            List<Expr> sides =
                    Checker.checkCondition(Exprs.equal(member, sought)).children();
            Expr found = matched(list, List.of(sides.get(0)), List.of(sides.get(1)), List.of());
            List<Expr> counts = join(
                    summary("counts", list, List.of(), List.of(ROWS, Exprs.call("count", member))),
                    columns -> Exprs.TRUE);
            Expr unknown = Exprs.and(
                    Exprs.op(Operator.GREATER, counts.get(0), Exprs.number(0)),
                    Exprs.or(Exprs.isNull(sought), Exprs.op(Operator.GREATER, counts.get(0), counts.get(1))));
            Expr exact = Exprs.or(found, Exprs.and(unknown, Exprs.nullOf(DataType.BOOLEAN)));
            shorter.put(scope.checked(exact), found);
            return exact;
        });
    }

    @Override
    public Expr exists() {
        int first = in.position();
        in.expect("select");
        int firstValue = in.position();
        SelectParser.skipValues(in);
        int endOfValues = in.position();
        // An aggregate would give a row even where none matches.
        for (in.moveTo(firstValue); in.position() < endOfValues; in.take()) {
            if (in.at("(")) {
                throw in.here(TEXT.get("subquery.values"));
            }
        }
        return correlated(first, FromClause::read);
    }

    Expr semiJoin() {
        return correlated(in.position(), FromClause::readSemiJoin);
    }

    private Expr correlated(int first, Consumer<FromClause> read) {
        int depth = in.depth();
        in.descend();
        FromClause inner = new FromClause(reading, queries, scope);
        read.accept(inner);
        in.ascend(depth);
        Selection rows = inner.rows();
        Query.Select select = rows.selects().get(0);
        List<Expr> own = new ArrayList<>();
        List<Expr> keys = new ArrayList<>();
        List<Expr> sought = new ArrayList<>();
        List<Expr> outerOnly = new ArrayList<>();
        for (Expr part : Exprs.conjuncts(select.where())) {
            List<Expr> sides = part.children().stream()
                    .sorted(Comparator.comparing(Subqueries::readsOuter))
                    .toList();
            if (!readsOuter(part)) {
                own.add(part);
            } else if (!readsInner(part)) {
                outerOnly.add(outside(part));
            } else if (part instanceof Expr.Operation test
                    && test.operator() == Operator.EQUAL
                    && !readsOuter(sides.get(0))
                    && !readsInner(sides.get(1))) {
                keys.add(sides.get(0));
                sought.add(outside(sides.get(1)));
            } else {
                throw in.error(TEXT.get("subquery.correlation"), first);
            }
        }
        if (Stream.concat(
                        select.from().stream().map(From::on),
                        select.laterals().stream().map(Query.Lateral::array))
                .anyMatch(Subqueries::readsOuter)) {
            throw in.error(TEXT.get("subquery.correlation"), first);
        }
        return matched(rows.map(each -> each.withWhere(Exprs.and(own))), keys, sought, outerOnly);
    }

    /** Whether some row has keys equal to the sought values. */
    private Expr matched(Selection rows, List<Expr> keys, List<Expr> sought, List<Expr> also) {
        List<Expr> columns = join(
                summary("matches", rows, keys, List.of(ROWS)),
                found -> Exprs.and(Stream.concat(
                                IntStream.range(0, keys.size()).mapToObj(i -> Exprs.equal(found.get(i), sought.get(i))),
                                also.stream())
                        .toList()));
        return Exprs.op(
                Operator.GREATER, Exprs.call("coalesce", columns.get(keys.size()), Exprs.number(0)), Exprs.number(0));
    }

    private Rowset summary(String name, Selection rows, List<Expr> keys, List<Expr> counts) {
        List<Expr> values = Stream.concat(keys.stream(), counts.stream()).toList();
        Query.Select select = Grouping.by(rows.selects().get(0), keys)
                .withItems(
                        values.stream().map(value -> new Query.Item(value, "")).toList());
        List<Output> outputs = values.stream()
                .map(value -> new Output(
                        counts.contains(value) ? "row_count" : "match_key",
                        "",
                        Types.of(value),
                        null,
                        List.of(),
                        null,
                        false))
                .toList();
        return reading.define(name, new Selection(List.of(select), outputs, Set.of(), rows.line()));
    }

    /** Returns the joined columns. */
    private List<Expr> join(Rowset rows, Function<List<Expr>, Expr> on) {
        String alias = rows.name().name();
        List<Expr> columns =
                rows.outputs().stream().map(output -> output.in(alias)).toList();
        joins.add(From.left(rows.name(), alias, on.apply(columns)));
        return columns;
    }

    private Selection oneColumn() {
        int first = in.position();
        Selection rows = queries.query();
        if (rows.outputs().size() != 1) {
            throw in.error(TEXT.get("subquery.width"), first);
        }
        return rows;
    }

    private static boolean readsOuter(Expr value) {
        return value.all(ColumnRef.class).anyMatch(column -> column.qualifier().startsWith(Scope.OUTER));
    }

    private static boolean readsInner(Expr value) {
        return value.all(ColumnRef.class).anyMatch(column -> !column.qualifier().startsWith(Scope.OUTER));
    }

    private static Expr outside(Expr value) {
        return value.rewrite(node -> node instanceof ColumnRef column
                ? new ColumnRef(column.qualifier().substring(Scope.OUTER.length()), column.name(), column.type())
                : node);
    }
}
