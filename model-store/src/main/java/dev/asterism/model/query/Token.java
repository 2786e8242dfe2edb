package dev.asterism.model.query;

import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word, number, string or sign of an expression, and where it stands in the text.
 *
 * @param text a string or quoted name without its quotes and escapes; a full-width sign as its ASCII twin
 */
public record Token(Kind kind, String text, int start, int end) {
    private static final Messages TEXT = Messages.of(Token.class);
    private static final Pattern NUMBER =
            Pattern.compile("(\\d+(\\.\\d+)?|\\.\\d+)([eE][+-]?\\d{1,3})?(?![\\p{L}\\p{N}_])");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");
    private static final Pattern SIGN = Pattern.compile("<=>|<=|>=|<>|!=|==|\\|\\||\\$\\{\\w+}|[-+*/%=<>(),.;\\[\\]]");
    private static final String OPENING_QUOTES = "'\"`‘“";
    private static final String CLOSING_QUOTES = "'\"`’”";

    public enum Kind {
        WORD,
        QUOTED_NAME,
        NUMBER,
        STRING,
        SIGN,
        END
    }

    /** Whether this is the sign, or the keyword in any case. */
    public boolean is(String expected) {
        return (kind == Kind.WORD || kind == Kind.SIGN) && text.equalsIgnoreCase(expected);
    }

    /** The tokens of the text; the last is {@link Kind#END}. */
    public static List<Token> split(String text) {
        String folded = foldSigns(text);
        List<Token> tokens = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            char first = folded.charAt(at);
            if (Character.isWhitespace(first) || Character.isSpaceChar(first)) {
                at++;
            } else if (text.startsWith("--", at)) {
                int lineEnd = text.indexOf('\n', at);
                at = lineEnd < 0 ? text.length() : lineEnd;
            } else if (text.startsWith("/*", at)) {
                int close = text.indexOf("*/", at + 2);
                if (close < 0) {
                    throw new ExpressionError(TEXT.get("parse.comment"), at, at + 2);
                }
                at = close + 2;
            } else {
                Token token = OPENING_QUOTES.indexOf(first) >= 0 ? quoted(text, at) : plain(folded, at);
                tokens.add(token);
                at = token.end;
            }
        }
        tokens.add(new Token(Kind.END, "", text.length(), text.length()));
        return tokens;
    }

    /** Keeps the length, so that offsets hold. */
    private static String foldSigns(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (chars[i] >= '！' && chars[i] <= '～' && chars[i] != '＇' && chars[i] != '＂' && chars[i] != '｀') {
                chars[i] = (char) (chars[i] - '！' + '!');
            } else if (chars[i] == '×') {
                chars[i] = '*';
            } else if (chars[i] == '÷') {
                chars[i] = '/';
            }
        }
        return new String(chars);
    }

    private static Token plain(String text, int at) {
        Matcher match = NUMBER.matcher(text).region(at, text.length());
        Kind kind;
        if (match.lookingAt()) {
            kind = Kind.NUMBER;
        } else if (match.usePattern(WORD).lookingAt()) {
            kind = Kind.WORD;
        } else if (match.usePattern(SIGN).lookingAt()) {
            kind = Kind.SIGN;
        } else {
            String character = Character.toString(text.codePointAt(at));
            throw new ExpressionError(TEXT.get("parse.unexpected", character), at, at + character.length());
        }
        return new Token(kind, match.group(), at, match.end());
    }

    private static Token quoted(String text, int start) {
        char closing = CLOSING_QUOTES.charAt(OPENING_QUOTES.indexOf(text.charAt(start)));
        boolean name = closing == '`';
        StringBuilder value = new StringBuilder();
        int at = start + 1;
        while (at < text.length()) {
            char next = text.charAt(at++);
            boolean more = at < text.length();
            if (next == closing && more && text.charAt(at) == closing) {
                value.append(text.charAt(at++));
            } else if (next == closing) {
                return new Token(name ? Kind.QUOTED_NAME : Kind.STRING, value.toString(), start, at);
            } else if (next == '\\' && more && !name) {
                at = unescape(text, at, value);
            } else {
                value.append(next);
            }
        }
        throw new ExpressionError(TEXT.get("parse.unclosed"), start, text.length());
    }

    /** Hive's escapes. Returns the offset after the one that starts here. */
    private static int unescape(String text, int at, StringBuilder value) {
        String ahead = text.substring(at, Math.min(text.length(), at + 5));
        if (ahead.matches("u\\p{XDigit}{4}")) {
            value.append((char) Integer.parseInt(ahead.substring(1), 16));
            return at + 5;
        }
        if (ahead.matches("(?s)[01][0-7]{2}.*")) {
            value.append((char) Integer.parseInt(ahead.substring(0, 3), 8));
            return at + 3;
        }
        char escaped = text.charAt(at);
        value.append(
                switch (escaped) {
                    case 'n' -> "\n";
                    case 'r' -> "\r";
                    case 't' -> "\t";
                    case 'b' -> "\b";
                    case '0' -> "\0";
                    case '%', '_' -> "\\" + escaped;
                    default -> String.valueOf(escaped);
                });
        return at + 1;
    }
}
