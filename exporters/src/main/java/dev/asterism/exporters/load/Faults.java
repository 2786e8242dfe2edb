package dev.asterism.exporters.load;

import static dev.asterism.model.query.Exprs.and;
import static dev.asterism.model.query.Exprs.call;
import static dev.asterism.model.query.Exprs.isNotNull;
import static dev.asterism.model.query.Exprs.isNull;
import static dev.asterism.model.query.Exprs.not;
import static dev.asterism.model.query.Exprs.number;
import static dev.asterism.model.query.Exprs.op;
import static dev.asterism.model.query.Exprs.or;
import static dev.asterism.model.query.Exprs.text;

import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.Case;
import dev.asterism.model.query.Expr.Cast;
import dev.asterism.model.query.Expr.Literal;
import dev.asterism.model.query.Expr.Operation;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Types;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Where Hive would silently give NULL, cut a value or let it wrap around. Each method takes a checked expression and
 * returns the condition under which that happens, which is {@link Exprs#FALSE} if it never can.
 */
public final class Faults {
    private Faults() {}

    public static Expr of(Expr value) {
        if (value instanceof Case choice) {
            return ofBranches(choice.branches(), choice.otherwise());
        } else if (value instanceof Call call && call.function().equals("if")) {
            List<Expr> parts = call.arguments();
            return ofBranches(List.of(new Expr.When(parts.get(0), parts.get(1))), parts.get(2));
        } else if (value instanceof Call call && Set.of("coalesce", "nvl").contains(call.function())) {
            return ofBranches(
                    call.arguments().stream()
                            .map(each -> new Expr.When(isNotNull(each), each))
                            .toList(),
                    Exprs.NULL);
        } else if (value instanceof Call call && Functions.isAggregate(call)) {
            return ofAggregate(call);
        } else if (value instanceof Expr.Over over) {
            return ofWindow(over);
        } else if (value instanceof Operation chain
                && (chain.operator() == Operator.AND || chain.operator() == Operator.OR)) {
            return ofChain(chain);
        }
        List<Expr> faults =
                new ArrayList<>(value.children().stream().map(Faults::of).toList());
        if (value instanceof Cast cast) {
            faults.add(ofCast(cast));
        } else if (value instanceof Operation operation && operation.operator().isArithmetic()) {
            faults.add(ofArithmetic(operation));
        } else if (value instanceof Call call) {
            faults.add(FunctionFaults.of(call));
        }
        return or(faults);
    }

    /** Also where storing the value in a column of the type would drop digits that the user did not ask to round. */
    static Expr ofStoring(Expr value, DataType type) {
        Expr stored = Checker.convert(value, type);
        DataType from = Types.of(value);
        boolean quotient = value.all(Operation.class).anyMatch(each -> each.operator() == Operator.DIVIDE);
        Expr drops = Exprs.FALSE;
        if (type.isIntegral()
                ? from.isFloating() || from.scale() > 0
                : type.isDecimal() && from.scale() > type.scale() && !quotient) {
            drops = op(Operator.NOT_EQUAL, stored, value);
        } else if (type.isDecimal() && from.isText()) {
            drops = op(Operator.RLIKE, value, text("\\.[0-9]{" + type.scale() + "}0*[1-9]"));
        }
        return or(of(stored), drops);
    }

    /** True for the group if it is for any row. */
    static Expr inAnyRow(Expr fault) {
        return inAnyRow(fault, call -> call);
    }

    private static Expr inAnyRow(Expr fault, Function<Call, Expr> applied) {
        return fault.equals(Exprs.FALSE)
                ? fault
                : Exprs.equal(applied.apply(call("max", Exprs.when(fault, number(1), number(0)))), number(1));
    }

    /** A branch that is not taken cannot fail. */
    private static Expr ofBranches(List<Expr.When> branches, Expr otherwise) {
        List<Expr.When> faults = new ArrayList<>();
        for (Expr.When branch : branches) {
            if (!of(branch.condition()).equals(Exprs.FALSE)) {
                faults.add(new Expr.When(of(branch.condition()), Exprs.TRUE));
            }
            faults.add(new Expr.When(branch.condition(), of(branch.result())));
        }
        Expr last = of(otherwise);
        boolean safe = last.equals(Exprs.FALSE)
                && faults.stream().allMatch(each -> each.result().equals(Exprs.FALSE));
        return safe ? Exprs.FALSE : new Case(faults, last);
    }

    /** {@code x RLIKE '^[0-9]+$' AND CAST(x AS int) > 0} is safe: a part that settles the result hides the others. */
    private static Expr ofChain(Operation chain) {
        Expr any = or(chain.operands().stream().map(Faults::of).toList());
        List<Expr> safe = chain.operands().stream()
                .filter(each -> of(each).equals(Exprs.FALSE))
                .toList();
        if (any.equals(Exprs.FALSE) || safe.isEmpty()) {
            return any;
        }
        return Exprs.when(chain.operator() == Operator.AND ? not(and(safe)) : or(safe), Exprs.FALSE, any);
    }

    private static Expr ofAggregate(Call aggregate) {
        Expr rows = inAnyRow(or(aggregate.arguments().stream().map(Faults::of).toList()));
        return or(rows, ofSum(aggregate, call -> call));
    }

    /** A value that fails moves the ranks and totals of its whole partition, so each row of that has the fault. */
    private static Expr ofWindow(Expr.Over over) {
        Expr rows = inAnyRow(
                or(over.children().stream().map(Faults::of).toList()),
                call -> new Expr.Over(call, over.partitionBy(), List.of()));
        return or(rows, ofSum(over.call(), over::withCall));
    }

    /** Only a sum that has all 38 digits can overflow. Hive's running sums go on after that, so it is foreseen. */
    private static Expr ofSum(Call sum, Function<Call, Expr> applied) {
        if (!sum.function().equals("sum") || Types.of(sum).precision() < DataType.MAX_PRECISION) {
            return Exprs.FALSE;
        }
        Expr magnitude = call("abs", Checker.convert(sum.arguments().get(0), DataType.DOUBLE));
        return nearLimit(applied.apply(call("sum", magnitude)), Types.of(sum));
    }

    static Expr ofCast(Cast cast) {
        Expr value = cast.value();
        DataType from = Types.of(value);
        DataType to = cast.type();
        Expr lost = and(isNotNull(value), isNull(cast));
        if (value instanceof Expr.Parameter) {
            return Exprs.FALSE;
        } else if (to.isText()) {
            boolean fits = to.precision() == 0 || (from.precision() > 0 && from.precision() <= to.precision());
            return fits ? Exprs.FALSE : op(Operator.GREATER, call("length", value), number(to.precision()));
        } else if (from.isText()) {
            return or(lost, misspelled(cast), to.equals(DataType.TIMESTAMP) ? skipped(cast) : Exprs.FALSE);
        } else if (from.isOpen()) {
            return lost;
        } else if (to.isIntegral() && from.isIntegral()) {
            return bits(value) < to.bits() || Types.holds(to, from) ? Exprs.FALSE : outside(value, to);
        } else if (to.isIntegral() && from.isFloating()) {
            return not(op(
                    Operator.LESS,
                    call("abs", value),
                    new Literal(DataType.DOUBLE, Double.toString(Math.scalb(1.0, to.bits())))));
        } else if ((to.isIntegral() || to.isDecimal()) && from.isNumeric()) {
            boolean fits = !from.isFloating()
                    && (Types.holds(to, from) || to.integerDigits() > from.integerDigits() || fitsAsWritten(value, to));
            return fits ? Exprs.FALSE : lost;
        }
        return Exprs.FALSE;
    }

    private static boolean fitsAsWritten(Expr value, DataType type) {
        return value instanceof Literal literal
                && literal.value() != null
                && new BigDecimal(literal.value())
                                .abs()
                                .add(BigDecimal.ONE)
                                .compareTo(BigDecimal.TEN.pow(type.integerDigits() - (type.isIntegral() ? 1 : 0)))
                        < 0;
    }

    /** Text that some engine would accept, and another refuse or read as something else. */
    private static Expr misspelled(Cast cast) {
        Expr value = cast.value();
        DataType to = cast.type();
        if (to.equals(DataType.BOOLEAN)) {
            return not(op(Operator.IN, call("lower", value), text("true"), text("false")));
        }
        String form = to.isIntegral()
                ? "[+-]?[0-9]+"
                : to.isNumeric()
                        ? "[+-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)" + (to.isFloating() ? "([eE][+-]?[0-9]+)?" : "")
                        : "[0-9]{4}-[0-9]{2}-[0-9]{2}( ([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]{1,6})?)?";
        return not(op(Operator.RLIKE, value, text("^" + form + "\\z")));
    }

    /** Hive and Spark move a time from the hour that summer time skips in their zone, when they print or store it. */
    private static Expr skipped(Cast cast) {
        Expr minute = call("concat", call("date_format", cast, text("yyyy-MM-dd HH:mm")), text("%"));
        return and(op(Operator.LIKE, cast.value(), text("%:%")), not(op(Operator.LIKE, cast.value(), minute)));
    }

    static Expr ofArithmetic(Operation operation) {
        DataType type = Types.of(operation);
        if (type.isIntegral() && bits(operation) >= type.bits() && operation.operator() != Operator.REMAINDER) {
            List<Expr> exact = operation.operands().stream()
                    .map(each -> Checker.convert(each, DataType.BIGINT.asDecimal()))
                    .toList();
            return outside(new Operation(operation.operator(), exact), type);
        }
        if (!type.isDecimal()
                || operation.operands().size() == 1
                || Types.exactDigits(operation).integer() <= type.integerDigits()) {
            return Exprs.FALSE;
        }
        // Hive's planner assumes that arithmetic on values is never NULL, so the overflow is foreseen, not looked for.
        Expr estimate = operation.mapChildren(operand -> Checker.convert(operand, DataType.DOUBLE));
        return nearLimit(call("abs", estimate), type);
    }

    private static Expr nearLimit(Expr magnitude, DataType decimal) {
        return op(Operator.GREATER, magnitude, new Literal(DataType.DOUBLE, "0.999999E" + decimal.integerDigits()));
    }

    private static Expr outside(Expr value, DataType integral) {
        long highest = (1L << integral.bits()) - 1;
        return or(op(Operator.LESS, value, number(-highest - 1)), op(Operator.GREATER, value, number(highest)));
    }

    /** The whole number's magnitude is at most two to this power. */
    private static int bits(Expr value) {
        if (value instanceof Literal literal) {
            return literal.value() == null
                    ? 0
                    : new BigInteger(literal.value()).abs().bitLength();
        } else if (value instanceof Cast cast && Types.of(cast.value()).isIntegral()) {
            return Math.min(bits(cast.value()), cast.type().bits());
        } else if (value instanceof Operation operation) {
            List<Integer> operands =
                    operation.operands().stream().map(Faults::bits).toList();
            return switch (operation.operator()) {
                case TIMES -> operands.get(0) + operands.get(1);
                case PLUS, MINUS -> Math.max(operands.get(0), operands.get(1)) + 1;
                default -> operands.get(0);
            };
        }
        return Types.of(value).bits();
    }
}
