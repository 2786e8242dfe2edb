package dev.asterism.model.query;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns text, or what a driver delivers, into a value of a warehouse type, exactly or not at all. */
public final class Values {
    private static final Pattern TIME =
            Pattern.compile("(\\d{4})-(\\d\\d)-(\\d\\d)(?:[ T](\\d\\d):(\\d\\d)(?::(\\d\\d)(?:\\.(\\d{1,6})0*)?)?)?");
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(?:\\d{1,100}(?:\\.\\d{0,100})?|\\.\\d{1,100})(?:[eE][+-]?\\d{1,3})?");

    /** Every decimal of up to this many digits comes back from a double as it went in. */
    private static final MathContext DOUBLE_DIGITS = new MathContext(15);

    private Values() {}

    /** Null if the type cannot hold the value as it is. */
    public static @Nullable Object fit(Object raw, DataType type) {
        try {
            return switch (type.kind()) {
                case BOOLEAN -> truth(raw);
                case TINYINT, SMALLINT, INT, BIGINT -> integer(raw, type.bits());
                case DECIMAL -> decimal(raw, type);
                case FLOAT -> single(raw);
                case DOUBLE -> floating(raw);
                case STRING, VARCHAR -> text(raw, type);
                case DATE -> date(raw);
                case TIMESTAMP -> time(raw);
                case BINARY ->
                    raw instanceof String text
                            ? text.getBytes(StandardCharsets.UTF_8)
                            : raw instanceof byte[] ? raw : null;
                case TEXT_ARRAY, VOID, UNKNOWN -> null;
            };
        } catch (ArithmeticException inexact) {
            return null;
        }
    }

    /** Null unless it is a date or a time of the years 1 to 9999, without a zone and no finer than microseconds. */
    public static @Nullable LocalDateTime time(Object raw) {
        Matcher parts = TIME.matcher(raw instanceof String text ? text : "");
        if (!parts.matches() || part(parts, 1) == 0) {
            return null;
        }
        int nanos = parts.group(7) == null ? 0 : Integer.parseInt((parts.group(7) + "00000000").substring(0, 9));
        try {
            return LocalDateTime.of(
                    part(parts, 1),
                    part(parts, 2),
                    part(parts, 3),
                    part(parts, 4),
                    part(parts, 5),
                    part(parts, 6),
                    nanos);
        } catch (DateTimeException impossible) {
            return null;
        }
    }

    private static int part(Matcher parts, int group) {
        return parts.group(group) == null ? 0 : Integer.parseInt(parts.group(group));
    }

    private static @Nullable LocalDate date(Object raw) {
        LocalDateTime time = time(raw);
        return time != null && time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : null;
    }

    private static @Nullable Boolean truth(Object raw) {
        return switch (raw.toString().toLowerCase(Locale.ROOT)) {
            case "1", "true" -> true;
            case "0", "false" -> false;
            default -> null;
        };
    }

    private static @Nullable Long integer(Object raw, int bits) {
        long value = raw instanceof Long || raw instanceof Integer
                ? ((Number) raw).longValue()
                : number(raw).longValueExact();
        return value >> bits == 0 || value >> bits == -1 ? value : null;
    }

    private static @Nullable BigDecimal decimal(Object raw, DataType type) {
        BigDecimal value = number(raw).setScale(type.scale(), RoundingMode.UNNECESSARY);
        return value.precision() <= type.precision() ? value : null;
    }

    private static @Nullable Float single(Object raw) {
        if (raw instanceof Float value) {
            return value;
        } else if (raw instanceof Double value && (value.isNaN() || value == value.floatValue())) {
            return value.floatValue();
        }
        BigDecimal number = number(raw);
        return number(number.floatValue()).compareTo(number) == 0 ? number.floatValue() : null;
    }

    private static @Nullable Double floating(Object raw) {
        if (raw instanceof Double || raw instanceof Float) {
            return ((Number) raw).doubleValue();
        }
        BigDecimal number = number(raw);
        return number(number.doubleValue()).compareTo(number) == 0 ? number.doubleValue() : null;
    }

    private static @Nullable String text(Object raw, DataType type) {
        if (raw instanceof byte[]) {
            return null;
        }
        boolean finite = raw instanceof Number number && Double.isFinite(number.doubleValue());
        String text = finite ? number(raw).toPlainString() : raw.toString();
        return type.precision() == 0 || text.codePointCount(0, text.length()) <= type.precision() ? text : null;
    }

    private static BigDecimal number(Object raw) {
        if (raw instanceof BigDecimal decimal) {
            return decimal;
        } else if (raw instanceof Boolean truth) {
            return truth ? BigDecimal.ONE : BigDecimal.ZERO;
        } else if (raw instanceof Double value && Double.isFinite(value)) {
            // Java 17's Double.toString sometimes gives more digits than were stored: 2e23 as 1.9999999999999998E23.
            BigDecimal digits = BigDecimal.valueOf(value);
            BigDecimal rounded = digits.round(DOUBLE_DIGITS);
            return (rounded.doubleValue() == value ? rounded : digits).stripTrailingZeros();
        } else if (NUMBER.matcher(raw.toString()).matches()) {
            return new BigDecimal(raw.toString());
        }
        throw new ArithmeticException();
    }
}
