package dev.asterism.warehouse.run;

import java.time.LocalDate;
import java.util.List;
import java.util.NavigableSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** A set of dates as one short text: single dates and {@code first..last} ranges, between commas. */
final class Dates {
    private Dates() {}

    static NavigableSet<LocalDate> parse(String text) {
        NavigableSet<LocalDate> dates = new TreeSet<>();
        Pattern.compile(",").splitAsStream(text).filter(part -> !part.isBlank()).forEach(part -> {
            String[] ends = part.strip().split("\\.\\.", 2);
            dates.addAll(between(LocalDate.parse(ends[0]), LocalDate.parse(ends[ends.length - 1])));
        });
        return dates;
    }

    static String format(NavigableSet<LocalDate> dates) {
        StringJoiner text = new StringJoiner(",");
        LocalDate first = dates.isEmpty() ? null : dates.first();
        while (first != null) {
            LocalDate last = first;
            while (dates.contains(last.plusDays(1))) {
                last = last.plusDays(1);
            }
            text.add(first.equals(last) ? first.toString() : first + ".." + last);
            first = dates.higher(last);
        }
        return text.toString();
    }

    /** Both ends included; empty if the last is before the first. */
    static List<LocalDate> between(LocalDate first, LocalDate last) {
        return last.isBefore(first)
                ? List.of()
                : first.datesUntil(last.plusDays(1)).toList();
    }
}
