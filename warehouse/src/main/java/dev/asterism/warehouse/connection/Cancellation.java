package dev.asterism.warehouse.connection;

import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.sql.SQLException;
import java.sql.Statement;

/** While it is open, interrupting the thread that opened it cancels the statement. JDBC itself ignores interrupts. */
public final class Cancellation implements AutoCloseable {
    private static final Messages TEXT = Messages.of(Cancellation.class);
    private static final long POLL_MILLIS = 50;

    private final Thread watcher;

    public Cancellation(Statement statement) {
        Thread worker = Thread.currentThread();
        watcher = new Thread(() -> watch(worker, statement), "asterism-cancel");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** Refuses if this thread has been interrupted, which it remains. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw refusal();
        }
    }

    /** For tidying up after work that may have been cancelled. Another interrupt cancels this too. */
    public static void evenIfCancelled(Runnable work) {
        boolean cancelled = Thread.interrupted();
        try {
            work.run();
        } finally {
            if (cancelled) {
                Thread.currentThread().interrupt();
            }
        }
    }

    public static Refusal refusal() {
        return TEXT.refusal("cancelled");
    }

    private static void watch(Thread worker, Statement statement) {
        try {
            while (true) {
                Thread.sleep(POLL_MILLIS);
                // Again and again, as a statement that has not begun yet takes no notice.
                if (worker.isInterrupted()) {
                    statement.cancel();
                }
            }
        } catch (InterruptedException | SQLException over) {
            // The statement has ended, or its connection has.
        }
    }

    @Override
    public void close() {
        watcher.interrupt();
    }
}
