package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Job;
import dev.asterism.exporters.load.Jobs;
import dev.asterism.exporters.load.Read;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Period;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.Expr.Parameter;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.deploy.Inspection;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The state of the tables that a run or a query touches, and what follows from it for reading them. Thread-safe. */
public final class Ledger {
    private static final Messages TEXT = Messages.of(Ledger.class);

    /** Stores the properties of a table's state that have changed. */
    interface Writer {
        void write(Table table, Supplier<SortedMap<String, String>> properties);
    }

    private final Map<Id, TableState> states;

    private Ledger(Map<Id, TableState> states) {
        this.states = new HashMap<>(states);
    }

    /** Of tables that are in the target. For one that another team fills, the partitions say what is loaded. */
    public static Ledger read(Model model, Collection<Table> tables, Inspection found) {
        Map<Id, TableState> states = new HashMap<>();
        for (Table table : tables) {
            TableName name = model.nameOf(table);
            try {
                TableState state = TableState.of(Jobs.isLoaded(table) ? found.properties(name) : Map.of());
                states.put(
                        table.id(),
                        Jobs.isLoaded(table)
                                ? state
                                : state.withLoaded(Partitions.dates(found.session(), name, table)));
            } catch (DateTimeParseException damaged) {
                throw TEXT.refusal("state.damaged", name, damaged.getParsedString())
                        .because(damaged);
            }
        }
        return new Ledger(states);
    }

    synchronized Ledger copy() {
        return new Ledger(states);
    }

    synchronized TableState of(Table table) {
        return Objects.requireNonNull(states.get(table.id()));
    }

    synchronized void change(Table table, UnaryOperator<TableState> change, Writer writer) {
        TableState before = of(table);
        TableState next = change.apply(before);
        if (!next.equals(before)) {
            writer.write(table, () -> next.changedFrom(before));
            states.put(table.id(), next);
        }
    }

    public Optional<LocalDate> lastLoaded(Table table) {
        return Optional.ofNullable(of(table).loaded().floor(LocalDate.MAX));
    }

    /** Whether the date lies before everything that the table has ever held, so that it has nothing to say of it. */
    boolean beginsAfter(Read read, LocalDate date) {
        TableState state = of(read.table());
        return !read.table().storage().isPresentOnly()
                && !state.loaded().isEmpty()
                && date.isBefore(state.loaded().first())
                && state.keptSince().isEmpty()
                && !state.isKnownEmpty(date);
    }

    boolean holds(List<Read> reads, LocalDate date) {
        try {
            reads.forEach(read -> require(read, date, read.firstDay(calendar(date, date)::get), false));
            return true;
        } catch (Refusal lacking) {
            return false;
        }
    }

    /** Whether retention has dropped something that the load reads. */
    boolean isCut(List<Read> reads, LocalDate date, LocalDate firstDate) {
        return reads.stream().anyMatch(read -> isCut(read, date, read.firstDay(calendar(date, firstDate)::get)));
    }

    private boolean isCut(Read read, LocalDate date, LocalDate firstDay) {
        return of(read.table()).isDropped(read.hasWindow() ? firstDay : inForceOrDropped(read.table(), date));
    }

    /** Refuses unless every table holds what is read of it, whole and up to date. Gives each parameter its value. */
    public Function<String, LocalDate> parameters(List<Read> reads, LocalDate date) {
        return parameters(reads, date, date, false);
    }

    /** @param takesWhatIsKept whether an input's dropped dates are no obstacle */
    Function<String, LocalDate> parameters(
            List<Read> reads, LocalDate date, LocalDate firstDate, boolean takesWhatIsKept) {
        Map<String, LocalDate> values = calendar(date, firstDate);
        Function<String, LocalDate> parameters = name -> Objects.requireNonNull(values.get(name), name);
        for (Read read : reads) {
            require(read, date, read.firstDay(parameters), takesWhatIsKept);
            if (read.table().storage() == Storage.SNAPSHOT) {
                values.put(read.snapshotParameter(), inForce(read.table(), date));
                values.put(
                        read.firstSnapshotParameter(), of(read.table()).loaded().first());
            } else if (read.table().storage() == Storage.ZIPPER) {
                values.put(
                        read.asOfParameter(),
                        beginsAfter(read, date) ? of(read.table()).loaded().first() : date);
            }
        }
        return parameters;
    }

    /** The parameters that need no state. */
    public static Map<String, LocalDate> calendar(LocalDate date, LocalDate firstDate) {
        Map<String, LocalDate> values =
                new HashMap<>(Map.of(Parameter.BUSINESS_DATE, date, Read.FIRST_DATE, firstDate));
        Stream.of(Period.values()).forEach(period -> values.put(Read.startParameter(period), period.firstDay(date)));
        return values;
    }

    private void require(Read read, LocalDate date, LocalDate firstDay, boolean takesWhatIsKept) {
        Table table = read.table();
        TableState state = of(table);
        if (!Jobs.isLoaded(table) && !table.storage().isPartitioned()) {
            return;
        }
        // A monthly table is as new as it can be once the last whole month is in.
        LocalDate due = table.period().firstDay(date.plusDays(1)).minusDays(1);
        boolean midPeriod = read.hasWindow() && read.days() != Read.ALL_DAYS && !due.equals(date);
        if (state.loaded().isEmpty()
                || midPeriod
                || (table.storage() != Storage.ONCE
                        && due.isAfter(state.loaded().last()))
                || (read.drives() && beginsAfter(read, date))) {
            throw missing(table, date);
        }
        if (isCut(read, date, firstDay) && !(takesWhatIsKept && !state.isDropped(date))) {
            throw dropped(read, state.loaded().first(), firstDay, date);
        }
        // A source's unfinished day is the best that there is; what reads it is replayed once it is read again.
        boolean excused = table.origin() instanceof Origin.Sync;
        for (LocalDate day : needed(read, date, firstDay)) {
            if (!state.loaded().contains(day)) {
                throw missing(table, day);
            } else if (!excused && state.stale().contains(day)) {
                throw TEXT.refusal("input.stale", table.name(), day);
            }
        }
        state.pending().ifPresent(pending -> {
            throw TEXT.refusal("input.stale", table.name(), pending);
        });
    }

    private List<LocalDate> needed(Read read, LocalDate date, LocalDate firstDay) {
        Table table = read.table();
        TableState state = of(table);
        if (!read.hasWindow()) {
            return List.of(table.storage().isPresentOnly() ? state.loaded().last() : inForce(table, date));
        }
        boolean wholePeriod = read.anchor().endsWith("_start") && read.drives() && !state.isKnownEmpty(firstDay);
        LocalDate first =
                wholePeriod ? firstDay : Collections.max(List.of(state.loaded().first(), firstDay));
        if (!Jobs.isLoaded(table)
                && (read.days() == Read.ALL_DAYS || read.anchor().equals(Read.FIRST_DATE))) {
            // Another team's job may leave no partition for a day without rows.
            return List.of();
        }
        return Dates.between(first, date).stream()
                .filter(table.period()::endsOn)
                .toList();
    }

    /** The last load up to the date, or else the first. */
    private LocalDate inForce(Table table, LocalDate date) {
        NavigableSet<LocalDate> loaded = of(table).loaded();
        return Objects.requireNonNullElse(loaded.floor(date), loaded.first());
    }

    private LocalDate inForceOrDropped(Table table, LocalDate date) {
        return Objects.requireNonNullElse(of(table).loaded().floor(date), LocalDate.MIN);
    }

    private static Refusal dropped(Read read, LocalDate kept, LocalDate firstDay, LocalDate date) {
        if (read.hasWindow() && firstDay.equals(Read.BEGINNING)) {
            return TEXT.refusal("input.cut", read.table().name(), kept);
        }
        LocalDate earliest = read.hasWindow() ? kept.plusDays(ChronoUnit.DAYS.between(firstDay, date)) : kept;
        return TEXT.refusal("input.dropped", read.table().name(), kept, earliest);
    }

    private Refusal missing(Table table, LocalDate date) {
        NavigableSet<LocalDate> loaded = of(table).loaded();
        return new MissingInput(
                loaded.isEmpty()
                        ? TEXT.get("input.never", table.name())
                        : TEXT.get("input.missing", table.name(), date, Dates.format(loaded)),
                table.storage() == Storage.SNAPSHOT && loaded.higher(date) != null);
    }

    /** The reader's dates whose rows can change when these dates of its input are loaded. */
    Set<LocalDate> affected(Job reader, Read read, NavigableSet<LocalDate> changed) {
        Storage storage = reader.table().storage();
        NavigableSet<LocalDate> loaded = of(reader.table()).loaded();
        NavigableSet<LocalDate> input = of(read.table()).loaded();
        Set<LocalDate> affected = new HashSet<>();
        if (storage == Storage.ONCE || loaded.isEmpty() || changed.isEmpty()) {
            return affected;
        } else if (read.table().storage().isPresentOnly()) {
            return loaded.subSet(changed.last(), true, changed.last(), true);
        }
        // A table's first date also stands in for the days before it.
        boolean standsIn = !read.drives()
                && (read.isAsOfTheDate() || read.table().storage() == Storage.ZIPPER)
                && input.lower(changed.first()) == null;
        if (standsIn || (storage.merges() && read.hasWindow() && changed.first().isBefore(loaded.first()))) {
            affected.addAll(loaded.headSet(Collections.max(List.of(changed.first(), loaded.first())), true));
        }
        if (read.table().storage() == Storage.ZIPPER || (read.hasWindow() && read.days() == Read.ALL_DAYS)) {
            affected.addAll(loaded.tailSet(changed.first(), true));
        }
        for (LocalDate date : changed) {
            if (read.hasWindow() && reader.history().isPresent() && storage == Storage.INCREMENT) {
                affected.add(date);
            }
            Predicate<LocalDate> sees = read.hasWindow()
                    ? day -> read.days() != Read.ALL_DAYS
                            && !read.firstDay(calendar(day, day)::get).isAfter(date)
                    : day -> read.table().storage() == Storage.SNAPSHOT
                            && day.isBefore(Objects.requireNonNullElse(input.higher(date), LocalDate.MAX));
            loaded.tailSet(date, true).stream().takeWhile(sees).forEach(affected::add);
        }
        return affected;
    }
}
