package dev.asterism.model.query;

import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.Case;
import dev.asterism.model.query.Expr.Cast;
import dev.asterism.model.query.Expr.Literal;
import dev.asterism.model.query.Expr.Operation;
import dev.asterism.model.query.Expr.Parameter;
import dev.asterism.model.query.Expr.When;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Checks the types of an expression over {@link Expr.ColumnRef}s, and writes out every conversion on which engines
 * could disagree. Whole numbers are computed as bigint, since Hive lets narrower ones wrap around.
 */
public final class Checker {
    private static final Messages TEXT = Messages.of(Checker.class);

    private Checker() {}

    public static Expr check(Expr expression) {
        return DatePatterns.withoutZones(expression).rewrite(Checker::checkNode);
    }

    public static Expr checkCondition(Expr condition) {
        return condition(check(condition));
    }

    /** The checked expression as a value of the type. Refuses a conversion that has no meaning. */
    public static Expr convert(Expr value, DataType type) {
        DataType from = Types.of(value);
        if (from.equals(type) || type.isOpen()) {
            return value;
        } else if (value instanceof Literal literal) {
            if (literal.value() == null) {
                return Exprs.nullOf(type);
            } else if (from.isText() && type.isTemporal()) {
                return convert(
                        Literals.read(literal.value(), literal.value().contains(":") ? DataType.TIMESTAMP : type),
                        type);
            }
        }
        boolean meaningful = from.isOpen()
                || (from.isText() && !type.equals(DataType.BINARY))
                || (type.isText() && !from.equals(DataType.BINARY) && !from.equals(DataType.TEXT_ARRAY))
                || (from.isTemporal() && type.isTemporal())
                || (from.isNumeric() && type.isNumeric())
                || (from.isIntegral() && type.equals(DataType.BOOLEAN))
                || (from.equals(DataType.BOOLEAN) && type.isIntegral());
        if (!meaningful) {
            throw TEXT.refusal("type.cast", from, type);
        }
        // Engines differ on what a cast to varchar accepts; all agree on going through a string.
        return new Cast(
                type.isText() && !from.isText() && type.precision() > 0 ? new Cast(value, DataType.STRING) : value,
                type);
    }

    /** Its children have been checked. */
    static Expr checkNode(Expr node) {
        if (node instanceof Operation operation) {
            return operation(operation);
        } else if (node instanceof Call call) {
            return Calls.check(call);
        } else if (node instanceof Expr.Over over) {
            return Calls.check(over);
        } else if (node instanceof Cast cast) {
            return convert(cast.value(), cast.type());
        } else if (node instanceof Case choice) {
            List<Expr> results =
                    new ArrayList<>(choice.branches().stream().map(When::result).toList());
            results.add(choice.otherwise());
            List<Expr> alike = alike(results);
            List<When> branches = IntStream.range(0, choice.branches().size())
                    .mapToObj(i -> new When(condition(choice.branches().get(i).condition()), alike.get(i)))
                    .toList();
            return new Case(branches, choice.otherwise().equals(Exprs.NULL) ? Exprs.NULL : alike.get(branches.size()));
        }
        return node;
    }

    private static Expr operation(Operation operation) {
        Operator operator = operation.operator();
        List<Expr> operands = operation.operands();
        List<Expr> checked = switch (operator) {
            case AND, OR, NOT -> operands.stream().map(Checker::condition).toList();
            case IS_NULL, IS_NOT_NULL -> operands;
            case LIKE, RLIKE ->
                operands.stream().map(each -> text(each, operator.symbol())).toList();
            case PLUS, MINUS, TIMES, DIVIDE, REMAINDER, NEGATE -> arithmetic(operator, operands);
            default -> comparable(operands);
        };
        return new Operation(operator, checked);
    }

    private static List<Expr> arithmetic(Operator operator, List<Expr> operands) {
        List<Expr> numbers =
                operands.stream().map(each -> number(each, operator.symbol())).toList();
        List<DataType> types = numbers.stream().map(Types::of).toList();
        if (types.stream().anyMatch(DataType::isFloating)) {
            return numbers.stream().map(each -> convert(each, DataType.DOUBLE)).toList();
        }
        boolean canWrap = operator != Operator.DIVIDE
                && operator != Operator.REMAINDER
                && types.stream().allMatch(DataType::isIntegral)
                && !types.contains(DataType.BIGINT);
        if (!canWrap) {
            return numbers;
        }
        List<Expr> widened = new ArrayList<>(numbers);
        widened.set(0, convert(numbers.get(0), DataType.BIGINT));
        return widened;
    }

    /** Exact numbers compare alike everywhere, so only other mixtures are converted. */
    private static List<Expr> comparable(List<Expr> operands) {
        List<Expr> read = readConstants(operands);
        boolean exact = read.stream().map(Types::of).allMatch(type -> type.isIntegral() || type.isDecimal());
        return exact && read.size() == 2 ? read : alike(read);
    }

    /** Reads quoted constants as the dates or numbers that they are compared with. */
    private static List<Expr> readConstants(List<Expr> operands) {
        Optional<DataType> other = operands.stream()
                .map(Types::of)
                .filter(type -> type.isTemporal() || type.isNumeric())
                .findFirst();
        if (other.isEmpty()) {
            return operands;
        }
        return operands.stream()
                .map(each -> {
                    if (each instanceof Literal literal && literal.type().isText() && literal.value() != null) {
                        boolean timed =
                                other.get().isTemporal() && literal.value().contains(":");
                        return Literals.read(literal.value(), timed ? DataType.TIMESTAMP : other.get());
                    }
                    return each instanceof Parameter && other.get().isTemporal() ? convert(each, DataType.DATE) : each;
                })
                .toList();
    }

    /** The checked values, converted to the one type that holds them all. */
    public static List<Expr> alike(List<Expr> values) {
        boolean temporal = values.stream().map(Types::of).anyMatch(DataType::isTemporal);
        List<Expr> read = temporal ? readConstants(values) : values;
        DataType common = Types.common(read);
        return read.stream().map(each -> convert(each, common)).toList();
    }

    static Expr condition(Expr value) {
        DataType type = Types.of(value);
        if (!type.isOpen() && !type.equals(DataType.BOOLEAN)) {
            throw TEXT.refusal("type.condition", type);
        }
        return convert(value, DataType.BOOLEAN);
    }

    static Expr number(Expr value, String user) {
        return require(value, DataType::isNumeric, DataType.INT, user);
    }

    static Expr text(Expr value, String user) {
        return convert(require(value, DataType::isText, DataType.STRING, user), DataType.STRING);
    }

    static Expr require(Expr value, Predicate<DataType> fits, DataType forNull, String user) {
        DataType type = Types.of(value);
        if (type.equals(DataType.UNKNOWN)) {
            throw TEXT.refusal("type.open", user);
        } else if (type.equals(DataType.VOID)) {
            return convert(value, forNull);
        } else if (!fits.test(type)) {
            throw TEXT.refusal("type.operand", user, type);
        }
        return value;
    }
}
