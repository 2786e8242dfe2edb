package dev.asterism.model;

import dev.asterism.model.query.Expr;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a mapping does to its rows before they are stored.
 *
 * @param order of several rows with one key, the first in this order is kept; if empty, a repeated key stops the load
 * @param deletedWhen marks a row as deleted: it leaves a latest table, ends its version in a zipper, and is left out of
 *     any other table
 * @param dropsEmpty leaves out rows in which a required column is NULL, where they would stop the load
 * @param dropsInvalid leaves out rows with a value that cannot be converted, where they would stop the load
 * @param stripsControl removes control characters from text
 */
public record Cleaning(
        List<Expr.Sort> order,
        @Nullable Expr deletedWhen,
        boolean dropsEmpty,
        boolean dropsInvalid,
        boolean stripsControl) {
    public static final Cleaning NONE = new Cleaning(List.of(), null, false, false, false);

    public Cleaning {
        order = List.copyOf(order);
    }

    public Stream<Expr> expressions() {
        return Stream.concat(order.stream().map(Expr.Sort::value), Stream.ofNullable(deletedWhen));
    }
}
