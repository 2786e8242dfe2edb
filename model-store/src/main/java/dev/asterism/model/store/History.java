package dev.asterism.model.store;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The undo and redo stacks that a log implies. Immutable, so that a failed transaction leaves them as they were. */
record History(
        long newest, @Nullable Stack undoable, @Nullable Stack redoable) {
    static final History EMPTY = new History(0, null, null);

    /** Compared by identity: a long history must not be walked recursively. */
    static final class Stack {
        final LogEntry top;
        final @Nullable Stack rest;

        Stack(LogEntry top, @Nullable Stack rest) {
            this.top = top;
            this.rest = rest;
        }
    }

    History after(LogEntry entry) {
        return switch (entry.action()) {
            case EDIT -> new History(entry.number(), new Stack(entry, undoable), null);
            case UNDO -> new History(entry.number(), pop(undoable), new Stack(entry, redoable));
            case REDO -> new History(entry.number(), new Stack(entry, undoable), pop(redoable));
        };
    }

    Optional<LogEntry> nextUndo() {
        return Optional.ofNullable(undoable).map(stack -> stack.top);
    }

    Optional<LogEntry> nextRedo() {
        return Optional.ofNullable(redoable).map(stack -> stack.top);
    }

    private static @Nullable Stack pop(@Nullable Stack stack) {
        return stack == null ? null : stack.rest;
    }
}
