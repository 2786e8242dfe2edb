package dev.asterism.testbed.conformance;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What tables must hold, worked out in memory from what the source held on each day. */
final class Reference {
    static final String FOREVER = "9999-12-31";

    record Person(String city, String grade, String born) {}

    /** One version of a key. */
    static final class Version {
        long id;
        String city;
        String previousCity;
        String grade;
        String born;
        String kind;
        LocalDate start;
        LocalDate end;
    }

    private final List<Version> versions = new ArrayList<>();
    private final Map<Long, Version> latest = new TreeMap<>();

    /** The city is versioned and keeps its previous value, the grade is overwritten, and the year of birth is fixed. */
    Reference(SortedMap<LocalDate, Map<Long, Person>> days) {
        days.forEach((day, people) -> {
            versions.stream()
                    .filter(old -> old.end == null
                            && !(people.containsKey(old.id)
                                    && Objects.equals(people.get(old.id).city(), old.city)))
                    .forEach(old -> old.end = day.minusDays(1));
            latest.keySet().retainAll(people.keySet());
            people.forEach((id, person) -> {
                Version last = versions.stream()
                        .filter(old -> old.id == id)
                        .reduce((first, second) -> second)
                        .orElse(null);
                if (last == null || last.end != null) {
                    versions.add(next(id, last, person, day));
                }
                versions.stream().filter(old -> old.id == id).forEach(old -> old.grade = person.grade());
                latest.put(id, next(id, latest.get(id), person, day));
            });
        });
    }

    private static Version next(long id, Version last, Person person, LocalDate day) {
        Version next = new Version();
        next.id = id;
        next.city = person.city();
        next.grade = person.grade();
        next.start = day;
        next.born = last == null ? person.born() : last.born;
        next.kind = "I";
        if (last != null) {
            boolean stays = Objects.equals(last.city, person.city());
            next.previousCity = stays ? last.previousCity : last.city;
            next.kind = stays && Objects.equals(last.grade, person.grade()) ? last.kind : "U";
        }
        return next;
    }

    List<String> zipper() {
        return sorted(versions.stream()
                .map(each -> Arrays.asList(
                        each.id,
                        each.city,
                        each.previousCity,
                        each.grade,
                        each.born,
                        each.start,
                        Objects.toString(each.end, FOREVER),
                        each.end == null)));
    }

    List<String> latest() {
        return sorted(latest.values().stream()
                .map(each -> Arrays.asList(each.id, each.city, each.previousCity, each.grade, each.born, each.kind)));
    }

    /** The version that a fact of the day takes: the last one begun by then, or else the first. */
    Optional<Version> versionOn(Long id, LocalDate day) {
        List<Version> own =
                versions.stream().filter(each -> id != null && each.id == id).toList();
        return own.stream()
                .filter(each -> !each.start.isAfter(day))
                .reduce((first, second) -> second)
                .or(() -> own.stream().findFirst());
    }

    static List<String> sorted(Stream<? extends List<?>> rows) {
        return rows.map(Bench::line).sorted().toList();
    }
}
