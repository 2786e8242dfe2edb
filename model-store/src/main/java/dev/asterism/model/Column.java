package dev.asterism.model;

import dev.asterism.model.query.DataType;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * @param required a load that would leave it NULL stops
 * @param sensitive its values are masked in previews and error messages
 */
@RecordBuilder
public record Column(
        Id id,
        String name,
        String businessName,
        DataType type,
        ColumnRole role,
        boolean required,
        boolean sensitive,
        String description)
        implements ColumnBuilder.With {

    public static Column of(Id id, String name, String businessName, DataType type, ColumnRole role) {
        return new Column(id, name, businessName, type, role, false, false, "");
    }

    public String comment() {
        return Table.comment(businessName, description);
    }
}
