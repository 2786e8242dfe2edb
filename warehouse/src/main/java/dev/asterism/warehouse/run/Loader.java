package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Fault;
import dev.asterism.exporters.load.Job;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.Column;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Sensitivity;
import dev.asterism.model.Table;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.engine.Session;
import dev.asterism.warehouse.engine.Target;
import dev.asterism.warehouse.source.Extract;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Carries out a job's steps on one session. */
record Loader(Project project, Model model, Session session, Target.Lock lock, Progress progress)
        implements Run.Worker {
    private static final Messages TEXT = Messages.of(Loader.class);
    private static final int SAMPLES = 5;

    @Override
    public void write(Table table, TableState state) {
        lock.requireHeld();
        session.execute(new Statement.SetProperties(
                model.nameOf(table), state.properties(), model.settings().stateDatabase()));
    }

    @Override
    public void stage(Job job, LocalDate date, Function<String, LocalDate> parameters) {
        SqlWriter writer = SqlWriter.of(session.dialect(), parameters);
        for (Job.Step step : job.preparation()) {
            lock.requireHeld();
            if (step instanceof Job.Sql sql) {
                session.execute(writer.write(sql.statement()));
            } else if (step instanceof Job.Guard guard) {
                check(guard, writer);
            } else if (step instanceof Job.Land land) {
                land(job, land, date);
            }
        }
    }

    @Override
    public void publish(Job job, LocalDate date) {
        lock.requireHeld();
        session.execute(SqlWriter.of(session.dialect(), name -> date).write(job.publish()));
    }

    @Override
    public void cleanUp(Job job) {
        session.execute(job.cleanUp());
    }

    /** The guard that runs is the one in the generated file. Only if it fails are its rows fetched, for the message. */
    private void check(Job.Guard guard, SqlWriter writer) {
        try {
            writer.write(guard.statement()).forEach(session::fetch);
        } catch (Refusal failure) {
            List<List<@Nullable Object>> rows = session.fetch(
                            writer.query(guard.violations().withLimit(SAMPLES)))
                    .values();
            if (rows.isEmpty()) {
                throw failure;
            }
            String fault = String.valueOf(rows.get(0).get(0));
            String keys = rows.stream()
                    .filter(row -> fault.equals(row.get(0)))
                    .map(row -> sample(guard.samples(), row))
                    .sorted()
                    .collect(Collectors.joining("; "));
            String cause = Fault.parse(fault).describe();
            throw (guard.samples().isEmpty()
                            ? TEXT.refusal("guard.failed", cause)
                            : TEXT.refusal("guard.keys", cause, keys))
                    .because(failure);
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

    private void land(Job job, Job.Land land, LocalDate date) {
        Table table = job.table();
        session.execute(job.cleanUp());
        session.execute(land.create());
        long read;
        try (Session.Landing landing = session.land(
                job.staging(), land.columns().stream().map(Column::type).toList())) {
            read = table.origin() instanceof Origin.Calendar calendar
                    ? CalendarRows.write(table, calendar, land.columns(), landing::add)
                    : Extract.read(project, model, table, date, landing::add, progress);
            landing.finish();
        }
        Query count = Query.select(List.of(new Query.Item(Exprs.call("count"), "row_cnt")), job.staging(), "");
        Object landed = session.fetch(count).values().get(0).get(0);
        if (!Long.valueOf(read).equals(landed)) {
            throw TEXT.refusal("land.count", read, String.valueOf(landed));
        }
    }
}
