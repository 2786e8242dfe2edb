package dev.asterism.model;

import dev.asterism.model.text.Messages;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table of the warehouse. Its load is two independent choices: its origin and its storage.
 *
 * @param key the columns that tell rows apart: a dimension's natural key, a fact's grain. It holds within one
 *     partition, or one moment of a zipper.
 * @param grain what one row stands for, in words
 */
@RecordBuilder
public record Table(
        Id id,
        Id layer,
        @Nullable Id subject,
        TableRole role,
        String name,
        String businessName,
        String description,
        List<Column> columns,
        List<Id> key,
        String grain,
        Origin origin,
        Storage storage,
        Keeping keeping,
        DateFormat dateFormat,
        String owner,
        Stamp created,
        Stamp modified)
        implements Element, TableBuilder.With {

    public Table {
        columns = List.copyOf(columns);
        key = List.copyOf(key);
    }

    public Optional<Column> findColumn(Id column) {
        return columns.stream().filter(each -> each.id().equals(column)).findFirst();
    }

    public Column column(Id column) {
        return findColumn(column).orElseThrow(() -> Messages.of(Table.class).refusal("gone"));
    }

    /** By physical name in any case, or else by business name. */
    public Optional<Column> columnNamed(String columnName) {
        return columns.stream()
                .filter(column -> column.name().equalsIgnoreCase(columnName))
                .findFirst()
                .or(() -> columns.stream()
                        .filter(column -> column.businessName().equals(columnName))
                        .findFirst());
    }

    public Optional<Column> columnFor(ColumnRole columnRole) {
        return columns.stream().filter(column -> column.role() == columnRole).findFirst();
    }

    public List<Column> keyColumns() {
        return key.stream().map(this::column).toList();
    }

    /** The columns that the origin fills. */
    public List<Column> mappedColumns() {
        return columns.stream().filter(column -> !column.role().isManaged()).toList();
    }

    /** The date's column first, then the hour's, then the user's own. */
    public List<Column> partitionColumns() {
        return Stream.of(ColumnRole.PARTITION, ColumnRole.HOUR_PARTITION, ColumnRole.SUB_PARTITION)
                .flatMap(each -> columns.stream().filter(column -> column.role() == each))
                .toList();
    }

    /** A table without partitions is loaded daily. */
    public Period period() {
        return storage.isPartitioned() ? keeping.period() : Period.DAY;
    }

    /** What a relation to this table points at: its surrogate key, or else its key. */
    public List<Column> referencedKey() {
        return columnFor(ColumnRole.SURROGATE_KEY).map(List::of).orElseGet(this::keyColumns);
    }

    public String comment() {
        return comment(businessName, description);
    }

    static String comment(String businessName, String description) {
        return businessName.isEmpty() || description.isEmpty()
                ? businessName + description
                : businessName + ": " + description;
    }

    @SuppressWarnings("NullAway") // The generated builder drops @Nullable.
    public Table withoutSubject() {
        return with(table -> table.subject(null));
    }
}
