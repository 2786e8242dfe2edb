package dev.asterism.model;

import dev.asterism.model.text.Messages;

/** What a column is for. Being part of the grain or of a relation is recorded there, not here. */
public enum ColumnRole {
    ATTRIBUTE,
    DEGENERATE,
    MEASURE,
    SURROGATE_KEY,
    START_DATE,
    END_DATE,
    IS_CURRENT,
    LOAD_TIME,
    PARTITION;

    /** Whether the load fills the column itself, with nothing to map. */
    public boolean isManaged() {
        return this != ATTRIBUTE && this != DEGENERATE && this != MEASURE;
    }

    public String label() {
        return Messages.of(ColumnRole.class).label(this);
    }
}
