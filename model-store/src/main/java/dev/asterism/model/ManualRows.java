package dev.asterism.model;

import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Values;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.SpelledDates;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cells of a manual table as values of their columns' types. */
public final class ManualRows {
    private static final Messages TEXT = Messages.of(ManualRows.class);
    private static final Pattern GROUPED_NUMBER = Pattern.compile("[+-]?[1-9]\\d{0,2}(,\\d{3}){1,12}(\\.\\d+)?");

    private ManualRows() {}

    /** A value for each mapped column of each row. Refuses a bad cell or a repeated key, and names its place. */
    public static List<List<@Nullable Object>> of(Table table, Origin.Manual manual) {
        List<Column> columns = table.mappedColumns();
        List<Column> key = table.keyColumns().stream().filter(columns::contains).toList();
        List<List<@Nullable Object>> rows = new ArrayList<>();
        Map<String, Integer> rowOfKey = new HashMap<>();
        for (Map<Id, String> cells : manual.rows()) {
            int number = rows.size() + 1;
            List<@Nullable Object> row = new ArrayList<>();
            for (Column column : columns) {
                String text = cells.get(column.id());
                Object value = text == null ? null : read(text, column.type());
                if (text == null && (column.required() || key.contains(column))) {
                    throw TEXT.refusal("manual.empty", table.name(), number, column.name());
                } else if (text != null && value == null) {
                    throw TEXT.refusal(
                            "manual.unfit",
                            table.name(),
                            number,
                            column.name(),
                            column.sensitive() ? Sensitivity.MASK : text,
                            column.type());
                }
                row.add(value);
            }
            Integer earlier = key.isEmpty()
                    ? null
                    : rowOfKey.putIfAbsent(keyOf(key.stream().map(column -> row.get(columns.indexOf(column)))), number);
            if (earlier != null) {
                throw TEXT.refusal(
                        "manual.repeated",
                        table.name(),
                        number,
                        earlier,
                        key.stream().map(Column::name).collect(Collectors.joining(", ")));
            }
            rows.add(row);
        }
        return rows;
    }

    private static String keyOf(Stream<@Nullable Object> values) {
        return Fingerprint.of(values.map(
                value -> value instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : value));
    }

    /** Null if the type cannot hold the text as it is. Takes dates, numbers and truths as a spreadsheet shows them. */
    public static @Nullable Object read(String text, DataType type) {
        String spelled = text.strip();
        if (type.isTemporal()) {
            spelled = SpelledDates.respell(spelled);
        } else if (type.isNumeric()) {
            spelled = GROUPED_NUMBER.matcher(spelled).matches() ? spelled.replace(",", "") : spelled;
        } else if (type.equals(DataType.BOOLEAN)) {
            spelled = Map.of("是", "true", "否", "false").getOrDefault(spelled, spelled);
        } else {
            spelled = text;
        }
        return Values.fit(spelled, type);
    }
}
