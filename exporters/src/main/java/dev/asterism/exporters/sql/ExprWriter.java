package dev.asterism.exporters.sql;

import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.Case;
import dev.asterism.model.query.Expr.Cast;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Expr.Literal;
import dev.asterism.model.query.Expr.Operation;
import dev.asterism.model.query.Expr.Over;
import dev.asterism.model.query.Expr.Parameter;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Operator;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Prints an expression on one line, with only the brackets that it needs. */
final class ExprWriter {
    private final Dialect dialect;
    private final Function<Parameter, String> parameters;

    ExprWriter(Dialect dialect, Function<Parameter, String> parameters) {
        this.dialect = dialect;
        this.parameters = parameters;
    }

    String write(Expr node) {
        return dialect.special(node, this).orElseGet(() -> standard(node));
    }

    /** Safe beside any operator. */
    String operand(Expr node) {
        return above(Integer.MAX_VALUE, node);
    }

    /** In brackets, unless it binds tighter than the precedence. */
    String above(int precedence, Expr node) {
        return dialect.special(node, this).orElseGet(() -> {
            boolean loose =
                    node instanceof Operation operation && operation.operator().precedence() <= precedence;
            return loose ? "(" + standard(node) + ")" : standard(node);
        });
    }

    String cast(String value, DataType type) {
        return "CAST(" + value + " AS " + dialect.type(type) + ")";
    }

    /** With the type that Hive gives it: zeros at its end do not count, and it is a decimal also without a point. */
    String decimal(Literal literal) {
        String digits = new BigDecimal(literal.value()).stripTrailingZeros().toPlainString();
        return digits.contains(".") ? digits : cast(digits, literal.type());
    }

    String call(Call call) {
        List<Expr> parts = call.arguments();
        if (call.function().equals(Functions.DIV)) {
            return "(" + operand(parts.get(0)) + " DIV " + operand(parts.get(1)) + ")";
        } else if (call.function().equals(Functions.ELEMENT)) {
            return operand(parts.get(0)) + "[" + write(parts.get(1)) + "]";
        } else if (Functions.isAggregate(call) || Functions.isWindow(call)) {
            String arguments =
                    call.function().equals("count") && call.arguments().isEmpty() ? "*" : list(call.arguments());
            return call.function().toUpperCase(Locale.ROOT) + (call.distinct() ? "(DISTINCT " : "(") + arguments + ")";
        }
        return call.function() + (call.distinct() ? "(DISTINCT " : "(") + list(call.arguments()) + ")";
    }

    /** For greatest and least, which skip NULLs everywhere but on Hive. */
    String unlessAnyIsNull(Call call) {
        Expr anyNull = Exprs.or(call.arguments().stream().map(Exprs::isNull).toList());
        String arguments = call.arguments().stream()
                .map(each -> dialect.sortKey(each, this))
                .collect(Collectors.joining(", "));
        return "CASE WHEN " + write(anyNull) + " THEN NULL ELSE " + call.function() + "(" + arguments + ") END";
    }

    List<String> branches(Case choice) {
        List<String> branches = new ArrayList<>();
        choice.branches()
                .forEach(when -> branches.add("WHEN " + write(when.condition()) + " THEN " + write(when.result())));
        if (!choice.otherwise().equals(Exprs.NULL)) {
            branches.add("ELSE " + write(choice.otherwise()));
        }
        return branches;
    }

    /** As it is printed unless the dialect says otherwise. */
    String standard(Expr node) {
        if (node instanceof ColumnRef column) {
            String name = dialect.identifier(column.name());
            return column.qualifier().isEmpty() ? name : dialect.identifier(column.qualifier()) + "." + name;
        } else if (node instanceof Literal literal) {
            return literal(literal);
        } else if (node instanceof Parameter parameter) {
            return parameters.apply(parameter);
        } else if (node instanceof Operation operation) {
            return operation(operation.operator(), operation.operands());
        } else if (node instanceof Call call) {
            return call(call);
        } else if (node instanceof Cast cast) {
            return cast(write(cast.value()), cast.type());
        } else if (node instanceof Case choice) {
            return "CASE " + String.join(" ", branches(choice)) + " END";
        } else if (node instanceof Over over) {
            List<String> clauses = new ArrayList<>();
            if (!over.partitionBy().isEmpty()) {
                clauses.add("PARTITION BY " + list(over.partitionBy()));
            }
            if (!over.orderBy().isEmpty()) {
                clauses.add("ORDER BY " + String.join(", ", ordering(over.orderBy())));
            }
            Expr.Frame frame = over.frame();
            if (frame != null) {
                clauses.add("ROWS BETWEEN " + bound(frame.first()) + " AND " + bound(frame.last()));
            }
            return write(over.call()) + " OVER (" + String.join(" ", clauses) + ")";
        }
        throw new IllegalArgumentException("Not resolved: " + node);
    }

    private static String bound(int offset) {
        String rows = Math.abs(offset) == Expr.Frame.UNBOUNDED ? "UNBOUNDED" : Integer.toString(Math.abs(offset));
        return offset == 0 ? "CURRENT ROW" : rows + (offset < 0 ? " PRECEDING" : " FOLLOWING");
    }

    /** Engines, and versions of Hive, disagree on where NULLs go unless they are told. */
    List<String> ordering(List<Expr.Sort> keys) {
        return keys.stream()
                .map(key ->
                        dialect.sortKey(key.value(), this) + (key.descending() ? " DESC NULLS LAST" : " NULLS FIRST"))
                .toList();
    }

    private String literal(Literal literal) {
        String value = literal.value();
        if (value == null) {
            return literal.type().isOpen() ? "NULL" : cast("NULL", literal.type());
        }
        return switch (literal.type().kind()) {
            case STRING, VARCHAR -> dialect.string(value);
            case DATE, TIMESTAMP -> literal.type().kind() + " " + dialect.string(value);
            case BOOLEAN -> value.toUpperCase(Locale.ROOT);
            case DOUBLE -> value.contains("E") ? value : value + "E0";
            default -> value;
        };
    }

    private String operation(Operator operator, List<Expr> operands) {
        int precedence = operator.precedence();
        Expr first = operands.get(0);
        return switch (operator) {
            case AND, OR ->
                operands.stream()
                        .map(each -> above(Operator.AND.precedence(), each))
                        .collect(Collectors.joining(" " + operator.symbol() + " "));
            case NOT -> "NOT " + operand(first);
            // Brackets keep two minus signs from starting a comment.
            case NEGATE -> first instanceof ColumnRef ? "-" + write(first) : "-(" + write(first) + ")";
            case IS_NULL, IS_NOT_NULL -> operand(first) + " " + operator.symbol();
            case IN -> above(precedence, first) + " IN (" + list(operands.subList(1, operands.size())) + ")";
            case BETWEEN ->
                above(precedence, first) + " BETWEEN " + above(precedence, operands.get(1)) + " AND "
                        + above(precedence, operands.get(2));
            default ->
                above(operator.isArithmetic() ? precedence - 1 : precedence, first) + " " + operator.symbol() + " "
                        + above(precedence, operands.get(1));
        };
    }

    private String list(List<Expr> values) {
        return values.stream().map(this::write).collect(Collectors.joining(", "));
    }
}
