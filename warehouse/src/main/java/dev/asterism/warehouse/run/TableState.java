package dev.asterism.warehouse.run;

import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the target remembers of a table's loads. It is kept in the table's own properties, so it is shared with
 * teammates, follows a rename, and goes when the table is dropped.
 *
 * @param loaded for a table that is overwritten or loaded once, just the last date
 * @param stale loaded dates that must be loaded again, because an input has changed or the day was not over
 * @param pending the date whose checked rows are staged, and perhaps partly published
 * @param firstLoad the date on which everything up to it was loaded at once
 * @param keptSince retention has dropped the dates before it
 * @param fingerprint of the model's own rows, as they were loaded
 */
@RecordBuilder
record TableState(
        NavigableSet<LocalDate> loaded,
        NavigableSet<LocalDate> stale,
        Optional<LocalDate> pending,
        Optional<LocalDate> firstLoad,
        Optional<LocalDate> keptSince,
        Set<Flag> flags,
        String fingerprint)
        implements TableStateBuilder.With {

    private static final String LOADED = "asterism.loaded";
    private static final String STALE = "asterism.stale";
    private static final String PENDING = "asterism.pending";
    private static final String FIRST_LOAD = "asterism.first_load";
    private static final String KEPT_SINCE = "asterism.kept_since";
    private static final String FLAGS = "asterism.flags";
    private static final String FINGERPRINT = "asterism.rows";

    enum Flag {
        /** The source's whole past was loaded, so the days before the first loaded one are known to be empty. */
        WHOLE_PAST,
        /** Some rows belong to another day than they arrived on, so no day can be loaded by itself. */
        STRAYS,
        /** What is pending was staged by the table's history job. */
        PENDING_HISTORY
    }

    static TableState of(Map<String, String> properties) {
        Function<String, NavigableSet<LocalDate>> dates = name -> Dates.parse(properties.getOrDefault(name, ""));
        List<String> flags = Arrays.asList(properties.getOrDefault(FLAGS, "").split(",", -1));
        return new TableState(
                dates.apply(LOADED),
                dates.apply(STALE),
                dates.apply(PENDING).stream().findFirst(),
                dates.apply(FIRST_LOAD).stream().findFirst(),
                dates.apply(KEPT_SINCE).stream().findFirst(),
                Stream.of(Flag.values())
                        .filter(flag -> flags.contains(flag.name()))
                        .collect(Collectors.toSet()),
                properties.getOrDefault(FINGERPRINT, ""));
    }

    /** Those that differ from the earlier state's. */
    SortedMap<String, String> changedFrom(TableState earlier) {
        SortedMap<String, String> changed = new TreeMap<>(properties());
        changed.entrySet().removeAll(earlier.properties().entrySet());
        return changed;
    }

    private Map<String, String> properties() {
        Function<Optional<LocalDate>, String> text =
                date -> date.map(LocalDate::toString).orElse("");
        return Map.of(
                LOADED, Dates.format(loaded),
                STALE, Dates.format(stale),
                PENDING, text.apply(pending),
                FIRST_LOAD, text.apply(firstLoad),
                KEPT_SINCE, text.apply(keptSince),
                FLAGS, flags.stream().map(Flag::name).sorted().collect(Collectors.joining(",")),
                FINGERPRINT, fingerprint);
    }

    boolean is(Flag flag) {
        return flags.contains(flag);
    }

    TableState flagged(Flag flag, boolean set) {
        return withFlags(Stream.of(Flag.values())
                .filter(each -> each == flag ? set : is(each))
                .collect(Collectors.toSet()));
    }

    /** Whether no later date than this one is loaded. */
    boolean isNewest(LocalDate date) {
        return loaded.higher(date) == null;
    }

    boolean isDropped(LocalDate date) {
        return keptSince.filter(date::isBefore).isPresent();
    }

    /** Whether the date is before all loaded ones, and is known to have no rows. */
    boolean isKnownEmpty(LocalDate date) {
        return is(Flag.WHOLE_PAST) && keptSince.isEmpty() && !loaded.isEmpty() && date.isBefore(loaded.first());
    }

    /** A date that was known to be empty counts as loaded, so it can go stale too. */
    TableState spoiled(Collection<LocalDate> dates) {
        NavigableSet<LocalDate> earlier = new TreeSet<>();
        dates.stream()
                .filter(this::isKnownEmpty)
                .min(Comparator.naturalOrder())
                .ifPresent(first -> earlier.addAll(Dates.between(first, loaded.first())));
        NavigableSet<LocalDate> nowLoaded = earlier.isEmpty() ? loaded : union(loaded, earlier);
        List<LocalDate> more = dates.stream()
                .filter(date -> nowLoaded.contains(date) && !stale.contains(date))
                .toList();
        return more.isEmpty() ? this : withLoaded(nowLoaded).withStale(union(stale, more));
    }

    /** These dates keep the rows that they have. */
    TableState settled(Collection<LocalDate> dates) {
        NavigableSet<LocalDate> nowStale = new TreeSet<>(stale);
        dates.forEach(nowStale::remove);
        return withStale(nowStale);
    }

    /** @param dates all that the publish has brought up to date */
    TableState published(Table table, Collection<LocalDate> dates) {
        boolean forgets = table.storage() == Storage.OVERWRITE || table.storage() == Storage.ONCE;
        return settled(forgets ? stale : dates)
                .withLoaded(union(forgets ? Set.of() : loaded, dates))
                .withPending(Optional.empty())
                .flagged(Flag.PENDING_HISTORY, false)
                .withFingerprint(table.origin().fingerprint());
    }

    TableState keepingFrom(LocalDate first) {
        return withKeptSince(Optional.of(first))
                .withLoaded(new TreeSet<>(loaded.tailSet(first, true)))
                .withStale(new TreeSet<>(stale.tailSet(first, true)));
    }

    private static NavigableSet<LocalDate> union(Collection<LocalDate> some, Collection<LocalDate> others) {
        NavigableSet<LocalDate> all = new TreeSet<>(some);
        all.addAll(others);
        return all;
    }
}
