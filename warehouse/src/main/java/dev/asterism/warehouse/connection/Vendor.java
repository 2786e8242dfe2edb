package dev.asterism.warehouse.connection;

import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The kinds of database that a JDBC URL can name. */
public enum Vendor {
    HIVE("jdbc:hive2://"),
    MYSQL("jdbc:mysql:", "jdbc:mariadb:"),
    POSTGRES("jdbc:postgresql:"),
    SQLITE("jdbc:sqlite:");

    private static final Messages TEXT = Messages.of(Vendor.class);

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> prefixes;

    Vendor(String... prefixes) {
        this.prefixes = List.of(prefixes);
    }

    /** Refuses any other URL without repeating it: where its password stands is not known. */
    public static Vendor of(String url) {
        return Stream.of(values())
                .filter(vendor -> vendor.prefixes.stream().anyMatch(url::startsWith))
                .findFirst()
                .orElseThrow(() -> TEXT.refusal(
                        "url.unsupported",
                        Stream.of(values())
                                .flatMap(vendor -> vendor.prefixes.stream())
                                .collect(Collectors.joining(", "))));
    }
}
