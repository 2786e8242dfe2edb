package dev.asterism.model.sql;

import dev.asterism.model.Table;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.TableName;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What can stand in a FROM clause.
 *
 * @param drivers the positions, among the script's inputs, of the tables that its rows come from
 * @param table present if it is a table of the model
 */
record Rowset(
        TableName name,
        List<Output> outputs,
        Set<Integer> drivers,
        @Nullable Table table) {

    Selection selected(int line) {
        List<Query.Item> items = outputs.stream()
                .map(output -> new Query.Item(output.in("q"), output.column()))
                .toList();
        return new Selection(List.of(Query.select(items, name, "q")), outputs, drivers, line);
    }
}
