package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Table;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Types;
import java.util.List;
import java.util.function.Function;

/**
 * A key's incoming row beside the row that the table holds for it, and what the columns' tracking makes of the two.
 *
 * @param incoming by name; NULL where the key has no incoming row
 * @param held by name; NULL where the table does not hold the key
 */
record Merging(Table table, Function<String, Expr> incoming, Function<String, Expr> held, Expr isHeld) {

    /** The value that a row or a new version takes, for a column that the origin fills or a previous value. */
    Expr value(Column column) {
        Id followed = column.previousOf();
        if (followed != null) {
            Column other = table.column(followed);
            return Exprs.when(same(List.of(other)), held.apply(column.name()), held.apply(other.name()));
        } else if (column.tracking() == Column.Tracking.FIXED && !table.key().contains(column.id())) {
            return Exprs.when(isHeld, held.apply(column.name()), incoming.apply(column.name()));
        }
        return incoming.apply(column.name());
    }

    /** Whether the columns with one of these trackings are unchanged. NULL is a value like any other. */
    Expr unchanged(Column.Tracking... trackings) {
        return same(table.columns().stream()
                .filter(column -> !column.role().isManaged() || column.role() == ColumnRole.BRANCH)
                .filter(column ->
                        !table.key().contains(column.id()) && List.of(trackings).contains(column.tracking()))
                .toList());
    }

    private Expr same(List<Column> columns) {
        return Exprs.and(columns.stream()
                .map(column -> Exprs.op(Operator.SAME, held.apply(column.name()), value(column)))
                .toList());
    }

    /** The rows' items under another alias. */
    static Function<String, Expr> itemsOf(RowSource rows, String alias) {
        return name -> name.equals(Fault.COLUMN)
                ? FaultList.column(alias)
                : new Expr.ColumnRef(alias, name, Types.of(rows.item(name)));
    }

    static Function<String, Expr> columnsOf(Table table, String alias) {
        return name -> Read.ref(alias, table.columnNamed(name).orElseThrow());
    }

    Expr sameKey() {
        return Exprs.and(table.keyColumns().stream()
                .map(key -> Exprs.equal(held.apply(key.name()), incoming.apply(key.name())))
                .toList());
    }

    Expr isIncoming() {
        return Exprs.isNotNull(incoming.apply(table.keyColumns().get(0).name()));
    }
}
