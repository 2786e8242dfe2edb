package dev.asterism.warehouse;

import dev.asterism.exporters.load.Fault;
import dev.asterism.exporters.load.IndicatorSelect;
import dev.asterism.exporters.load.Jobs;
import dev.asterism.exporters.load.Read;
import dev.asterism.exporters.sql.Dialect;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Connection;
import dev.asterism.model.Model;
import dev.asterism.model.Sensitivity;
import dev.asterism.model.Standard;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.indicator.IndicatorQuery;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.connection.Cancellation;
import dev.asterism.warehouse.connection.Vendor;
import dev.asterism.warehouse.deploy.Inspection;
import dev.asterism.warehouse.deploy.Plan;
import dev.asterism.warehouse.deploy.Planner;
import dev.asterism.warehouse.engine.HiveTarget;
import dev.asterism.warehouse.engine.PostgresTarget;
import dev.asterism.warehouse.engine.Sandbox;
import dev.asterism.warehouse.engine.Session;
import dev.asterism.warehouse.engine.Target;
import dev.asterism.warehouse.engine.Target.Access;
import dev.asterism.warehouse.engine.TypedStatement;
import dev.asterism.warehouse.run.Ledger;
import dev.asterism.warehouse.run.Partitions;
import dev.asterism.warehouse.run.PlannedLoad;
import dev.asterism.warehouse.run.Run;
import dev.asterism.warehouse.run.RunRequest;
import dev.asterism.warehouse.view.ViewPlanner;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the window and the command line do with a target. Each call connects, works and disconnects, so the sandbox is
 * free for other processes in between. Calls block; interrupting the calling thread cancels them.
 */
public final class Warehouse {
    public static final String SANDBOX = "sandbox";

    private static final Messages TEXT = Messages.of(Warehouse.class);

    private final Project project;
    private final Target target;

    private interface Ending extends AutoCloseable {
        @Override
        void close();
    }

    public Warehouse(Project project, String target) {
        this(project, targetNamed(project, target));
    }

    public Warehouse(Project project, Target target) {
        this.project = project;
        this.target = target;
    }

    public static Target targetNamed(Project project, String name) {
        if (name.equalsIgnoreCase(SANDBOX)) {
            return new Sandbox(project);
        }
        return project.model()
                .connectionNamed(name)
                .filter(connection -> isTarget(project.model(), connection))
                .<Target>map(connection -> Vendor.of(connection.url()) == Vendor.HIVE
                        ? new HiveTarget(project, connection)
                        : new PostgresTarget(project, connection))
                .orElseThrow(() -> TEXT.refusal("target.unknown", name, String.join(", ", targets(project.model()))));
    }

    /** The sandbox, then the connections that are warehouses. */
    public static List<String> targets(Model model) {
        return Stream.concat(
                        Stream.of(SANDBOX),
                        model.connections().stream()
                                .filter(connection -> isTarget(model, connection))
                                .map(Connection::name))
                .toList();
    }

    /** A PostgreSQL that the project has imported as a source is a business system, and is never written to. */
    private static boolean isTarget(Model model, Connection connection) {
        Vendor vendor = Vendor.of(connection.url());
        return vendor == Vendor.HIVE
                || (vendor == Vendor.POSTGRES
                        && model.sources().stream()
                                .noneMatch(source -> source.name().equalsIgnoreCase(connection.name())));
    }

    public Dialect dialect() {
        return target.dialect();
    }

    public Plan plan() {
        return inspecting(this::plan);
    }

    private Plan plan(Inspection found) {
        Model model = project.model();
        return new ViewPlanner(model, found).extend(new Planner(model, found).plan());
    }

    /** Creates what is missing, and returns the plan that it followed. */
    public Plan deploy(Progress progress) {
        try (Session session = target.connect(Access.WRITE);
                Target.Lock lock = target.lock(session)) {
            Plan plan = plan(new Inspection(session));
            List<Plan.Step> steps = plan.applied();
            for (int i = 0; i < steps.size(); i++) {
                Plan.Step step = steps.get(i);
                lock.requireHeld();
                Refusal.at(step.object(), () -> {
                    session.execute(step.statements());
                    return step;
                });
                progress.advance(i + 1, steps.size(), step.object());
            }
            return plan;
        }
    }

    public List<PlannedLoad> planRun(RunRequest request) {
        return inspecting(found -> new Run(project.model(), request, found).rehearse());
    }

    /** Returns what it loaded. */
    public List<PlannedLoad> run(RunRequest request, Progress progress) {
        try (Session session = target.connect(Access.WRITE);
                Target.Lock lock = target.lock(session)) {
            Model model = project.model();
            Inspection found = new Inspection(session);
            Run run = new Run(model, request, found);
            // Also after a failure, which may come when some snapshots are in.
            try (Ending unused =
                    () -> Cancellation.evenIfCancelled(() -> new ViewPlanner(model, found).followLoads(lock))) {
                return run.execute(project, target, session, lock, progress);
            }
        }
    }

    public Optional<LocalDate> lastLoadedDate() {
        Model model = project.model();
        return inspecting(found -> {
            Planner deployed = new Planner(model, found);
            List<Table> tables = model.tables().stream()
                    .filter(Jobs::isLoaded)
                    .filter(deployed::owns)
                    .toList();
            Ledger ledger = Ledger.read(model, tables, found);
            return tables.stream()
                    .flatMap(table -> ledger.lastLoaded(table).stream())
                    .max(Comparator.naturalOrder());
        });
    }

    /** The dates whose partitions the next run would drop, if the table kept this many days. */
    public List<LocalDate> expiring(Table table, int keepDays) {
        Model model = project.model();
        return inspecting(found -> new Planner(model, found).owns(table)
                ? Partitions.expired(Partitions.dates(found.session(), model.nameOf(table), table), keepDays)
                : List.of());
    }

    /** Refuses a date that is not loaded, or not up to date. */
    public Rows query(IndicatorQuery question) {
        Model model = project.model();
        IndicatorSelect select = IndicatorSelect.of(model, question);
        Rows rows = inspecting(found -> found.session()
                .fetch(SqlWriter.of(dialect(), parameters(model, select, question, found))
                        .query(select.query())));
        int width = select.headers().size();
        for (List<@Nullable Object> row : rows.values()) {
            if (row.size() > width && row.get(width) instanceof String fault) {
                throw TEXT.refusal("query.fault", Fault.parse(fault).describe());
            }
        }
        List<Column> by = question.by().stream()
                .map(attribute -> model.column(attribute.column()))
                .toList();
        return masked(
                model,
                by,
                new Rows(
                        select.headers(),
                        rows.values().stream().map(row -> row.subList(0, width)).toList()));
    }

    /** Connects only if it must find out which snapshot is in force. */
    public String querySql(IndicatorQuery question) {
        Model model = project.model();
        IndicatorSelect select = IndicatorSelect.of(model, question);
        Function<String, LocalDate> dates =
                select.reads().stream().anyMatch(read -> read.table().storage() == Storage.SNAPSHOT)
                        ? inspecting(found -> parameters(model, select, question, found))
                        : Ledger.calendar(question.date(), question.date())::get;
        String sql = SqlWriter.of(dialect(), dates).query(select.query());
        return Stream.concat(dialect().prelude(List.of(sql)).stream(), Stream.of(sql))
                .collect(Collectors.joining(";\n\n"));
    }

    private static Function<String, LocalDate> parameters(
            Model model, IndicatorSelect select, IndicatorQuery question, Inspection found) {
        List<Table> tables = select.reads().stream().map(Read::table).distinct().toList();
        tables.forEach(new Planner(model, found)::requireDeployed);
        return Ledger.read(model, tables, found).parameters(select.reads(), question.date());
    }

    /** Some of the table's rows, from its newest partition, with sensitive columns masked. */
    public Rows rows(Table table, int limit) {
        Model model = project.model();
        return inspecting(found -> {
            new Planner(model, found).requireDeployed(table);
            List<Query.Item> items = table.columns().stream()
                    .map(column -> new Query.Item(new Expr.ColumnRef("", column.name(), column.type()), column.name()))
                    .toList();
            Expr newest = table.columnFor(ColumnRole.PARTITION)
                    .flatMap(column -> found.session().partitions(model.nameOf(table), column.name()).stream()
                            .max(Comparator.naturalOrder())
                            .map(value -> Exprs.equal(
                                    new Expr.ColumnRef("", column.name(), column.type()), Exprs.text(value))))
                    .orElse(Exprs.TRUE);
            Rows rows = found.session()
                    .fetch(Query.select(items, model.nameOf(table), "")
                            .withWhere(newest)
                            .withLimit(limit));
            return masked(model, table.columns(), rows);
        });
    }

    /** @param columns those that the first values of each row come from */
    private static Rows masked(Model model, List<Column> columns, Rows rows) {
        List<Integer> hidden = IntStream.range(0, columns.size())
                .filter(i -> Sensitivity.isMasked(model, columns.get(i)))
                .boxed()
                .toList();
        List<List<@Nullable Object>> values = new ArrayList<>();
        for (List<@Nullable Object> row : rows.values()) {
            List<@Nullable Object> shown = new ArrayList<>(row);
            hidden.stream().filter(i -> row.get(i) != null).forEach(i -> shown.set(i, Sensitivity.MASK));
            values.add(shown);
        }
        return new Rows(rows.columns(), values);
    }

    /** Runs one statement in the target's own dialect. The result has no columns if it yields no rows. */
    public Rows sql(String text, boolean write) {
        TypedStatement statement = new TypedStatement(text, target instanceof HiveTarget);
        if (!write) {
            statement.requireReadOnly();
        }
        try (Session session = target.connect(write ? Access.WRITE_WITH_FILES : Access.READ)) {
            session.searchIn(project.model().standard().layers().stream()
                    .map(Standard.Layer::database)
                    .toList());
            return session.run(statement.sql());
        }
    }

    /** Drops the sandbox's tables with their rows, whichever target this is for. */
    public void emptySandbox() {
        new Sandbox(project).empty();
    }

    private <T> T inspecting(Function<Inspection, T> work) {
        try (Session session = target.connect(Access.READ)) {
            return work.apply(new Inspection(session));
        }
    }
}
