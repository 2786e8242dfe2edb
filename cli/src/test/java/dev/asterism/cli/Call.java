package dev.asterism.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One call of the command line, in this process, and what came of it. */
record Call(int status, String out, String err) {
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    static Call asterism(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = new Cli(new Console(new PrintWriter(out), new PrintWriter(err)))
                .execute(Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Call(status, out.toString(), err.toString());
    }

    /** The rows of a call that must succeed. */
    static List<Map<String, Object>> rows(Object... args) {
        Call call = asterism(Stream.concat(Stream.of(args), Stream.of("--format", "json"))
                        .toArray())
                .succeeded();
        try {
            return JSON.readValue(call.out, new TypeReference<>() {});
        } catch (JsonProcessingException malformed) {
            throw new AssertionError(call.out, malformed);
        }
    }

    /** Splits as a shell would, for words and double quotes. */
    static String[] words(String line) {
        return Pattern.compile("\"([^\"]*)\"|\\S+")
                .matcher(line)
                .results()
                .map(word -> word.group(1) == null ? word.group() : word.group(1))
                .toArray(String[]::new);
    }

    Call succeeded() {
        assertThat(status).as(err).isZero();
        return this;
    }

    /** With one line that holds the words, and no result. */
    Call failed(int expected, String... words) {
        assertThat(err).hasLineCount(1).contains(words).doesNotContain("Unexpected");
        assertThat(out).isEmpty();
        assertThat(status).isEqualTo(expected);
        return this;
    }
}
