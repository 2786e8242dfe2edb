package dev.asterism.warehouse.engine;

import dev.asterism.exporters.sql.Dialect;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.connection.Cancellation;
import dev.asterism.warehouse.connection.Jdbc;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import org.duckdb.DuckDBDriver;

/** The DuckDB file in a project's data folder. DuckDB's own file lock keeps other processes out while it is written. */
public record Sandbox(Project project) implements Target {
    private static final Messages TEXT = Messages.of(Sandbox.class);

    /** Long enough for a window to finish a glance at the sandbox. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private static final int RETRY_MILLIS = 100;

    private Path file() {
        return project.dataFolder().resolve("sandbox.duckdb");
    }

    @Override
    public Dialect dialect() {
        return Dialect.duckDb();
    }

    @Override
    public Session connect(Access access) {
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("enable_external_access", String.valueOf(access == Access.WRITE_WITH_FILES));

        String location = file().toString();
        if (access != Access.READ) {
            createFolder();
        } else if (Files.exists(file())) {
            settings.setProperty(DuckDBDriver.DUCKDB_READONLY_PROPERTY, "true");
        } else {
            // Looking at a sandbox that was never used leaves no file behind.
            location = "";
        }
        return new DuckDbSession(open("jdbc:duckdb:" + location, settings));
    }

    private void createFolder() {
        try {
            Files.createDirectories(project.dataFolder());
        } catch (IOException failure) {
            throw TEXT.refusal("sandbox.failed", file(), Refusal.describe(failure))
                    .because(failure);
        }
    }

    private java.sql.Connection open(String url, Properties settings) {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            try {
                return Objects.requireNonNull(new DuckDBDriver().connect(url, settings));
            } catch (SQLException failure) {
                String cause = Jdbc.describe(failure);
                boolean held = Stream.of(
                                "Could not set lock", "being used by another process", "different configuration")
                        .anyMatch(String.valueOf(failure.getMessage())::contains);
                if (!held) {
                    throw TEXT.refusal("sandbox.failed", file(), cause).because(failure);
                } else if (Instant.now().isAfter(deadline)) {
                    throw TEXT.refusal("sandbox.held", file()).because(failure);
                }
            }
            try {
                Thread.sleep(RETRY_MILLIS);
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw Cancellation.refusal().because(interrupted);
            }
        }
    }

    /** Drops everything, by way of a session, so that a sandbox in use is refused. */
    public void empty() {
        if (Files.exists(file())) {
            try (Session session = connect(Access.WRITE)) {
                List<String> drops = session.databases().stream()
                        .filter(name -> !name.equals("main"))
                        .map(name -> "DROP SCHEMA " + dialect().identifier(name) + " CASCADE")
                        .toList();
                session.execute(drops);
            }
        }
    }

    @Override
    public Lock lock(Session session) {
        return new Lock() {
            @Override
            public void requireHeld() {}

            @Override
            public void close() {}
        };
    }

    /** DuckDB spreads each statement over the cores by itself. */
    @Override
    public int parallelism() {
        return 1;
    }
}
