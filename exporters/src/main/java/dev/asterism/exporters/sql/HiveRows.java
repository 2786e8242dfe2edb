package dev.asterism.exporters.sql;

import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Literals;
import dev.asterism.model.query.TableName;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Inserts rows into Hive or Spark with nothing but SQL. They travel as one literal that Hive splits: a VALUES list of the same
 * rows would have to be parsed and planned value by value. Text is in Base64, so nothing in it needs escaping.
 */
public final class HiveRows {
    private static final String NULL = "~";

    private final Dialect dialect;
    private final TableName table;
    private final List<DataType> types;
    private final StringBuilder packed = new StringBuilder();
    private int count;

    public HiveRows(Dialect dialect, TableName table, List<DataType> types) {
        this.dialect = dialect;
        this.table = table;
        this.types = List.copyOf(types);
    }

    public void add(@Nullable Object[] row) {
        packed.append(count++ == 0 ? "" : "!");
        for (int i = 0; i < row.length; i++) {
            packed.append(i == 0 ? "" : ",").append(pack(row[i]));
        }
    }

    public boolean isEmpty() {
        return count == 0;
    }

    /** In characters. */
    public int size() {
        return packed.length();
    }

    /** The statement for the rows added since the last call. */
    public String drain() {
        String values =
                IntStream.range(0, types.size()).mapToObj(this::unpack).collect(Collectors.joining(",\n       "));
        String sql = "INSERT INTO TABLE " + SqlWriter.of(dialect).table(table) + "\nSELECT " + values
                + "\n  FROM (SELECT split(line, ',') AS f FROM (SELECT explode(split('" + packed
                + "', '!')) AS line) l) r";
        packed.setLength(0);
        count = 0;
        return sql;
    }

    private static String pack(@Nullable Object value) {
        if (value instanceof String text) {
            return pack(text.getBytes(StandardCharsets.UTF_8));
        } else if (value instanceof byte[] bytes) {
            return Base64.getEncoder().encodeToString(bytes);
        } else if (value instanceof BigDecimal decimal) {
            return decimal.toPlainString();
        } else if (value instanceof LocalDateTime time) {
            return Literals.TIMESTAMP.format(time);
        }
        return value == null ? NULL : value.toString();
    }

    /** Whether the engine's error comes from a time that it could not store. */
    public static boolean isSkippedTime(String error) {
        return error.contains("ASSERT_TRUE") || error.contains("is not true");
    }

    /** Parquet holds an instant, so a time in the hour that summer time skips in the server's zone would be moved. */
    private static String timestamp(String text) {
        String time = "CAST(" + text + " AS timestamp)";
        String stays = text + " IS NULL OR date_format(" + time + ", 'yyyy-MM-dd HH:mm') = substr(" + text + ", 1, 16)";
        return "CASE WHEN assert_true(" + stays + ") IS NULL THEN " + time + " END";
    }

    private String unpack(int index) {
        String field = "nullif(f[" + index + "], '" + NULL + "')";
        DataType type = types.get(index);
        return switch (type.kind()) {
            case STRING, VARCHAR -> "CAST(decode(unbase64(" + field + "), 'UTF-8') AS " + type + ")";
            case BINARY -> "unbase64(" + field + ")";
            case TIMESTAMP -> timestamp(field);
            case BOOLEAN -> field + " = 'true'";
            default -> "CAST(" + field + " AS " + type + ")";
        };
    }
}
