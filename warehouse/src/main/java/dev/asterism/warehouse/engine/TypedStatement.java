package dev.asterism.warehouse.engine;

import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A statement that a user typed, looked at just enough to tell whether it only reads. */
public final class TypedStatement {
    private static final Messages TEXT = Messages.of(TypedStatement.class);
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_.]+");
    private static final Pattern DOLLAR_QUOTE =
            Pattern.compile("(?<![\\p{L}\\p{N}_$])\\$(?:[\\p{L}_][\\p{L}\\p{N}_]*)?\\$");
    private static final Pattern ESCAPE_STRING = Pattern.compile("(?<=\\b[eE])'");
    private static final Pattern COMMENT_MARK = Pattern.compile("/\\*|\\*/");
    private static final Set<String> LOOKING = Set.of("show", "describe", "desc", "summarize");
    private static final Set<String> QUERYING =
            Set.of("select", "with", "from", "values", "pivot", "unpivot", "explain");
    private static final Set<String> WRITING = Set.of("insert", "update", "delete", "merge", "analyze", "transform");

    private final String sql;
    private final List<String> words;

    /**
     * Refuses anything but exactly one statement.
     *
     * @param hive whether the text is quoted as on Hive and Spark, rather than as on DuckDB and PostgreSQL
     */
    public TypedStatement(String text, boolean hive) {
        String code = blankLiterals(text, hive);
        int end = code.contains(";") ? code.indexOf(';') : code.length();
        if (!code.substring(end).replace(';', ' ').isBlank()) {
            throw TEXT.refusal("statement.several");
        }
        this.sql = text.substring(0, end);
        this.words = WORD.matcher(code)
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .toList();
        if (words.isEmpty()) {
            throw TEXT.refusal("statement.none");
        }
    }

    /** Without a closing semicolon, which Hive refuses. */
    public String sql() {
        return sql;
    }

    public void requireReadOnly() {
        String first = words.get(0);
        if (!LOOKING.contains(first)
                && !(QUERYING.contains(first) && words.stream().noneMatch(WRITING::contains))) {
            throw TEXT.refusal("statement.writes");
        }
    }

    /** Replaces comments, strings and quoted names with as many spaces. */
    private static String blankLiterals(String text, boolean hive) {
        StringBuilder code = new StringBuilder();
        Matcher dollars = DOLLAR_QUOTE.matcher(text).useTransparentBounds(true);
        Matcher escapeString = ESCAPE_STRING.matcher(text).useTransparentBounds(true);
        while (code.length() < text.length()) {
            int at = code.length();
            char next = text.charAt(at);
            int end = at;
            if (text.startsWith("--", at)) {
                end = after(text, "\n", at);
            } else if (text.startsWith("/*", at)) {
                end = hive ? after(text, "*/", at + 2) : afterNestedComment(text, at);
            } else if (!hive && dollars.region(at, text.length()).lookingAt()) {
                end = after(text, dollars.group(), dollars.end());
            } else if (next == '\'' || next == '"' || (hive && next == '`')) {
                boolean escapes = hive
                        ? next != '`'
                        : escapeString.region(at, text.length()).lookingAt();
                end++;
                while (end < text.length() && (text.charAt(end) != next || text.startsWith("" + next + next, end))) {
                    end += text.charAt(end) == next || (escapes && text.charAt(end) == '\\') ? 2 : 1;
                }
                end = Math.min(end + 1, text.length());
            }
            code.append(end == at ? String.valueOf(next) : " ".repeat(end - at));
        }
        return code.toString();
    }

    private static int afterNestedComment(String text, int start) {
        Matcher mark = COMMENT_MARK.matcher(text).region(start, text.length());
        int depth = 0;
        while (mark.find()) {
            depth += mark.group().equals("/*") ? 1 : -1;
            if (depth == 0) {
                return mark.end();
            }
        }
        return text.length();
    }

    private static int after(String text, String closing, int from) {
        int found = text.indexOf(closing, from);
        return found < 0 ? text.length() : found + closing.length();
    }
}
