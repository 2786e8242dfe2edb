package dev.asterism.model;

import dev.asterism.model.text.Messages;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * The settings of a table's storage. Each is ignored by the storages that it means nothing to.
 *
 * @param redoDays an increment's run loads this many days, ending with its own
 * @param keepsMissing a latest table keeps a key that its input no longer has
 * @param keepDays partitions older than this many days before the newest are dropped; 0 keeps all
 */
@RecordBuilder
public record Keeping(Period period, int redoDays, Merge merge, boolean keepsMissing, int keepDays)
        implements KeepingBuilder.With {
    public static final int MAX_DAYS = 36_500;
    public static final Keeping STANDARD = new Keeping(Period.DAY, 1, Merge.FULL_JOIN, false, 0);

    public Keeping {
        if (redoDays < 1 || redoDays > MAX_DAYS || keepDays < 0 || keepDays > MAX_DAYS) {
            throw Messages.of(Keeping.class).refusal("keeping.days", MAX_DAYS);
        }
    }

    /** How a latest table's SQL merges. All give the same rows. */
    public enum Merge {
        ROW_NUMBER,
        FULL_JOIN,
        LEFT_JOIN;

        public String label() {
            return Messages.of(Keeping.class).label(this);
        }
    }
}
