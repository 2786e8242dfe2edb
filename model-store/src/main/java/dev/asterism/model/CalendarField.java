package dev.asterism.model;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.IsoFields;

/** What the built-in calendar knows of a day. */
public enum CalendarField {
    /** The date as a number, such as 20260301. */
    KEY,
    DATE,
    YEAR,
    QUARTER,
    MONTH,
    DAY_OF_MONTH,
    ISO_WEEK,
    /** Monday is 1. */
    DAY_OF_WEEK,
    IS_WEEKEND;

    public Object valueOn(LocalDate day) {
        return switch (this) {
            case KEY -> day.getYear() * 10_000 + day.getMonthValue() * 100 + day.getDayOfMonth();
            case DATE -> day;
            case YEAR -> day.getYear();
            case QUARTER -> day.get(IsoFields.QUARTER_OF_YEAR);
            case MONTH -> day.getMonthValue();
            case DAY_OF_MONTH -> day.getDayOfMonth();
            case ISO_WEEK -> day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
            case DAY_OF_WEEK -> day.getDayOfWeek().getValue();
            case IS_WEEKEND -> day.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) > 0;
        };
    }
}
