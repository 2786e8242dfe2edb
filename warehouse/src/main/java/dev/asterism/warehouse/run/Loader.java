package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Fault;
import dev.asterism.exporters.load.Job;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.Column;
import dev.asterism.model.Model;
import dev.asterism.model.Sensitivity;
import dev.asterism.model.Table;
import dev.asterism.model.query.TableName;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.engine.FoundTable;
import dev.asterism.warehouse.engine.Session;
import dev.asterism.warehouse.engine.Target;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries out one job's steps on one session. */
final class Loader implements Worker {
    private static final Messages TEXT = Messages.of(Loader.class);
    private static final int SAMPLES = 5;

    private final Project project;
    private final Model model;
    private final Session session;
    private final Target.Lock lock;
    private final Progress progress;
    private final Map<TableName, FoundTable> ownTables;

    /** Whether the job's table of waiting keys is there, with the columns that the job needs now. */
    private boolean hasLinks;

    /** @param ownTables those that were in the target when the run began */
    Loader(
            Project project,
            Model model,
            Session session,
            Target.Lock lock,
            Progress progress,
            Map<TableName, FoundTable> ownTables) {
        this.project = project;
        this.model = model;
        this.session = session;
        this.lock = lock;
        this.progress = progress;
        this.ownTables = ownTables;
    }

    @Override
    public void write(Table table, Supplier<SortedMap<String, String>> properties) {
        lock.requireHeld();
        session.execute(new Statement.SetProperties(
                model.nameOf(table), properties.get(), model.settings().stateDatabase()));
    }

    @Override
    public Set<LocalDate> linkable(Job job) {
        Optional<Job.Links> links =
                job.links().filter(each -> ownTables.containsKey(each.create().name()));
        if (links.isEmpty()) {
            return Set.of();
        }
        Statement.CreateTable wanted = links.get().create();
        List<String> columns = Stream.concat(wanted.columns().stream(), wanted.partitions().stream())
                .map(Statement.ColumnDefinition::name)
                .toList();
        hasLinks = Objects.requireNonNull(ownTables.get(wanted.name())).columns().stream()
                .map(FoundTable.FoundColumn::name)
                .toList()
                .equals(columns);
        if (!hasLinks) {
            return Partitions.dates(session, wanted.name(), job.table());
        }
        return links.get().arrived().stream()
                .flatMap(query -> session.fetch(query).values().stream())
                .flatMap(row -> job.table().dateFormat().parse(String.valueOf(row.get(0))).stream())
                .collect(Collectors.toSet());
    }

    @Override
    public void unlink(Job job, Set<LocalDate> dates) {
        job.links()
                .filter(links -> !dates.isEmpty())
                .map(links -> links.create().name())
                .ifPresent(side -> {
                    hasLinks &= !dates.containsAll(Partitions.dates(session, side, job.table()));
                    if (hasLinks) {
                        Partitions.dropDates(session, side, job.table(), dates);
                    } else {
                        session.execute(new Statement.DropTable(side));
                    }
                });
    }

    @Override
    public void stage(Load load, Function<String, LocalDate> parameters) {
        SqlWriter writer = SqlWriter.of(session.dialect(), parameters);
        for (Job.Step step : load.job().preparation()) {
            lock.requireHeld();
            if (step instanceof Job.Sql sql) {
                session.execute(writer.write(sql.statement()));
            } else if (step instanceof Job.Guard guard) {
                check(guard, writer);
            } else if (step instanceof Job.Land land) {
                new Lander(project, model, session, progress).land(load, land);
            }
        }
        load.job()
                .links()
                .filter(links ->
                        !session.fetch(writer.query(links.any())).values().isEmpty())
                .ifPresent(links -> {
                    if (!hasLinks) {
                        session.execute(new Statement.DropTable(links.create().name()));
                        session.execute(links.create());
                        hasLinks = true;
                    }
                    session.execute(writer.write(links.record()));
                });
    }

    @Override
    public Staged inspect(Load load, NavigableSet<LocalDate> assumed) {
        Job.Spread spread = load.job().spread().orElseThrow();
        Table table = load.table();
        NavigableSet<LocalDate> changed = new TreeSet<>();
        session.distinct(
                        spread.changes(),
                        List.of(table.partitionColumns().get(0).name()))
                .forEach(values -> table.dateFormat().parse(values.get(0)).ifPresent(changed::add));
        return new Staged(
                changed,
                spread.strays()
                        .filter(query -> !session.fetch(query).values().isEmpty())
                        .isPresent());
    }

    @Override
    public void publish(Load load, Staged staged) {
        lock.requireHeld();
        if (staged.changed().isEmpty()) {
            return;
        }
        session.execute(SqlWriter.of(session.dialect(), name -> load.date())
                .write(load.job().publish()));
        if (load.job().spread().flatMap(Job.Spread::emptied).isPresent()) {
            lock.requireHeld();
            dropEmptied(load, staged);
        }
    }

    /** An insert into many partitions leaves those alone that get no row. */
    private void dropEmptied(Load load, Staged staged) {
        Table table = load.table();
        List<String> columns =
                table.partitionColumns().stream().map(Column::name).toList();
        Set<String> changed =
                staged.changed().stream().map(table.dateFormat()::format).collect(Collectors.toSet());
        Set<List<String>> filled = session.distinct(load.job().staging(), columns);
        Partitions.drop(
                session,
                model.nameOf(table),
                table,
                session.partitions(model.nameOf(table), columns).stream()
                        .filter(values -> changed.contains(values.get(0)) && !filled.contains(values))
                        .toList());
    }

    @Override
    public void cleanUp(Job job) {
        job.cleanUp().forEach(session::execute);
    }

    void expireIntermediates(Job job, Ledger ledger, LocalDate date) {
        if (ledger.lastLoaded(job.table())
                .filter(last -> !last.plusDays(job.keepDays()).isAfter(date))
                .isPresent()) {
            job.keptTables().stream()
                    .filter(ownTables::containsKey)
                    .map(Statement.DropTable::new)
                    .forEach(session::execute);
        }
    }

    /** Drops the partitions that are past the table's retention. The state goes first, so that none is missed by a reader. */
    void expire(Job job, Ledger ledger) {
        Table table = job.table();
        if (table.keeping().keepDays() == 0 || !table.storage().isPartitioned()) {
            return;
        }
        NavigableSet<LocalDate> dates = Partitions.dates(session, model.nameOf(table), table);
        List<LocalDate> expired = Partitions.expired(dates, table.keeping().keepDays());
        if (!expired.isEmpty()) {
            LocalDate kept = expired.get(expired.size() - 1).plusDays(1);
            ledger.change(table, state -> state.keepingFrom(kept), this);
            lock.requireHeld();
            Partitions.dropDates(session, model.nameOf(table), table, expired);
            progress.note(TEXT.get("partitions.dropped", table.name(), Dates.format(new TreeSet<>(expired))));
        }
    }

    /** The guard that runs is the one in the generated file. Only if it fails are its rows fetched, for the message. */
    private void check(Job.Guard guard, SqlWriter writer) {
        try {
            writer.write(guard.statement()).forEach(session::fetch);
        } catch (Refusal failure) {
            List<List<@Nullable Object>> rows =
                    session.fetch(writer.query(guard.query(SAMPLES))).values();
            if (rows.isEmpty()) {
                throw failure;
            }
            String first = String.valueOf(rows.get(0).get(0));
            String keys = rows.stream()
                    .filter(row -> first.equals(row.get(0)))
                    .map(row -> sample(guard.samples(), row))
                    .distinct()
                    .sorted()
                    .collect(Collectors.joining("; "));
            Fault fault = Fault.parse(first);
            String message = guard.samples().isEmpty()
                    ? TEXT.get("guard.failed", fault.describe())
                    : TEXT.get("guard.keys", fault.describe(), keys);
            throw new GuardFailure(fault.kind(), message).because(failure);
        }
    }

    private String sample(List<Column> columns, List<@Nullable Object> row) {
        return IntStream.range(0, columns.size())
                .mapToObj(i -> {
                    Object value = row.get(i + 1);
                    String shown = value == null
                            ? "NULL"
                            : Sensitivity.isMasked(model, columns.get(i)) ? Sensitivity.MASK : Rows.text(value);
                    return columns.get(i).name() + " = " + shown;
                })
                .collect(Collectors.joining(", "));
    }
}
