package dev.asterism.warehouse;

import dev.asterism.model.query.Literals;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A result, whole. Values are null, or {@link Boolean}, {@link Long}, {@link Float}, {@link Double}, {@link
 * BigDecimal}, {@link String}, {@link LocalDate} or {@link LocalDateTime}, whatever the engine.
 */
public record Rows(List<String> columns, List<List<@Nullable Object>> values) {
    public Rows {
        columns = List.copyOf(columns);
        values = List.copyOf(values);
    }

    /** A value as every output spells it: numbers with all their digits, and no exponent for decimals. */
    public static String text(Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal.toPlainString();
        }
        return value instanceof LocalDateTime time ? Literals.TIMESTAMP.format(time) : value.toString();
    }
}
