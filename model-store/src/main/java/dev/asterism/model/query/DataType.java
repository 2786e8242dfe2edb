package dev.asterism.model.query;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.asterism.model.text.Messages;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One of Hive's types. Its text is Hive's spelling.
 *
 * @param precision a decimal's digits or a varchar's length; otherwise 0
 */
public record DataType(Kind kind, int precision, int scale) {
    public static final int MAX_PRECISION = 38;

    public static final DataType BOOLEAN = plain(Kind.BOOLEAN);
    public static final DataType TINYINT = plain(Kind.TINYINT);
    public static final DataType SMALLINT = plain(Kind.SMALLINT);
    public static final DataType INT = plain(Kind.INT);
    public static final DataType BIGINT = plain(Kind.BIGINT);
    public static final DataType FLOAT = plain(Kind.FLOAT);
    public static final DataType DOUBLE = plain(Kind.DOUBLE);
    public static final DataType STRING = plain(Kind.STRING);
    public static final DataType DATE = plain(Kind.DATE);
    public static final DataType TIMESTAMP = plain(Kind.TIMESTAMP);
    public static final DataType BINARY = plain(Kind.BINARY);

    /** What {@code split} gives. No column has this type. */
    public static final DataType TEXT_ARRAY = plain(Kind.TEXT_ARRAY);

    /** The type of a bare NULL. */
    public static final DataType VOID = plain(Kind.VOID);

    /** The type of a call to a function outside the catalogue. */
    public static final DataType UNKNOWN = plain(Kind.UNKNOWN);

    private static final int MAX_LENGTH = 65_535;
    private static final Messages TEXT = Messages.of(DataType.class);
    private static final Pattern SPELLING =
            Pattern.compile("([a-z]+) *(?:[(（] *(\\d{1,9}) *(?:[,，] *(\\d{1,9}) *)?[)）])?");

    /** The numeric kinds stand in widening order. */
    public enum Kind {
        BOOLEAN,
        TINYINT,
        SMALLINT,
        INT,
        BIGINT,
        DECIMAL,
        FLOAT,
        DOUBLE,
        STRING,
        VARCHAR,
        DATE,
        TIMESTAMP,
        BINARY,
        TEXT_ARRAY,
        VOID,
        UNKNOWN
    }

    private static DataType plain(Kind kind) {
        return new DataType(kind, 0, 0);
    }

    public static DataType decimal(int precision, int scale) {
        if (precision < 1 || precision > MAX_PRECISION || scale < 0 || scale > precision) {
            throw TEXT.refusal("type.decimal", precision, scale);
        }
        return new DataType(Kind.DECIMAL, precision, scale);
    }

    public static DataType varchar(int length) {
        if (length < 1 || length > MAX_LENGTH) {
            throw TEXT.refusal("type.varchar", length, MAX_LENGTH);
        }
        return new DataType(Kind.VARCHAR, length, 0);
    }

    /** Reads a column's type, as a user types it. */
    public static DataType parse(String text) {
        Matcher parts = SPELLING.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw TEXT.refusal("type.unknown", text);
        }
        String name = parts.group(1);
        boolean sized = parts.group(2) != null;
        boolean scaled = parts.group(3) != null;
        if (name.equals("decimal") || name.equals("numeric")) {
            return decimal(
                    sized ? Integer.parseInt(parts.group(2)) : 10, scaled ? Integer.parseInt(parts.group(3)) : 0);
        }
        if (name.equals("varchar") && sized && !scaled) {
            return varchar(Integer.parseInt(parts.group(2)));
        }
        return Stream.of(BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE, STRING, DATE, TIMESTAMP, BINARY)
                .filter(type -> !sized && type.toString().equals(name.equals("integer") ? "int" : name))
                .findFirst()
                .orElseThrow(() -> TEXT.refusal("type.unknown", text));
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static DataType stored(String text) {
        return text.equals("void") ? VOID : parse(text);
    }

    public boolean isIntegral() {
        return kind.compareTo(Kind.TINYINT) >= 0 && kind.compareTo(Kind.BIGINT) <= 0;
    }

    public boolean isDecimal() {
        return kind == Kind.DECIMAL;
    }

    public boolean isFloating() {
        return kind == Kind.FLOAT || kind == Kind.DOUBLE;
    }

    public boolean isNumeric() {
        return isIntegral() || isDecimal() || isFloating();
    }

    public boolean isText() {
        return kind == Kind.STRING || kind == Kind.VARCHAR;
    }

    public boolean isTemporal() {
        return kind == Kind.DATE || kind == Kind.TIMESTAMP;
    }

    /** Whether nothing is known of the value, so that it may stand anywhere. */
    public boolean isOpen() {
        return kind == Kind.VOID || kind == Kind.UNKNOWN;
    }

    /** The bits of an integral type, without its sign. */
    public int bits() {
        return switch (kind) {
            case TINYINT -> 7;
            case SMALLINT -> 15;
            case INT -> 31;
            case BIGINT -> 63;
            default -> throw new IllegalStateException(this + " is not integral");
        };
    }

    /** The narrowest decimal that holds every value of an integral or decimal type. */
    public DataType asDecimal() {
        return isDecimal()
                ? this
                : decimal(BigInteger.TWO.pow(bits()).toString().length(), 0);
    }

    public int integerDigits() {
        return asDecimal().precision - asDecimal().scale;
    }

    @JsonValue
    @Override
    public String toString() {
        return switch (kind) {
            case DECIMAL -> "decimal(" + precision + "," + scale + ")";
            case VARCHAR -> "varchar(" + precision + ")";
            case TEXT_ARRAY -> "array<string>";
            default -> kind.name().toLowerCase(Locale.ROOT);
        };
    }
}
