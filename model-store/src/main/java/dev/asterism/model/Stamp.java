package dev.asterism.model;

import java.time.LocalDate;

/** Who did something, and on which day. */
public record Stamp(String author, LocalDate date) {
    /** Held by a new table until the project stores it. */
    public static final Stamp NONE = new Stamp("", LocalDate.EPOCH);
}
