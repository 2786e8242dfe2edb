package dev.asterism.importers.indicator;

import dev.asterism.importers.sheet.CellText;
import dev.asterism.model.Indicator;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words that teams use in their dictionaries, from {@code vocabulary.properties}. */
final class Vocabulary {
    private static final int MAX_HEADER_LENGTH = 80;
    private static final Pattern REMARK = Pattern.compile("[(（\\[【][^)）\\]】]*[)）\\]】]");
    private static final Properties WORDS = load();
    private static final Map<String, Meaning> HEADERS = headers();
    private static final Set<String> PLACEHOLDERS = Set.copyOf(split(WORDS.getProperty("placeholders", "")));
    private static final Map<String, Indicator.Kind> KINDS = labels("kind.", Indicator.Kind::valueOf);
    private static final Map<String, Indicator.State> STATES = labels("state.", Indicator.State::valueOf);
    private static final Map<String, String> AGGREGATES = labels("aggregate.", name -> name);
    private static final Map<String, Boolean> ANSWERS = labels("answer.", Boolean::valueOf);
    private static final Pattern DAILY = pattern("daily");
    private static final Pattern OTHER_SHEET = pattern("otherSheet");
    private static final Pattern FOOTER = pattern("footer");

    /** @param rank of two columns for one field, that with the lower rank gets it */
    record Meaning(Field field, int rank) {}

    private Vocabulary() {}

    /** A header may carry a remark, in brackets or on a second line. It then ranks just below the plain one. */
    static Optional<Meaning> header(String text) {
        if (text.isEmpty() || text.length() > MAX_HEADER_LENGTH) {
            return Optional.empty();
        }
        return Optional.ofNullable(HEADERS.get(CellText.fold(text)))
                .or(() -> REMARK.matcher(text)
                        .replaceAll("")
                        .lines()
                        .findFirst()
                        .map(plain -> HEADERS.get(CellText.fold(plain)))
                        .map(meaning -> new Meaning(meaning.field(), meaning.rank() + 1)));
    }

    /** Empty for what people write when there is nothing to write. */
    static String value(String cell) {
        return cell.length() < 5 && PLACEHOLDERS.contains(cell.toLowerCase(Locale.ROOT)) ? "" : cell;
    }

    static Optional<Indicator.Kind> kind(String label) {
        return Optional.ofNullable(KINDS.get(CellText.fold(label)));
    }

    static Optional<Indicator.State> state(String label) {
        return Optional.ofNullable(STATES.get(CellText.fold(label)));
    }

    /** A function's name, or COUNT_DISTINCT. */
    static Optional<String> aggregate(String label) {
        return Optional.ofNullable(AGGREGATES.get(CellText.fold(label)));
    }

    static Optional<Boolean> answer(String label) {
        return Optional.ofNullable(ANSWERS.get(CellText.fold(label)));
    }

    static boolean isDaily(String period) {
        return DAILY.matcher(period).matches();
    }

    static boolean isOtherSheet(String name) {
        return OTHER_SHEET.matcher(CellText.fold(name)).matches();
    }

    static boolean isFooter(String cell) {
        return FOOTER.matcher(cell).matches();
    }

    private static Map<String, Meaning> headers() {
        Map<String, Meaning> headers = new HashMap<>();
        for (Field field : Field.values()) {
            String[] ranks = WORDS.getProperty("header." + field, "").split(">", -1);
            for (int rank = 0; rank < ranks.length; rank++) {
                for (String word : split(ranks[rank])) {
                    headers.put(CellText.fold(word), new Meaning(field, 2 * rank));
                }
            }
        }
        return headers;
    }

    private static <T> Map<String, T> labels(String prefix, Function<String, T> meaning) {
        Map<String, T> labels = new HashMap<>();
        for (String key : WORDS.stringPropertyNames()) {
            if (key.startsWith(prefix)) {
                split(WORDS.getProperty(key, ""))
                        .forEach(
                                word -> labels.put(CellText.fold(word), meaning.apply(key.substring(prefix.length()))));
            }
        }
        return labels;
    }

    private static Pattern pattern(String key) {
        return Pattern.compile(WORDS.getProperty(key, ""), Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }

    private static List<String> split(String words) {
        return Stream.of(words.split(",", -1))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static Properties load() {
        try (Reader reader = new InputStreamReader(
                Objects.requireNonNull(Vocabulary.class.getResourceAsStream("vocabulary.properties")),
                StandardCharsets.UTF_8)) {
            Properties words = new Properties();
            words.load(reader);
            return words;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
