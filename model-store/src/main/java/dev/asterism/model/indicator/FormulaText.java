package dev.asterism.model.indicator;

import dev.asterism.model.Indicator.Calculation;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Token;
import dev.asterism.model.text.Messages;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A formula that has been read but not bound: a calculation with a placeholder for each name. */
final class FormulaText {
    private static final Messages TEXT = Messages.of(FormulaText.class);
    private static final Pattern ZERO_PADDED = Pattern.compile("0\\d+");

    private final List<List<Token>> mentions = new ArrayList<>();
    private final List<String> numbers = new ArrayList<>();
    private final Calculation shape;

    FormulaText(String formula) {
        if (formula.isBlank()) {
            throw TEXT.refusal("formula.empty");
        }
        List<Token> tokens = new ArrayList<>(ExprParser.tokens(formula));
        // People who work in Excel start a formula with an equals sign.
        if (tokens.get(0).is("=")) {
            tokens.remove(0);
        }
        Optional<Period> period = findPeriod(tokens);
        period.ifPresent(found -> tokens.subList(found.from(), found.to()).clear());
        int end = IntStream.range(0, tokens.size())
                .filter(at -> tokens.get(at).is("where"))
                .findFirst()
                .orElse(tokens.size() - 1);
        int valueEnd = end > 0 && tokens.get(end - 1).is(",") ? end - 1 : end;
        Expr value = parse(markCodes(tokens.subList(0, valueEnd + 1)));
        Expr filter = end < tokens.size() - 1 ? parse(tokens.subList(end + 1, tokens.size())) : null;
        if (period.filter(found -> !found.afterComma()).isPresent()
                && filter == null
                && value instanceof Expr.Operation) {
            throw TEXT.refusal("formula.period");
        }
        shape = new Calculation(value, filter, period.map(Period::days).orElse(null));
    }

    Calculation shape() {
        return shape;
    }

    /** The dotted parts of the name that the placeholder stands for. */
    List<Token> tokensOf(ColumnRef placeholder) {
        return mentions.get(Integer.parseInt(placeholder.name()));
    }

    List<String> partsOf(ColumnRef placeholder) {
        return tokensOf(placeholder).stream().map(Token::text).toList();
    }

    /** The names outside aggregates and the filter. */
    List<String> indicatorNames() {
        return outsideAggregates(shape.value())
                .map(placeholder -> String.join(".", partsOf(placeholder)))
                .toList();
    }

    /** The numbers that stand where an indicator's code could. */
    List<String> numbers() {
        return numbers;
    }

    private static Stream<ColumnRef> outsideAggregates(Expr node) {
        if (node instanceof ColumnRef placeholder) {
            return Stream.of(placeholder);
        }
        return Functions.isAggregate(node)
                ? Stream.empty()
                : node.children().stream().flatMap(FormulaText::outsideAggregates);
    }

    private Expr parse(List<Token> tokens) {
        return ExprParser.parse(tokens, parts -> {
            mentions.add(parts);
            return new ColumnRef("", String.valueOf(mentions.size() - 1), DataType.UNKNOWN);
        });
    }

    /** Nobody writes the number one as 0001, so outside aggregates that is a name. */
    private List<Token> markCodes(List<Token> tokens) {
        List<Token> marked = new ArrayList<>(tokens);
        Deque<String> calls = new ArrayDeque<>();
        for (int at = 0; at < tokens.size() - 1; at++) {
            Token token = tokens.get(at);
            if (token.is("(")) {
                calls.push(at == 0 ? "" : tokens.get(at - 1).text().toLowerCase(Locale.ROOT));
            } else if (token.is(")")) {
                calls.poll();
            } else if (token.kind() == Token.Kind.NUMBER && calls.stream().noneMatch(FormulaText::holdsNoIndicator)) {
                boolean places =
                        "round".equals(calls.peek()) && tokens.get(at - 1).is(",");
                if (ZERO_PADDED.matcher(token.text()).matches()) {
                    marked.set(at, new Token(Token.Kind.QUOTED_NAME, token.text(), token.start(), token.end()));
                } else if (!places && !tokens.get(at + 1).is("%")) {
                    numbers.add(token.text());
                }
            }
        }
        return marked;
    }

    private static boolean holdsNoIndicator(String function) {
        return function.equals("decimal") || Functions.isAggregate(Exprs.call(function));
    }

    /** The tokens from {@code from} up to {@code to} spell it, with their comma or brackets. */
    private record Period(int days, int from, int to, boolean afterComma) {}

    /** A period ends the value or the filter. */
    private static Optional<Period> findPeriod(List<Token> tokens) {
        for (int to = 2; to < tokens.size(); to++) {
            Token next = tokens.get(to);
            if (next.kind() == Token.Kind.END
                    || next.is("where")
                    || (next.is(",") && tokens.get(to + 1).is("where"))) {
                Optional<Period> period = periodBefore(tokens, to);
                if (period.isPresent()) {
                    return period;
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Period> periodBefore(List<Token> tokens, int to) {
        boolean bracketed = tokens.get(to - 1).is(")");
        int end = bracketed ? to - 1 : to;
        for (int start = Math.max(1, end - PeriodPhrase.MAX_TOKENS); start < end; start++) {
            Token before = tokens.get(start - 1);
            boolean signed = before.kind() == Token.Kind.SIGN && !before.is(")");
            if (bracketed ? before.is("(") : before.is(",") || !signed) {
                Optional<Integer> days = PeriodPhrase.days(tokens.subList(start, end));
                if (days.isPresent()) {
                    return Optional.of(new Period(days.get(), signed ? start - 1 : start, to, before.is(",")));
                }
            }
        }
        return Optional.empty();
    }
}
