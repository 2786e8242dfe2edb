package dev.asterism.cli;

import dev.asterism.model.text.Messages;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Turn an argument into a value, or say what was expected. */
final class Readers {
    static final ITypeConverter<String> STRING = text -> text;
    static final ITypeConverter<Path> PATH = Readers::path;
    static final ITypeConverter<LocalDate> DATE = Readers::date;

    private static final Messages TEXT = Messages.of(Readers.class);

    private Readers() {}

    static <T extends Enum<T>> ITypeConverter<T> oneOf(T[] constants) {
        return oneOf(List.of(constants), Listing::code);
    }

    static <T> ITypeConverter<T> oneOf(List<T> choices, Function<T, String> name) {
        return text -> choices.stream()
                .filter(choice -> name.apply(choice).equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException(
                        TEXT.get("call.choice", text, choices.stream().map(name).collect(Collectors.joining(", ")))));
    }

    private static Path path(String text) {
        try {
            if (!text.isEmpty()) {
                return Path.of(text);
            }
        } catch (InvalidPathException unusable) {
            // Worded below.
        }
        throw new TypeConversionException(TEXT.get("call.path", text));
    }

    private static LocalDate date(String text) {
        try {
            if (text.length() == "yyyy-MM-dd".length()) {
                return LocalDate.parse(text);
            }
        } catch (DateTimeParseException unreadable) {
            // Worded below.
        }
        throw new TypeConversionException(TEXT.get("call.date", text));
    }
}
