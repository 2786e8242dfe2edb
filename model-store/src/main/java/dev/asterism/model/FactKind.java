package dev.asterism.model;

import dev.asterism.model.text.Messages;
import java.util.Optional;

/** What a fact's storage and measures make of it. */
public enum FactKind {
    TRANSACTION,
    PERIODIC_SNAPSHOT,
    ACCUMULATING_SNAPSHOT,
    FACTLESS;

    /** Empty for a table that is no fact, or is stored in a way that suggests no kind. */
    public static Optional<FactKind> of(Table table) {
        if (table.role() != TableRole.FACT) {
            return Optional.empty();
        }
        boolean measures = table.columnFor(ColumnRole.MEASURE).isPresent();
        return switch (table.storage()) {
            case INCREMENT -> Optional.of(measures ? TRANSACTION : FACTLESS);
            case SNAPSHOT -> Optional.of(measures ? PERIODIC_SNAPSHOT : FACTLESS);
            case LATEST -> Optional.of(ACCUMULATING_SNAPSHOT);
            default -> Optional.empty();
        };
    }

    public String label() {
        return Messages.of(FactKind.class).label(this);
    }
}
