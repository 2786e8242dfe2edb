package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Job;
import dev.asterism.exporters.load.Read;
import dev.asterism.model.Origin;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.run.PlannedLoad.Reason;
import java.time.LocalDate;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Decides which dates a job loads, from the request and the ledger, once the jobs before it are done. A table is taken
 * through all its dates before the next begins, so a first run over a range has its dimensions before its facts.
 */
final class Schedule {
    private static final Messages TEXT = Messages.of(Schedule.class);

    private final RunRequest request;
    private final Ledger ledger;
    private final Progress progress;

    Schedule(RunRequest request, Ledger ledger, Progress progress) {
        this.request = request;
        this.ledger = ledger;
        this.progress = progress;
    }

    List<PlannedLoad> loadsOf(Job job) {
        Table table = job.table();
        TableState state = ledger.of(table);
        NavigableSet<LocalDate> dates =
                table.origin() instanceof Origin.Sync ? extracts(table, state) : derived(job, state);
        return dates.stream()
                .map(date -> new PlannedLoad(table, date, reason(table, state, date)))
                .toList();
    }

    private Reason reason(Table table, TableState state, LocalDate date) {
        if (!date.isBefore(request.from()) && !date.isAfter(request.to())) {
            return Reason.REQUESTED;
        }
        return state.loaded().contains(date) || table.storage() == Storage.ONCE ? Reason.REPLAY : Reason.GAP;
    }

    /** A source only knows its present, so what has landed is kept unless the user asks. */
    private NavigableSet<LocalDate> extracts(Table table, TableState state) {
        NavigableSet<LocalDate> dates = new TreeSet<>();
        LocalDate last = request.to();
        if (table.storage() == Storage.ONCE) {
            once(table, state).ifPresent(dates::add);
        } else if (table.storage() == Storage.INCREMENT) {
            dates.addAll(requested());
            dates.addAll(gap(state));
            dates.removeIf(date -> !request.extractAgain() && state.loaded().contains(date));
            dates.addAll(state.stale().headSet(last, true));
        } else if (!state.isNewest(last)) {
            if (request.extractAgain()) {
                progress.note(
                        TEXT.get("snapshot.past", table.name(), state.loaded().last()));
            }
        } else if (request.extractAgain() || !state.loaded().contains(last)) {
            dates.add(last);
        }
        return dates;
    }

    private NavigableSet<LocalDate> derived(Job job, TableState state) {
        Table table = job.table();
        NavigableSet<LocalDate> dates = new TreeSet<>(state.stale());
        if (table.storage() == Storage.ONCE) {
            return new TreeSet<>(once(table, state).stream().toList());
        } else if (table.storage() == Storage.OVERWRITE) {
            if (state.isNewest(request.to())) {
                return new TreeSet<>(List.of(request.to()));
            }
            return isNamed(table) ? new TreeSet<>(state.loaded()) : dates;
        }
        dates.addAll(requested());
        gap(state).stream().filter(date -> hasOwnRows(job, date)).forEach(dates::add);
        if (dates.removeIf(
                date -> job.reads().stream().anyMatch(read -> read.drives() && ledger.beginsAfter(read, date)))) {
            progress.note(TEXT.get("dates.early", table.name()));
        }
        if (table.storage() == Storage.ZIPPER && !dates.isEmpty()) {
            dates.addAll(state.loaded().tailSet(dates.first(), true));
        }
        return dates;
    }

    private Optional<LocalDate> once(Table table, TableState state) {
        return state.loaded().isEmpty() || isNamed(table) ? Optional.of(request.to()) : Optional.empty();
    }

    private boolean isNamed(Table table) {
        return request.only().contains(table.id());
    }

    private List<LocalDate> requested() {
        return Dates.between(request.from(), request.to());
    }

    /** The dates between what is loaded and what is requested, on either side. */
    private List<LocalDate> gap(TableState state) {
        if (state.loaded().isEmpty()) {
            return List.of();
        }
        return request.to().isBefore(state.loaded().first())
                ? Dates.between(request.to().plusDays(1), state.loaded().first().minusDays(1))
                : Dates.between(
                        state.loaded().last().plusDays(1), request.from().minusDays(1));
    }

    /** Whether an input has something for a missed date that the requested dates would not pick up. */
    private boolean hasOwnRows(Job job, LocalDate date) {
        return job.reads().stream().allMatch(read -> ledger.obstacle(read, date).isEmpty())
                && job.reads().stream()
                        .anyMatch(read -> read.drives()
                                && ledger.of(read.table()).loaded().contains(date));
    }

    /** The reader's dates whose rows can change when this date of its input is loaded. */
    Set<LocalDate> affected(Table reader, Read read, LocalDate date) {
        NavigableSet<LocalDate> loaded = ledger.of(reader).loaded();
        if (reader.storage() == Storage.ONCE) {
            return Set.of();
        }
        LocalDate until = switch (read.table().storage()) {
            case OVERWRITE, LATEST, ONCE -> date.plusDays(1);
            case INCREMENT -> date.plusDays(read.days());
            case SNAPSHOT ->
                Objects.requireNonNullElse(ledger.of(read.table()).loaded().higher(date), LocalDate.MAX);
            case ZIPPER -> LocalDate.MAX;
        };
        return loaded.subSet(date, true, until, false);
    }
}
