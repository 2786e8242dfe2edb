package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Job;
import dev.asterism.exporters.load.JobOrder;
import dev.asterism.exporters.load.Jobs;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.TableName;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.deploy.Inspection;
import dev.asterism.warehouse.deploy.Planner;
import dev.asterism.warehouse.engine.FoundTable;
import dev.asterism.warehouse.engine.Session;
import dev.asterism.warehouse.engine.Target;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run on a target. It is first played through on a copy of the ledger, so that what retention rules out is refused before any change. */
public final class Run {
    private static final Messages TEXT = Messages.of(Run.class);

    private final Model model;
    private final RunRequest request;
    private final List<Job> jobs;
    private final List<Job> known;
    private final Map<Id, List<Job>> readers = new HashMap<>();
    private final Map<TableName, FoundTable> ownTables = new HashMap<>();
    private final Ledger ledger;

    public Run(Model model, RunRequest request, Inspection found) {
        this.model = model;
        this.request = request;
        this.jobs = JobOrder.of(model, chosen(model, request));
        Planner deployed = new Planner(model, found);
        Map<Id, Table> touched = new LinkedHashMap<>();
        for (Job job : jobs) {
            Refusal.at(
                    job.table().name(),
                    () -> job.statements().stream()
                            .map(SqlWriter.of(found.session().dialect())::write)
                            .toList());
            touched.put(job.table().id(), job.table());
            job.reads().forEach(read -> touched.put(read.table().id(), read.table()));
            findOwnTables(job, found);
        }
        touched.values().forEach(deployed::requireDeployed);
        this.known = request.only().isEmpty() ? jobs : soundJobs(deployed);
        for (Job job : known) {
            touched.put(job.table().id(), job.table());
            found.find(job.staging())
                    .filter(table -> table.comment().equals(Job.STAGING_COMMENT))
                    .ifPresent(table -> ownTables.put(table.name(), table));
            job.reads().stream()
                    .map(read -> read.table().id())
                    .distinct()
                    .forEach(input -> readers.computeIfAbsent(input, id -> new ArrayList<>())
                            .add(job));
        }
        this.ledger = Ledger.read(model, touched.values(), found);
        requireNear();
    }

    /** A mistyped year would otherwise be rehearsed date by date, as missed days. */
    private void requireNear() {
        jobs.stream()
                .flatMap(job -> ledger.lastLoaded(job.table()).stream())
                .max(Comparator.naturalOrder())
                .filter(last -> ChronoUnit.DAYS.between(last, request.to()) > RunRequest.MAX_DATES)
                .ifPresent(last -> {
                    throw TEXT.refusal("range.far", request.to(), RunRequest.MAX_DATES, last);
                });
    }

    private static List<Table> chosen(Model model, RunRequest request) {
        request.only().stream()
                .map(model::table)
                .filter(table -> !Jobs.isLoaded(table))
                .findFirst()
                .ifPresent(table -> {
                    throw TEXT.refusal("only.unloaded", table.name());
                });
        return model.tables().stream()
                .filter(table -> request.only().isEmpty() || request.only().contains(table.id()))
                .toList();
    }

    private void findOwnTables(Job job, Inspection found) {
        Stream.concat(Stream.of(job), job.history().stream())
                .flatMap(each -> Stream.concat(
                        each.ownTables().stream(),
                        each.links().map(links -> links.create().name()).stream()))
                .flatMap(name -> found.find(name).stream())
                .forEach(table -> {
                    if (!table.comment().equals(Job.STAGING_COMMENT)) {
                        throw TEXT.refusal(
                                "staging.foreign", table.name(), job.table().name());
                    }
                    ownTables.put(table.name(), table);
                });
    }

    /** Tables outside the run are not loaded, but must learn that their inputs have changed. */
    private List<Job> soundJobs(Planner deployed) {
        List<Job> all = new ArrayList<>();
        for (Table table : model.tables()) {
            try {
                if (Jobs.isLoaded(table) && deployed.owns(table)) {
                    all.add(Jobs.of(model, table));
                }
            } catch (Refusal unfinished) {
                // A load that cannot run must not stand in the way of the tables that were named.
            }
        }
        return all;
    }

    /**
     * What {@link #execute} would load, in order, but for the dates that late changes and late dimension rows will add.
     * Refuses if an input would be missing.
     */
    public List<PlannedLoad> rehearse() {
        return rehearse(refusal -> false);
    }

    /** @param leftToItsJob which refusals stop only their job, and the jobs that depend on it */
    private List<PlannedLoad> rehearse(Predicate<Refusal> leftToItsJob) {
        Ledger copy = ledger.copy();
        finishPending(copy, Worker.REHEARSAL);
        List<PlannedLoad> loads = new ArrayList<>();
        Set<Id> stopped = new HashSet<>();
        for (Job job : jobs) {
            try {
                if (job.reads().stream()
                        .anyMatch(read -> stopped.contains(read.table().id()))) {
                    stopped.add(job.table().id());
                } else {
                    runOf(job, copy, Worker.REHEARSAL, Progress.NONE).run(loads::add);
                }
            } catch (Refusal refusal) {
                if (!leftToItsJob.test(refusal)) {
                    throw refusal;
                }
                stopped.add(job.table().id());
            }
        }
        return loads;
    }

    /** Jobs that do not depend on each other run at once. A failure stops the jobs that depend on it, and is thrown at the end. */
    public List<PlannedLoad> execute(
            Project project, Target target, Session session, Target.Lock lock, Progress progress) {
        // A missing input must not keep the day's snapshots from being taken: tomorrow they cannot be.
        List<PlannedLoad> planned = rehearse(refusal -> refusal.getCause() instanceof MissingInput);
        requireShort(planned);
        List<PlannedLoad> done = new ArrayList<>();
        Consumer<PlannedLoad> finished = load -> {
            synchronized (done) {
                done.add(load);
                progress.advance(
                        done.size(),
                        Math.max(done.size(), planned.size()),
                        load.table().name() + " " + load.date());
            }
        };
        Function<Session, Loader> loader = own -> new Loader(project, model, own, lock, progress, ownTables);
        finishPending(ledger, loader.apply(session));
        JobPool.run(
                jobs,
                target,
                session,
                (job, own) -> runOf(job, ledger, loader.apply(own), progress).run(finished));
        if (request.only().isEmpty()) {
            // Last, so that every reader has had the old dates first.
            jobs.stream()
                    .filter(job -> !isNeededWhole(job.table()))
                    .forEach(job -> loader.apply(session).expire(job, ledger));
            jobs.forEach(job -> loader.apply(session).expireIntermediates(job, ledger, request.to()));
        }
        known.stream()
                .map(Job::table)
                .filter(table -> !(table.origin() instanceof Origin.Sync)
                        && !ledger.of(table).stale().isEmpty())
                .forEach(table -> progress.note(TEXT.get(
                        "reader.stale",
                        table.name(),
                        Dates.format(ledger.of(table).stale()))));
        return done;
    }

    /** Whether a later run will load a zipper's first day again, which takes all of this input's days. */
    private boolean isNeededWhole(Table input) {
        TableState state = ledger.of(input);
        return input.storage() == Storage.INCREMENT
                && readers.getOrDefault(input.id(), List.of()).stream()
                        .filter(reader -> reader.table().storage() == Storage.ZIPPER)
                        .flatMap(reader ->
                                ledger.of(reader.table()).loaded().stream().limit(1))
                        .anyMatch(first -> state.stale().floor(first) != null
                                || state.isNewest(first.plusDays(input.keeping().redoDays() - 2L)));
    }

    /** What an earlier run has left stale was agreed to then. */
    private void requireShort(List<PlannedLoad> planned) {
        boolean resumes =
                jobs.stream().anyMatch(job -> ledger.of(job.table()).stale().size() > LongRun.MAX_UNASKED_DATES);
        NavigableSet<LocalDate> unasked = planned.stream()
                .filter(load -> load.reason() != PlannedLoad.Reason.REQUESTED
                        && !ledger.of(load.table()).stale().contains(load.date()))
                .map(PlannedLoad::date)
                .collect(Collectors.toCollection(TreeSet::new));
        if (unasked.size() > LongRun.MAX_UNASKED_DATES && !request.confirmed() && !resumes) {
            throw new LongRun(unasked, planned.size());
        }
    }

    /**
     * Before anything else is loaded, also for tables outside the run: published later, the staged rows would count as
     * up to date with inputs that have changed since.
     */
    private void finishPending(Ledger states, Worker worker) {
        known.forEach(
                job -> runOf(job, states, worker, Progress.NONE).finishPending(ownTables.containsKey(job.staging())));
    }

    private TableRun runOf(Job job, Ledger states, Worker worker, Progress progress) {
        return new TableRun(
                job,
                readers.getOrDefault(job.table().id(), List.of()),
                request,
                LocalDate.now(model.settings().zone()),
                states,
                worker,
                progress);
    }
}
