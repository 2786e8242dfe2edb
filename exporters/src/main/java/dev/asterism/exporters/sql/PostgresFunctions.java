package dev.asterism.exporters.sql;

import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.Cast;
import dev.asterism.model.query.Expr.Literal;
import dev.asterism.model.query.Expr.Operation;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Literals;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Types;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Makes PostgreSQL compute what Hive computes. A function is either known to be the same, or written out here, or has
 * a stand-in named {@code hive_<function>} in {@code postgres-functions.sql}. Any other is refused.
 */
final class PostgresFunctions {
    private static final String ENGINE = "PostgreSQL";
    private static final String BOXED = "$boxed";
    private static final Set<String> SAME = Set.of(
            "coalesce",
            "nullif",
            "length",
            "md5",
            "trim",
            "ltrim",
            "rtrim",
            "abs",
            "count",
            "first_value",
            "last_value",
            "lag",
            "lead",
            "row_number",
            "rank",
            "dense_rank",
            "ntile",
            "reverse",
            "repeat",
            "translate");
    private static final Map<String, String> RENAMED = Map.of(
            "nvl", "coalesce", "substring", "substr", Functions.KEY_HASH, "key_hash", Functions.ELEMENT, "element");
    private static final Map<String, String> DATE_FIELDS =
            Map.of("yyyy", "YYYY", "MM", "MM", "dd", "DD", "HH", "HH24", "mm", "MI", "ss", "SS");
    private static final Pattern DATE_PART = Pattern.compile("yyyy|MM|dd|HH|mm|ss|[^A-Za-z]+");

    final Helpers helpers = new Helpers("postgres-functions.sql");

    Optional<String> write(Expr node, ExprWriter writer) {
        if (node instanceof Call call) {
            return Optional.of(call(call, writer));
        } else if (node instanceof Cast cast) {
            return Optional.of(cast(cast, writer));
        } else if (node instanceof Operation operation) {
            return operation(operation, writer);
        } else if (node instanceof Literal literal && literal.value() != null) {
            if (literal.type().isDecimal()) {
                return Optional.of(writer.decimal(literal));
            } else if (literal.type().isFloating()) {
                return Optional.of(writer.cast(literal.value(), literal.type()));
            }
        }
        return Optional.empty();
    }

    /** Text is ordered and matched as on Hive, whatever the database's collation. */
    static String byCodePoint(Expr value, ExprWriter writer) {
        return writer.operand(value) + (Types.of(value).isText() ? " COLLATE \"C\"" : "");
    }

    /**
     * A join on IS NOT DISTINCT FROM compares every pair of rows, and a full one is refused. Arrays are equal under the
     * same rule, and can be hashed.
     */
    static Expr hashable(Expr node) {
        if (!(node instanceof Operation same) || same.operator() != Operator.SAME) {
            return node;
        }
        Expr type = Exprs.nullOf(Types.common(same.operands()));
        return Types.of(type).isOpen()
                ? node
                : new Operation(
                        Operator.EQUAL,
                        same.operands().stream()
                                .<Expr>map(each -> new Call(BOXED, List.of(each, type), false))
                                .toList());
    }

    private String call(Call call, ExprWriter writer) {
        String name = RENAMED.getOrDefault(call.function(), call.function());
        List<Expr> values = call.arguments();
        if (SAME.contains(name)) {
            return writer.call(new Call(name, values, call.distinct()));
        }
        List<String> arguments = values.stream().map(writer::operand).toList();
        if (Set.of("regexp_extract", "regexp_replace", "split").contains(name)) {
            return PostgresRegex.call(call, writer);
        }
        if (helpers.has("hive_" + name)) {
            return "pg_temp.hive_" + name + "(" + String.join(", ", arguments) + ")";
        }
        DataType type = Types.of(call);
        return switch (name) {
            case Functions.NOW -> "localtimestamp";
            case BOXED -> "CAST(ARRAY[" + arguments.get(0) + "] AS " + bare(Types.of(values.get(1))) + "[])";
            case "if" -> writer.write(Exprs.when(values.get(0), values.get(1), values.get(2)));
            case "concat" -> "(" + String.join(" || ", arguments) + ")";
            case "concat_ws" -> join(call, writer);
            case "collect_set" ->
                "coalesce(array_remove(array_agg(DISTINCT " + writer.cast(arguments.get(0), DataType.STRING)
                        + "), NULL), '{}')";
            case "greatest", "least" -> writer.unlessAnyIsNull(call);
            case Functions.DIV -> "(" + arguments.get(0) + " / " + arguments.get(1) + ")";
            case "floor", "ceil", "sign" ->
                convert(writer.call(call), Types.of(values.get(0)).isFloating() ? DataType.DOUBLE : type, type, writer);
            case "from_utc_timestamp" ->
                "pg_temp.from_millis(" + arguments.get(0) + ", " + Functions.offsetSeconds(call) + ")";
            case "to_date" -> arguments.get(0);
            case "date_add" -> "(" + arguments.get(0) + " + " + arguments.get(1) + ")";
            case "date_sub", "datediff" -> "(" + arguments.get(0) + " - " + arguments.get(1) + ")";
            case "year", "quarter", "month", "day", "hour", "minute" -> field(name, arguments.get(0));
            case "weekofyear" -> field("week", arguments.get(0));
            case "date_format" -> "to_char(" + arguments.get(0) + ", " + writer.write(datePattern(values.get(1))) + ")";
            case "round" -> round(arguments.get(0), Functions.places(values), type, writer);
            // A sum of floats would be a float.
            case "sum" ->
                aggregate(
                        "SUM",
                        call,
                        Types.of(values.get(0)).equals(DataType.FLOAT)
                                ? writer.cast(arguments.get(0), type)
                                : writer.write(values.get(0)));
            case "min", "max" -> extreme(call, writer);
            default ->
                throw Functions.find(name).isPresent()
                        ? Dialect.TEXT.refusal("function.lacking", name, ENGINE)
                        : Dialect.TEXT.refusal("function.foreign", name, ENGINE);
        };
    }

    private static String join(Call call, ExprWriter writer) {
        List<Expr> parts = call.arguments().subList(1, call.arguments().size());
        if (parts.stream().allMatch(part -> Types.of(part).isText())) {
            return writer.call(call);
        }
        return parts.stream()
                .map(part -> Types.of(part).isText()
                        ? "ARRAY[" + writer.cast(writer.write(part), DataType.STRING) + "]"
                        : writer.operand(part))
                .collect(Collectors.joining(
                        " || ",
                        "concat_ws(" + writer.write(call.arguments().get(0)) + ", VARIADIC ARRAY[NULL] || ",
                        ")"));
    }

    private static String aggregate(String name, Call call, String argument) {
        return name + (call.distinct() ? "(DISTINCT " : "(") + argument + ")";
    }

    private static String extreme(Call call, ExprWriter writer) {
        Expr value = call.arguments().get(0);
        boolean least = call.function().equals("min");
        return switch (Types.of(value).kind()) {
            case BOOLEAN -> aggregate(least ? "BOOL_AND" : "BOOL_OR", call, writer.write(value));
            case BINARY -> throw Dialect.TEXT.refusal("function.lacking", call.function() + "(binary)", ENGINE);
            default -> aggregate(least ? "MIN" : "MAX", call, byCodePoint(value, writer));
        };
    }

    private static String field(String name, String moment) {
        return "CAST(extract(" + name + " FROM " + moment + ") AS integer)";
    }

    private static Expr datePattern(Expr pattern) {
        return Exprs.text(DATE_PART
                .matcher(Literals.valueOf(pattern))
                .replaceAll(part -> Matcher.quoteReplacement(DATE_FIELDS.getOrDefault(
                        part.group(),
                        // Quoted, since even a digit or a comma can be part of a field's name.
                        "\"" + part.group().replaceAll("[\"\\\\]", "\\\\$0") + "\""))));
    }

    private static String round(String value, int places, DataType type, ExprWriter writer) {
        if (type.isFloating()) {
            return writer.cast("round(" + printed(value) + ", " + places + ")", type);
        }
        return type.isIntegral() ? value : "round(" + value + ", " + places + ")";
    }

    /** Hive goes through all the digits that a floating-point number prints as; a direct cast keeps only fifteen. */
    private static String printed(String floating) {
        return "CAST(CAST(" + floating + " AS text) AS numeric)";
    }

    /** Without a length, which a cast would cut to. */
    private static String bare(DataType type) {
        return type.isDecimal() ? "numeric" : Dialect.postgres().type(type.isText() ? DataType.STRING : type);
    }

    /** A cast that can fail gives NULL, as on Hive: the load's own check then finds the row and names its key. */
    private static String cast(Cast cast, ExprWriter writer) {
        DataType from = Types.of(cast.value());
        DataType to = cast.type();
        String value = writer.write(cast.value());
        if (to.isText()) {
            return switch (from.kind()) {
                case FLOAT, DOUBLE -> throw Dialect.TEXT.refusal("cast.floating");
                case BOOLEAN -> "CASE " + value + " WHEN TRUE THEN 'TRUE' WHEN FALSE THEN 'FALSE' END";
                case DATE -> "to_char(" + writer.cast(value, DataType.TIMESTAMP) + ", 'YYYY-MM-DD')";
                case TIMESTAMP -> "pg_temp.spell_timestamp(" + value + ")";
                default -> writer.cast(value, DataType.STRING);
            };
        } else if (to.equals(DataType.BOOLEAN) && !from.equals(to)) {
            return from.isText()
                    ? "pg_temp.read_boolean(" + value + ")"
                    : "(" + writer.operand(cast.value()) + " <> 0)";
        } else if (from.equals(DataType.BOOLEAN) && to.isIntegral()) {
            return writer.cast(writer.cast(value, DataType.INT), to);
        } else if (from.isText() && to.isTemporal() && !(cast.value() instanceof Expr.Parameter)) {
            return writer.cast("pg_temp.read_timestamp(" + value + ")", to);
        } else if (!to.isNumeric() || from.isOpen()) {
            return writer.cast(value, to);
        }
        return convert(value, from, to, writer);
    }

    /** Text or a number as a number of the type. */
    private static String convert(String given, DataType from, DataType to, ExprWriter writer) {
        String value = given;
        if (from.isText()) {
            value = "pg_temp.read_number(" + value + ")";
        } else if (from.isFloating() && !to.isFloating()) {
            value = printed(value);
        }
        if (to.isFloating() || (!from.isText() && !from.isFloating() && Types.holds(to, from))) {
            return writer.cast(value, to);
        }
        return writer.cast(
                to.isIntegral()
                        ? "pg_temp.fit_integer(" + value + ", " + to.bits() + ")"
                        : "pg_temp.fit_decimal(" + value + ", " + to.precision() + ", " + to.scale() + ")",
                to);
    }

    private static Optional<String> operation(Operation operation, ExprWriter writer) {
        Operator operator = operation.operator();
        List<Expr> operands = operation.operands();
        Expr first = operands.get(0);
        return Optional.ofNullable(
                switch (operator) {
                    case SAME ->
                        "(" + writer.operand(first) + " IS NOT DISTINCT FROM " + writer.operand(operands.get(1)) + ")";
                    case RLIKE ->
                        "(" + byCodePoint(first, writer) + " ~ " + writer.write(PostgresRegex.of(operands.get(1)))
                                + ")";
                    case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL, BETWEEN ->
                        Types.of(first).isText()
                                ? operands.stream()
                                        .skip(1)
                                        .map(writer::operand)
                                        .collect(Collectors.joining(
                                                " AND ",
                                                "(" + byCodePoint(first, writer) + " " + operator.symbol() + " ",
                                                ")"))
                                : null;
                    case DIVIDE, REMAINDER -> division(operation, writer);
                    // A numeric has no limit of 38 digits, so it never drops places to stay within them.
                    case PLUS, MINUS, TIMES ->
                        Types.of(operation).isDecimal()
                                        && Types.exactDigits(operation).scale()
                                                > Types.of(operation).scale()
                                ? "round(" + writer.standard(operation) + ", "
                                        + Types.of(operation).scale() + ")"
                                : null;
                    default -> null;
                });
    }

    private static String division(Operation division, ExprWriter writer) {
        DataType type = Types.of(division);
        Expr dividend = division.operands().get(0);
        String divisor = "nullif(" + writer.write(division.operands().get(1)) + ", 0)";
        if (division.operator() == Operator.REMAINDER) {
            if (type.isFloating()) {
                throw Dialect.TEXT.refusal("function.lacking", "double % double", ENGINE);
            }
            return "(" + writer.operand(dividend) + " % " + divisor + ")";
        } else if (!type.isDecimal()) {
            return "(" + writer.cast(writer.write(dividend), DataType.DOUBLE) + " / " + divisor + ")";
        }
        // A quotient has as many places as its dividend. With these, rounding twice cannot differ from rounding once.
        int places = type.scale() + 2 * DataType.MAX_PRECISION + 1;
        return "round(round(" + writer.write(dividend) + ", " + places + ") / " + divisor + ", " + type.scale() + ")";
    }
}
