package dev.asterism.model;

import dev.asterism.model.text.Messages;

public enum TableRole {
    SOURCE_COPY,
    ENTITY,
    DIMENSION,
    FACT,
    BRIDGE,
    AGGREGATE,
    APPLICATION,
    MANUAL,
    TEMPORARY;

    public String label() {
        return Messages.of(TableRole.class).label(this);
    }
}
