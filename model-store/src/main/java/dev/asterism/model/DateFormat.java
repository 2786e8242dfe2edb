package dev.asterism.model;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;

/** How a date is spelled in a partition's name. Both spellings sort in date order. */
public enum DateFormat {
    DASHED("yyyy-MM-dd"),
    COMPACT("yyyyMMdd");

    private final String pattern;

    DateFormat(String pattern) {
        this.pattern = pattern;
    }

    public String pattern() {
        return pattern;
    }

    public String format(LocalDate date) {
        return this == DASHED ? date.toString() : DateTimeFormatter.BASIC_ISO_DATE.format(date);
    }
}
