package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.Id;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Query;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What an origin yields for one business date, before it is stored.
 *
 * @param definitions the WITH clauses that the rest needs
 * @param body selects nothing yet
 * @param values an expression of the column's type for each mapped column, by the column's id
 * @param checks guards on the inputs, to run first
 * @param isGrouped whether no two rows can have the same key
 */
record RowSource(
        List<Query.Definition> definitions,
        Query.Select body,
        Map<Id, Expr> values,
        FaultList faults,
        List<Read> reads,
        List<Job.Guard> checks,
        boolean isGrouped) {

    Expr valueOf(Column column) {
        return Objects.requireNonNull(values.get(column.id()));
    }
}
