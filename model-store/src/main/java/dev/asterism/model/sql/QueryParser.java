package dev.asterism.model.sql;

import static dev.asterism.model.sql.Reading.TEXT;

import dev.asterism.model.query.Checker;
import dev.asterism.model.query.Cursor;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Types;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads WITH, UNION, ORDER BY and LIMIT, around the SELECTs. */
final class QueryParser {
    private final Reading reading;
    private final Cursor in;
    private final Map<String, Rowset> named;

    /** @param named the WITH clauses that can be seen from here */
    QueryParser(Reading reading, Map<String, Rowset> named) {
        this.reading = reading;
        this.in = reading.in;
        this.named = named;
    }

    Optional<Rowset> find(String name) {
        return Optional.ofNullable(named.getOrDefault(name, reading.intermediates.get(name)));
    }

    /** Reads a WITH, if there is one, and returns the parser that knows its names. */
    QueryParser afterWith() {
        if (!in.accept("with")) {
            return this;
        }
        Map<String, Rowset> more = new HashMap<>(named);
        QueryParser inner = new QueryParser(reading, more);
        do {
            String name = Reading.lower(reading.name());
            in.expect("as");
            in.expect("(");
            more.put(name, reading.define(name, inner.query()));
            in.expect(")");
        } while (in.accept(","));
        return inner;
    }

    Selection query() {
        int outer = in.depth();
        in.descend();
        in.descend();
        Selection rows = afterWith().union();
        in.ascend(outer);
        return rows;
    }

    private Selection union() {
        Selection rows = term();
        while (in.at("union")) {
            int first = in.position();
            in.take();
            boolean all = !in.accept("distinct") && in.accept("all");
            Selection before = rows;
            Selection next = term();
            rows = in.located(first, () -> stacked(before, next));
            rows = all ? rows : reading.distinct(rows);
        }
        return ordered(rows);
    }

    private Selection term() {
        if (!in.accept("(")) {
            return new SelectParser(reading, this).select();
        }
        Selection inner = query();
        in.expect(")");
        return inner;
    }

    private static Selection stacked(Selection first, Selection second) {
        if (first.outputs().size() != second.outputs().size()) {
            throw TEXT.refusal(
                    "union.width", first.outputs().size(), second.outputs().size());
        }
        List<Query.Select> selects = Stream.concat(first.selects().stream(), second.selects().stream())
                .toList();
        List<List<Expr>> columns = new ArrayList<>();
        List<Output> outputs = new ArrayList<>();
        for (Output output : first.outputs()) {
            int at = outputs.size();
            columns.add(Refusal.at(
                    output.name().isEmpty() ? "#" + (at + 1) : output.name(),
                    () -> Checker.alike(selects.stream()
                            .map(select -> select.items().get(at).value())
                            .toList())));
            outputs.add(output.over(second.outputs().get(at), Types.common(columns.get(at))));
        }
        Set<Integer> drivers = new HashSet<>(first.drivers());
        drivers.addAll(second.drivers());
        return new Selection(
                IntStream.range(0, selects.size())
                        .mapToObj(i -> selects.get(i)
                                .withItems(columns.stream()
                                        .map(values -> new Query.Item(values.get(i), ""))
                                        .toList()))
                        .toList(),
                outputs,
                drivers,
                first.line());
    }

    /** A table's rows have no order, so one matters only before a LIMIT. */
    private Selection ordered(Selection rows) {
        if (in.accept("distribute", "by") || in.accept("cluster", "by")) {
            order(rows.outputs());
        }
        if (in.accept("sort", "by")) {
            order(rows.outputs());
        }
        int start = in.position();
        boolean sorted = in.accept("order", "by");
        if (sorted) {
            order(rows.outputs());
        }
        if (!in.at("limit")) {
            return rows;
        } else if (!sorted) {
            throw in.here(TEXT.get("limit.unordered"));
        }
        Rowset all = reading.define("unlimited", rows);
        in.moveTo(start + 2);
        List<Expr.Sort> order = order(all.outputs());
        in.expect("limit");
        int limit = in.count();
        Selection top = all.selected(rows.line())
                .map(select -> limit == 0
                        ? select.withWhere(Exprs.FALSE)
                        : select.withOrderBy(order).withLimit(limit));
        return reading.define("limited", top).selected(rows.line());
    }

    /** By the selected columns, named or numbered. */
    private List<Expr.Sort> order(List<Output> outputs) {
        int first = in.position();
        Scope scope = new Scope(reading, null);
        scope.add("q", outputs, null);
        List<Expr.Sort> order =
                new ExprParser(in, name -> scope.resolve(name.subList(name.size() - 1, name.size())), null).order();
        List<Expr> columns = outputs.stream().map(output -> output.in("q")).toList();
        return in.located(
                first,
                () -> order.stream()
                        .map(sort -> sort.map(value -> SelectParser.numbered(scope.checked(value), columns)))
                        .toList());
    }
}
