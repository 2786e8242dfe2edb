package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Jobs;
import dev.asterism.exporters.load.Read;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.deploy.Inspection;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The state of the tables that a run or a query touches, and what follows from it for reading them. Thread-safe. */
public final class Ledger {
    private static final Messages TEXT = Messages.of(Ledger.class);

    /** Stores a table's new state. */
    interface Writer {
        void write(Table table, TableState state);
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
            Optional<Column> partition = table.columnFor(ColumnRole.PARTITION).filter(column -> !Jobs.isLoaded(table));
            try {
                TableState state = TableState.of(partition.isPresent() ? Map.of() : found.properties(name));
                partition.ifPresent(column -> found.session()
                        .partitions(name, column.name())
                        .forEach(value -> table.dateFormat().parse(value).ifPresent(state.loaded()::add)));
                states.put(table.id(), state);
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
        TableState next = change.apply(of(table));
        if (!next.equals(of(table))) {
            writer.write(table, next);
            states.put(table.id(), next);
        }
    }

    public Optional<LocalDate> lastLoaded(Table table) {
        return Optional.ofNullable(of(table).loaded().floor(LocalDate.MAX));
    }

    /** Whether the date lies before everything that the table holds, so that it has nothing to say of it. */
    boolean beginsAfter(Read read, LocalDate date) {
        Storage storage = read.table().storage();
        NavigableSet<LocalDate> loaded = of(read.table()).loaded();
        return storage != Storage.OVERWRITE
                && storage != Storage.ONCE
                && !loaded.isEmpty()
                && date.isBefore(loaded.first());
    }

    /** Refuses unless every table holds what is read of it, whole and up to date. Gives each parameter its value. */
    public Function<String, LocalDate> parameters(List<Read> reads, LocalDate date) {
        Map<String, LocalDate> snapshots = new HashMap<>();
        for (Read read : reads) {
            obstacle(read, date).ifPresent(refusal -> {
                throw refusal;
            });
            if (read.table().storage() == Storage.SNAPSHOT) {
                snapshots.put(read.snapshotParameter(), inForce(read.table(), date));
            }
        }
        return name -> snapshots.getOrDefault(name, date);
    }

    /** Why the table cannot be read on the date. */
    Optional<Refusal> obstacle(Read read, LocalDate date) {
        Table table = read.table();
        TableState state = of(table);
        if (!Jobs.isLoaded(table) && !table.storage().isPartitioned()) {
            return Optional.empty();
        } else if (state.loaded().isEmpty()
                || (table.storage() != Storage.ONCE
                        && date.isAfter(state.loaded().last()))
                || (read.drives() && beginsAfter(read, date))) {
            return Optional.of(missing(table, date));
        }
        List<LocalDate> needed = needed(read, date);
        Optional<LocalDate> absent =
                needed.stream().filter(each -> !state.loaded().contains(each)).findFirst();
        if (absent.isPresent()) {
            return Optional.of(missing(table, absent.get()));
        }
        // A source's unfinished day is the best that there is; what reads it is replayed once it is read again.
        boolean excused = table.origin() instanceof Origin.Sync;
        return needed.stream()
                .filter(each -> each.equals(state.pending())
                        || (!excused && state.stale().contains(each)))
                .findFirst()
                .or(() -> Optional.ofNullable(state.pending())
                        .filter(pending -> !table.storage().isPartitioned()))
                .map(stale -> TEXT.refusal("input.stale", table.name(), stale));
    }

    private List<LocalDate> needed(Read read, LocalDate date) {
        NavigableSet<LocalDate> loaded = of(read.table()).loaded();
        if (read.table().storage() != Storage.INCREMENT) {
            return List.of(inForce(read.table(), date));
        } else if (read.days() == Read.ALL_DAYS) {
            return List.copyOf(loaded.headSet(date, true));
        }
        return Dates.between(Collections.max(List.of(loaded.first(), date.minusDays(read.days() - 1L))), date);
    }

    /** The last load up to the date, or else the first. */
    private LocalDate inForce(Table table, LocalDate date) {
        NavigableSet<LocalDate> loaded = of(table).loaded();
        return Objects.requireNonNullElse(loaded.floor(date), loaded.first());
    }

    private Refusal missing(Table table, LocalDate date) {
        NavigableSet<LocalDate> loaded = of(table).loaded();
        return loaded.isEmpty()
                ? TEXT.refusal("input.never", table.name())
                : TEXT.refusal("input.missing", table.name(), date, Dates.format(loaded));
    }
}
