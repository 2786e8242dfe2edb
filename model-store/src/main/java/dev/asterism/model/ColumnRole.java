package dev.asterism.model;

import dev.asterism.model.text.Messages;

/** What a column is for. Being part of the grain or of a relation is recorded there, not here. */
public enum ColumnRole {
    ATTRIBUTE(false),
    DEGENERATE(false),
    MEASURE(false),
    /** A bridge row's share; the shares of one group add up to 1. */
    WEIGHT(false),
    /** A hash of what it is mapped to: something that stays with the thing when the source renumbers it. */
    DURABLE_KEY(false),
    /** Divides each date's partition further. */
    SUB_PARTITION(false),
    SURROGATE_KEY(true),
    /** What another column held before its last change (type 3). */
    PREVIOUS_VALUE(true),
    /** Whether a latest table's row was last inserted (I) or updated (U). */
    CHANGE_KIND(true),
    /** The name of the union's branch that the row came from. */
    BRANCH(true),
    START_DATE(true),
    END_DATE(true),
    IS_CURRENT(true),
    LOAD_TIME(true),
    PARTITION(true),
    /** The hour of the event time, from 00 to 23, in a table whose period is the hour. */
    HOUR_PARTITION(true);

    private final boolean managed;

    ColumnRole(boolean managed) {
        this.managed = managed;
    }

    /** Whether the load fills the column itself, with nothing to map. */
    public boolean isManaged() {
        return managed;
    }

    public boolean isPartition() {
        return this == PARTITION || this == HOUR_PARTITION || this == SUB_PARTITION;
    }

    public String label() {
        return Messages.of(ColumnRole.class).label(this);
    }
}
