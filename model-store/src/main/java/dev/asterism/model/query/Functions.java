package dev.asterism.model.query;

import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.Literal;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The catalogue of functions that give the same result on every engine. Any other function passes through to Hive,
 * and is refused elsewhere.
 */
public final class Functions {
    /** In a mapping, the surrogate key of the dimension row that has this natural key. */
    public static final String KEY_OF = "key_of";

    /** A bigint from 60 bits of a text's MD5. Only generated SQL can call it. */
    public static final String KEY_HASH = "$key_hash";

    /** The engine's clock. Only generated SQL can call it. */
    public static final String NOW = "$now";

    private static final Messages TEXT = Messages.of(Functions.class);
    private static final Map<String, Signature> CATALOGUE = new TreeMap<>();

    /** What an argument must be. */
    public enum Argument {
        ANY,
        /** Of one type with the other arguments of this kind. */
        ALIKE,
        CONDITION,
        NUMBER,
        INTEGER,
        /** A whole number written out. */
        CONSTANT,
        TEXT,
        /** Anything that can be spelled as text. */
        PRINTABLE,
        /** A date, a timestamp or text that spells one; the time of day is dropped. */
        DAY,
        /** The same, with its time of day. */
        MOMENT,
        /** A date pattern written out. */
        PATTERN
    }

    /** @param arguments the last one repeats, up to {@code most} */
    public record Signature(
            String name,
            int least,
            int most,
            List<Argument> arguments,
            boolean aggregate,
            Function<List<Expr>, DataType> result) {

        public Argument argument(int index) {
            return arguments.get(Math.min(index, arguments.size() - 1));
        }

        DataType resultOf(Call call) {
            return result.apply(call.arguments());
        }
    }

    static {
        int many = Integer.MAX_VALUE;
        Function<List<Expr>, DataType> first = arguments -> Types.of(arguments.get(0));
        scalar("if", 3, 3, arguments -> Types.common(arguments.subList(1, 3)), Argument.CONDITION, Argument.ALIKE);
        scalar("coalesce", 1, many, Types::common, Argument.ALIKE);
        scalar("nvl", 2, 2, Types::common, Argument.ALIKE);
        scalar("nullif", 2, 2, Types::common, Argument.ALIKE);

        scalar("concat", 1, many, always(DataType.STRING), Argument.PRINTABLE);
        scalar("concat_ws", 2, many, always(DataType.STRING), Argument.PRINTABLE);
        scalar("length", 1, 1, always(DataType.INT), Argument.TEXT);
        scalar("instr", 2, 2, always(DataType.INT), Argument.TEXT);
        scalar("replace", 3, 3, always(DataType.STRING), Argument.TEXT);
        for (String name : List.of("lower", "upper", "trim", "ltrim", "rtrim", "md5")) {
            scalar(name, 1, 1, always(DataType.STRING), Argument.TEXT);
        }
        for (String name : List.of("substr", "substring")) {
            scalar(name, 2, 3, always(DataType.STRING), Argument.TEXT, Argument.INTEGER);
        }

        scalar("abs", 1, 1, first, Argument.NUMBER);
        scalar("round", 1, 2, Functions::rounded, Argument.NUMBER, Argument.CONSTANT);

        scalar("to_date", 1, 1, always(DataType.DATE), Argument.DAY);
        scalar("last_day", 1, 1, always(DataType.STRING), Argument.DAY);
        scalar("datediff", 2, 2, always(DataType.INT), Argument.DAY);
        scalar("date_format", 2, 2, always(DataType.STRING), Argument.MOMENT, Argument.PATTERN);
        for (String name : List.of("date_add", "date_sub")) {
            scalar(name, 2, 2, always(DataType.DATE), Argument.DAY, Argument.INTEGER);
        }
        for (String name : List.of("year", "quarter", "month", "day", "weekofyear")) {
            scalar(name, 1, 1, always(DataType.INT), Argument.DAY);
        }
        for (String name : List.of("hour", "minute", "second")) {
            scalar(name, 1, 1, always(DataType.INT), Argument.MOMENT);
        }

        scalar(KEY_HASH, 1, 1, always(DataType.BIGINT), Argument.TEXT);
        scalar(NOW, 0, 0, always(DataType.TIMESTAMP), Argument.ANY);

        aggregate("count", 0, always(DataType.BIGINT), Argument.ANY);
        aggregate("sum", 1, first.andThen(Functions::summed), Argument.NUMBER);
        aggregate("avg", 1, always(DataType.UNKNOWN), Argument.NUMBER);
        aggregate("min", 1, first, Argument.ANY);
        aggregate("max", 1, first, Argument.ANY);
    }

    private Functions() {}

    public static Optional<Signature> find(String name) {
        return Optional.ofNullable(CATALOGUE.get(name));
    }

    /** Those that users can call, by name. */
    public static List<Signature> all() {
        return CATALOGUE.values().stream()
                .filter(each -> !each.name().startsWith("$"))
                .toList();
    }

    public static boolean isAggregate(Expr expression) {
        return expression instanceof Call call
                && find(call.function()).filter(Signature::aggregate).isPresent();
    }

    /** The window functions that generated SQL uses. */
    public static boolean isWindow(Call call) {
        return Set.of("first_value", "lead", "row_number", "rank").contains(call.function());
    }

    private static void scalar(
            String name, int least, int most, Function<List<Expr>, DataType> result, Argument... arguments) {
        CATALOGUE.put(name, new Signature(name, least, most, List.of(arguments), false, result));
    }

    private static void aggregate(String name, int least, Function<List<Expr>, DataType> result, Argument argument) {
        CATALOGUE.put(name, new Signature(name, least, 1, List.of(argument), true, result));
    }

    private static Function<List<Expr>, DataType> always(DataType type) {
        return arguments -> type;
    }

    private static DataType summed(DataType type) {
        if (type.isDecimal()) {
            return DataType.decimal(Math.min(DataType.MAX_PRECISION, type.precision() + 10), type.scale());
        }
        return type.isIntegral() ? DataType.BIGINT : DataType.DOUBLE;
    }

    /** The places that a call to {@code round} keeps. */
    public static int places(List<Expr> arguments) {
        if (arguments.size() == 1) {
            return 0;
        } else if (arguments.get(1) instanceof Literal literal
                && literal.value() != null
                && literal.value().matches("\\d|[12]\\d")) {
            return Integer.parseInt(literal.value());
        }
        throw TEXT.refusal("function.places");
    }

    private static DataType rounded(List<Expr> arguments) {
        DataType type = Types.of(arguments.get(0));
        int places = places(arguments);
        if (!type.isDecimal()) {
            return type;
        }
        int digits = type.integerDigits() + (places < type.scale() ? 1 : 0);
        return DataType.decimal(Math.min(DataType.MAX_PRECISION, digits + places), places);
    }
}
