package dev.asterism.model.sql;

import dev.asterism.model.query.Query;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * A query that has been read, and has no name yet.
 *
 * @param selects several for a UNION ALL
 */
record Selection(List<Query.Select> selects, List<Output> outputs, Set<Integer> drivers, int line) {

    Selection map(UnaryOperator<Query.Select> change) {
        return new Selection(selects.stream().map(change).toList(), outputs, drivers, line);
    }
}
