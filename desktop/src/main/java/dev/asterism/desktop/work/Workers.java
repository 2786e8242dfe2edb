package dev.asterism.desktop.work;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * The window's background threads, kept apart so that an edit never waits for a server.
 *
 * @param store reads and writes the project file
 * @param databases talks to targets and sources, one call at a time
 * @param files generates SQL, and reads and writes workbooks
 */
public record Workers(Worker store, Worker databases, Worker files) implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    public static Workers start(Consumer<Throwable> unexpected) {
        return new Workers(
                new Worker("store", unexpected), new Worker("databases", unexpected), new Worker("files", unexpected));
    }

    /** Stores the edits that are still waiting, and cancels what runs in a database. */
    @Override
    public void close() {
        databases.abandonAll();
        List.of(files, databases, store).forEach(worker -> worker.finish(PATIENCE));
    }
}
