package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Job;
import dev.asterism.exporters.load.JobOrder;
import dev.asterism.exporters.load.Jobs;
import dev.asterism.exporters.load.Read;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.deploy.Inspection;
import dev.asterism.warehouse.deploy.Planner;
import dev.asterism.warehouse.engine.Session;
import dev.asterism.warehouse.engine.Target;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One run on a target. It is first played through on a copy of the ledger, so that whatever can be refused is refused
 * before any change. Before a table changes, what reads it is marked stale in the target: after a crash at any point,
 * the next run knows what is left to do.
 */
public final class Run {
    private static final Messages TEXT = Messages.of(Run.class);

    /** Carries out loads, or pretends to. */
    interface Worker extends Ledger.Writer {
        void stage(Job job, LocalDate date, Function<String, LocalDate> parameters);

        void publish(Job job, LocalDate date);

        void cleanUp(Job job);
    }

    private static final Worker REHEARSAL = new Worker() {
        @Override
        public void write(Table table, TableState state) {}

        @Override
        public void stage(Job job, LocalDate date, Function<String, LocalDate> parameters) {}

        @Override
        public void publish(Job job, LocalDate date) {}

        @Override
        public void cleanUp(Job job) {}
    };

    private record Reader(Table table, Read read) {}

    private final Model model;
    private final RunRequest request;
    private final List<Job> jobs;
    private final Map<Id, List<Reader>> readers = new HashMap<>();
    private final Set<Id> staged = new HashSet<>();
    private final Ledger ledger;

    public Run(Model model, RunRequest request, Inspection found) {
        this.model = model;
        this.request = request;
        this.jobs = JobOrder.sort(chosen(model, request).stream()
                .map(table -> Jobs.of(model, table))
                .toList());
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
            checkStaging(job, found);
        }
        touched.values().forEach(deployed::requireDeployed);
        for (Job job : request.only().isEmpty() ? jobs : readableJobs(deployed)) {
            touched.put(job.table().id(), job.table());
            job.reads()
                    .forEach(read -> readers.computeIfAbsent(read.table().id(), id -> new ArrayList<>())
                            .add(new Reader(job.table(), read)));
        }
        this.ledger = Ledger.read(model, touched.values(), found);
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
                .filter(table -> Jobs.isLoaded(table)
                        && (request.only().isEmpty() || request.only().contains(table.id())))
                .toList();
    }

    private void checkStaging(Job job, Inspection found) {
        found.find(job.staging()).ifPresent(table -> {
            if (!table.comment().equals(Job.STAGING_COMMENT)) {
                throw TEXT.refusal("staging.foreign", job.staging(), job.table().name());
            }
            staged.add(job.table().id());
        });
    }

    /** Tables outside the run are not loaded, but must learn that their inputs have changed. */
    private List<Job> readableJobs(Planner deployed) {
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

    /** What {@link #execute} would load, in order. Refuses if an input would be missing. */
    public List<PlannedLoad> rehearse() {
        Ledger copy = ledger.copy();
        List<PlannedLoad> loads = new ArrayList<>();
        jobs.forEach(job -> load(job, copy, REHEARSAL, Progress.NONE, loads::add));
        return loads;
    }

    /** Jobs that do not depend on each other run at once. A failure stops the jobs that depend on it, and is thrown at the end. */
    public List<PlannedLoad> execute(
            Project project, Target target, Session session, Target.Lock lock, Progress progress) {
        int total = rehearse().size();
        List<PlannedLoad> done = new ArrayList<>();
        Consumer<PlannedLoad> finished = load -> {
            synchronized (done) {
                done.add(load);
                progress.advance(done.size(), total, load.table().name() + " " + load.date());
            }
        };
        JobPool.run(
                jobs,
                target,
                session,
                (job, own) -> load(job, ledger, new Loader(project, model, own, lock, progress), progress, finished));
        model.tables().stream()
                .filter(table -> !request.only().isEmpty() && !request.only().contains(table.id()))
                .filter(table -> readers.values().stream()
                        .flatMap(List::stream)
                        .anyMatch(reader -> reader.table().equals(table)))
                .filter(table -> !ledger.of(table).stale().isEmpty())
                .forEach(table -> progress.note(TEXT.get(
                        "reader.stale",
                        table.name(),
                        Dates.format(ledger.of(table).stale()))));
        return done;
    }

    private void load(Job job, Ledger states, Worker worker, Progress progress, Consumer<PlannedLoad> finished) {
        Table table = job.table();
        LocalDate pending = states.of(table).pending();
        if (pending != null && staged.contains(table.id())) {
            publish(job, pending, states, worker);
        } else if (pending != null) {
            // Without its staging table, the date may be half there. It is loaded again, and not read until then.
            states.change(table, state -> state.published(table, pending).withStale(List.of(pending)), worker);
        }
        Schedule schedule = new Schedule(request, states, progress);
        List<PlannedLoad> loads = schedule.loadsOf(job);
        for (PlannedLoad load : loads) {
            LocalDate date = load.date();
            Refusal.at(table.name() + " " + date, () -> {
                worker.stage(job, date, states.parameters(job.reads(), date));
                markReaders(table, date, schedule, states, worker);
                states.change(table, state -> rewound(table, state, date).withPending(date), worker);
                publish(job, date, states, worker);
                return load;
            });
            finished.accept(load);
        }
    }

    private void markReaders(Table table, LocalDate date, Schedule schedule, Ledger states, Worker worker) {
        for (Reader reader : readers.getOrDefault(table.id(), List.of())) {
            states.change(
                    reader.table(),
                    state -> state.withStale(schedule.affected(reader.table(), reader.read(), date)),
                    worker);
        }
    }

    /** Publishing a zipper's date takes its later dates away. */
    private static TableState rewound(Table table, TableState state, LocalDate date) {
        return table.storage() == Storage.ZIPPER
                ? state.withStale(state.loaded().tailSet(date, false))
                : state;
    }

    private void publish(Job job, LocalDate date, Ledger states, Worker worker) {
        Table table = job.table();
        boolean unfinished = table.origin() instanceof Origin.Sync
                && table.storage() == Storage.INCREMENT
                && !date.isBefore(LocalDate.now(model.settings().zone()));
        worker.publish(job, date);
        states.change(
                table, state -> state.published(table, date).withStale(unfinished ? List.of(date) : List.of()), worker);
        worker.cleanUp(job);
    }
}
