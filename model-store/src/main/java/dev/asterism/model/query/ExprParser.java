package dev.asterism.model.query;

import dev.asterism.model.DateFormat;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.Case;
import dev.asterism.model.query.Expr.Cast;
import dev.asterism.model.query.Expr.Literal;
import dev.asterism.model.query.Expr.Operation;
import dev.asterism.model.query.Expr.Parameter;
import dev.asterism.model.query.Expr.When;
import dev.asterism.model.query.Token.Kind;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a Hive expression as people type it: with Chinese names, full-width signs, {@code ×}, {@code ÷} and
 * percentages. Names are bound as they are read, so that every error points at its place.
 */
public final class ExprParser {
    public static final int MAX_LENGTH = 20_000;
    public static final int MAX_DEPTH = 100;

    private static final Messages TEXT = Messages.of(ExprParser.class);
    private static final Pattern PLAIN_NAME =
            Pattern.compile("(?i)(?!(null|true|false|case|\\d+(e\\d+)?)$)[\\p{L}\\p{N}_]+");
    private static final Set<String> KEYWORDS = Set.of(
            "and",
            "or",
            "not",
            "is",
            "in",
            "between",
            "like",
            "rlike",
            "regexp",
            "when",
            "then",
            "else",
            "end",
            "as",
            "where",
            "select",
            "from",
            "distinct");
    private static final Map<String, Operator> COMPARISONS = Map.of(
            "=", Operator.EQUAL,
            "==", Operator.EQUAL,
            "<>", Operator.NOT_EQUAL,
            "!=", Operator.NOT_EQUAL,
            "<=>", Operator.SAME,
            "<", Operator.LESS,
            "<=", Operator.LESS_OR_EQUAL,
            ">", Operator.GREATER,
            ">=", Operator.GREATER_OR_EQUAL);

    /** Gives a name its meaning, or refuses it. */
    public interface Names {
        /** @param parts the name, split at its dots */
        Expr resolve(List<String> parts);
    }

    private final List<Token> tokens;
    private final Function<List<Token>, Expr> names;
    private int next;
    private int depth;

    private ExprParser(List<Token> tokens, Function<List<Token>, Expr> names) {
        this.tokens = tokens;
        this.names = names;
    }

    public static Expr parse(String text, Names names) {
        return parse(tokens(text), byText(names));
    }

    private static Function<List<Token>, Expr> byText(Names names) {
        return parts -> names.resolve(parts.stream().map(Token::text).toList());
    }

    /** The tokens of a text that is not too long to read. */
    public static List<Token> tokens(String text) {
        if (text.length() > MAX_LENGTH) {
            throw TEXT.refusal("parse.long", MAX_LENGTH);
        }
        return Token.split(text);
    }

    /** Reads all the tokens but the last, which only marks the end. Each name is given as the tokens of its parts. */
    public static Expr parse(List<Token> tokens, Function<List<Token>, Expr> names) {
        ExprParser parser = new ExprParser(tokens, names);
        Expr expression = parser.expression();
        if (!parser.atEnd()) {
            throw parser.unexpected();
        }
        return expression;
    }

    /** The name as an expression must spell it: in backquotes, unless it is a plain word. */
    public static String quoted(String name) {
        boolean plain = PLAIN_NAME.matcher(name).matches() && !KEYWORDS.contains(name.toLowerCase(Locale.ROOT));
        return plain ? name : "`" + name.replace("`", "``") + "`";
    }

    /** Reads what follows ORDER BY. */
    public static List<Expr.Sort> parseOrder(String text, Names names) {
        ExprParser parser = new ExprParser(tokens(text), byText(names));
        List<Expr.Sort> order = parser.order();
        if (!parser.atEnd()) {
            throw parser.unexpected();
        }
        return order;
    }

    private List<Expr.Sort> order() {
        List<Expr.Sort> order = new ArrayList<>();
        do {
            order.add(new Expr.Sort(expression(), !accept("asc") && accept("desc")));
        } while (accept(","));
        return order;
    }

    private Expr expression() {
        int outer = depth;
        descend();
        List<Expr> operands = new ArrayList<>();
        do {
            operands.add(conjunction());
        } while (accept("or"));
        depth = outer;
        return operands.size() == 1 ? operands.get(0) : new Operation(Operator.OR, operands);
    }

    private Expr conjunction() {
        List<Expr> operands = new ArrayList<>();
        do {
            operands.add(negation());
        } while (accept("and"));
        return operands.size() == 1 ? operands.get(0) : new Operation(Operator.AND, operands);
    }

    private Expr negation() {
        int outer = depth;
        descend();
        Expr result = accept("not") ? Exprs.not(negation()) : comparison();
        depth = outer;
        return result;
    }

    private Expr comparison() {
        Expr left = concatenation();
        Operator comparison = !atEnd() && peek().kind() == Kind.SIGN ? COMPARISONS.get(peek().text()) : null;
        if (comparison != null) {
            next++;
            return Exprs.op(comparison, left, concatenation());
        }
        if (accept("is")) {
            Operator test = accept("not") ? Operator.IS_NOT_NULL : Operator.IS_NULL;
            expect("null");
            return Exprs.op(test, left);
        }
        if (accept("not")) {
            return Exprs.not(predicate(left).orElseThrow(this::unexpected));
        }
        return predicate(left).orElse(left);
    }

    private Optional<Expr> predicate(Expr left) {
        if (accept("in")) {
            expect("(");
            List<Expr> operands = new ArrayList<>(List.of(left));
            operands.addAll(listUntilClosed());
            return Optional.of(new Operation(Operator.IN, operands));
        } else if (accept("between")) {
            Expr low = concatenation();
            expect("and");
            return Optional.of(Exprs.op(Operator.BETWEEN, left, low, concatenation()));
        } else if (accept("like")) {
            return Optional.of(Exprs.op(Operator.LIKE, left, concatenation()));
        } else if (accept("rlike") || accept("regexp")) {
            return Optional.of(Exprs.op(Operator.RLIKE, left, concatenation()));
        }
        return Optional.empty();
    }

    private Expr concatenation() {
        List<Expr> parts = new ArrayList<>();
        do {
            parts.add(sum());
        } while (accept("||"));
        return parts.size() == 1 ? parts.get(0) : new Call("concat", parts, false);
    }

    private Expr sum() {
        return leftToRight(this::product, Operator.PLUS, Operator.MINUS);
    }

    private Expr product() {
        return leftToRight(this::signed, Operator.TIMES, Operator.DIVIDE, Operator.REMAINDER);
    }

    private Expr leftToRight(Supplier<Expr> operand, Operator... operators) {
        int outer = depth;
        Expr left = operand.get();
        while (true) {
            Optional<Operator> operator =
                    Stream.of(operators).filter(each -> at(each.symbol())).findFirst();
            if (operator.isEmpty()) {
                depth = outer;
                return left;
            }
            next++;
            descend();
            left = Exprs.op(operator.get(), left, operand.get());
        }
    }

    private Expr signed() {
        if (accept("-")) {
            descend();
            return peek().kind() == Kind.NUMBER && !atEnd() ? number("-") : Exprs.op(Operator.NEGATE, signed());
        }
        accept("+");
        return primary();
    }

    private Expr primary() {
        Token token = peek();
        if (atEnd() || isKeyword(token)) {
            throw unexpected();
        } else if (token.kind() == Kind.NUMBER) {
            return number("");
        } else if (token.kind() == Kind.STRING) {
            next++;
            return token.text().equals("${" + Parameter.BUSINESS_DATE + "}")
                    ? businessDate()
                    : Exprs.text(token.text());
        } else if (accept("${" + Parameter.BUSINESS_DATE + "}")) {
            return businessDate();
        } else if (accept("(")) {
            Expr inner = expression();
            expect(")");
            return inner;
        } else if (token.kind() == Kind.SIGN) {
            throw unexpected();
        }
        return word();
    }

    private static Expr businessDate() {
        return new Parameter(Parameter.BUSINESS_DATE, DateFormat.DASHED);
    }

    private Expr number(String sign) {
        int first = next++;
        String digits = sign + tokens.get(first).text();
        if (digits.toLowerCase(Locale.ROOT).contains("e")) {
            if (Double.isInfinite(Double.parseDouble(digits))) {
                throw error(TEXT.get("parse.unexpected", digits), first);
            }
            return new Literal(DataType.DOUBLE, Double.toString(Double.parseDouble(digits)));
        }
        // A percent sign with no operand after it cannot be a remainder.
        boolean percent = at("%") && !startsOperand(next + 1) && accept("%");
        BigDecimal value = new BigDecimal(digits);
        return located(
                first, () -> Exprs.number(percent ? value.movePointLeft(2).stripTrailingZeros() : value));
    }

    private boolean startsOperand(int index) {
        Token token = tokens.get(index);
        return index < tokens.size() - 1 && !isKeyword(token) && (token.kind() != Kind.SIGN || token.is("("));
    }

    private static boolean isKeyword(Token token) {
        return token.kind() == Kind.WORD && KEYWORDS.contains(token.text().toLowerCase(Locale.ROOT));
    }

    private Expr word() {
        int first = next;
        Token token = tokens.get(next++);
        if (token.is("null")) {
            return Exprs.NULL;
        } else if (token.is("true") || token.is("false")) {
            return token.is("true") ? Exprs.TRUE : Exprs.FALSE;
        } else if (token.is("case")) {
            return choice();
        } else if ((token.is("date") || token.is("timestamp")) && !atEnd() && peek().kind() == Kind.STRING) {
            String value = tokens.get(next++).text();
            return located(first, () -> Literals.read(value, DataType.parse(token.text())));
        } else if (token.kind() == Kind.WORD && accept("(")) {
            return token.is("cast") ? cast() : call(token.text().toLowerCase(Locale.ROOT), first);
        }
        List<Token> parts = new ArrayList<>(List.of(token));
        while (accept(".")) {
            if (atEnd() || (peek().kind() != Kind.WORD && peek().kind() != Kind.QUOTED_NAME)) {
                throw unexpected();
            }
            parts.add(tokens.get(next++));
        }
        return located(first, () -> names.apply(parts));
    }

    private Expr choice() {
        Optional<Expr> subject = at("when") ? Optional.empty() : Optional.of(expression());
        List<When> branches = new ArrayList<>();
        expect("when");
        do {
            Expr test = expression();
            expect("then");
            branches.add(new When(subject.map(value -> Exprs.equal(value, test)).orElse(test), expression()));
        } while (accept("when"));
        Expr otherwise = accept("else") ? expression() : Exprs.NULL;
        expect("end");
        return new Case(branches, otherwise);
    }

    private Expr cast() {
        Expr value = expression();
        expect("as");
        int first = next;
        StringBuilder type = new StringBuilder();
        int open = 0;
        while (!atEnd() && (open > 0 || !at(")"))) {
            open += at("(") ? 1 : at(")") ? -1 : 0;
            type.append(tokens.get(next++).text());
        }
        DataType target = located(first, () -> DataType.parse(type.toString()));
        expect(")");
        return new Cast(value, target);
    }

    private Expr call(String function, int first) {
        if (!function.matches("[a-z_][a-z0-9_]*")) {
            throw error(TEXT.get("parse.function", function), first);
        }
        boolean distinct = accept("distinct");
        if (function.equals("count") && !distinct && accept("*")) {
            expect(")");
            return Exprs.call("count");
        }
        return new Call(function, accept(")") ? List.of() : listUntilClosed(), distinct);
    }

    private List<Expr> listUntilClosed() {
        List<Expr> items = new ArrayList<>();
        do {
            items.add(expression());
        } while (accept(","));
        expect(")");
        return items;
    }

    /** Counts a level of the tree, so that nothing that walks it later can overflow the stack. */
    private void descend() {
        if (++depth > 2 * MAX_DEPTH) {
            throw here(TEXT.get("parse.deep", MAX_DEPTH));
        }
    }

    private <T> T located(int first, Supplier<T> work) {
        try {
            return work.get();
        } catch (Refusal refusal) {
            throw error(refusal.getMessage(), first);
        }
    }

    private Token peek() {
        return tokens.get(next);
    }

    private boolean atEnd() {
        return next == tokens.size() - 1;
    }

    private boolean at(String text) {
        return !atEnd() && peek().is(text);
    }

    private boolean accept(String text) {
        boolean found = at(text);
        next += found ? 1 : 0;
        return found;
    }

    private void expect(String text) {
        if (!accept(text)) {
            throw here(TEXT.get("parse.expected", text.toUpperCase(Locale.ROOT)));
        }
    }

    private ExpressionError unexpected() {
        return here(atEnd() ? TEXT.get("parse.early") : TEXT.get("parse.unexpected", peek().text()));
    }

    private ExpressionError here(String cause) {
        return new ExpressionError(cause, peek().start(), peek().end());
    }

    private ExpressionError error(String cause, int first) {
        return new ExpressionError(
                cause,
                tokens.get(first).start(),
                tokens.get(Math.max(first, next - 1)).end());
    }
}
