package dev.asterism.model.sql;

import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Types;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The rules of GROUP BY. */
public final class Grouping {
    private Grouping() {}

    /** Leaves out the constant keys, which engines read differently. */
    static Query.Select by(Query.Select select, List<Expr> keys) {
        List<Expr> varying = keys.stream()
                .filter(key -> key.all(Expr.ColumnRef.class).findAny().isPresent())
                .distinct()
                .toList();
        if (varying.isEmpty() && !keys.isEmpty()) {
            return select.withHaving(
                    Exprs.and(select.having(), Exprs.op(Operator.GREATER, Exprs.call("count"), Exprs.number(0))));
        }
        return select.withGroupBy(varying);
    }

    static boolean aggregates(Expr value) {
        return value.all(Expr.class).anyMatch(Functions::isAggregate);
    }

    /** A column that has no one value in a group. A function outside the catalogue may be an aggregate, so it passes. */
    static Optional<Expr.ColumnRef> loose(Expr value, List<Expr> keys) {
        if (keys.contains(value)
                || Functions.isAggregate(value)
                || (value instanceof Expr.Call call
                        && Functions.find(call.function()).isEmpty())) {
            return Optional.empty();
        } else if (value instanceof Expr.ColumnRef column) {
            return Optional.of(column);
        }
        return value.children().stream()
                .flatMap(child -> loose(child, keys).stream())
                .findFirst();
    }

    /** Derives an expression from a group's value without looking into the keys, whose columns a group does not have. */
    public static Expr aboveKeys(Expr value, List<Expr> keys, UnaryOperator<Expr> derive) {
        return derive.apply(sealed(value, keys))
                .rewrite(node ->
                        node instanceof Expr.ColumnRef key && key.qualifier().isEmpty()
                                ? keys.get(Integer.parseInt(key.name()))
                                : node);
    }

    private static Expr sealed(Expr value, List<Expr> keys) {
        return keys.contains(value)
                ? new Expr.ColumnRef("", Integer.toString(keys.indexOf(value)), Types.of(value))
                : value.mapChildren(child -> sealed(child, keys));
    }
}
