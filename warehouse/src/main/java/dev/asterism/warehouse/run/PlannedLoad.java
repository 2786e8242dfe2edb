package dev.asterism.warehouse.run;

import dev.asterism.model.Table;
import dev.asterism.model.text.Messages;
import java.time.LocalDate;

/** One table's load for one business date. */
public record PlannedLoad(Table table, LocalDate date, Reason reason) {
    public enum Reason {
        REQUESTED,
        /** Missed since the last loaded date. */
        GAP,
        /** Loaded before, from inputs that have changed since. */
        REPLAY;

        public String label() {
            return Messages.of(PlannedLoad.class).label(this);
        }
    }
}
