package dev.asterism.model.store;

import dev.asterism.model.Change;
import dev.asterism.model.Element;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** The SQLite file of a project: the present elements, and a log of edits that only grows. */
final class ProjectFile implements AutoCloseable {
    static final int FORMAT_VERSION = 1;

    private static final Messages TEXT = Messages.of(ProjectFile.class);
    private static final int APPLICATION_ID = 0x41535452;
    private static final int HEADER_BYTES = 100;
    private static final int VERSION_OFFSET = 60;
    private static final int APPLICATION_OFFSET = 68;
    private static final int BUSY_MILLIS = 30_000;
    private static final List<String> SCHEMA = List.of(
            "PRAGMA application_id = " + APPLICATION_ID,
            "PRAGMA user_version = " + FORMAT_VERSION,
            "CREATE TABLE element (id TEXT PRIMARY KEY, json TEXT NOT NULL)",
            """
            CREATE TABLE edit (number INTEGER PRIMARY KEY, time TEXT NOT NULL, author TEXT NOT NULL,
                action TEXT NOT NULL, reverts INTEGER NOT NULL, label TEXT NOT NULL, reason TEXT NOT NULL)""",
            """
            CREATE TABLE change (edit INTEGER NOT NULL, element TEXT NOT NULL, before TEXT, after TEXT,
                PRIMARY KEY (edit, element))""");

    interface Work<T> {
        T run() throws SQLException;
    }

    private final Connection connection;

    private ProjectFile(Path file) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setBusyTimeout(BUSY_MILLIS);
        // A URI, so that a question mark in the name is not read as the start of options.
        connection = config.createConnection("jdbc:sqlite:" + file.toUri());
    }

    /** Fills an empty file. */
    static void initialize(Path file, Model model) throws SQLException {
        try (ProjectFile created = new ProjectFile(file)) {
            created.writing(() -> {
                for (String statement : SCHEMA) {
                    created.execute(statement);
                }
                created.store(Model.of(List.of()).changesTo(model));
                return model;
            });
        }
    }

    /** Looks at the header before SQLite does, since SQLite may write to a database that it merely opens. */
    static ProjectFile open(Path file) throws SQLException, IOException {
        byte[] header;
        try (InputStream in = Files.newInputStream(file)) {
            header = in.readNBytes(HEADER_BYTES);
        }
        if (header.length < HEADER_BYTES || ByteBuffer.wrap(header).getInt(APPLICATION_OFFSET) != APPLICATION_ID) {
            throw TEXT.refusal("open.foreign", file);
        }
        int version = ByteBuffer.wrap(header).getInt(VERSION_OFFSET);
        if (version > FORMAT_VERSION) {
            throw TEXT.refusal("open.newer", file, version, FORMAT_VERSION);
        }
        return new ProjectFile(file);
    }

    /** Holds the write lock from the start, so that the work sees every edit before its own. */
    <T> T writing(Work<T> work) throws SQLException {
        return inTransaction("BEGIN IMMEDIATE", work);
    }

    <T> T reading(Work<T> work) throws SQLException {
        return inTransaction("BEGIN", work);
    }

    private <T> T inTransaction(String begin, Work<T> work) throws SQLException {
        execute(begin);
        try {
            T result = work.run();
            execute("COMMIT");
            return result;
        } catch (SQLException | RuntimeException | Error failure) {
            try {
                execute("ROLLBACK");
            } catch (SQLException alreadyRolledBack) {
                failure.addSuppressed(alreadyRolledBack);
            }
            throw failure;
        }
    }

    void checkPages() throws SQLException {
        String verdict = query("PRAGMA quick_check(1)", row -> row.getString(1)).get(0);
        if (!verdict.equals("ok")) {
            throw new SQLException(verdict);
        }
    }

    List<Element> elements() throws SQLException {
        return query("SELECT json FROM element", row -> ElementJson.read(row.getString(1)));
    }

    List<LogEntry> entriesAfter(long number) throws SQLException {
        return query(
                "SELECT number, time, author, action, reverts, label, reason FROM edit WHERE number > ? ORDER BY number",
                row -> new LogEntry(
                        row.getLong(1),
                        Instant.parse(row.getString(2)),
                        row.getString(3),
                        LogEntry.Action.valueOf(row.getString(4)),
                        row.getLong(5),
                        row.getString(6),
                        row.getString(7)),
                number);
    }

    List<Change> changesOf(long number) throws SQLException {
        return query(
                "SELECT element, before, after FROM change WHERE edit = ? ORDER BY element",
                row -> new Change(new Id(row.getString(1)), element(row.getString(2)), element(row.getString(3))),
                number);
    }

    void append(LogEntry entry, List<Change> changes) throws SQLException {
        batch(
                "INSERT INTO edit VALUES (?, ?, ?, ?, ?, ?, ?)",
                List.of(entry),
                each -> Arrays.asList(
                        each.number(),
                        each.time().toString(),
                        each.author(),
                        each.action().name(),
                        each.reverts(),
                        each.label(),
                        each.reason()));
        batch(
                "INSERT INTO change VALUES (?, ?, ?, ?)",
                changes,
                change -> Arrays.asList(
                        entry.number(), change.id().value(), json(change.before()), json(change.after())));
        List<Long> number = List.of(entry.number());
        batch(
                "DELETE FROM element WHERE id IN (SELECT element FROM change WHERE edit = ? AND after IS NULL)",
                number,
                List::of);
        batch(
                "REPLACE INTO element SELECT element, after FROM change WHERE edit = ? AND after IS NOT NULL",
                number,
                List::of);
    }

    private void store(List<Change> additions) throws SQLException {
        batch(
                "INSERT INTO element VALUES (?, ?)",
                additions,
                change -> Arrays.asList(change.id().value(), json(change.after())));
    }

    private static @Nullable String json(@Nullable Element element) {
        return element == null ? null : ElementJson.write(element);
    }

    private static @Nullable Element element(@Nullable String json) throws SQLException {
        return json == null ? null : ElementJson.read(json);
    }

    private interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private <T> List<T> query(String sql, RowReader<T> reader, Object... parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, List.of(parameters));
            try (ResultSet rows = statement.executeQuery()) {
                List<T> results = new ArrayList<>();
                while (rows.next()) {
                    results.add(reader.read(rows));
                }
                return results;
            }
        }
    }

    private <T> void batch(String sql, List<T> rows, Function<T, List<?>> parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (T row : rows) {
                bind(statement, parameters.apply(row));
                statement.executeUpdate();
            }
        }
    }

    private static void bind(PreparedStatement statement, List<?> parameters) throws SQLException {
        for (int i = 0; i < parameters.size(); i++) {
            statement.setObject(i + 1, parameters.get(i));
        }
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
