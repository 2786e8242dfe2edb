package dev.asterism.exporters.sql;

import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.Cast;
import dev.asterism.model.query.Expr.Literal;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Types;
import java.util.List;
import java.util.Optional;

/** Makes Spark compute what Hive computes. A function with a stand-in in {@code spark-functions.sql} calls that. */
final class SparkFunctions {
    private static final DataType SECONDS = DataType.decimal(18, 6);

    final Helpers helpers = new Helpers("spark-functions.sql");

    Optional<String> write(Expr node, ExprWriter writer) {
        if (node instanceof Call call) {
            return call(call, writer);
        } else if (node instanceof Cast cast) {
            return cast(cast, writer);
        } else if (node instanceof Literal literal
                && literal.value() != null
                && literal.type().isDecimal()) {
            return Optional.of(writer.decimal(literal));
        }
        return Optional.empty();
    }

    private Optional<String> call(Call call, ExprWriter writer) {
        String name = call.function().equals("substring") ? "substr" : call.function();
        List<Expr> values = call.arguments();
        if (helpers.has("hive_" + name)) {
            return Optional.of(writer.call(new Call("hive_" + name, values, false)));
        }
        return Optional.ofNullable(
                switch (name) {
                    case "instr" ->
                        writer.call(new Call(
                                name,
                                values.stream()
                                        .map(SparkFunctions::inUtf16Units)
                                        .toList(),
                                false));
                    case "round", "last_day", "sign", "floor", "ceil" -> writer.cast(writer.call(call), Types.of(call));
                    case "greatest", "least" -> writer.unlessAnyIsNull(call);
                    case "array_contains" -> "coalesce(" + writer.call(call) + ", FALSE)";
                    case "add_months" -> {
                        // On Hive the last day of a month stays the last day.
                        String day = writer.operand(values.get(0));
                        String moved = writer.call(call);
                        yield writer.cast(
                                "if(" + day + " = last_day(" + day + "), last_day(" + moved + "), " + moved + ")",
                                DataType.STRING);
                    }
                    case "from_utc_timestamp" ->
                        writer.cast(
                                "TIMESTAMP_NTZ '1970-01-01' + make_dt_interval(0, 0, 0, "
                                        + writer.cast(
                                                writer.operand(values.get(0)) + " * 0.001 + "
                                                        + Functions.offsetSeconds(call),
                                                SECONDS)
                                        + ")",
                                DataType.TIMESTAMP);
                    default -> null;
                });
    }

    /** Hive counts positions in UTF-16 units, so a character such as an emoji takes two. U+FFFF stands for its second half. */
    private static Expr inUtf16Units(Expr text) {
        return new Call(
                "regexp_replace", List.of(text, Exprs.text("[\\x{10000}-\\x{10FFFF}]"), Exprs.text("$0\uFFFF")), false);
    }

    private static Optional<String> cast(Cast cast, ExprWriter writer) {
        DataType from = Types.of(cast.value());
        DataType to = cast.type();
        if (to.isText() && from.equals(DataType.BOOLEAN)) {
            return Optional.of("upper(" + writer.standard(cast) + ")");
        } else if (from.isDecimal()
                && ((to.isText() && from.scale() > 6) || (to.isIntegral() && !Types.holds(to, from)))) {
            // Spark's CAST spells a tiny decimal with an exponent, and lets a large one wrap around.
            return Optional.of("TRY_" + writer.standard(cast));
        } else if (from.isDecimal() && to.isFloating()) {
            // Needs none of the detour that it takes on Hive.
            return Optional.of(writer.standard(cast));
        }
        return Optional.empty();
    }
}
