package dev.asterism.model.query;

import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.Case;
import dev.asterism.model.query.Expr.Literal;
import dev.asterism.model.query.Expr.Operation;
import dev.asterism.model.query.Expr.When;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/** Short ways to build expressions. */
public final class Exprs {
    public static final Literal NULL = new Literal(DataType.VOID, null);
    public static final Literal TRUE = new Literal(DataType.BOOLEAN, "true");
    public static final Literal FALSE = new Literal(DataType.BOOLEAN, "false");

    private Exprs() {}

    public static Literal text(String value) {
        return new Literal(DataType.STRING, value);
    }

    public static Literal date(LocalDate value) {
        return new Literal(DataType.DATE, value.toString());
    }

    public static Literal number(long value) {
        return number(BigDecimal.valueOf(value));
    }

    /** An int or a bigint if written without a point; else a decimal, whose type has no trailing zeros, as in Hive. */
    public static Literal number(BigDecimal value) {
        int bits = value.toBigInteger().bitLength();
        if (value.scale() <= 0 && bits <= DataType.BIGINT.bits()) {
            return new Literal(bits > DataType.INT.bits() ? DataType.BIGINT : DataType.INT, value.toPlainString());
        }
        BigDecimal shortest = new BigDecimal(value.stripTrailingZeros().toPlainString());
        DataType type = DataType.decimal(Math.max(shortest.precision(), shortest.scale()), shortest.scale());
        return new Literal(type, value.toPlainString());
    }

    public static Literal nullOf(DataType type) {
        return new Literal(type, null);
    }

    public static Operation op(Operator operator, Expr... operands) {
        return new Operation(operator, List.of(operands));
    }

    public static Call call(String function, Expr... arguments) {
        return new Call(function, List.of(arguments), false);
    }

    public static Expr equal(Expr left, Expr right) {
        return op(Operator.EQUAL, left, right);
    }

    public static Expr not(Expr condition) {
        return op(Operator.NOT, condition);
    }

    public static Expr isNull(Expr value) {
        return op(Operator.IS_NULL, value);
    }

    public static Expr isNotNull(Expr value) {
        return op(Operator.IS_NOT_NULL, value);
    }

    public static Expr and(Expr... conditions) {
        return and(List.of(conditions));
    }

    /** {@link #TRUE} if there are none. */
    public static Expr and(List<? extends Expr> conditions) {
        return chain(Operator.AND, TRUE, conditions);
    }

    /** The conditions that all have to hold; none for {@link #TRUE}. */
    public static List<Expr> conjuncts(Expr condition) {
        if (condition instanceof Operation chain && chain.operator() == Operator.AND) {
            return chain.operands().stream()
                    .flatMap(each -> conjuncts(each).stream())
                    .toList();
        }
        return condition.equals(TRUE) ? List.of() : List.of(condition);
    }

    public static Expr or(Expr... conditions) {
        return or(List.of(conditions));
    }

    /** {@link #FALSE} if there are none. */
    public static Expr or(List<? extends Expr> conditions) {
        return chain(Operator.OR, FALSE, conditions);
    }

    private static Expr chain(Operator operator, Expr neutral, List<? extends Expr> conditions) {
        List<Expr> operands = conditions.stream()
                .flatMap(each -> each instanceof Operation same && same.operator() == operator
                        ? same.operands().stream()
                        : Stream.<Expr>of(each))
                .filter(each -> !each.equals(neutral))
                .distinct()
                .toList();
        if (operands.size() < 2) {
            return operands.isEmpty() ? neutral : operands.get(0);
        }
        return new Operation(operator, operands);
    }

    public static Expr when(Expr condition, Expr result, Expr otherwise) {
        return new Case(List.of(new When(condition, result)), otherwise);
    }
}
