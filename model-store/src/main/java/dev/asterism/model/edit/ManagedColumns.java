package dev.asterism.model.edit;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Period;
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
    private static final Set<ColumnRole> OF_STORAGE = Set.of(
            ColumnRole.PARTITION,
            ColumnRole.HOUR_PARTITION,
            ColumnRole.START_DATE,
            ColumnRole.END_DATE,
            ColumnRole.IS_CURRENT);

    private ManagedColumns() {}

    static Column create(Id table, ColumnRole role, String name, String businessName, DataType type) {
        return Column.of(Id.derived(table + "/" + role), name, businessName, type, role);
    }

    static Column loadTime(Standard standard, Id table) {
        return create(
                table,
                ColumnRole.LOAD_TIME,
                standard.loadTimeColumn(),
                "加载时间",
                standard.datesAsText() ? DataType.STRING : DataType.TIMESTAMP);
    }

    public static Table storedAs(Standard standard, Table table, Storage storage) {
        List<Column> needed = neededBy(standard, table.withStorage(storage));
        List<ColumnRole> neededRoles = needed.stream().map(Column::role).toList();
        List<Column> columns = new ArrayList<>(table.columns());
        columns.removeIf(column -> OF_STORAGE.contains(column.role()) && !neededRoles.contains(column.role()));
        columns.removeIf(column -> column.role() == ColumnRole.CHANGE_KIND && storage != Storage.LATEST);
        if (storage == Storage.VIEW) {
            columns.removeIf(column -> column.role() == ColumnRole.LOAD_TIME);
        } else if (table.storage() == Storage.VIEW
                && table.columnFor(ColumnRole.LOAD_TIME).isEmpty()) {
            columns.add(loadTime(standard, table.id()));
        }
        for (Column column : needed) {
            if (table.columnFor(column.role()).isEmpty()) {
                boolean last = column.role().isPartition();
                columns.add(last ? columns.size() : firstTrailing(columns, Set.of(ColumnRole.LOAD_TIME)), column);
            }
        }
        return table.withStorage(storage).withColumns(columns);
    }

    static List<Column> neededBy(Standard standard, Table table) {
        Id id = table.id();
        if (table.storage() == Storage.ZIPPER) {
            DataType date = standard.datesAsText() ? DataType.STRING : DataType.DATE;
            return List.of(
                    create(id, ColumnRole.START_DATE, "start_date", "生效日期", date),
                    create(id, ColumnRole.END_DATE, "end_date", "失效日期", date),
                    create(id, ColumnRole.IS_CURRENT, "is_current", "是否当前版本", DataType.BOOLEAN));
        }
        List<Column> needed = new ArrayList<>();
        if (table.storage().isPartitioned()) {
            needed.add(create(id, ColumnRole.PARTITION, standard.partitionColumn(), "业务日期", DataType.STRING));
        }
        if (table.period() == Period.HOUR) {
            needed.add(create(id, ColumnRole.HOUR_PARTITION, "hh", "小时", DataType.STRING));
        }
        return needed;
    }

    /** The table with or without a column of this one's role. */
    static Table having(Table table, boolean wanted, Column column) {
        if (wanted) {
            return table.columnFor(column.role()).isPresent() ? table : ColumnEdits.adding(table, column);
        }
        return table.withColumns(table.columns().stream()
                        .filter(each -> each.role() != column.role())
                        .toList())
                .withKey(table.key().stream()
                        .filter(id -> table.column(id).role() != column.role())
                        .toList());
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
