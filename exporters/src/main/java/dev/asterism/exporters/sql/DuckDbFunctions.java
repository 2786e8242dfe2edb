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
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes DuckDB compute what Hive computes. Where a function of the same name behaves otherwise, a macro named {@code
 * hive_<function>} in {@code duckdb-macros.sql} stands in for it.
 */
final class DuckDbFunctions {
    private static final Map<String, String> RENAMED = Map.of(
            "nvl",
            "coalesce",
            "substring",
            "substr",
            Functions.KEY_HASH,
            "key_hash",
            Functions.DIV,
            "div",
            Functions.ELEMENT,
            "element",
            "sort_array",
            "list_sort");
    private static final Map<String, String> DATE_FIELDS =
            Map.of("yyyy", "%Y", "MM", "%m", "dd", "%d", "HH", "%H", "mm", "%M", "ss", "%S");

    /** Multiplying by a power of ten doubles a decimal's places; past this, too few digits are left before the point. */
    private static final int MAX_SHIFTED_SCALE = 10;

    private final Helpers macros = new Helpers("duckdb-macros.sql");

    List<String> macrosFor(List<String> statements) {
        return macros.neededBy(statements);
    }

    Optional<String> write(Expr node, ExprWriter writer) {
        if (node instanceof Call call) {
            return call(call, writer);
        } else if (node instanceof Cast cast) {
            return Optional.of(cast(cast, writer));
        } else if (node instanceof Operation operation) {
            return operation(operation, writer);
        } else if (node instanceof Literal literal
                && literal.value() != null
                && literal.type().isDecimal()) {
            return Optional.of(writer.decimal(literal));
        }
        return Optional.empty();
    }

    private Optional<String> call(Call call, ExprWriter writer) {
        if (Functions.find(call.function()).isEmpty()) {
            throw Dialect.TEXT.refusal("function.foreign", call.function(), "DuckDB");
        }
        String name = RENAMED.getOrDefault(call.function(), call.function());
        List<String> arguments = call.arguments().stream().map(writer::write).toList();
        if (name.equals(Functions.NOW)) {
            return Optional.of("current_localtimestamp()");
        } else if (name.equals("concat")) {
            // DuckDB's own concat skips NULLs.
            return Optional.of(
                    call.arguments().stream().map(writer::operand).collect(Collectors.joining(" || ", "(", ")")));
        } else if (name.equals("to_date")) {
            return Optional.of(writer.operand(call.arguments().get(0)));
        } else if (name.equals("date_format")) {
            String pattern = Literals.valueOf(call.arguments().get(1));
            String translated = Pattern.compile("yyyy|MM|dd|HH|mm|ss")
                    .matcher(pattern)
                    .replaceAll(field -> DATE_FIELDS.get(field.group()));
            return Optional.of("strftime(" + arguments.get(0) + ", " + writer.write(Exprs.text(translated)) + ")");
        } else if (name.equals("round")) {
            DataType type = Types.of(call);
            String function = type.isFloating() ? "hive_round" : "round";
            return Optional.of(writer.cast(
                    function + "(" + arguments.get(0) + ", " + Functions.places(call.arguments()) + ")", type));
        } else if (Set.of("floor", "ceil", "sign").contains(name)) {
            return Optional.of("TRY_" + writer.cast(writer.call(call), Types.of(call)));
        } else if (name.equals("greatest") || name.equals("least")) {
            return Optional.of(writer.unlessAnyIsNull(call));
        } else if (name.equals("from_utc_timestamp")) {
            int seconds = Functions.offsetSeconds(call);
            return Optional.of("(TRY(epoch_ms(" + arguments.get(0) + ")) + to_seconds(" + seconds + "))");
        } else if (name.equals("concat_ws")
                && call.arguments().stream().map(Types::of).anyMatch(DataType.TEXT_ARRAY::equals)) {
            String lists = IntStream.range(1, arguments.size())
                    .mapToObj(i -> Types.of(call.arguments().get(i)).isText()
                            ? "[" + arguments.get(i) + "]"
                            : arguments.get(i))
                    .collect(Collectors.joining(", "));
            return Optional.of("hive_join(" + arguments.get(0) + ", list_concat(" + lists + "))");
        } else if (name.equals("collect_set")) {
            return Optional.of("coalesce(list_distinct(list(" + arguments.get(0) + ")), [])");
        } else if (Set.of("regexp_extract", "regexp_replace", "split").contains(name)) {
            return Optional.of(DuckDbRegex.call(call, writer));
        } else if (macros.has("hive_" + name)) {
            return Optional.of("hive_" + name + "(" + String.join(", ", arguments) + ")");
        }
        return Optional.of(writer.call(new Call(name, call.arguments(), call.distinct())));
    }

    /** A cast that can fail gives NULL, as on Hive: the load's own check then finds the row and names its key. */
    private static String cast(Cast cast, ExprWriter writer) {
        DataType from = Types.of(cast.value());
        DataType to = cast.type();
        String value = writer.write(cast.value());
        if (to.isText()) {
            if (from.isFloating()) {
                throw Dialect.TEXT.refusal("cast.floating");
            } else if (from.equals(DataType.BOOLEAN)) {
                return "upper(" + writer.cast(value, to) + ")";
            } else if (from.isDecimal() && from.integerDigits() == 0) {
                // DuckDB leaves out the zero before the point if the type has no digit there.
                return "regexp_replace(" + writer.cast(value, to) + ", '^(-?)\\.', '\\10.')";
            }
            return writer.cast(value, to);
        }
        boolean exact = (from.isIntegral() || from.isDecimal()) && (to.isIntegral() || to.isDecimal());
        if (to.isIntegral() && (from.isFloating() || from.scale() > 0)) {
            value = "trunc(" + value + ")";
        } else if ((to.isDecimal() && from.isFloating()) || (to.isFloating() && from.isDecimal())) {
            // Hive goes through the printed digits, and so rounds differently from binary arithmetic.
            value = writer.cast(value, DataType.STRING);
        }
        boolean canFail = exact ? !Types.holds(to, from) : (from.isText() || from.isFloating());
        return (canFail ? "TRY_" : "") + writer.cast(value, to);
    }

    private static Optional<String> operation(Operation operation, ExprWriter writer) {
        List<String> operands =
                operation.operands().stream().map(writer::operand).toList();
        return switch (operation.operator()) {
            case SAME -> Optional.of("(" + operands.get(0) + " IS NOT DISTINCT FROM " + operands.get(1) + ")");
            case LIKE -> Optional.of("(" + operands.get(0) + " LIKE " + operands.get(1) + " ESCAPE '\\')");
            case RLIKE ->
                Optional.of("regexp_matches(" + operands.get(0) + ", "
                        + writer.write(DuckDbRegex.forTest(operation.operands().get(1))) + ")");
            case DIVIDE -> Optional.of(quotient(operation, operands, writer));
            case REMAINDER ->
                Optional.of(
                        writer.cast(operands.get(0) + " % nullif(" + operands.get(1) + ", 0)", Types.of(operation)));
            case PLUS, MINUS, TIMES ->
                Types.of(operation).isDecimal() ? decimalArithmetic(operation, operands, writer) : Optional.empty();
            default -> Optional.empty();
        };
    }

    /** DuckDB divides decimals in floating point. The macro cuts after one more place than needed; the cast rounds. */
    private static String quotient(Operation division, List<String> operands, ExprWriter writer) {
        DataType type = Types.of(division);
        if (!type.isDecimal()) {
            return "(" + writer.cast(operands.get(0), DataType.DOUBLE) + " / nullif(" + operands.get(1) + ", 0))";
        }
        int scale = division.operands().stream()
                .mapToInt(each -> Types.of(each).scale())
                .max()
                .orElseThrow();
        int places = type.scale() + 1;
        String digits = "hive_divide(" + operands.get(0) + ", " + operands.get(1) + ", " + scale + ", " + places + ")";
        if (scale > MAX_SHIFTED_SCALE) {
            DataType left = Types.of(division.operands().get(0));
            DataType right = Types.of(division.operands().get(1));
            digits = "hive_divide_digits(" + writer.cast(operands.get(0), left) + ", "
                    + writer.cast(operands.get(1), right) + ", " + (places + right.scale() - left.scale()) + ")";
        }
        return writer.cast(digits + " * 0." + "0".repeat(places - 1) + "1", type);
    }

    /** DuckDB keeps the product of two 18-digit decimals within 18 digits, and never drops places to stay within 38. */
    private static Optional<String> decimalArithmetic(Operation operation, List<String> operands, ExprWriter writer) {
        DataType type = Types.of(operation);
        boolean rounds = Types.exactDigits(operation).scale() > type.scale();
        boolean widens = operation.operator() == Operator.TIMES && type.precision() > 18;
        if (!rounds && !widens) {
            return Optional.empty();
        }
        DataType wide = DataType.decimal(
                DataType.MAX_PRECISION, Types.of(operation.operands().get(0)).scale());
        String exact =
                writer.cast(operands.get(0), wide) + " " + operation.operator().symbol() + " " + operands.get(1);
        return Optional.of(rounds ? writer.cast(exact, type) : "(" + exact + ")");
    }
}
