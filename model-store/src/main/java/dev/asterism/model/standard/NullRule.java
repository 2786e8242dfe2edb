package dev.asterism.model.standard;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import java.util.List;
import java.util.Set;

/** The standard's rule that, above the layers which mirror the sources, missing text is '' and a missing number 0. */
public final class NullRule {
    private NullRule() {}

    /** Keys are exempt, and a required column stops the load instead. */
    public static boolean fills(Model model, Table table, Column column) {
        if (!model.standard().fillsNulls() || table.origin().mappings().isEmpty()) {
            return false;
        }
        List<TableRole> layer = model.standard().layer(table.layer()).roles();
        return !layer.contains(TableRole.SOURCE_COPY)
                && !layer.equals(List.of(TableRole.ENTITY))
                && (column.type().isText() || column.type().isNumeric())
                && Set.of(ColumnRole.ATTRIBUTE, ColumnRole.DEGENERATE, ColumnRole.MEASURE)
                        .contains(column.role())
                && !column.required()
                && !table.key().contains(column.id())
                && model.relationOf(table, column).isEmpty();
    }

    public static boolean fills(Model model, Expr.Attribute attribute) {
        return fills(model, model.owner(attribute.column()), model.column(attribute.column()));
    }

    /** An indicator's expression, with filled text read as missing. */
    public static Expr unfilled(Model model, Expr expression) {
        return expression.rewrite(node -> node instanceof Expr.Attribute attribute
                        && fills(model, attribute)
                        && model.column(attribute.column()).type().isText()
                ? Exprs.call("nullif", node, Exprs.text(""))
                : node);
    }
}
