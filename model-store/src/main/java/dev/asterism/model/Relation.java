package dev.asterism.model;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * From columns of a child table to the key of a parent table.
 *
 * @param role tells several relations to one parent apart (order date, ship date); otherwise empty
 */
@RecordBuilder
public record Relation(Id id, Id child, List<Id> childColumns, Id parent, List<Id> parentColumns, String role)
        implements Element, RelationBuilder.With {
    public Relation {
        childColumns = List.copyOf(childColumns);
        parentColumns = List.copyOf(parentColumns);
    }
}
