package dev.asterism.model.store;

import java.time.Instant;

/**
 * One line of the edit log.
 *
 * @param reverts for an undo or a redo, the number of the entry whose changes it inverts; otherwise 0
 */
public record LogEntry(
        long number, Instant time, String author, Action action, long reverts, String label, String reason) {
    public enum Action {
        EDIT,
        UNDO,
        REDO
    }
}
