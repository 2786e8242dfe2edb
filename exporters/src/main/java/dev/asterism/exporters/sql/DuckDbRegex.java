package dev.asterism.exporters.sql;

import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Literals;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Turns the Java regular expressions that Hive reads into DuckDB's, or refuses those that it has no way to say. */
final class DuckDbRegex {
    private static final Pattern PART =
            Pattern.compile("(?s)\\\\u\\p{XDigit}{4}|\\\\[pP]\\{\\w+}|\\\\.|\\(\\?<?[=!>]|[*+?}]\\+|&&|.");
    private static final Pattern FOREIGN = Pattern.compile("\\\\[1-9GZRXhHvVkceN]|\\\\[pP]\\{\\w{3,}}|\\(\\?.+");
    private static final String LINE_ENDS = "\\n\\r\\x{85}\\x{2028}\\x{2029}";

    private DuckDbRegex() {}

    /** For RLIKE, where it does not matter how much a match takes. A pattern that is not written out stays as it is. */
    static Expr forTest(Expr pattern) {
        return pattern instanceof Expr.Literal literal && literal.value() != null
                ? Exprs.text(translate(literal.value(), "(?:\\r\\n|[" + LINE_ENDS + "])?$"))
                : pattern;
    }

    static String call(Call call, ExprWriter writer) {
        String regex = Literals.valueOf(call.arguments().get(1));
        String start = writer.write(call.arguments().get(0)) + ", " + writer.write(Exprs.text(translate(regex, "$")));
        if (call.function().equals("regexp_extract")) {
            return "regexp_extract(" + start + ", "
                    + writer.write(call.arguments().get(2)) + ")";
        }
        boolean splits = call.function().equals("split");
        String replacement = splits ? "" : Literals.valueOf(call.arguments().get(2));
        // The two count an empty match beside another match differently.
        boolean harmless = !splits
                && (replacement.isEmpty() || regex.equals("$") || (regex.startsWith("^") && !regex.contains("|")));
        if (!harmless && Pattern.matches(regex, "")) {
            throw Dialect.TEXT.refusal("regex.empty", regex, "DuckDB");
        } else if (splits) {
            return "string_split_regex(" + start + ")";
        }
        return "regexp_replace(" + start + ", " + writer.write(withBackslashGroups(replacement)) + ", 'g')";
    }

    /** Java's replacement text, with a backslash for the dollar before a group's number. PostgreSQL reads it too. */
    static Expr withBackslashGroups(String replacement) {
        return Exprs.text(Pattern.compile("(?s)\\\\(.)|\\$(\\d)")
                .matcher(replacement)
                .replaceAll(
                        part -> part.group(2) != null ? "\\\\$2" : part.group(1).equals("\\") ? "$0" : "$1"));
    }

    private static String translate(String regex, String end) {
        boolean dotTakesAll = Pattern.compile("\\(\\?[a-z]*s").matcher(regex).find();
        StringBuilder translated = new StringBuilder();
        boolean inClass = false;
        for (String part : PART.matcher(regex).results().map(MatchResult::group).toList()) {
            if (FOREIGN.matcher(part).matches()
                    || (inClass ? part.equals("&&") || part.equals("[") : part.matches("[*+?}]\\+"))) {
                throw Dialect.TEXT.refusal("regex.foreign", regex, part, "DuckDB");
            } else if (part.startsWith("\\u")) {
                translated.append("\\x{").append(part.substring(2)).append('}');
            } else if (part.equals("\\s")) {
                translated.append(inClass ? "\\s\\v" : "[\\s\\v]");
            } else if (part.equals(".") && !inClass && !dotTakesAll) {
                translated.append("[^" + LINE_ENDS + "]");
            } else if (part.matches("\\\\\\P{ASCII}")) {
                translated.append(part.substring(1));
            } else {
                translated.append(part.equals("$") && !inClass ? end : part);
            }
            inClass = part.equals("[") || (inClass && !part.equals("]"));
        }
        return translated.toString();
    }
}
