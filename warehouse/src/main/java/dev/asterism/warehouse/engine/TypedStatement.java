package dev.asterism.warehouse.engine;

import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** A statement that a user typed, looked at just enough to tell whether it only reads. */
public final class TypedStatement {
    private static final Messages TEXT = Messages.of(TypedStatement.class);
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_.]+");
    private static final Set<String> LOOKING = Set.of("show", "describe", "desc", "summarize");
    private static final Set<String> QUERYING =
            Set.of("select", "with", "from", "values", "pivot", "unpivot", "explain");
    private static final Set<String> WRITING = Set.of("insert", "update", "delete", "merge", "analyze", "transform");

    private final String sql;
    private final List<String> words;

    /**
     * Refuses anything but exactly one statement.
     *
     * @param backslashEscapes whether the engine lets a backslash escape a quote
     */
    public TypedStatement(String text, boolean backslashEscapes) {
        String code = blankLiterals(text, backslashEscapes);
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
    private static String blankLiterals(String text, boolean backslashEscapes) {
        StringBuilder code = new StringBuilder();
        while (code.length() < text.length()) {
            int at = code.length();
            char next = text.charAt(at);
            int end = at;
            if (text.startsWith("--", at)) {
                end = after(text, "\n", at);
            } else if (text.startsWith("/*", at)) {
                end = after(text, "*/", at + 2);
            } else if (next == '\'' || next == '"' || next == '`') {
                end++;
                while (end < text.length() && text.charAt(end) != next) {
                    end += backslashEscapes && next != '`' && text.charAt(end) == '\\' ? 2 : 1;
                }
                end = Math.min(end + 1, text.length());
            }
            code.append(end == at ? String.valueOf(next) : " ".repeat(end - at));
        }
        return code.toString();
    }

    private static int after(String text, String closing, int from) {
        int found = text.indexOf(closing, from);
        return found < 0 ? text.length() : found + closing.length();
    }
}
