package dev.asterism.cli;

import static dev.asterism.cli.Call.asterism;
import static dev.asterism.cli.Call.words;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

class UsageTest {
    private static final String EXAMPLE = "  asterism ";

    private static Stream<CommandSpec> under(CommandLine command) {
        return Stream.concat(
                Stream.of(command.getCommandSpec()),
                command.getSubcommands().values().stream().flatMap(UsageTest::under));
    }

    static Stream<String> commands() {
        return under(Cli.parser()).map(command -> command.qualifiedName().substring("asterism".length()));
    }

    private static Call inChinese(String line) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.SIMPLIFIED_CHINESE);
        try {
            return asterism((Object[]) words(line));
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @MethodSource("commands")
    void helpShowsExamplesThatAreRightCalls(String command) {
        Call help = asterism((Object[]) words(command + " --help")).succeeded();
        List<String> examples = help.out()
                .lines()
                .dropWhile(line -> !line.equals("Examples:"))
                .skip(1)
                .toList();
        assertThat(examples).isNotEmpty().allSatisfy(example -> {
            assertThat(example).startsWith("  asterism" + command + " ");
            List<CommandLine> called = Cli.parser()
                    .parseArgs(words(example.substring(EXAMPLE.length())))
                    .asCommandLineList();
            assertThat(called.get(called.size() - 1).getSubcommands()).isEmpty();
        });
        assertThat(asterism((Object[]) words("help" + command))).isEqualTo(help);
        assertThat(inChinese(command + " -h").out()).startsWith("用法").contains(examples);
    }

    @Test
    void printsItsVersion() {
        assertThat(asterism("--version").succeeded().out())
                .startsWith("Asterism ")
                .hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                             | Name a command: demo, new
            deplyo p.asterism                              | "deplyo" is none of the commands
            import                                         | Name a command: database, indicators
            new                                            | Missing PROJECT
            new a b                                        | too many arguments
            new p --standard fancy                         | "fancy" is none of layered, suffixed, simple
            list views p                                   | "views" is none of tables, columns, indicators
            list tables p --format                         | Missing --format
            list tables p --format xml                     | --format table
            list indicators p --source s                   | --source goes with
            run p                                          | Missing --date D
            run p --date 2026-02-30                        | "2026-02-30" is not a date
            run p --date 2026-03-01 --date 2026-03-02      | more than once
            generate p --dialect db2 --out o               | "db2" is none of
            ingest p s.t --created c                       | --sync append
            connect p s jdbc:mysql://h/d --password s3cret | no option --password
            connect p s jdbc:mysql://h/d --password=s3cret | no option --password
            connect p s jdbc:mysql://h/d -ps3cret          | no option -p
            connect p s x jdbc:mysql://u:s3cret@h/d        | too many arguments
            """)
    void aWrongCallIsOneLineAndStatusTwo(String line, String cause) {
        Call call = asterism((Object[]) words(line)).failed(2, cause, "--help");
        assertThat(call.err()).doesNotContain("s3cret");
        inChinese(line).failed(2, "参见");
    }

    @Test
    void anArgumentThatStartsWithAnAtSignIsNotAFileToRead(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("args"), "--help");
        asterism("list", "tables", "@" + file).failed(1, "@" + file);
    }
}
