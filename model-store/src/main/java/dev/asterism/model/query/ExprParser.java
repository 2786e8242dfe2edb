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
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
    private static final Pattern DATE_VARIABLE =
            Pattern.compile("\\$\\{(?:hive(?:var|conf):)?" + Parameter.BUSINESS_DATE + "(_compact)?}");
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
    private static final Map<String, Operator> ARITHMETIC = Map.of(
            "+",
            Operator.PLUS,
            "-",
            Operator.MINUS,
            "*",
            Operator.TIMES,
            "/",
            Operator.DIVIDE,
            "%",
            Operator.REMAINDER);

    /** Gives a name its meaning, or refuses it. */
    public interface Names {
        /** @param parts the name, split at its dots */
        Expr resolve(List<String> parts);
    }

    /** Reads the queries inside an expression, each from after its opening bracket up to the closing one. */
    public interface Subqueries {
        Expr contains(Expr value);

        Expr exists();

        Expr scalar();
    }

    private final Cursor in;
    private final Function<List<Token>, Expr> names;
    private final @Nullable Subqueries subqueries;

    /** Reads expressions from the midst of a longer text. */
    public ExprParser(Cursor in, Function<List<Token>, Expr> names, @Nullable Subqueries subqueries) {
        this.in = in;
        this.names = names;
        this.subqueries = subqueries;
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
        ExprParser parser = new ExprParser(new Cursor(tokens), names, null);
        Expr expression = parser.expression();
        parser.in.expectEnd();
        return expression;
    }

    /** The name as an expression must spell it: in backquotes, unless it is a plain word. */
    public static String quoted(String name) {
        boolean plain = PLAIN_NAME.matcher(name).matches() && !KEYWORDS.contains(name.toLowerCase(Locale.ROOT));
        return plain ? name : "`" + name.replace("`", "``") + "`";
    }

    /** Reads what follows ORDER BY. */
    public static List<Expr.Sort> parseOrder(String text, Names names) {
        ExprParser parser = new ExprParser(new Cursor(tokens(text)), byText(names), null);
        List<Expr.Sort> order = parser.order();
        parser.in.expectEnd();
        return order;
    }

    public List<Expr.Sort> order() {
        List<Expr.Sort> order = new ArrayList<>();
        do {
            Expr value = expression();
            boolean descending = !in.accept("asc") && in.accept("desc");
            if (in.accept("nulls")) {
                boolean last = in.accept("last");
                if (!last) {
                    in.expect("first");
                }
                if (last != descending) {
                    order.add(new Expr.Sort(Exprs.isNull(value), descending));
                }
            }
            order.add(new Expr.Sort(value, descending));
        } while (in.accept(","));
        return order;
    }

    public Expr expression() {
        int outer = in.depth();
        in.descend();
        List<Expr> operands = new ArrayList<>();
        do {
            operands.add(conjunction());
        } while (in.accept("or"));
        in.ascend(outer);
        return operands.size() == 1 ? operands.get(0) : new Operation(Operator.OR, operands);
    }

    private Expr conjunction() {
        List<Expr> operands = new ArrayList<>();
        do {
            operands.add(negation());
        } while (in.accept("and"));
        return operands.size() == 1 ? operands.get(0) : new Operation(Operator.AND, operands);
    }

    private Expr negation() {
        int outer = in.depth();
        in.descend();
        Expr result = in.accept("not") ? Exprs.not(negation()) : comparison();
        in.ascend(outer);
        return result;
    }

    private Expr comparison() {
        Expr left = concatenation();
        Operator comparison = !in.atEnd() && in.peek().kind() == Kind.SIGN
                ? COMPARISONS.get(in.peek().text())
                : null;
        if (comparison != null) {
            in.take();
            return Exprs.op(comparison, left, concatenation());
        }
        if (in.accept("is")) {
            Operator test = in.accept("not") ? Operator.IS_NOT_NULL : Operator.IS_NULL;
            in.expect("null");
            return Exprs.op(test, left);
        }
        if (in.accept("not")) {
            return Exprs.not(predicate(left).orElseThrow(in::unexpected));
        }
        return predicate(left).orElse(left);
    }

    private Optional<Expr> predicate(Expr left) {
        if (in.accept("in")) {
            in.expect("(");
            if (atQuery()) {
                return Optional.of(subquery(reader -> reader.contains(left)));
            }
            List<Expr> operands = new ArrayList<>(List.of(left));
            operands.addAll(listUntilClosed());
            return Optional.of(new Operation(Operator.IN, operands));
        } else if (in.accept("between")) {
            Expr low = concatenation();
            in.expect("and");
            return Optional.of(Exprs.op(Operator.BETWEEN, left, low, concatenation()));
        } else if (in.accept("like")) {
            return Optional.of(Exprs.op(Operator.LIKE, left, concatenation()));
        } else if (in.accept("rlike") || in.accept("regexp")) {
            return Optional.of(Exprs.op(Operator.RLIKE, left, concatenation()));
        }
        return Optional.empty();
    }

    private Expr concatenation() {
        List<Expr> parts = new ArrayList<>();
        do {
            parts.add(sum());
        } while (in.accept("||"));
        return parts.size() == 1 ? parts.get(0) : new Call("concat", parts, false);
    }

    private Expr sum() {
        return leftToRight(this::product, "+", "-");
    }

    private Expr product() {
        return leftToRight(this::signed, "*", "/", "%", "div");
    }

    private Expr leftToRight(Supplier<Expr> operand, String... signs) {
        int outer = in.depth();
        Expr left = operand.get();
        while (true) {
            Optional<String> sign = Stream.of(signs).filter(in::at).findFirst();
            if (sign.isEmpty()) {
                in.ascend(outer);
                return left;
            }
            in.take();
            in.descend();
            Operator operator = ARITHMETIC.get(sign.get());
            left = operator == null
                    ? Exprs.call(Functions.DIV, left, operand.get())
                    : Exprs.op(operator, left, operand.get());
        }
    }

    private Expr signed() {
        if (in.accept("-")) {
            in.descend();
            return in.peek().kind() == Kind.NUMBER && !in.atEnd() ? number("-") : Exprs.op(Operator.NEGATE, signed());
        }
        in.accept("+");
        Expr value = primary();
        if (in.accept("[")) {
            value = Exprs.call(Functions.ELEMENT, value, expression());
            in.expect("]");
        }
        return value;
    }

    private Expr primary() {
        Token token = in.peek();
        if (in.atEnd() || isKeyword(token)) {
            throw in.unexpected();
        } else if (token.kind() == Kind.NUMBER) {
            return number("");
        } else if (token.kind() == Kind.STRING
                || DATE_VARIABLE.matcher(token.text()).matches()) {
            return withDates(in.take().text());
        } else if (in.at("exists") && in.ahead(1).is("(")) {
            in.accept("exists", "(");
            return subquery(Subqueries::exists);
        } else if (in.accept("(")) {
            if (atQuery()) {
                return subquery(Subqueries::scalar);
            }
            Expr inner = expression();
            in.expect(")");
            return inner;
        } else if (token.kind() == Kind.SIGN) {
            throw in.unexpected();
        }
        return word();
    }

    private boolean atQuery() {
        return in.at("select") || in.at("with");
    }

    private Expr subquery(Function<Subqueries, Expr> read) {
        if (subqueries == null) {
            throw in.here(TEXT.get("parse.subquery"));
        }
        Expr value = read.apply(subqueries);
        in.expect(")");
        return value;
    }

    /** A string, in which each <code>${bizdate}</code> stands for the business date. */
    private static Expr withDates(String text) {
        List<Expr> parts = new ArrayList<>();
        int done = 0;
        for (Matcher date = DATE_VARIABLE.matcher(text); date.find(); done = date.end()) {
            parts.add(Exprs.text(text.substring(done, date.start())));
            parts.add(new Parameter(
                    Parameter.BUSINESS_DATE, date.group(1) == null ? DateFormat.DASHED : DateFormat.COMPACT));
        }
        parts.add(Exprs.text(text.substring(done)));
        if (parts.size() > 1) {
            parts.removeIf(Exprs.text("")::equals);
        }
        return parts.size() == 1 ? parts.get(0) : new Call("concat", parts, false);
    }

    /** Whether the token holds a variable that nothing gives a value. */
    public static boolean hasUnknownVariable(Token token) {
        return DATE_VARIABLE.matcher(token.text()).replaceAll("").contains("${");
    }

    private Expr number(String sign) {
        int first = in.position();
        String digits = sign + in.take().text();
        if (digits.toLowerCase(Locale.ROOT).contains("e")) {
            if (Double.isInfinite(Double.parseDouble(digits))) {
                throw in.error(TEXT.get("parse.unexpected", digits), first);
            }
            return new Literal(DataType.DOUBLE, Double.toString(Double.parseDouble(digits)));
        }
        // A percent sign with no operand after it cannot be a remainder.
        boolean percent = in.at("%") && !startsOperand(in.ahead(1)) && in.accept("%");
        BigDecimal value = new BigDecimal(digits);
        return in.located(
                first, () -> Exprs.number(percent ? value.movePointLeft(2).stripTrailingZeros() : value));
    }

    private static boolean startsOperand(Token token) {
        return token.kind() != Kind.END && !isKeyword(token) && (token.kind() != Kind.SIGN || token.is("("));
    }

    private static boolean isKeyword(Token token) {
        return token.kind() == Kind.WORD && KEYWORDS.contains(token.text().toLowerCase(Locale.ROOT));
    }

    private Expr word() {
        int first = in.position();
        Token token = in.take();
        if (token.is("null")) {
            return Exprs.NULL;
        } else if (token.is("true") || token.is("false")) {
            return token.is("true") ? Exprs.TRUE : Exprs.FALSE;
        } else if (token.is("case")) {
            return choice();
        } else if ((token.is("date") || token.is("timestamp"))
                && !in.atEnd()
                && in.peek().kind() == Kind.STRING) {
            String value = in.take().text();
            return in.located(first, () -> Literals.read(value, DataType.parse(token.text())));
        } else if (token.kind() == Kind.WORD && in.accept("(")) {
            return token.is("cast") ? cast() : windowed(call(token.text().toLowerCase(Locale.ROOT), first));
        }
        List<Token> parts = new ArrayList<>(List.of(token));
        while (in.accept(".")) {
            if (in.atEnd() || (in.peek().kind() != Kind.WORD && in.peek().kind() != Kind.QUOTED_NAME)) {
                throw in.unexpected();
            }
            parts.add(in.take());
        }
        return in.located(first, () -> names.apply(parts));
    }

    private Expr choice() {
        Optional<Expr> subject = in.at("when") ? Optional.empty() : Optional.of(expression());
        List<When> branches = new ArrayList<>();
        in.expect("when");
        do {
            Expr test = expression();
            in.expect("then");
            branches.add(new When(subject.map(value -> Exprs.equal(value, test)).orElse(test), expression()));
        } while (in.accept("when"));
        Expr otherwise = in.accept("else") ? expression() : Exprs.NULL;
        in.expect("end");
        return new Case(branches, otherwise);
    }

    private Expr cast() {
        Expr value = expression();
        in.expect("as");
        int first = in.position();
        StringBuilder type = new StringBuilder();
        int open = 0;
        while (!in.atEnd() && (open > 0 || !in.at(")"))) {
            open += in.at("(") ? 1 : in.at(")") ? -1 : 0;
            type.append(in.take().text());
        }
        DataType target = in.located(first, () -> DataType.parse(type.toString()));
        in.expect(")");
        return new Cast(value, target);
    }

    private Call call(String function, int first) {
        if (!function.matches("[a-z_][a-z0-9_]*")) {
            throw in.error(TEXT.get("parse.function", function), first);
        }
        boolean distinct = in.accept("distinct");
        if (function.equals("count") && !distinct && in.accept("*")) {
            in.expect(")");
            return Exprs.call("count");
        }
        return new Call(function, in.accept(")") ? List.of() : listUntilClosed(), distinct);
    }

    private Expr windowed(Call call) {
        return in.at("over") && in.ahead(1).is("(") ? new WindowParser(in, this).over(call) : call;
    }

    public List<Expr> list() {
        List<Expr> items = new ArrayList<>();
        do {
            items.add(expression());
        } while (in.accept(","));
        return items;
    }

    private List<Expr> listUntilClosed() {
        List<Expr> items = list();
        in.expect(")");
        return items;
    }
}
