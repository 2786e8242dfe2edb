package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.Table;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A surrogate key is a hash, so that no rerun, replay or engine changes it. The job's guard finds a collision. */
final class SurrogateKeys {
    /** Between the parts of a key: the unit separator. */
    private static final String SEPARATOR = "\u001f";

    private SurrogateKeys() {}

    /** @param version for a zipper, the version's first day */
    static Expr of(Table table, Function<Column, Expr> value, List<Expr> version) {
        return Exprs.call(
                Functions.KEY_HASH,
                text(Stream.concat(table.keyColumns().stream().map(value), version.stream())
                        .toList()));
    }

    static Expr text(List<? extends Expr> key) {
        List<Expr> parts = new ArrayList<>(List.of(Exprs.text(SEPARATOR)));
        key.forEach(part -> parts.add(Checker.convert(part, DataType.STRING)));
        return parts.size() == 2 ? parts.get(1) : new Expr.Call("concat_ws", parts, false);
    }
}
