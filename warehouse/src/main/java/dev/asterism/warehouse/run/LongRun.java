package dev.asterism.warehouse.run;

import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.time.LocalDate;
import java.util.NavigableSet;

/** Refuses a run that would load many more dates than were asked for, until the user has {@link RunRequest#confirm}ed it. */
public final class LongRun extends Refusal {
    public static final int MAX_UNASKED_DATES = 31;

    private static final long serialVersionUID = 1;

    LongRun(NavigableSet<LocalDate> dates, int loads) {
        super(Messages.of(LongRun.class).get("run.long", dates.size(), dates.first(), dates.last(), loads));
    }
}
