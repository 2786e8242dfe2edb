package dev.asterism.model;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;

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

    /** Empty if the text is not a date in this format. */
    public Optional<LocalDate> parse(String text) {
        try {
            return Optional.of(
                    this == DASHED ? LocalDate.parse(text) : LocalDate.parse(text, DateTimeFormatter.BASIC_ISO_DATE));
        } catch (DateTimeParseException other) {
            return Optional.empty();
        }
    }

    public String format(LocalDate date) {
        return this == DASHED ? date.toString() : DateTimeFormatter.BASIC_ISO_DATE.format(date);
    }
}
