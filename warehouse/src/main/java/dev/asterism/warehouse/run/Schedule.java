package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Job;
import dev.asterism.exporters.load.Read;
import dev.asterism.model.Origin;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.run.TableState.Flag;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Decides what a job loads, from the request and the ledger, once the jobs before it are done. A table is taken through
 * all its dates before the next begins, so a first run over a range has its dimensions before its facts.
 */
final class Schedule {
    private static final Messages TEXT = Messages.of(Schedule.class);

    /** From this many dates on, one job over the whole history is cheaper than a job per date. */
    private static final int MANY_DATES = 8;

    private final RunRequest request;
    private final Ledger ledger;
    private final Progress progress;
    private final Job job;
    private final Table table;
    private final TableState state;

    private Schedule(RunRequest request, Ledger ledger, Progress progress, Job job) {
        this.request = request;
        this.ledger = ledger;
        this.progress = progress;
        this.job = job;
        this.table = job.table();
        this.state = ledger.of(table);
    }

    static List<Load> of(Job job, RunRequest request, Ledger ledger, Progress progress) {
        return new Schedule(request, ledger, progress, job).loads();
    }

    /** The stale dates that can never be loaded again, as their inputs no longer have what they held then. */
    static NavigableSet<LocalDate> beyondRepair(Job job, RunRequest request, Ledger ledger) {
        Schedule schedule = new Schedule(request, ledger, Progress.NONE, job);
        NavigableSet<LocalDate> dates = new TreeSet<>(schedule.state.stale());
        dates.removeIf(date -> schedule.state.isNewest(date) || !schedule.isOutOfReach(date));
        return dates;
    }

    private boolean isOutOfReach(LocalDate date) {
        if (table.storage() == Storage.ZIPPER && isFedByThePresent()) {
            return true;
        } else if (job.spread().isEmpty()) {
            return ledger.isCut(job.reads(), date, date);
        }
        // It sees a snapshot as of the newest date, whichever days it revises.
        return ledger.isCut(job.reads().stream().filter(Read::hasWindow).toList(), date, firstRedone(date));
    }

    /** Loading a past date again would give it today's rows, and the history that only this table has would be gone. */
    private boolean isFedByThePresent() {
        return job.reads().stream()
                .filter(Read::drives)
                .allMatch(read -> read.table().storage().isPresentOnly());
    }

    private List<Load> loads() {
        if (table.storage() == Storage.ONCE) {
            boolean due = state.loaded().isEmpty()
                    || isNamed()
                    || !state.fingerprint().equals(table.origin().fingerprint());
            return due ? List.of(Load.of(job, newest())) : List.of();
        } else if (table.origin() instanceof Origin.Sync) {
            return table.storage() == Storage.INCREMENT ? appends() : snapshot();
        }
        return switch (table.storage()) {
            case LATEST -> latest();
            case ZIPPER -> zipper();
            case INCREMENT -> increment();
            case SNAPSHOT -> each(dates());
            default ->
                state.isNewest(request.to()) || isNamed() || !state.stale().isEmpty()
                        ? List.of(Load.of(job, newest()))
                        : List.of();
        };
    }

    /** A source only knows its present, so only the last date is taken, and what has landed is kept unless the user asks. */
    private List<Load> snapshot() {
        LocalDate last = request.to();
        if (!state.isNewest(last)) {
            if (request.extractAgain()) {
                progress.note(
                        TEXT.get("snapshot.past", table.name(), state.loaded().last()));
            }
            return List.of();
        }
        boolean due = request.extractAgain()
                || !state.loaded().contains(last)
                || state.stale().contains(last);
        return due && table.period().endsOn(last) ? List.of(Load.of(job, last)) : List.of();
    }

    private List<Load> appends() {
        if (state.loaded().isEmpty()) {
            return requested().reduce((first, second) -> second).map(last -> Load.history(job, last, oldest())).stream()
                    .toList();
        }
        NavigableSet<LocalDate> dates = new TreeSet<>(state.stale().headSet(request.to(), true));
        Stream.concat(requested(), gap())
                .filter(date -> request.extractAgain() || !(state.loaded().contains(date) || state.isKnownEmpty(date)))
                .forEach(dates::add);
        addRedone(dates);
        dates.removeIf(state::isDropped);
        return each(dates);
    }

    private List<Load> increment() {
        Optional<Job> history = job.history();
        boolean strays = state.is(Flag.STRAYS)
                && history.flatMap(Job::spread).flatMap(Job.Spread::strays).isPresent();
        if (job.spread().isPresent() || strays) {
            return isTooEarly(newest()) ? List.of() : List.of(Load.history(job, newest(), revisedFrom()));
        }
        NavigableSet<LocalDate> dates = dates();
        addRedone(dates);
        if (history.isPresent()) {
            skipped().forEach(dates::add);
        }
        if (history.isEmpty() || dates.isEmpty()) {
            return each(dates);
        } else if (!state.loaded().isEmpty()) {
            return state.firstLoad()
                    .filter(first -> dates.headSet(first, true).size() >= MANY_DATES
                            && !ledger.isCut(history.get().reads(), first, dates.first()))
                    .map(first -> after(Load.history(job, first, dates.first()), dates.tailSet(first, false)))
                    .orElseGet(() -> each(dates));
        }
        List<Read> drivers = job.reads().stream().filter(Read::drives).toList();
        if (drivers.size() > 1
                && !drivers.stream().allMatch(read -> ledger.of(read.table()).is(Flag.WHOLE_PAST))) {
            return each(dates);
        }
        // From the first day on which a joined table has a past of its own, each day must see its own version.
        LocalDate first = job.reads().stream()
                .filter(Read::isAsOfTheDate)
                .flatMap(read -> ledger.of(read.table()).loaded().stream().limit(1))
                .flatMap(date -> Dates.between(date, dates.last()).stream()
                        .filter(day -> !isTooEarly(day) && !ledger.isCut(job.reads(), day, day))
                        .limit(1))
                .min(Comparator.naturalOrder())
                .orElse(dates.last());
        return after(Load.history(job, first, oldest()), Dates.between(first.plusDays(1), dates.last()));
    }

    /** The oldest date that a load which revises earlier days replaces. */
    private LocalDate revisedFrom() {
        if (table.keeping().redoDays() == 1 || state.loaded().isEmpty()) {
            return oldest();
        }
        // Days that have left the window are final, unless the rows that arrived on them have changed.
        boolean delta = job.reads().stream().anyMatch(read -> read.drives() && read.hasWindow());
        Stream<LocalDate> asked = isNamed() ? Stream.of(request.from()) : Stream.empty();
        LocalDate first = Stream.of(
                        Stream.of(newest(), state.loaded().last().plusDays(1)),
                        asked,
                        delta ? state.stale().stream() : Stream.<LocalDate>empty())
                .flatMap(Function.identity())
                .min(Comparator.naturalOrder())
                .orElseThrow();
        return firstRedone(first);
    }

    private LocalDate firstRedone(LocalDate date) {
        return Collections.max(List.of(oldest(), date.minusDays(table.keeping().redoDays() - 1L)));
    }

    /** Publishing a date takes the later ones away, so they are loaded again. */
    private List<Load> zipper() {
        NavigableSet<LocalDate> dates = dates();
        if (isFedByThePresent()) {
            dates.removeIf(date -> !state.isNewest(date));
        }
        if (dates.isEmpty()) {
            return List.of();
        }
        dates.addAll(state.loaded().tailSet(dates.first(), true));
        boolean starts = state.loaded().lower(dates.first()) == null;
        return starts
                ? after(Load.history(job, dates.first(), oldest()), dates.tailSet(dates.first(), false))
                : each(dates);
    }

    /**
     * It cannot be rewound. An older date leaves it alone; if its inputs' past has changed, it is built anew, or where
     * they no longer have all of it, the changed dates are merged again.
     */
    private List<Load> latest() {
        NavigableSet<LocalDate> dates = dates();
        boolean delta = job.reads().stream().anyMatch(read -> read.drives() && read.hasWindow());
        boolean outdated =
                !state.stale().isEmpty() || (isNamed() && state.loaded().ceiling(request.from()) != null);
        if (!state.loaded().isEmpty()) {
            LocalDate last = state.loaded().last();
            LocalDate start = job.remembers() ? state.loaded().first() : last;
            dates.headSet(last, false).clear();
            if (outdated && isFedByThePresent()) {
                dates.add(last);
                return each(dates);
            } else if (outdated
                    && (delta || job.remembers())
                    && ledger.isCut(job.history().orElse(job).reads(), start, start)) {
                dates.addAll(state.loaded()
                        .tailSet(state.stale().isEmpty() ? last : state.stale().first(), true));
                progress.note(TEXT.get("latest.merged", table.name()));
                return each(dates);
            } else if (outdated) {
                dates.addAll(state.loaded().tailSet(start, true));
            }
        }
        if (dates.isEmpty()) {
            return List.of();
        } else if (job.remembers()) {
            boolean anew = outdated || state.loaded().isEmpty();
            return anew
                    ? after(Load.history(job, dates.first(), oldest()), dates.tailSet(dates.first(), false))
                    : each(dates);
        } else if (delta && (outdated || state.loaded().isEmpty())) {
            return List.of(Load.history(job, dates.last(), oldest()));
        }
        return each(delta || table.keeping().keepsMissing() ? dates : List.of(dates.last()));
    }

    /** What was asked for, what has gone stale, and what was missed in between. */
    private NavigableSet<LocalDate> dates() {
        NavigableSet<LocalDate> dates = new TreeSet<>(state.stale());
        requested()
                .filter(date -> !state.isKnownEmpty(date) && !(state.isDropped(date) && inputsHold(date)))
                .forEach(dates::add);
        gap().filter(date -> !state.isKnownEmpty(date) && !state.isDropped(date) && hasOwnRows(date))
                .filter(date -> !table.period().isLongerThanADay() || !isOutOfReach(date))
                .forEach(dates::add);
        if (state.loaded().isEmpty() && dates.isEmpty()) {
            lastWholePeriod().ifPresent(dates::add);
        }
        if (dates.removeIf(this::isTooEarly)) {
            progress.note(TEXT.get("dates.early", table.name()));
        }
        return dates;
    }

    /** A table that begins within a period takes the one before, if its inputs hold it; its last day may have been missed. */
    private Optional<LocalDate> lastWholePeriod() {
        return Optional.of(table.period().firstDay(request.to()).minusDays(1))
                .filter(date -> table.period().isLongerThanADay() && hasOwnRows(date))
                .filter(date -> ledger.holds(job.reads(), date));
    }

    /** If they do not, the date is left in, so that the run is refused for it. */
    private boolean inputsHold(LocalDate date) {
        return job.reads().stream().noneMatch(read -> ledger.of(read.table()).isDropped(date));
    }

    private boolean isTooEarly(LocalDate date) {
        return job.reads().stream().anyMatch(read -> read.drives() && ledger.beginsAfter(read, date));
    }

    /** A new date brings the days before it along. */
    private void addRedone(NavigableSet<LocalDate> dates) {
        if (!state.loaded().isEmpty() && !table.period().isLongerThanADay()) {
            Optional.ofNullable(dates.higher(state.loaded().last()))
                    .ifPresent(first -> dates.addAll(state.loaded()
                            .tailSet(first.minusDays(table.keeping().redoDays()), false)));
        }
    }

    private Stream<LocalDate> requested() {
        return Dates.between(request.from(), request.to()).stream().filter(table.period()::endsOn);
    }

    /** The dates between what is loaded and what is requested, on either side. */
    private Stream<LocalDate> gap() {
        if (state.loaded().isEmpty()) {
            return Stream.empty();
        }
        List<LocalDate> between = request.to().isBefore(state.loaded().first())
                ? Dates.between(request.to().plusDays(1), state.loaded().first().minusDays(1))
                : Dates.between(
                        state.loaded().last().plusDays(1), request.from().minusDays(1));
        return between.stream().filter(table.period()::endsOn);
    }

    /** The days that earlier runs had to leave out. Each run tries them again, so none stays lost unnoticed. */
    private Stream<LocalDate> skipped() {
        if (state.loaded().isEmpty()) {
            return Stream.empty();
        }
        return Dates.between(state.loaded().first(), state.loaded().last()).stream()
                .filter(date -> !state.loaded().contains(date) && !isOutOfReach(date))
                .filter(date -> job.reads().stream()
                        .filter(Read::drives)
                        .allMatch(read -> ledger.of(read.table()).loaded().contains(date)));
    }

    /** Facts meet a snapshot dimension by date. */
    static boolean needsEveryDay(Table table) {
        return table.role() == TableRole.DIMENSION && table.storage() == Storage.SNAPSHOT;
    }

    /** Whether a missed date is worth loading. */
    private boolean hasOwnRows(LocalDate date) {
        return needsEveryDay(table)
                || (table.period().isLongerThanADay() && !isFedByThePresent())
                || job.reads().stream()
                        .anyMatch(read -> read.drives()
                                && ledger.of(read.table()).loaded().contains(date));
    }

    private List<Load> each(Collection<LocalDate> dates) {
        return dates.stream().map(date -> Load.of(job, date)).toList();
    }

    private List<Load> after(Load first, Collection<LocalDate> dates) {
        return Stream.concat(Stream.of(first), each(dates).stream()).toList();
    }

    /** A table that keeps only the present is never set back. */
    private LocalDate newest() {
        return state.isNewest(request.to()) ? request.to() : state.loaded().last();
    }

    private LocalDate oldest() {
        return state.keptSince().orElse(Read.BEGINNING);
    }

    private boolean isNamed() {
        return request.only().contains(table.id());
    }
}
