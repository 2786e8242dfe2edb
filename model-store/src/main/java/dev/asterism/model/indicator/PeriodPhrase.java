package dev.asterism.model.indicator;

import dev.asterism.model.query.Token;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A period as people write it after a formula: 近7天, 最近七日, last 7 days. */
final class PeriodPhrase {
    static final int MAX_TOKENS = 4;

    private static final Messages TEXT = Messages.of(PeriodPhrase.class);
    private static final int MAX_DAYS = 3660;
    private static final String DIGITS = "零一二三四五六七八九";
    private static final Pattern PHRASE =
            Pattern.compile("(?i)(?:最?近|过去|last|past) ?(\\d{1,9}|[一二三四五六七八九]百(?:零[一二三四五六七八九]|[一二三四五六七八九]十[一二三四五六七八九]?)?"
                    + "|[二三四五六七八九]?十[一二三四五六七八九]?|[一二两三四五六七八九]) ?(?:[天日]内?|days?|d)");

    private PeriodPhrase() {}

    /** Empty unless the tokens are one whole phrase. */
    static Optional<Integer> days(List<Token> tokens) {
        if (tokens.stream().anyMatch(token -> token.kind() != Token.Kind.WORD && token.kind() != Token.Kind.NUMBER)) {
            return Optional.empty();
        }
        Matcher phrase = PHRASE.matcher(tokens.stream().map(Token::text).collect(Collectors.joining(" ")));
        if (!phrase.matches()) {
            return Optional.empty();
        }
        int days = number(phrase.group(1).replace('两', '二'));
        if (days < 1 || days > MAX_DAYS) {
            throw TEXT.refusal("formula.days", MAX_DAYS);
        }
        return Optional.of(days);
    }

    private static int number(String text) {
        if (Character.isDigit(text.charAt(0))) {
            return Integer.parseInt(text);
        }
        int total = 0;
        int digit = 0;
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (next == '十' || next == '百') {
                total += Math.max(digit, 1) * (next == '十' ? 10 : 100);
                digit = 0;
            } else {
                digit = DIGITS.indexOf(next);
            }
        }
        return total + digit;
    }
}
