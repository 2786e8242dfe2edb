package dev.asterism.model;

import dev.asterism.model.text.Messages;

/** How a table keeps the rows that its load produces. */
public enum Storage {
    /** Only the present. */
    OVERWRITE,
    /** Everything, in each day's partition. */
    SNAPSHOT,
    /** Each day's own rows, in that day's partition. */
    INCREMENT,
    /** The newest row of each key. */
    LATEST,
    /** Every version of every key, with its first and last day. */
    ZIPPER,
    /** Loaded at first, then only on request. */
    ONCE,
    /** Not at all: the mapping is a view, and has no job. */
    VIEW;

    public boolean isPartitioned() {
        return this == SNAPSHOT || this == INCREMENT;
    }

    /** Whether it holds no past, so that an older date has nothing to load into it. */
    public boolean isPresentOnly() {
        return this == OVERWRITE || this == LATEST || this == ONCE || this == VIEW;
    }

    /** Whether each load builds on the keys that the table holds. */
    public boolean merges() {
        return this == LATEST || this == ZIPPER;
    }

    public String label() {
        return Messages.of(Storage.class).label(this);
    }
}
