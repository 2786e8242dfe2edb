package dev.asterism.model.indicator;

import dev.asterism.model.Indicator;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Attribute;
import java.time.LocalDate;
import java.util.List;

/**
 * A question to the warehouse: these indicators, by these attributes, on a business date.
 *
 * @param where over {@link Attribute}s; {@link Exprs#TRUE} for all rows
 */
public record IndicatorQuery(List<Indicator> indicators, List<Attribute> by, Expr where, LocalDate date) {
    public IndicatorQuery {
        indicators = List.copyOf(indicators);
        by = List.copyOf(by);
    }
}
