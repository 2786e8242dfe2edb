package dev.asterism.model;

import com.tyme.holiday.LegalHoliday;
import dev.asterism.model.text.Messages;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * China's statutory holidays and make-up workdays: those that were announced when Asterism was built, and over them what
 * the user entered. Of any other year nothing is known.
 *
 * @param years the years that the user entered whole; the announced days of such a year do not count
 * @param entered the user's days
 */
public record Holidays(List<Integer> years, Map<LocalDate, Day> entered) {
    public static final int FIRST_ANNOUNCED = 2002;
    public static final int LAST_ANNOUNCED = 2026;
    public static final Holidays ANNOUNCED = new Holidays(List.of(), Map.of());

    private static final Messages TEXT = Messages.of(Holidays.class);

    /** The days from here to the year's end are announced with the next year's New Year holiday. */
    private static final java.time.MonthDay AROUND_NEW_YEAR = java.time.MonthDay.of(12, 20);

    /** @param worked a make-up workday, and not a day off */
    public record Day(String name, boolean worked) {}

    /** Loaded when first asked for, as opening a project does not need it. */
    private static final class Announced {
        static final Map<LocalDate, Day> DAYS = new HashMap<>();

        static {
            for (LegalHoliday day = LegalHoliday.fromYmd(FIRST_ANNOUNCED, 1, 1); day != null; day = day.next(1)) {
                DAYS.put(
                        LocalDate.of(
                                day.getDay().getYear(),
                                day.getDay().getMonth(),
                                day.getDay().getDay()),
                        new Day(day.getName(), day.isWork()));
            }
        }
    }

    public Holidays {
        years = years.stream().distinct().sorted().toList();
        entered = Map.copyOf(entered);
    }

    public boolean knows(int year) {
        return (year >= FIRST_ANNOUNCED && year <= LAST_ANNOUNCED) || years.contains(year);
    }

    public boolean knows(LocalDate date) {
        return knows(date.getYear()) || entered.containsKey(date);
    }

    /** Empty for an ordinary day, and for one that is not known. */
    public Optional<Day> on(LocalDate date) {
        return Optional.ofNullable(entered.get(date))
                .or(() -> years.contains(date.getYear())
                        ? Optional.empty()
                        : Optional.ofNullable(Announced.DAYS.get(date)));
    }

    public SortedMap<LocalDate, Day> in(int year) {
        SortedMap<LocalDate, Day> days = new TreeMap<>();
        LocalDate.of(year, 1, 1)
                .datesUntil(LocalDate.of(year + 1, 1, 1))
                .forEach(date -> on(date).ifPresent(day -> days.put(date, day)));
        return days;
    }

    /** These are all the year's special days. */
    public Holidays withYear(int year, Map<LocalDate, Day> days) {
        days.keySet().stream()
                .filter(date -> date.getYear() != year)
                .sorted()
                .findFirst()
                .ifPresent(date -> {
                    throw TEXT.refusal("holidays.otherYear", date, year);
                });
        Holidays rest = withoutYear(year);
        return new Holidays(Stream.concat(rest.years.stream(), Stream.of(year)).toList(), rest.entered).adding(days);
    }

    /** Back to what was announced, or to unknown. */
    public Holidays withoutYear(int year) {
        Map<LocalDate, Day> rest = new HashMap<>(entered);
        rest.keySet().removeIf(date -> date.getYear() == year);
        return new Holidays(years.stream().filter(each -> each != year).toList(), rest);
    }

    /**
     * Replaces each year that the days cover. The end of December belongs to the next year's announcement,
     * so its days are only added, and say nothing about the rest of their year.
     */
    public Holidays withYearsOf(Map<LocalDate, Day> days) {
        Holidays next = this;
        for (int year : yearsCovered(days.keySet())) {
            next = next.withYear(year, in(year).tailMap(AROUND_NEW_YEAR.atYear(year)));
        }
        return next.adding(days);
    }

    public static List<Integer> yearsCovered(Set<LocalDate> dates) {
        return dates.stream()
                .filter(date -> java.time.MonthDay.from(date).isBefore(AROUND_NEW_YEAR))
                .map(LocalDate::getYear)
                .distinct()
                .sorted()
                .toList();
    }

    private Holidays adding(Map<LocalDate, Day> days) {
        Map<LocalDate, Day> all = new HashMap<>(entered);
        all.putAll(days);
        return new Holidays(years, all);
    }
}
