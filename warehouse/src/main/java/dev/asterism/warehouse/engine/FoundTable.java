package dev.asterism.warehouse.engine;

import dev.asterism.model.query.TableName;
import java.util.List;

/**
 * A table as a target holds it.
 *
 * @param columns the partitions' columns last
 */
public record FoundTable(TableName name, String comment, List<FoundColumn> columns) {
    /** @param type as {@code Dialect.type} spells it */
    public record FoundColumn(String name, String type, String comment, boolean isPartition) {}
}
