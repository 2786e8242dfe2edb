package dev.asterism.desktop.work;

import org.jspecify.annotations.Nullable;

/** Work that was handed to a {@link Worker}. */
public final class Job {
    private @Nullable Thread thread;
    private boolean cancelled;
    private boolean abandoned;

    /** Interrupts the work. Whoever started it still hears how it ended. */
    public synchronized void cancel() {
        cancelled = true;
        if (thread != null) {
            thread.interrupt();
        }
    }

    /** Cancels it, and drops its outcome. */
    public synchronized void abandon() {
        abandoned = true;
        cancel();
    }

    synchronized boolean isCancelled() {
        return cancelled;
    }

    synchronized boolean isAbandoned() {
        return abandoned;
    }

    /** False if it was cancelled while it waited. */
    synchronized boolean begin() {
        thread = Thread.currentThread();
        return !cancelled;
    }

    synchronized void end() {
        thread = null;
    }
}
