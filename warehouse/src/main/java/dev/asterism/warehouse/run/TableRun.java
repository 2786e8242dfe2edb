package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Fault;
import dev.asterism.exporters.load.Job;
import dev.asterism.exporters.load.Jobs;
import dev.asterism.exporters.load.Read;
import dev.asterism.model.Origin;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.run.PlannedLoad.Reason;
import dev.asterism.warehouse.run.TableState.Flag;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Takes one table through its loads. Before the table changes, what reads it is marked stale in the target: after a
 * crash at any point, the next run knows what is left to do.
 */
record TableRun(
        Job job,
        List<Job> readers,
        RunRequest request,
        LocalDate today,
        Ledger ledger,
        Worker worker,
        Progress progress) {
    private static final Messages TEXT = Messages.of(TableRun.class);

    void run(Consumer<PlannedLoad> finished) {
        Set<LocalDate> linkable = worker.linkable(job);
        change(state -> state.spoiled(linkable));
        worker.unlink(job, linkable);
        NavigableSet<LocalDate> beyondRepair = Schedule.beyondRepair(job, request, ledger);
        if (!beyondRepair.isEmpty()) {
            change(state -> state.settled(beyondRepair));
            progress.note(TEXT.get("dates.final", job.table().name(), Dates.format(beyondRepair)));
        }
        boolean hadStrays = state().is(Flag.STRAYS);
        loadAll(finished);
        if (state().is(Flag.STRAYS)
                && !hadStrays
                && (!state().stale().isEmpty() || state().loaded().ceiling(request.to()) == null)) {
            loadAll(finished);
        }
    }

    /** Stops early once the table turns out to have strays, since its days can no longer be loaded one by one. */
    private void loadAll(Consumer<PlannedLoad> finished) {
        for (Load load : Schedule.of(job, request, ledger, progress)) {
            if (state().is(Flag.STRAYS) && !load.isHistory() && canFollowStrays()) {
                return;
            }
            PlannedLoad planned = new PlannedLoad(job.table(), load.date(), reason(load));
            String place = job.table().name() + " " + load.date();
            try {
                load(load);
                finished.accept(planned);
            } catch (Refusal refusal) {
                Optional<Fault.Kind> fault =
                        refusal instanceof GuardFailure failure ? Optional.of(failure.kind()) : Optional.empty();
                boolean hopeless = refusal instanceof MissingInput missing && missing.isForGood();
                if (fault.equals(Optional.of(Fault.Kind.OTHER_DAY)) && canFollowStrays()) {
                    change(state -> state.flagged(Flag.STRAYS, true).spoiled(List.of(load.date())));
                    progress.note(TEXT.get("strays.found", job.table().name()));
                } else if ((fault.isPresent() || hopeless) && planned.reason() == Reason.GAP && canSkip()) {
                    progress.note(TEXT.get("gap.skipped", place, refusal.getMessage()));
                    fillGap(load.date());
                } else if (fault.isPresent() && planned.reason() == Reason.REPLAY && isFaultyForGood(load)) {
                    change(state -> state.settled(List.of(load.date())));
                    progress.note(TEXT.get("replay.skipped", place, refusal.getMessage()));
                } else {
                    throw new Refusal(place + ": " + refusal.getMessage()).because(refusal);
                }
            }
        }
    }

    private boolean canFollowStrays() {
        return job.history().flatMap(Job::spread).flatMap(Job.Spread::strays).isPresent();
    }

    /** A bad day must not block the good ones after it, unless they would build on what it lacks. */
    private boolean canSkip() {
        return !job.table().storage().merges()
                || job.reads().stream().noneMatch(read -> read.drives() && read.hasWindow());
    }

    private void fillGap(LocalDate date) {
        LocalDate before = state().loaded().lower(date);
        if (before != null && Schedule.needsEveryDay(job.table())) {
            load(new Load(Jobs.repeating(job), false, date, before));
        }
    }

    /** A past snapshot cannot be extracted again, so waiting for a correction would block every later date. */
    private boolean isFaultyForGood(Load load) {
        List<Read> drivers = job.reads().stream().filter(Read::drives).toList();
        return (!load.isHistory() || state().isNewest(load.date()))
                && load.date().isBefore(request.from())
                && !drivers.isEmpty()
                && drivers.stream()
                        .allMatch(read -> read.table().storage() == Storage.SNAPSHOT
                                && !ledger.of(read.table()).isNewest(load.date()));
    }

    private Reason reason(Load load) {
        if (!load.date().isBefore(request.from()) && !load.date().isAfter(request.to())) {
            return Reason.REQUESTED;
        }
        return state().loaded().contains(load.date()) ? Reason.REPLAY : Reason.GAP;
    }

    private void load(Load load) {
        boolean spreads = load.job().spread().isPresent();
        worker.stage(
                load,
                ledger.parameters(
                        load.job().reads(),
                        load.date(),
                        load.firstDate(),
                        spreads && state().loaded().isEmpty()));
        Worker.Staged staged = inspect(load);
        for (Job reader : readers) {
            List<LocalDate> affected = reader.reads().stream()
                    .filter(read -> read.table().id().equals(job.table().id()))
                    .flatMap(read -> ledger.affected(reader, read, staged.changed()).stream())
                    .toList();
            ledger.change(reader.table(), state -> state.spoiled(affected), worker);
        }
        change(state -> (job.table().storage().merges()
                        ? state.spoiled(state.loaded().tailSet(load.date(), false))
                        : state)
                .withPending(Optional.of(load.date()))
                .flagged(Flag.PENDING_HISTORY, load.isHistory())
                .flagged(Flag.STRAYS, state.is(Flag.STRAYS) || staged.hasStrays()));
        publish(load, staged);
    }

    private Worker.Staged inspect(Load load) {
        NavigableSet<LocalDate> assumed = new TreeSet<>(List.of(load.date()));
        if (load.job().spread().isEmpty()) {
            return new Worker.Staged(assumed, false);
        }
        assumed.addAll(state().stale().headSet(load.date(), true));
        return worker.inspect(load, assumed);
    }

    /** @param hasStaged whether the job's own tables are in the target */
    void finishPending(boolean hasStaged) {
        state().pending().ifPresent(date -> {
            Load load = new Load(
                    job, state().is(Flag.PENDING_HISTORY) && job.history().isPresent(), date, date);
            if (hasStaged) {
                publish(load, inspect(load));
            } else {
                // Someone has dropped the staged rows, and the date may be half there. It is loaded again.
                change(state -> state.loaded().isEmpty()
                        ? state.withPending(Optional.empty())
                        : state.published(job.table(), List.of(date)).spoiled(List.of(date)));
            }
        });
    }

    private void publish(Load load, Worker.Staged staged) {
        Table table = job.table();
        worker.publish(load, staged);
        List<LocalDate> covered = covered(load, staged);
        boolean appends = table.origin() instanceof Origin.Sync && table.storage() == Storage.INCREMENT;
        change(state -> {
            boolean first = state.loaded().isEmpty() && load.job().spread().isPresent();
            TableState started = first
                    ? state.withFirstLoad(Optional.of(load.date())).flagged(Flag.WHOLE_PAST, hasWholePast())
                    : state;
            return started.published(table, covered)
                    .spoiled(covered.stream()
                            .filter(date -> appends && !date.isBefore(today))
                            .toList());
        });
        worker.cleanUp(load.job());
    }

    /** The dates that are up to date once the load is published. */
    private List<LocalDate> covered(Load load, Worker.Staged staged) {
        TableState state = state();
        if (load.job().spread().isPresent()) {
            Stream<LocalDate> inputs = job.reads().stream()
                    .filter(read ->
                            read.drives() && read.hasWindow() && state.loaded().isEmpty())
                    .flatMap(read -> ledger.of(read.table()).loaded().stream().limit(1));
            LocalDate first = Stream.of(
                            Stream.of(load.date()),
                            staged.changed().stream(),
                            state.loaded().stream().limit(1),
                            inputs)
                    .flatMap(Function.identity())
                    .min(Comparator.naturalOrder())
                    .orElseThrow();
            return Dates.between(first, load.date()).stream()
                    .filter(job.table().period()::endsOn)
                    .toList();
        } else if (job.table().storage() == Storage.LATEST) {
            return Stream.concat(state.loaded().headSet(load.date(), false).stream(), Stream.of(load.date()))
                    .toList();
        }
        // An earlier day than any so far: those in between were known to be empty.
        boolean extendsBack = state.isKnownEmpty(load.date());
        return extendsBack
                ? Dates.between(load.date(), state.loaded().first().minusDays(1)).stream()
                        .filter(job.table().period()::endsOn)
                        .toList()
                : List.of(load.date());
    }

    private boolean hasWholePast() {
        return job.reads().stream()
                .filter(read -> read.drives() && read.hasWindow())
                .map(read -> ledger.of(read.table()))
                .allMatch(
                        input -> input.is(Flag.WHOLE_PAST) && input.keptSince().isEmpty());
    }

    private TableState state() {
        return ledger.of(job.table());
    }

    private void change(UnaryOperator<TableState> change) {
        ledger.change(job.table(), change, worker);
    }
}
