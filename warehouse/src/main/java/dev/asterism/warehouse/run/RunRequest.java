package dev.asterism.warehouse.run;

import dev.asterism.model.Id;
import dev.asterism.model.text.Messages;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.Set;

/**
 * The business dates to load, both ends included.
 *
 * @param only the tables to load; empty for all
 * @param extractAgain reads the sources anew for dates that have landed
 * @param confirmed whether the user has agreed to a {@link LongRun}
 */
public record RunRequest(LocalDate from, LocalDate to, Set<Id> only, boolean extractAgain, boolean confirmed) {
    public static final int MAX_DATES = 2_000;

    private static final int LONG_PAST_DAYS = 31;
    private static final Messages TEXT = Messages.of(RunRequest.class);

    public RunRequest {
        only = Set.copyOf(only);
        if (to.isBefore(from)) {
            throw TEXT.refusal("range.backwards", from, to);
        } else if (ChronoUnit.DAYS.between(from, to) >= MAX_DATES || from.getYear() < 1900 || to.getYear() > 9998) {
            throw TEXT.refusal("range.long", from, to, MAX_DATES);
        }
    }

    public RunRequest(LocalDate from, LocalDate to, Set<Id> only, boolean extractAgain) {
        this(from, to, only, extractAgain, false);
    }

    public RunRequest confirm() {
        return new RunRequest(from, to, only, extractAgain, true);
    }

    public static RunRequest of(LocalDate date) {
        return new RunRequest(date, date, Set.of(), false);
    }

    /**
     * The date to offer: the first that is not loaded. A warehouse that is up to date has none, and one that stopped
     * long ago may have no data for it, so those get their last date again.
     */
    public static LocalDate proposedDate(Optional<LocalDate> lastLoaded, LocalDate yesterday) {
        return lastLoaded
                .map(last -> last.isBefore(yesterday) && !last.isBefore(yesterday.minusDays(LONG_PAST_DAYS))
                        ? last.plusDays(1)
                        : last)
                .orElse(yesterday);
    }
}
