package dev.asterism.model.edit;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Standard;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.DataType;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The columns that a table's storage needs, and that its load fills by itself. */
public final class ManagedColumns {
    private static final Set<ColumnRole> OF_STORAGE =
            Set.of(ColumnRole.PARTITION, ColumnRole.START_DATE, ColumnRole.END_DATE, ColumnRole.IS_CURRENT);

    private ManagedColumns() {}

    static Column create(Id table, ColumnRole role, String name, String businessName, DataType type) {
        return Column.of(Id.derived(table + "/" + role), name, businessName, type, role);
    }

    public static Table storedAs(Standard standard, Table table, Storage storage) {
        List<Column> needed = neededBy(standard, table.id(), storage);
        List<ColumnRole> neededRoles = needed.stream().map(Column::role).toList();
        List<Column> columns = new ArrayList<>(table.columns());
        columns.removeIf(column -> OF_STORAGE.contains(column.role()) && !neededRoles.contains(column.role()));
        for (Column column : needed) {
            if (table.columnFor(column.role()).isEmpty()) {
                boolean last = column.role() == ColumnRole.PARTITION;
                columns.add(last ? columns.size() : firstTrailing(columns, Set.of(ColumnRole.LOAD_TIME)), column);
            }
        }
        return table.withStorage(storage).withColumns(columns);
    }

    static List<Column> neededBy(Standard standard, Id table, Storage storage) {
        if (storage == Storage.ZIPPER) {
            return List.of(
                    create(table, ColumnRole.START_DATE, "start_date", "生效日期", DataType.DATE),
                    create(table, ColumnRole.END_DATE, "end_date", "失效日期", DataType.DATE),
                    create(table, ColumnRole.IS_CURRENT, "is_current", "是否当前版本", DataType.BOOLEAN));
        }
        return storage.isPartitioned()
                ? List.of(create(table, ColumnRole.PARTITION, standard.partitionColumn(), "业务日期", DataType.STRING))
                : List.of();
    }

    static boolean belongsToStorage(ColumnRole role) {
        return OF_STORAGE.contains(role);
    }

    /** Where a user's next column goes: before the managed ones at the end. */
    static int insertionPoint(List<Column> columns) {
        Set<ColumnRole> trailing = EnumSet.of(ColumnRole.LOAD_TIME);
        trailing.addAll(OF_STORAGE);
        return firstTrailing(columns, trailing);
    }

    private static int firstTrailing(List<Column> columns, Set<ColumnRole> roles) {
        int index = columns.size();
        while (index > 0 && roles.contains(columns.get(index - 1).role())) {
            index--;
        }
        return index;
    }
}
