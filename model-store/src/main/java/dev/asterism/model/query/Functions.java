package dev.asterism.model.query;

import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.Literal;
import dev.asterism.model.text.Messages;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    /** Hive's {@code a DIV b}. */
    public static final String DIV = "$div";

    /** Hive's {@code array[n]}. */
    public static final String ELEMENT = "$element";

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
        /** A whole number, as a bigint. */
        WHOLE,
        /** A number, as a double. */
        REAL,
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
        PATTERN,
        /** Text written out. */
        WRITTEN,
        /** A regular expression written out. */
        REGEX,
        ARRAY,
        /** An array, or anything that can be spelled as text. */
        PARTS
    }

    public enum Kind {
        SCALAR,
        AGGREGATE,
        /** Needs OVER. */
        WINDOW
    }

    /** @param arguments the last one repeats, up to {@code most} */
    public record Signature(
            String name,
            int least,
            int most,
            List<Argument> arguments,
            Kind kind,
            Function<List<Expr>, DataType> result) {

        public Argument argument(int index) {
            return arguments.get(Math.min(index, arguments.size() - 1));
        }

        public boolean aggregate() {
            return kind == Kind.AGGREGATE;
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
        scalar("greatest", 2, many, Types::common, Argument.ALIKE);
        scalar("least", 2, many, Types::common, Argument.ALIKE);
        rewritten("isnull", 1, 1, Argument.ANY);
        rewritten("isnotnull", 1, 1, Argument.ANY);

        scalar("concat", 1, many, always(DataType.STRING), Argument.PRINTABLE);
        scalar("concat_ws", 2, many, always(DataType.STRING), Argument.PRINTABLE, Argument.PARTS);
        scalar("length", 1, 1, always(DataType.INT), Argument.TEXT);
        scalar("instr", 2, 2, always(DataType.INT), Argument.TEXT);
        scalar("replace", 3, 3, always(DataType.STRING), Argument.TEXT);
        for (String name : List.of("lower", "upper", "trim", "ltrim", "rtrim", "md5", "reverse", "initcap")) {
            scalar(name, 1, 1, always(DataType.STRING), Argument.TEXT);
        }
        for (String name : List.of("substr", "substring")) {
            scalar(name, 2, 3, always(DataType.STRING), Argument.TEXT, Argument.INTEGER);
        }
        for (String name : List.of("lpad", "rpad")) {
            scalar(name, 3, 3, always(DataType.STRING), Argument.PRINTABLE, Argument.INTEGER, Argument.PRINTABLE);
        }
        scalar("locate", 2, 3, always(DataType.INT), Argument.TEXT, Argument.TEXT, Argument.INTEGER);
        scalar("repeat", 2, 2, always(DataType.STRING), Argument.TEXT, Argument.INTEGER);
        scalar("translate", 3, 3, always(DataType.STRING), Argument.TEXT);
        scalar("find_in_set", 2, 2, always(DataType.INT), Argument.PRINTABLE, Argument.TEXT);
        scalar("substring_index", 3, 3, always(DataType.STRING), Argument.TEXT, Argument.TEXT, Argument.INTEGER);
        rewritten("space", 1, 1, Argument.INTEGER);

        scalar("regexp_extract", 2, 3, always(DataType.STRING), Argument.PRINTABLE, Argument.REGEX, Argument.CONSTANT);
        scalar("regexp_replace", 3, 3, always(DataType.STRING), Argument.PRINTABLE, Argument.REGEX, Argument.WRITTEN);
        scalar("get_json_object", 2, 2, always(DataType.STRING), Argument.TEXT, Argument.WRITTEN);

        scalar("split", 2, 2, always(DataType.TEXT_ARRAY), Argument.TEXT, Argument.REGEX);
        scalar("sort_array", 1, 1, first, Argument.ARRAY);
        scalar("size", 1, 1, always(DataType.INT), Argument.ARRAY);
        scalar("array_contains", 2, 2, always(DataType.BOOLEAN), Argument.ARRAY, Argument.TEXT);
        scalar(ELEMENT, 2, 2, always(DataType.STRING), Argument.ARRAY, Argument.INTEGER);

        scalar("abs", 1, 1, first, Argument.NUMBER);
        scalar("round", 1, 2, Functions::rounded, Argument.NUMBER, Argument.CONSTANT);
        for (String name : List.of("floor", "ceil")) {
            scalar(name, 1, 1, first.andThen(Functions::whole), Argument.NUMBER);
        }
        scalar("sign", 1, 1, first.andThen(type -> type.isDecimal() ? DataType.INT : DataType.DOUBLE), Argument.NUMBER);
        scalar("pow", 2, 2, always(DataType.DOUBLE), Argument.REAL);
        for (String name : List.of("sqrt", "exp", "ln", "log10")) {
            scalar(name, 1, 1, always(DataType.DOUBLE), Argument.REAL);
        }
        scalar(DIV, 2, 2, always(DataType.BIGINT), Argument.WHOLE);
        rewritten("pmod", 2, 2, Argument.NUMBER);
        rewritten("mod", 2, 2, Argument.NUMBER);

        scalar("to_date", 1, 2, always(DataType.DATE), Argument.DAY);
        rewritten("to_timestamp", 2, 2, Argument.ANY);
        rewritten("unix_timestamp", 0, 2, Argument.ANY);
        rewritten("from_unixtime", 1, 2, Argument.ANY);
        scalar("from_utc_timestamp", 2, 2, always(DataType.TIMESTAMP), Argument.WHOLE, Argument.WRITTEN);
        scalar("add_months", 2, 2, always(DataType.STRING), Argument.DAY, Argument.INTEGER);
        scalar("months_between", 2, 2, always(DataType.DOUBLE), Argument.MOMENT);
        rewritten("trunc", 2, 2, Argument.DAY, Argument.WRITTEN);
        rewritten("next_day", 2, 2, Argument.DAY, Argument.WRITTEN);
        scalar("last_day", 1, 1, always(DataType.STRING), Argument.DAY);
        scalar("datediff", 2, 2, always(DataType.INT), Argument.DAY);
        scalar("date_format", 2, 2, always(DataType.STRING), Argument.MOMENT, Argument.PATTERN);
        for (String name : List.of("date_add", "date_sub")) {
            scalar(name, 2, 2, always(DataType.DATE), Argument.DAY, Argument.INTEGER);
        }
        for (String name : List.of("year", "quarter", "month", "day", "weekofyear", "dayofweek")) {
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
        aggregate("collect_set", 1, always(DataType.TEXT_ARRAY), Argument.PRINTABLE);

        for (String name : List.of("row_number", "rank", "dense_rank")) {
            add(Kind.WINDOW, name, 0, 0, always(DataType.INT), Argument.ANY);
        }
        add(Kind.WINDOW, "ntile", 1, 1, always(DataType.INT), Argument.CONSTANT);
        for (String name : List.of("lag", "lead")) {
            add(Kind.WINDOW, name, 1, 3, first, Argument.ALIKE, Argument.CONSTANT, Argument.ALIKE);
        }
        for (String name : List.of("first_value", "last_value")) {
            add(Kind.WINDOW, name, 1, 1, first, Argument.ANY);
        }

        alias("ifnull", "nvl");
        alias("lcase", "lower");
        alias("ucase", "upper");
        alias("char_length", "length");
        alias("ceiling", "ceil");
        alias("power", "pow");
        alias("dayofmonth", "day");
    }

    private Functions() {}

    public static Optional<Signature> find(String name) {
        return Optional.ofNullable(CATALOGUE.get(name));
    }

    /** Those that users can call, by name. */
    public static List<Signature> all() {
        return CATALOGUE.values().stream()
                .distinct()
                .filter(each -> !each.name().startsWith("$"))
                .toList();
    }

    public static boolean isAggregate(Expr expression) {
        return expression instanceof Call call
                && find(call.function()).filter(Signature::aggregate).isPresent();
    }

    public static boolean isWindow(Call call) {
        return find(call.function())
                .filter(known -> known.kind() == Kind.WINDOW)
                .isPresent();
    }

    private static void scalar(
            String name, int least, int most, Function<List<Expr>, DataType> result, Argument... arguments) {
        add(Kind.SCALAR, name, least, most, result, arguments);
    }

    /** {@link Checker} writes it in terms of other functions, so no dialect meets it. */
    private static void rewritten(String name, int least, int most, Argument... arguments) {
        scalar(name, least, most, always(DataType.UNKNOWN), arguments);
    }

    /** {@link Checker} writes the function's main name. */
    private static void alias(String alias, String name) {
        CATALOGUE.put(alias, find(name).orElseThrow());
    }

    private static void add(
            Kind kind, String name, int least, int most, Function<List<Expr>, DataType> result, Argument... arguments) {
        CATALOGUE.put(name, new Signature(name, least, most, List.of(arguments), kind, result));
    }

    private static void aggregate(String name, int least, Function<List<Expr>, DataType> result, Argument argument) {
        add(Kind.AGGREGATE, name, least, 1, result, argument);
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

    private static DataType whole(DataType type) {
        return type.isDecimal()
                ? DataType.decimal(Math.min(DataType.MAX_PRECISION, type.integerDigits() + 1), 0)
                : DataType.BIGINT;
    }

    /** How far the zone in a call to {@code from_utc_timestamp} is ahead of UTC. */
    public static int offsetSeconds(Call call) {
        return ZoneId.of(Literals.valueOf(call.arguments().get(1)))
                .getRules()
                .getOffset(Instant.EPOCH)
                .getTotalSeconds();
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
