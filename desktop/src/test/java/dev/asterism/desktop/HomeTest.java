package dev.asterism.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeTest {
    private static final Path USER = Path.of("user").toAbsolutePath();

    @ParameterizedTest
    @CsvSource({
        "Linux, OTHER, .local/share/asterism",
        "Linux, XDG_DATA_HOME, chosen/asterism",
        "Linux, ASTERISM_HOME, chosen",
        "Mac OS X, OTHER, Library/Application Support/Asterism",
        "Windows 11, LOCALAPPDATA, chosen/Asterism",
        "Windows 11, ASTERISM_HOME, chosen"
    })
    void followsThePlatformAndTheEnvironment(String system, String variable, String expected) {
        Home home = Home.of(Map.of(variable, USER.resolve("chosen").toString()), system, USER);

        assertThat(home.folder()).isEqualTo(USER.resolve(expected));
    }
}
