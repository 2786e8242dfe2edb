package dev.asterism.model.sql;

import static dev.asterism.model.sql.Reading.TEXT;

import dev.asterism.model.query.Checker;
import dev.asterism.model.query.Cursor;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads one SELECT. Its FROM is read before its list of values, so that each name is bound where it stands. */
final class SelectParser {
    private static final Set<String> AFTER_VALUES = Set.of("from", "where", "group", "order", "limit", "union");

    /** @param first with {@code end}, where it stands among the tokens */
    private record Value(Expr written, Expr checked, Output output, int first, int end) {}

    private final Reading reading;
    private final Cursor in;
    private final FromClause from;
    private final Scope scope;
    private final List<Value> values = new ArrayList<>();

    SelectParser(Reading reading, QueryParser queries) {
        this.reading = reading;
        this.in = reading.in;
        this.from = new FromClause(reading, queries, null);
        this.scope = from.scope;
    }

    Selection select() {
        in.expect("select");
        boolean distinct = !in.accept("all") && in.accept("distinct");
        int firstValue = in.position();
        skipValues(in);
        int endOfValues = in.position();
        from.read();
        int afterWhere = in.position();
        in.moveTo(firstValue);
        do {
            value();
        } while (in.accept(","));
        if (in.position() != endOfValues) {
            throw in.unexpected();
        }
        in.moveTo(afterWhere);
        Selection rows = from.rows();
        Query.Select select = grouped(rows.selects()
                .get(0)
                .withItems(values.stream()
                        .map(value -> new Query.Item(value.checked(), ""))
                        .toList()));
        Selection all = new Selection(
                List.of(select), values.stream().map(Value::output).toList(), rows.drivers(), rows.line());
        return distinct ? reading.distinct(all) : all;
    }

    static void skipValues(Cursor in) {
        int open = 0;
        while (!in.atEnd()
                && !in.at(";")
                && (open > 0 || !(in.at(")") || AFTER_VALUES.stream().anyMatch(in::at)))) {
            open += in.at("(") ? 1 : in.at(")") ? -1 : 0;
            in.take();
        }
        if (open > 0) {
            in.expect(")");
        }
    }

    private void value() {
        int first = in.position();
        if (in.at("*") || (in.ahead(1).is(".") && in.ahead(2).is("*"))) {
            List<Token> qualifier = in.at("*") ? List.of() : List.of(in.take());
            in.accept(".");
            in.take();
            List<Scope.Found> columns = scope.columns(qualifier);
            if (columns.isEmpty()) {
                throw in.error(TEXT.get("column.unknown", Reading.joined(qualifier) + ".*"), first);
            }
            for (Scope.Found column : columns) {
                Expr value = column.output().in(column.alias());
                reading.uses.addAll(column.output().sources());
                values.add(new Value(value, value, column.output(), first, in.position()));
            }
            return;
        }
        Expr written = scope.parser(null).expression();
        Expr checked = in.located(first, () -> scope.checked(written));
        int end = in.position();
        Output output = scope.outputOf(checked);
        values.add(
                new Value(written, checked, reading.alias().map(output::aliased).orElse(output), first, end));
    }

    private Query.Select grouped(Query.Select select) {
        List<Expr> keys = in.accept("group", "by") ? keys() : List.of();
        List<Value> perGroup = new ArrayList<>(values);
        Expr having = Exprs.TRUE;
        if (in.accept("having")) {
            int first = in.position();
            Expr written = new ExprParser(in, this::columnOrAlias, null).expression();
            if (written.all(Expr.Over.class).findAny().isPresent()) {
                throw in.error(TEXT.get("value.perRow"), first);
            }
            having = in.located(first, () -> Checker.checkCondition(written));
            perGroup.add(new Value(written, having, scope.outputOf(having), first, in.position()));
        }
        if (!keys.isEmpty()
                || !having.equals(Exprs.TRUE)
                || values.stream().map(Value::checked).anyMatch(Grouping::aggregates)) {
            for (Value value : perGroup) {
                Grouping.loose(value.checked(), keys).ifPresent(column -> {
                    in.moveTo(value.end());
                    throw in.error(
                            TEXT.get("column.ungrouped", column.qualifier() + "." + column.name()), value.first());
                });
            }
        }
        return Grouping.by(select.withHaving(having), keys);
    }

    private List<Expr> keys() {
        int first = in.position();
        List<Expr> written = new ExprParser(in, this::columnOrAlias, null).list();
        if (in.at("with") || in.at("grouping")) {
            throw in.here(TEXT.get("group.sets"));
        }
        List<Expr> selected = values.stream().map(Value::checked).toList();
        return in.located(
                first,
                () -> written.stream()
                        .map(key -> Scope.perRow(numbered(scope.checked(key), selected)))
                        .toList());
    }

    private Expr columnOrAlias(List<Token> name) {
        return values.stream()
                .filter(value -> value.output().name().equals(Reading.joined(name))
                        && scope.matches(name).isEmpty())
                .map(Value::written)
                .findFirst()
                .orElseGet(() -> scope.resolve(name));
    }

    /** In GROUP BY and ORDER BY, a whole number stands for the selected value at that place. */
    static Expr numbered(Expr key, List<Expr> selected) {
        if (!(key instanceof Expr.Literal literal)
                || literal.value() == null
                || !literal.type().equals(DataType.INT)) {
            return key;
        }
        int place = Integer.parseInt(literal.value());
        if (place < 1 || place > selected.size()) {
            throw TEXT.refusal("value.place", place, selected.size());
        }
        return selected.get(place - 1);
    }
}
