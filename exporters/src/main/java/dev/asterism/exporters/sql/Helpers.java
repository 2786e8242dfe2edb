package dev.asterism.exporters.sql;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A resource of statements that each define a function for the session. A function stands after those that it calls. */
final class Helpers {
    private static final Pattern NAME = Pattern.compile("(?:MACRO|FUNCTION) (?:pg_temp\\.)?(\\w+)");

    /** Also matches what is quoted, so as to pass over it. */
    private static final Pattern CALL =
            Pattern.compile("'(?:[^'\\\\]++|\\\\.)*+'|\"[^\"]*\"|`[^`]*`|(?:pg_temp\\.)?\\b(\\w++)\\(");

    private final Map<String, String> definitions = new LinkedHashMap<>();

    Helpers(String resource) {
        String source = Dialect.resource(resource).replaceAll("(?m)^--.*\\n", "");
        Pattern.compile(";\\s*(?=CREATE |\\z)")
                .splitAsStream(source)
                .map(String::strip)
                .forEach(definition ->
                        NAME.matcher(definition).results().forEach(name -> definitions.put(name.group(1), definition)));
    }

    boolean has(String name) {
        return definitions.containsKey(name);
    }

    /** The SQL, calling the copies of these functions that a database keeps for its views. */
    String callingThoseIn(String database, String sql) {
        return CALL.matcher(sql)
                .replaceAll(call -> Matcher.quoteReplacement(
                        call.group(1) != null && has(call.group(1))
                                ? database + "." + call.group(1) + "("
                                : call.group()));
    }

    /** The definitions of what the statements call, directly or not, in the order to run them. */
    List<String> neededBy(List<String> statements) {
        List<String> names = new ArrayList<>(definitions.keySet());
        Collections.reverse(names);
        Deque<String> needed = new ArrayDeque<>();
        for (String name : names) {
            if (Stream.concat(statements.stream(), needed.stream()).anyMatch(sql -> sql.contains(name + "("))) {
                needed.push(Objects.requireNonNull(definitions.get(name)));
            }
        }
        return List.copyOf(needed);
    }
}
