package dev.asterism.model.query;

import dev.asterism.model.query.Expr.Literal;
import dev.asterism.model.text.Messages;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Objects;

/** Turns a quoted constant into one of another type, so that no engine has to. */
public final class Literals {
    /** {@code yyyy-MM-dd HH:mm:ss}, with a fraction unless it is zero. */
    public static final DateTimeFormatter TIMESTAMP = new DateTimeFormatterBuilder()
            .appendPattern("uuuu-MM-dd HH:mm:ss")
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private static final Messages TEXT = Messages.of(Literals.class);

    private Literals() {}

    /** The value of an argument that checking has found to be written out. */
    public static String valueOf(Expr constant) {
        return Objects.requireNonNull(((Literal) constant).value());
    }

    /** A date, a timestamp or a number. Refuses text that is none of that type. */
    static Literal read(String text, DataType type) {
        try {
            if (type.equals(DataType.DATE)) {
                return Exprs.date(LocalDate.parse(text));
            } else if (type.equals(DataType.TIMESTAMP)) {
                String whole = text.contains(":") ? text : text + " 00:00:00";
                return new Literal(type, TIMESTAMP.format(LocalDateTime.parse(whole, TIMESTAMP)));
            } else if (type.isNumeric() && text.matches("[+-]?\\d+(\\.\\d+)?")) {
                return Exprs.number(new BigDecimal(text));
            }
        } catch (DateTimeParseException wrong) {
            throw TEXT.refusal("literal.wrong", text, type).because(wrong);
        }
        throw TEXT.refusal("literal.wrong", text, type);
    }
}
