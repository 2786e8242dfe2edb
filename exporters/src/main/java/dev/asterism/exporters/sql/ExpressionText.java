package dev.asterism.exporters.sql;

import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.edit.MappingText;
import dev.asterism.model.indicator.Measures;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Attribute;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Expr.IndicatorValue;
import java.util.List;
import java.util.stream.Collectors;

/** A stored expression as the user would type it, with the names that its columns have now. */
public final class ExpressionText {
    private ExpressionText() {}

    /** As in ORDER BY. */
    public static String of(Model model, List<Expr.Sort> order) {
        return order.stream()
                .map(sort -> of(model, sort.value()) + (sort.descending() ? " DESC" : ""))
                .collect(Collectors.joining(", "));
    }

    public static String of(Model model, Expr stored) {
        if (stored instanceof IndicatorValue value) {
            return model.get(value.indicator(), Indicator.class).name();
        }
        Expr named = Measures.typed(
                        model,
                        MappingText.typed(model, stored),
                        (Attribute attribute) -> model.owner(attribute.column()).name())
                .rewrite(node -> node instanceof IndicatorValue value
                        ? new ColumnRef(
                                "",
                                model.get(value.indicator(), Indicator.class).name(),
                                DataType.UNKNOWN)
                        : node);
        return SqlWriter.of(Dialect.hive()).expression(named);
    }
}
