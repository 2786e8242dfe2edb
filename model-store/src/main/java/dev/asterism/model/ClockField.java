package dev.asterism.model;

import java.util.List;
import java.util.Locale;

/** What the built-in clock knows of an hour of the day. */
public enum ClockField {
    /** From 0 to 23. */
    HOUR,
    /** Two digits, as an hourly table's partitions have it. */
    TEXT,
    SPAN,
    HALF_OF_DAY,
    PART_OF_DAY;

    private static final int HOURS_IN_A_PART = 6;

    public Object valueAt(int hour) {
        String digits = String.format(Locale.ROOT, "%02d", hour);
        return switch (this) {
            case HOUR -> hour;
            case TEXT -> digits;
            case SPAN -> digits + ":00-" + digits + ":59";
            case HALF_OF_DAY -> hour < 12 ? "AM" : "PM";
            case PART_OF_DAY -> List.of("凌晨", "上午", "下午", "晚上").get(hour / HOURS_IN_A_PART);
        };
    }
}
