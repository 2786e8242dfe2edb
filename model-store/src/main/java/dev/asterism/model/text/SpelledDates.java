package dev.asterism.model.text;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads dates as people and spreadsheets write them. The year comes first: 1/2/2027 could be either of two days. */
public final class SpelledDates {
    private static final Pattern DATE =
            Pattern.compile("(\\d{4}) *[-/.年] *(\\d{1,2}) *[-/.月] *(\\d{1,2}) *[日号]?|(\\d{4})(\\d\\d)(\\d\\d)");
    private static final Pattern TIMED = Pattern.compile("(.+?)[ T]+(\\d{1,2})(:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?)");

    private SpelledDates() {}

    /** 2027-01-01, 2027/1/1, 2027.1.1, 20270101 or 2027年1月1日, also in full-width characters. */
    public static Optional<LocalDate> read(String text) {
        Matcher parts = DATE.matcher(java.text.Normalizer.normalize(text, java.text.Normalizer.Form.NFKC)
                .strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        int year = parts.group(1) == null ? 4 : 1;
        try {
            return Optional.of(LocalDate.of(
                    Integer.parseInt(parts.group(year)),
                    Integer.parseInt(parts.group(year + 1)),
                    Integer.parseInt(parts.group(year + 2))));
        } catch (DateTimeException impossible) {
            return Optional.empty();
        }
    }

    /** Such a date, with or without a time of day, as SQL spells it. Other text stays as it is. */
    public static String respell(String text) {
        Matcher timed = TIMED.matcher(text.strip());
        return timed.matches()
                ? read(timed.group(1))
                        .map(date ->
                                date + (timed.group(2).length() == 1 ? " 0" : " ") + timed.group(2) + timed.group(3))
                        .orElse(text)
                : read(text).map(LocalDate::toString).orElse(text);
    }
}
