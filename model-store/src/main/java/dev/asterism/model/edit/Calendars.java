package dev.asterism.model.edit;

import dev.asterism.model.CalendarField;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Origin;
import dev.asterism.model.Standard;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.query.DataType;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the date dimension. */
public final class Calendars {
    private Calendars() {}

    /** {@code dim_date}, with a row for each day from the first to the last. */
    public static Table draft(Standard standard, Id id, LocalDate first, LocalDate last) {
        Table table = TableEdits.draft(standard, id, TableRole.DIMENSION, "dim_date", "日期");
        Column key = table.referencedKey().get(0).withType(DataType.INT);
        table = table.withColumns(
                List.of(key, table.columnFor(ColumnRole.LOAD_TIME).orElseThrow()));
        Map<Id, CalendarField> fields = new HashMap<>(Map.of(key.id(), CalendarField.KEY));
        for (CalendarField field : EnumSet.complementOf(EnumSet.of(CalendarField.KEY))) {
            Column column = column(Id.derived(id + "/" + field), field);
            table = ColumnEdits.adding(table, column);
            fields.put(column.id(), field);
        }
        return table.withKey(List.of(Id.derived(id + "/" + CalendarField.DATE)))
                .withGrain("一天")
                .withOrigin(new Origin.Calendar(first, last, fields))
                .withStorage(Storage.ONCE);
    }

    private static Column column(Id id, CalendarField field) {
        return switch (field) {
            case KEY -> throw new IllegalArgumentException("The key is the table's surrogate key");
            case DATE -> attribute(id, "calendar_date", "自然日", DataType.DATE);
            case YEAR -> attribute(id, "year_no", "年", DataType.INT);
            case QUARTER -> attribute(id, "quarter_no", "季度", DataType.INT);
            case MONTH -> attribute(id, "month_no", "月", DataType.INT);
            case DAY_OF_MONTH -> attribute(id, "day_of_month", "日", DataType.INT);
            case ISO_WEEK -> attribute(id, "week_of_year", "ISO 周", DataType.INT);
            case DAY_OF_WEEK -> attribute(id, "day_of_week", "星期", DataType.INT).withDescription("1 为周一，7 为周日");
            case IS_WEEKEND -> attribute(id, "is_weekend", "是否周末", DataType.BOOLEAN);
        };
    }

    private static Column attribute(Id id, String name, String businessName, DataType type) {
        return Column.of(id, name, businessName, type, ColumnRole.ATTRIBUTE);
    }
}
