package dev.asterism.cli;

import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Warehouse;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.Help;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/**
 * A command declares its arguments as fields, each a supplier of the value once the call is read. Declaring them in
 * code keeps their help in the bundles under checked keys, and spares each start a scan for annotations.
 */
abstract class Command {
    static final String DEBUG = "--debug";

    private static final Messages TEXT = Messages.of(Command.class);

    private final CommandSpec spec;
    private final List<String> examples;

    /** @param examples calls, without the program's name */
    Command(String name, String about, String... examples) {
        this.examples = List.of(examples);
        spec = CommandSpec.wrapWithoutInspection(this).name(name);
        spec.usageMessage()
                .synopsisHeading(TEXT.get("help.usage") + " ")
                .descriptionHeading("%n")
                .description(about)
                .parameterListHeading("%n")
                .commandListHeading("%n" + TEXT.get("help.commands") + "%n")
                .footerHeading("%n" + TEXT.get("help.examples") + "%n")
                .footer(this.examples.stream()
                        .map(example -> "  asterism " + example)
                        .toArray(String[]::new))
                .sortOptions(false);
        spec.addOption(
                OptionSpec.builder("-h", "--help").usageHelp(true).hidden(true).build());
        spec.addOption(OptionSpec.builder(DEBUG).hidden(true).build());
    }

    static Command of(CommandSpec spec) {
        return (Command) spec.userObject();
    }

    /** Refuses if it cannot do its work. */
    abstract void run(Console console);

    final CommandSpec spec() {
        return spec;
    }

    final List<String> examples() {
        return examples;
    }

    /** Picocli's own synopsis puts the options first, where one that takes several values would take the project. */
    final void printHelp(PrintWriter out) {
        StringJoiner synopsis = new StringJoiner(" ").add(spec.qualifiedName());
        spec.positionalParameters().forEach(parameter -> synopsis.add(spelled(parameter)));
        spec.options().stream().filter(OptionSpec::required).forEach(option -> synopsis.add(spelled(option)));
        if (!spec.subcommands().isEmpty()) {
            synopsis.add("COMMAND ...");
        } else if (spec.options().stream().anyMatch(option -> !option.required() && !option.hidden())) {
            synopsis.add("[OPTIONS]");
        }
        spec.usageMessage().customSynopsis(synopsis.toString());
        spec.commandLine().usage(out, Help.Ansi.OFF);
    }

    static String spelled(ArgSpec argument) {
        if (argument instanceof OptionSpec option) {
            return option.longestName() + (option.arity().max() > 0 ? " " + option.paramLabel() : "");
        }
        return argument.paramLabel() + (argument.isMultiValue() ? "..." : "");
    }

    /** Adds a paragraph to the command's own help; the list of commands shows only the first. */
    final void explain(String more) {
        UsageMessageSpec usage = spec.usageMessage();
        usage.description(Stream.concat(Stream.of(usage.description()), Stream.of("", more))
                .toArray(String[]::new));
    }

    final <T> Supplier<T> parameter(String label, ITypeConverter<T> reader, String help) {
        return add(positional(label, reader, help)
                .index(nextIndex())
                .arity("1")
                .type(Object.class)
                .build());
    }

    /** One or more, as the last parameter. */
    final <T> Supplier<List<T>> parameters(String label, ITypeConverter<T> reader, String help) {
        return add(positional(label, reader, help)
                .index(nextIndex() + "..*")
                .arity("1..*")
                .type(List.class)
                .auxiliaryTypes(Object.class)
                .build());
    }

    final Supplier<Path> projectFile() {
        return parameter("PROJECT", Readers.PATH, TEXT.get("parameter.project"));
    }

    final <T> Supplier<T> required(String name, String label, ITypeConverter<T> reader, String help) {
        return add(valued(name, label, reader, help).required(true).build());
    }

    final <T> Supplier<Optional<T>> optional(String name, String label, ITypeConverter<T> reader, String help) {
        Supplier<T> value = add(valued(name, label, reader, help).build());
        return () -> Optional.ofNullable(value.get());
    }

    /** Empty if it is not given. */
    final Supplier<String> text(String name, String label, String help) {
        Supplier<Optional<String>> value = optional(name, label, Readers.STRING, help);
        return () -> value.get().orElse("");
    }

    /** Names between commas, of either width; the option may be repeated. */
    final Supplier<List<String>> names(OptionSpec.Builder option) {
        Supplier<List<String>> values =
                add(option.type(List.class).auxiliaryTypes(String.class).build());
        return () -> Objects.requireNonNullElse(values.get(), List.<String>of()).stream()
                .flatMap(value -> Stream.of(value.split("[,，]", -1)))
                .map(String::strip)
                .toList();
    }

    final Supplier<Boolean> flag(String name, String help) {
        return add(OptionSpec.builder(name)
                .type(boolean.class)
                .initialValue(false)
                .description(help)
                .build());
    }

    final Supplier<String> target() {
        Supplier<Optional<String>> target = optional("--target", "NAME", Readers.STRING, TEXT.get("option.target"));
        return () -> target.get().orElse(Warehouse.SANDBOX);
    }

    final Supplier<Format> format() {
        Supplier<Optional<Format>> format =
                optional("--format", "table|csv|json", Readers.oneOf(Format.values()), TEXT.get("option.format"));
        return () -> format.get().orElse(Format.TABLE);
    }

    static OptionSpec.Builder option(String name, String label, String help) {
        return OptionSpec.builder(name).paramLabel(label).description(help);
    }

    private static OptionSpec.Builder valued(String name, String label, ITypeConverter<?> reader, String help) {
        return option(name, label, help).arity("1").type(Object.class).converters(reader);
    }

    private static PositionalParamSpec.Builder positional(String label, ITypeConverter<?> reader, String help) {
        return PositionalParamSpec.builder()
                .paramLabel(label)
                .required(true)
                .converters(reader)
                .description(help);
    }

    private String nextIndex() {
        return String.valueOf(spec.positionalParameters().size());
    }

    private <T> Supplier<T> add(ArgSpec argument) {
        spec.add(argument);
        return argument::getValue;
    }
}
