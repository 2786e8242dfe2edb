package dev.asterism.warehouse.run;

import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What the target remembers of a table's loads. It is kept in the table's own properties, so it is shared with
 * teammates, follows a rename, and goes when the table is dropped.
 *
 * @param loaded for a table that keeps only the present, just the last date
 * @param stale loaded dates that must be loaded again, because an input has changed or the day was not over
 * @param pending the date whose checked rows are staged, and perhaps partly published
 */
record TableState(
        NavigableSet<LocalDate> loaded,
        NavigableSet<LocalDate> stale,
        @Nullable LocalDate pending) {
    private static final String LOADED = "asterism.loaded";
    private static final String STALE = "asterism.stale";
    private static final String PENDING = "asterism.pending";

    static TableState of(Map<String, String> properties) {
        return new TableState(
                Dates.parse(properties.getOrDefault(LOADED, "")),
                Dates.parse(properties.getOrDefault(STALE, "")),
                Dates.parse(properties.getOrDefault(PENDING, "")).pollFirst());
    }

    SortedMap<String, String> properties() {
        return new TreeMap<>(Map.of(
                LOADED, Dates.format(loaded), STALE, Dates.format(stale), PENDING, Objects.toString(pending, "")));
    }

    /** Whether no later date than this one is loaded. */
    boolean isNewest(LocalDate date) {
        return loaded.higher(date) == null;
    }

    TableState withStale(Collection<LocalDate> dates) {
        NavigableSet<LocalDate> more = new TreeSet<>(stale);
        dates.stream().filter(loaded::contains).forEach(more::add);
        return new TableState(loaded, more, pending);
    }

    TableState withPending(@Nullable LocalDate date) {
        return new TableState(loaded, stale, date);
    }

    TableState published(Table table, LocalDate date) {
        boolean presentOnly = table.storage() == Storage.OVERWRITE || table.storage() == Storage.ONCE;
        NavigableSet<LocalDate> nowLoaded = presentOnly ? new TreeSet<>() : new TreeSet<>(loaded);
        NavigableSet<LocalDate> nowStale = presentOnly ? new TreeSet<>() : new TreeSet<>(stale);
        nowLoaded.add(date);
        nowStale.remove(date);
        return new TableState(nowLoaded, nowStale, null);
    }
}
