package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Read;
import dev.asterism.model.ClockField;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.ManualRows;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.query.Values;
import dev.asterism.model.text.Messages;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows that the model itself holds: the calendar's, the clock's and those of a manual table. */
final class CalendarRows {
    private static final Messages TEXT = Messages.of(CalendarRows.class);
    private static final int HOURS = 24;

    private CalendarRows() {}

    /** Returns how many there were. */
    static long write(Table table, Origin origin, List<Column> columns, Consumer<@Nullable Object[]> sink) {
        long count = HOURS;
        if (origin instanceof Origin.Manual manual) {
            List<Integer> places =
                    columns.stream().map(table.mappedColumns()::indexOf).toList();
            ManualRows.of(table, manual)
                    .forEach(row -> sink.accept(places.stream().map(row::get).toArray()));
            return manual.rows().size();
        } else if (origin instanceof Origin.Calendar calendar) {
            List<LocalDate> days =
                    calendar.first().datesUntil(calendar.last().plusDays(1)).toList();
            days.forEach(day -> sink.accept(row(columns, calendar.fields(), field -> field.valueOn(day, calendar))));
            count = days.size();
        } else {
            Map<Id, ClockField> fields = ((Origin.Clock) origin).fields();
            IntStream.range(0, HOURS).forEach(hour -> sink.accept(row(columns, fields, field -> field.valueAt(hour))));
        }
        // Where the load makes the keys, it adds the unknown member too.
        if (!Read.hasUnknownMember(table)
                || columns.stream().noneMatch(column -> column.role() == ColumnRole.SURROGATE_KEY)) {
            return count;
        }
        sink.accept(columns.stream()
                .map(column -> column.role() == ColumnRole.SURROGATE_KEY
                        ? Values.fit(Read.UNKNOWN_MEMBER, column.type())
                        : null)
                .toArray());
        return count + 1;
    }

    private static <F> @Nullable Object[] row(
            List<Column> columns, Map<Id, F> fields, Function<F, @Nullable Object> valueOf) {
        @Nullable Object[] row = new Object[columns.size()];
        for (int i = 0; i < row.length; i++) {
            Column column = columns.get(i);
            F field = fields.get(column.id());
            if (field == null) {
                throw TEXT.refusal("calendar.unmapped", column.name());
            }
            Object value = valueOf.apply(field);
            if (value != null) {
                row[i] = Values.fit(value instanceof LocalDate ? value.toString() : value, column.type());
                if (row[i] == null) {
                    throw TEXT.refusal("calendar.type", column.name(), column.type(), value);
                }
            }
        }
        return row;
    }
}
