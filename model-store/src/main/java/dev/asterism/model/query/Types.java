package dev.asterism.model.query;

import dev.asterism.model.query.DataType.Kind;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.Case;
import dev.asterism.model.query.Expr.Cast;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Expr.Literal;
import dev.asterism.model.query.Expr.Operation;
import dev.asterism.model.query.Expr.Over;
import dev.asterism.model.query.Expr.Parameter;
import dev.asterism.model.text.Messages;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** The types that Hive gives to expressions whose references are {@link ColumnRef}s. */
public final class Types {
    private static final Messages TEXT = Messages.of(Types.class);
    private static final int MIN_ADJUSTED_SCALE = 6;

    private Types() {}

    public static DataType of(Expr expression) {
        if (expression instanceof Literal literal) {
            return literal.type();
        } else if (expression instanceof ColumnRef column) {
            return column.type();
        } else if (expression instanceof Parameter) {
            return DataType.STRING;
        } else if (expression instanceof Cast cast) {
            return cast.type();
        } else if (expression instanceof Over over) {
            return of(over.call());
        } else if (expression instanceof Call call) {
            return Functions.find(call.function())
                    .map(known -> known.resultOf(call))
                    .orElse(DataType.UNKNOWN);
        } else if (expression instanceof Case choice) {
            return common(
                    Stream.concat(choice.branches().stream().map(Expr.When::result), Stream.of(choice.otherwise()))
                            .toList());
        } else if (expression instanceof Operation operation) {
            return operation.operator().isArithmetic() ? arithmetic(operation) : DataType.BOOLEAN;
        }
        throw new IllegalArgumentException("Not resolved: " + expression);
    }

    /** The one type that holds all the values. Refuses a mixture such as text and numbers. */
    public static DataType common(List<Expr> values) {
        return values.stream().map(Types::of).reduce(DataType.VOID, Types::common);
    }

    private static DataType common(DataType left, DataType right) {
        if (left.equals(right) || right.kind() == Kind.VOID) {
            return left;
        } else if (left.kind() == Kind.VOID) {
            return right;
        } else if (left.isOpen() || right.isOpen()) {
            return DataType.UNKNOWN;
        } else if (left.isText() && right.isText()) {
            return DataType.STRING;
        } else if (left.isTemporal() && right.isTemporal()) {
            return DataType.TIMESTAMP;
        } else if (!left.isNumeric() || !right.isNumeric()) {
            throw TEXT.refusal("type.mixed", left, right);
        } else if (left.isFloating() || right.isFloating()) {
            return DataType.DOUBLE;
        } else if (left.isIntegral() && right.isIntegral()) {
            return left.bits() > right.bits() ? left : right;
        }
        int scale = Math.max(left.scale(), right.scale());
        int digits = Math.max(left.integerDigits(), right.integerDigits());
        return DataType.decimal(Math.min(DataType.MAX_PRECISION, digits + scale), scale);
    }

    /** Whether every number of one exact type is a value of the other. */
    public static boolean holds(DataType wide, DataType narrow) {
        if (wide.isIntegral()) {
            return narrow.isIntegral()
                    ? wide.bits() >= narrow.bits()
                    : narrow.scale() == 0 && narrow.integerDigits() < wide.integerDigits();
        }
        return wide.scale() >= narrow.scale() && wide.integerDigits() >= narrow.integerDigits();
    }

    private static DataType arithmetic(Operation operation) {
        List<DataType> types = operation.operands().stream().map(Types::of).toList();
        DataType left = types.get(0);
        if (types.size() == 1) {
            return left;
        }
        DataType right = types.get(1);
        if (left.isOpen() || right.isOpen()) {
            return DataType.UNKNOWN;
        } else if (left.isFloating() || right.isFloating()) {
            return DataType.DOUBLE;
        } else if (left.isIntegral() && right.isIntegral()) {
            return operation.operator() == Operator.DIVIDE ? DataType.DOUBLE : common(left, right);
        }
        Digits exact = exactDigits(operation, left, right);
        if (exact.integer() + exact.scale() <= DataType.MAX_PRECISION) {
            return DataType.decimal(exact.integer() + exact.scale(), exact.scale());
        }
        int scale = Math.max(DataType.MAX_PRECISION - exact.integer(), Math.min(exact.scale(), MIN_ADJUSTED_SCALE));
        return DataType.decimal(DataType.MAX_PRECISION, scale);
    }

    /** The digits before and after the point. */
    public record Digits(int integer, int scale) {}

    /** What arithmetic on decimals needs, before Hive fits it into 38 digits. */
    public static Digits exactDigits(Operation operation) {
        return exactDigits(
                operation,
                of(operation.operands().get(0)),
                of(operation.operands().get(1)));
    }

    private static Digits exactDigits(Operation operation, DataType leftType, DataType rightType) {
        DataType left = asDecimal(operation.operands().get(0), leftType);
        DataType right = asDecimal(operation.operands().get(1), rightType);
        int scale = Math.max(left.scale(), right.scale());
        return switch (operation.operator()) {
            case TIMES -> new Digits(left.integerDigits() + right.integerDigits() + 1, left.scale() + right.scale());
            case DIVIDE ->
                new Digits(
                        left.integerDigits() + right.scale(),
                        Math.max(MIN_ADJUSTED_SCALE, left.scale() + right.precision() + 1));
            case REMAINDER -> new Digits(Math.min(left.integerDigits(), right.integerDigits()), scale);
            default -> new Digits(Math.max(left.integerDigits(), right.integerDigits()) + 1, scale);
        };
    }

    /** Beside a decimal, Hive gives a whole constant only the digits that it has. */
    private static DataType asDecimal(Expr operand, DataType type) {
        return type.isIntegral() && operand instanceof Literal literal && literal.value() != null
                ? DataType.decimal(new BigDecimal(literal.value()).precision(), 0)
                : type.asDecimal();
    }
}
