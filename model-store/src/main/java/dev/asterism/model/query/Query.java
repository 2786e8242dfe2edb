package dev.asterism.model.query;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** A statement that yields rows. A condition that is {@link Exprs#TRUE} is not printed. */
public sealed interface Query {

    /** @param limit 0 for all rows */
    @RecordBuilder
    record Select(
            List<Item> items,
            List<From> from,
            List<Lateral> laterals,
            Expr where,
            List<Expr> groupBy,
            Expr having,
            List<Expr.Sort> orderBy,
            int limit)
            implements Query, QuerySelectBuilder.With {
        public Select {
            items = List.copyOf(items);
            from = List.copyOf(from);
            laterals = List.copyOf(laterals);
            groupBy = List.copyOf(groupBy);
            orderBy = List.copyOf(orderBy);
        }
    }

    record UnionAll(List<Select> parts) implements Query {
        public UnionAll {
            parts = List.copyOf(parts);
        }
    }

    record With(List<Definition> definitions, Query body) implements Query {
        public With {
            definitions = List.copyOf(definitions);
        }
    }

    record Definition(String name, Query query) {}

    record Item(Expr value, String name) {}

    enum Join {
        INNER,
        LEFT,
        RIGHT,
        FULL
    }

    /** A table in a FROM clause. The first has no condition; the others are joined to what stands before them. */
    record From(TableName table, String alias, Join join, Expr on) {
        public static From of(TableName table, String alias) {
            return new From(table, alias, Join.INNER, Exprs.TRUE);
        }

        public static From left(TableName table, String alias, Expr on) {
            return new From(table, alias, Join.LEFT, on);
        }
    }

    /**
     * A row for each element of an array. A query that has one has no join.
     *
     * @param outer keeps a row whose array is empty or NULL
     */
    record Lateral(Expr array, String alias, String column, boolean outer) {}

    static Select select(List<Item> items, List<From> from) {
        return new Select(items, from, List.of(), Exprs.TRUE, List.of(), Exprs.TRUE, List.of(), 0);
    }

    static Select select(List<Item> items, TableName table, String alias) {
        return select(items, List.of(From.of(table, alias)));
    }

    static Query with(List<Definition> definitions, Query body) {
        return definitions.isEmpty() ? body : new With(definitions, body);
    }
}
