package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Read;
import dev.asterism.model.CalendarField;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.query.DataType;
import dev.asterism.model.text.Messages;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rows of the built-in calendar. */
final class CalendarRows {
    private static final Messages TEXT = Messages.of(CalendarRows.class);

    private CalendarRows() {}

    /** Returns how many there were. */
    static long write(Table table, Origin.Calendar calendar, List<Column> columns, Consumer<@Nullable Object[]> sink) {
        List<LocalDate> days = Dates.between(calendar.first(), calendar.last());
        for (LocalDate day : days) {
            sink.accept(
                    columns.stream().map(column -> value(calendar, column, day)).toArray());
        }
        if (!Read.hasUnknownMember(table)) {
            return days.size();
        }
        sink.accept(columns.stream()
                .map(column -> column.role() == ColumnRole.SURROGATE_KEY ? Read.UNKNOWN_MEMBER : null)
                .toArray());
        return days.size() + 1L;
    }

    private static Object value(Origin.Calendar calendar, Column column, LocalDate day) {
        CalendarField field = calendar.fields().get(column.id());
        if (field == null) {
            throw TEXT.refusal("calendar.unmapped", column.name());
        }
        Object value = field.valueOn(day);
        DataType type = column.type();
        if (type.equals(DataType.STRING)) {
            return value.toString();
        } else if (value instanceof Integer number
                && type.isIntegral()
                && number < (1L << Math.min(type.bits(), Integer.SIZE))) {
            return number.longValue();
        } else if (type.equals(value instanceof LocalDate ? DataType.DATE : DataType.BOOLEAN)
                && !(value instanceof Integer)) {
            return value;
        }
        throw TEXT.refusal("calendar.type", column.name(), type, value);
    }
}
