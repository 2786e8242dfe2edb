package dev.asterism.model;

import org.jspecify.annotations.Nullable;

/** One element before and after an edit. An added one has no before, a removed one no after. */
public record Change(
        Id id, @Nullable Element before, @Nullable Element after) {
    public Change inverse() {
        return new Change(id, after, before);
    }
}
