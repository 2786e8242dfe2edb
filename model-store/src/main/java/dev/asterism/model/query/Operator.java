package dev.asterism.model.query;

public enum Operator {
    OR("OR", 1),
    AND("AND", 2),
    NOT("NOT", 3),
    IS_NULL("IS NULL", 4),
    IS_NOT_NULL("IS NOT NULL", 4),
    EQUAL("=", 4),
    NOT_EQUAL("<>", 4),
    /** Equality under which NULL equals NULL. */
    SAME("<=>", 4),
    LESS("<", 4),
    LESS_OR_EQUAL("<=", 4),
    GREATER(">", 4),
    GREATER_OR_EQUAL(">=", 4),
    /** The value, then the list. */
    IN("IN", 4),
    BETWEEN("BETWEEN", 4),
    LIKE("LIKE", 4),
    RLIKE("RLIKE", 4),
    PLUS("+", 5),
    MINUS("-", 5),
    TIMES("*", 6),
    DIVIDE("/", 6),
    REMAINDER("%", 6),
    NEGATE("-", 7);

    private final String symbol;
    private final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    public String symbol() {
        return symbol;
    }

    /** Higher binds tighter. */
    public int precedence() {
        return precedence;
    }

    public boolean isArithmetic() {
        return precedence >= PLUS.precedence;
    }
}
