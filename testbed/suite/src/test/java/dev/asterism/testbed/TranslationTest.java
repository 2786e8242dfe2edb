package dev.asterism.testbed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each package's sources, English bundle and Chinese bundle agree. */
class TranslationTest {
    private static final Pattern USE = Pattern.compile(
            "(?:TEXT|Messages\\.of\\(\\w+\\.class\\))\\s*\\.(?:get|refusal)\\(\\s*\"([^\"]+)\"\\s*[,)]");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d}");

    static List<Path> bundles() throws IOException {
        Path checkout = Path.of(System.getProperty("asterism.checkout"));
        List<Path> bundles = new ArrayList<>();
        for (String module : List.of("model-store", "importers", "exporters", "warehouse", "cli", "desktop")) {
            try (Stream<Path> files = Files.walk(checkout.resolve(module).resolve("src/main/resources"))) {
                files.filter(file -> file.endsWith("messages.properties"))
                        .sorted()
                        .forEach(bundles::add);
            }
        }
        return bundles;
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void everyTextIsTranslatedAndUsed(Path bundle) throws IOException {
        Properties english = read(bundle);
        Properties chinese = read(bundle.resolveSibling("messages_zh_CN.properties"));
        assertThat(chinese.keySet()).isEqualTo(english.keySet());

        StringBuilder sources = new StringBuilder();
        try (Stream<Path> files =
                Files.list(Path.of(bundle.getParent().toString().replace("resources", "java")))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                sources.append(Files.readString(file));
            }
        }
        assertThat(english.stringPropertyNames())
                .containsAll(
                        USE.matcher(sources).results().map(use -> use.group(1)).toList());
        for (String key : english.stringPropertyNames()) {
            assertThat(placeholders(chinese.getProperty(key)))
                    .as(key)
                    .isEqualTo(placeholders(english.getProperty(key)));
            boolean labelsAConstant = key.matches("[A-Z]\\w*\\.[A-Z_0-9]+");
            assertThat(labelsAConstant || sources.indexOf('"' + key + '"') >= 0)
                    .as("%s is used", key)
                    .isTrue();
        }
    }

    private static Set<String> placeholders(String text) {
        return PLACEHOLDER
                .matcher(text)
                .results()
                .map(java.util.regex.MatchResult::group)
                .collect(Collectors.toSet());
    }

    private static Properties read(Path file) throws IOException {
        Properties properties = new Properties();
        try (BufferedReader in = Files.newBufferedReader(file)) {
            properties.load(in);
        }
        return properties;
    }
}
