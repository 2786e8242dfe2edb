package dev.asterism.warehouse.connection;

import dev.asterism.model.Connection;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A SQLite URL, taken apart.
 *
 * @param options empty, or the rest of the URL from its question mark
 */
record SqliteUrl(String file, String options) {
    private static final Messages TEXT = Messages.of(SqliteUrl.class);
    private static final String PREFIX = "jdbc:sqlite:";

    static SqliteUrl parse(String url) {
        int question = url.indexOf('?');
        int end = question < 0 ? url.length() : question;
        String file = url.substring(PREFIX.length(), end);
        try {
            if (file.startsWith("file:")) {
                file = URLDecoder.decode(
                        file.replaceFirst("^file:(/+(?=[A-Za-z]:))?", "").replace("+", "%2B"), StandardCharsets.UTF_8);
            }
            if (file.startsWith(":") || Path.of(file).toString().isBlank()) {
                throw TEXT.refusal("url.sqlite");
            }
        } catch (IllegalArgumentException malformed) {
            throw TEXT.refusal("url.sqlite").because(malformed);
        }
        return new SqliteUrl(file, url.substring(end));
    }

    /** The URL with a path that means the same from any working directory. */
    String anchored() {
        return PREFIX
                + (file.startsWith(Connection.DATA_FOLDER)
                        ? file
                        : Path.of(file).toAbsolutePath().normalize())
                + options;
    }

    /** Refuses if there is no such file, which the driver would create. */
    String resolvedIn(Project project) {
        Path path = Path.of(
                file.replace(Connection.DATA_FOLDER, project.dataFolder().toString()));
        if (!Files.isRegularFile(path)) {
            throw TEXT.refusal("file.missing", path);
        }
        return PREFIX + path.toUri() + options;
    }
}
