package dev.asterism.model;

import dev.asterism.model.query.DataType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A table of a business system, as last inspected. Names keep the source's spelling.
 *
 * @param schema empty where the connection's default holds it
 */
@RecordBuilder
public record SourceTable(
        Id id, Id source, String schema, String name, String comment, List<SourceColumn> columns, List<Id> key)
        implements Element, SourceTableBuilder.With {

    public SourceTable {
        columns = List.copyOf(columns);
        key = List.copyOf(key);
    }

    /** @param type the warehouse type that holds every value of the source's type */
    public record SourceColumn(
            Id id, String name, String sourceType, DataType type, boolean nullable, String comment) {}

    public Optional<SourceColumn> findColumn(@Nullable Id column) {
        return columns.stream().filter(each -> each.id().equals(column)).findFirst();
    }
}
