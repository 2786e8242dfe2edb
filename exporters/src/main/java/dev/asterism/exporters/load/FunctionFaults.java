package dev.asterism.exporters.load;

import static dev.asterism.model.query.Exprs.and;
import static dev.asterism.model.query.Exprs.call;
import static dev.asterism.model.query.Exprs.equal;
import static dev.asterism.model.query.Exprs.not;
import static dev.asterism.model.query.Exprs.number;
import static dev.asterism.model.query.Exprs.op;
import static dev.asterism.model.query.Exprs.or;
import static dev.asterism.model.query.Exprs.text;

import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.Literal;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Types;

/** The {@link Faults} of the catalogue's functions themselves, given arguments that are right. */
final class FunctionFaults {
    /** From 0001-01-02 to 9999-12-30, so that no zone leads out of the years that every engine has. */
    private static final long FIRST_MILLISECOND = -62_135_510_400_000L;

    private static final long LAST_MILLISECOND = 253_402_214_399_999L;

    private FunctionFaults() {}

    static Expr of(Call call) {
        if (call.arguments().isEmpty()) {
            return Exprs.FALSE;
        }
        Expr first = call.arguments().get(0);
        Expr last = call.arguments().get(call.arguments().size() - 1);
        return switch (call.function()) {
            case "abs" -> Types.of(call).isIntegral() ? Faults.ofArithmetic(op(Operator.NEGATE, first)) : Exprs.FALSE;
            case "floor", "ceil" ->
                Types.of(first).isFloating() ? Faults.ofCast(new Expr.Cast(first, DataType.BIGINT)) : Exprs.FALSE;
            case Functions.DIV -> and(op(Operator.LESS, first, number(-Long.MAX_VALUE)), equal(last, number(-1)));
            case "sqrt" -> op(Operator.LESS, first, number(0));
            case "ln", "log10" -> op(Operator.LESS_OR_EQUAL, first, number(0));
            case "pow", "exp" ->
                not(op(
                        Operator.LESS_OR_EQUAL,
                        call("abs", call),
                        new Literal(DataType.DOUBLE, Double.toString(Double.MAX_VALUE))));
            case "lpad", "rpad" ->
                or(
                        op(Operator.LESS, call.arguments().get(1), number(0)),
                        equal(last, text("")),
                        equal(call("instr", call, first), number(0)));
            case "get_json_object" ->
                and(Exprs.isNotNull(first), Exprs.isNull(call("get_json_object", first, text("$"))));
            case "from_utc_timestamp" ->
                not(op(Operator.BETWEEN, first, number(FIRST_MILLISECOND), number(LAST_MILLISECOND)));
            default -> Exprs.FALSE;
        };
    }
}
