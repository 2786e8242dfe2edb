package dev.asterism.model;

import dev.asterism.model.text.Messages;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAdjusters;

/**
 * What one partition of a table spans. A longer period is loaded on its last day, and is stored under that date. Hours
 * are sub-partitions of their day.
 */
public enum Period {
    HOUR,
    DAY,
    /** Monday to Sunday. */
    WEEK,
    MONTH,
    QUARTER,
    YEAR;

    public boolean isLongerThanADay() {
        return compareTo(DAY) > 0;
    }

    public LocalDate firstDay(LocalDate date) {
        return switch (this) {
            case HOUR, DAY -> date;
            case WEEK -> date.with(DayOfWeek.MONDAY);
            case MONTH -> date.withDayOfMonth(1);
            case QUARTER -> date.with(IsoFields.DAY_OF_QUARTER, 1);
            case YEAR -> date.with(TemporalAdjusters.firstDayOfYear());
        };
    }

    public LocalDate lastDay(LocalDate date) {
        LocalDate first = firstDay(date);
        return switch (this) {
            case HOUR, DAY -> date;
            case WEEK -> first.plusDays(6);
            case MONTH -> first.plusMonths(1).minusDays(1);
            case QUARTER -> first.plusMonths(3).minusDays(1);
            case YEAR -> first.plusYears(1).minusDays(1);
        };
    }

    public boolean endsOn(LocalDate date) {
        return lastDay(date).equals(date);
    }

    public String label() {
        return Messages.of(Period.class).label(this);
    }
}
