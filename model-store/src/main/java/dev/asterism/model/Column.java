package dev.asterism.model;

import dev.asterism.model.query.DataType;
import dev.asterism.model.text.Messages;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * @param required a load that would leave it NULL stops
 * @param sensitive its values are masked in previews and error messages
 * @param previousOf for a previous value, the column that it follows
 * @param meanings for a coded column, the column of a {@link CodeList} that says what its codes mean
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
        String description,
        Tracking tracking,
        @Nullable Id previousOf,
        @Nullable Id meanings)
        implements ColumnBuilder.With {

    /** What a change of the value does in a table that remembers its keys: a zipper or a latest table. */
    public enum Tracking {
        /** A zipper opens a version (type 2); a latest table takes the new value. */
        VERSIONED,
        /** Every version takes the new value (type 1). */
        OVERWRITTEN,
        /** The key keeps its first value. */
        FIXED,
        /** A zipper takes the value when another column opens a version. For a time that moves at every save. */
        UNTRACKED;

        public String label() {
            return Messages.of(Column.class).label(this);
        }
    }

    public static Column of(Id id, String name, String businessName, DataType type, ColumnRole role) {
        return new Column(id, name, businessName, type, role, false, false, "", Tracking.VERSIONED, null, null);
    }

    @SuppressWarnings("NullAway") // The generated builder drops @Nullable.
    public Column withoutMeanings() {
        return with(column -> column.meanings(null));
    }

    /** Without the meanings of its codes, which {@link CodeList#commentOf} adds. */
    public String comment() {
        return Table.comment(businessName, description);
    }
}
