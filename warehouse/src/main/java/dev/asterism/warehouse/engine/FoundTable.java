package dev.asterism.warehouse.engine;

import dev.asterism.model.query.TableName;
import java.util.List;
import java.util.Map;

/**
 * A table as a target holds it.
 *
 * @param columns the partitions' columns last
 */
public record FoundTable(TableName name, String comment, List<FoundColumn> columns) {
    /** @param type as {@code Dialect.type} spells it */
    public record FoundColumn(String name, String type, String comment, boolean isPartition) {}

    /** Both maps are by the table's name. */
    static List<FoundTable> all(String database, Map<String, String> comments, Map<String, List<FoundColumn>> columns) {
        return comments.entrySet().stream()
                .map(table -> new FoundTable(
                        new TableName(database, table.getKey()),
                        table.getValue(),
                        columns.getOrDefault(table.getKey(), List.of())))
                .toList();
    }
}
