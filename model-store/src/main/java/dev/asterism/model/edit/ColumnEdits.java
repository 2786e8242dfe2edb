package dev.asterism.model.edit;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Origin;
import dev.asterism.model.Relation;
import dev.asterism.model.Standard;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.query.DataType;
import dev.asterism.model.standard.Naming;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Edits to one column of a table. */
public final class ColumnEdits {
    private static final Messages TEXT = Messages.of(ColumnEdits.class);

    private ColumnEdits() {}

    /**
     * A column for the business name, with the name and type that the word roots propose. In a fact, an amount or a
     * count is a measure, and a key or a code is not.
     */
    public static Column draft(Standard standard, Table table, Id id, String businessName) {
        String name = Naming.unused(
                Naming.columnName(standard, businessName).orElse("col"),
                "_",
                taken -> table.columns().stream()
                        .anyMatch(column -> column.name().equals(taken)));
        DataType type = Naming.columnType(standard, businessName).orElse(DataType.STRING);
        boolean counted = type.isDecimal() || (type.isNumeric() && name.matches("(.*_)?(cnt|qty)(_.*)?"));
        boolean measure = table.role() == TableRole.FACT && counted;
        return Column.of(id, name, businessName, type, measure ? ColumnRole.MEASURE : ColumnRole.ATTRIBUTE);
    }

    /** Adds it after the user's other columns. */
    public static Edit add(Id table, Column column) {
        return Edit.of(TEXT.get("column.add", column.name()), table, Table.class, owner -> adding(owner, column));
    }

    public static Table adding(Table table, Column column) {
        List<Column> columns = new ArrayList<>(table.columns());
        columns.add(ManagedColumns.insertionPoint(columns), column);
        return table.withColumns(columns);
    }

    public static Edit change(Column column, UnaryOperator<Column> change) {
        return onOwner(
                TEXT.get("column.change", column.name()),
                column,
                table -> table.withColumns(table.columns().stream()
                        .map(each -> each.id().equals(column.id()) ? change.apply(each) : each)
                        .map(each -> column.id().equals(each.previousOf())
                                ? each.withType(
                                        change.apply(table.column(column.id())).type())
                                : each)
                        .toList()));
    }

    /** A durable key is a hash, and so becomes a bigint. */
    public static Edit setRole(Column column, ColumnRole role) {
        return change(
                column,
                each -> each.withRole(role).withType(role == ColumnRole.DURABLE_KEY ? DataType.BIGINT : each.type()));
    }

    /** Adds a column beside it that keeps its previous value (type 3). */
    public static Edit keepPrevious(Column column) {
        return onOwner(TEXT.get("column.change", column.name()), column, table -> {
            Column followed = table.column(column.id());
            List<Column> columns = new ArrayList<>(table.columns());
            Column previous = Column.of(
                    Id.derived(column.id() + "/previous"),
                    "prev_" + followed.name(),
                    "原" + followed.businessName(),
                    followed.type(),
                    ColumnRole.PREVIOUS_VALUE);
            columns.add(columns.indexOf(followed) + 1, previous.withPreviousOf(followed.id()));
            return table.withColumns(columns);
        });
    }

    public static Edit move(Column column, int index) {
        return onOwner(TEXT.get("column.move", column.name()), column, table -> {
            List<Column> columns = new ArrayList<>(table.columns());
            Column moved = table.column(column.id());
            columns.remove(moved);
            columns.add(Math.max(0, Math.min(index, columns.size())), moved);
            return table.withColumns(columns);
        });
    }

    /** Makes it part of the table's key, or takes it out. */
    public static Edit setInKey(Column column, boolean inKey) {
        return onOwner(
                TEXT.get("column.change", column.name()),
                column,
                table -> table.withKey(table.columns().stream()
                        .map(Column::id)
                        .filter(id ->
                                id.equals(column.id()) ? inKey : table.key().contains(id))
                        .toList()));
    }

    /** Takes its relations and its own mapping with it. The project refuses if another table's load reads it. */
    public static Edit delete(Column column) {
        Id id = column.id();
        return new Edit(TEXT.get("column.delete", column.name()), model -> {
            Table table = model.owner(id);
            Table rest = table.withColumns(table.columns().stream()
                            .filter(each -> !each.id().equals(id) && !id.equals(each.previousOf()))
                            .toList())
                    .withKey(table.key().stream()
                            .filter(each -> !each.equals(id))
                            .toList())
                    .withOrigin(withoutValue(table.origin(), id));
            return model.with(rest)
                    .without(model.relations().stream()
                            .filter(relation -> relation.childColumns().contains(id)
                                    || relation.parentColumns().contains(id))
                            .map(Relation::id)
                            .toList());
        });
    }

    static Origin withoutValue(Origin origin, Id column) {
        if (origin instanceof Origin.Mapping mapping) {
            return mapping.withValues(without(mapping.values(), column));
        } else if (origin instanceof Origin.Union union) {
            return new Origin.Union(union.branches().stream()
                    .map(branch ->
                            new Origin.Branch(branch.name(), (Origin.Mapping) withoutValue(branch.mapping(), column)))
                    .toList());
        } else if (origin instanceof Origin.Indicators indicators) {
            return new Origin.Indicators(without(indicators.values(), column));
        } else if (origin instanceof Origin.Sync sync) {
            return new Origin.Sync(sync.sourceTable(), without(sync.columns(), column), sync.createdAt());
        } else if (origin instanceof Origin.Calendar calendar) {
            return new Origin.Calendar(
                    calendar.first(),
                    calendar.last(),
                    calendar.weekStart(),
                    calendar.holidays(),
                    without(calendar.fields(), column));
        } else if (origin instanceof Origin.Clock clock) {
            return new Origin.Clock(without(clock.fields(), column));
        } else if (origin instanceof Origin.Manual manual) {
            return new Origin.Manual(
                    manual.rows().stream().map(row -> without(row, column)).toList());
        }
        return origin;
    }

    private static <T> Map<Id, T> without(Map<Id, T> values, Id column) {
        Map<Id, T> rest = new HashMap<>(values);
        rest.remove(column);
        return rest;
    }

    private static Edit onOwner(String label, Column column, UnaryOperator<Table> change) {
        return new Edit(label, model -> model.with(change.apply(model.owner(column.id()))));
    }
}
