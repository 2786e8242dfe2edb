package dev.asterism.exporters.sql;

import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Literals;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites Java's regular expressions, which Hive runs, as PostgreSQL's. Refuses what has no equal there. */
final class PostgresRegex {
    private static final String LINE_ENDS = "\\n\\r\\u0085\\u2028\\u2029";
    private static final String ESCAPE = "\\\\(?:x\\{\\p{XDigit}{1,6}}|x\\p{XDigit}{2}|u\\p{XDigit}{4}|.)";
    private static final Pattern TOKEN =
            Pattern.compile("(?s)" + ESCAPE + "|\\(\\?(?:i\\)|<?[=!]|.)|\\[\\^?|&&|[*+?}]\\+|.");
    private static final Pattern SAME_ESCAPE =
            Pattern.compile("\\\\(?:[dDsSwWtnrfA1-9]|u\\p{XDigit}{4}|[\\p{Punct} ])");
    private static final Pattern ONE_OF_SEVERAL = Pattern.compile("(?s)" + ESCAPE + "|\\[(?:\\\\.|[^]\\\\])++]");
    private static final Pattern REPEAT = Pattern.compile("(?:[*+?]|\\{\\d+,\\d*})(\\??)");
    private static final Pattern LOOK_AROUND = Pattern.compile("\\(\\?<?[=!]");
    private static final Set<String> GROUPS = Set.of("(?:", "(?=", "(?!", "(?<=", "(?<!");
    private static final Map<String, String> OUTSIDE_BRACKETS = Map.of(
            ".", "[^" + LINE_ENDS + "]",
            "$", "(?=(?:\\r\\n|[" + LINE_ENDS + "])?\\Z)",
            "\\z", "\\Z");

    private PostgresRegex() {}

    static Expr of(Expr pattern) {
        if (!(pattern instanceof Expr.Literal literal)) {
            throw Dialect.TEXT.refusal("postgres.regex.computed");
        }
        String java = literal.value();
        return java == null ? pattern : Exprs.text(translate(java));
    }

    /** For the functions where it matters how much a match takes. */
    static String call(Expr.Call call, ExprWriter writer) {
        List<Expr> values = call.arguments();
        String java = Literals.valueOf(values.get(1));
        String start = PostgresFunctions.byCodePoint(values.get(0), writer) + ", " + writer.write(of(values.get(1)));
        if (!takesTheSame(java)) {
            throw Dialect.TEXT.refusal("postgres.regex.longest", java);
        } else if (call.function().equals("regexp_extract")) {
            return "pg_temp.hive_regexp_extract(" + start + ", " + writer.write(values.get(2)) + ")";
        } else if (call.function().equals("regexp_replace")) {
            return "regexp_replace(" + start + ", "
                    + writer.write(DuckDbRegex.withBackslashGroups(Literals.valueOf(values.get(2)))) + ", 'g')";
        } else if (Pattern.matches(java, "") || LOOK_AROUND.matcher(java).find()) {
            throw Dialect.TEXT.refusal("regex.empty", java, "PostgreSQL");
        }
        return "regexp_split_to_array(" + start + ")";
    }

    /**
     * Java takes the first match that it finds, PostgreSQL the longest or the shortest. They agree on a row of
     * characters whose repeats are all greedy or all lazy, and on a choice of words of which none begins another.
     */
    private static boolean takesTheSame(String java) {
        String shape = ONE_OF_SEVERAL.matcher(java).replaceAll(".").replaceAll("\\(\\?(?:i\\)|:|<?[=!])", "(");
        if (shape.contains("|")) {
            List<String> choices = List.of(shape.split("\\|", -1));
            return choices.stream().allMatch(choice -> choice.length() == 1)
                    || (choices.stream().allMatch(choice -> choice.matches("[^.*+?(){^$]+"))
                            && choices.stream()
                                    .allMatch(word -> choices.stream()
                                                    .filter(other -> other.startsWith(word))
                                                    .count()
                                            == 1));
        }
        long laziness = REPEAT.matcher(shape)
                .results()
                .map(repeat -> repeat.group(1))
                .distinct()
                .count();
        return laziness < 2 && !Pattern.compile("\\)[*+?{]").matcher(shape).find();
    }

    private static String translate(String java) {
        StringBuilder translated = new StringBuilder();
        boolean inBrackets = false;
        for (Matcher tokens = TOKEN.matcher(java); tokens.find(); ) {
            String token = tokens.group();
            if (token.startsWith("\\x")) {
                String digits = token.replaceAll("\\P{XDigit}", "");
                translated.append("\\U").append("0".repeat(8 - digits.length())).append(digits);
            } else if (!inBrackets && OUTSIDE_BRACKETS.containsKey(token)) {
                translated.append(OUTSIDE_BRACKETS.get(token));
            } else if (isSame(token, inBrackets) || (token.equals("(?i)") && tokens.start() == 0)) {
                translated.append(token);
            } else {
                throw Dialect.TEXT.refusal("regex.foreign", java, token, "PostgreSQL");
            }
            inBrackets = token.startsWith("[") || (inBrackets && !token.equals("]") && !token.equals("(?]"));
        }
        return translated.toString();
    }

    private static boolean isSame(String token, boolean inBrackets) {
        if (token.startsWith("\\")) {
            return SAME_ESCAPE.matcher(token).matches();
        } else if (inBrackets) {
            return !token.startsWith("[") && !token.equals("&&");
        }
        return token.startsWith("(?") ? GROUPS.contains(token) : token.length() == 1 || !token.endsWith("+");
    }
}
