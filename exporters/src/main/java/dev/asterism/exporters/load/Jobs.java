package dev.asterism.exporters.load;

import dev.asterism.exporters.ddl.TableDefinitions;
import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.Item;
import dev.asterism.model.query.Query.Select;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Joins a table's origin with its storage into a job: stage, check, publish. */
public final class Jobs {
    private static final Messages TEXT = Messages.of(Jobs.class);

    /** Between the parts of a key before it is hashed: the unit separator. */
    private static final String KEY_SEPARATOR = "\u001f";

    private final Model model;
    private final Table table;
    private final TableName staging;

    private Jobs(Model model, Table table) {
        this.model = model;
        this.table = table;
        this.staging = stagingOf(model, table);
    }

    public static boolean isLoaded(Table table) {
        return !(table.origin() instanceof Origin.Elsewhere);
    }

    /** Refuses a load that is unfinished or wrong, and names the place. */
    public static Job of(Model model, Table table) {
        return Refusal.at(table.name(), () -> new Jobs(model, table).build());
    }

    public static TableName stagingOf(Model model, Table table) {
        return new TableName(
                model.nameOf(table).database(), model.standard().stagingPrefix() + "_" + table.name() + "_0");
    }

    private Job build() {
        if (table.mappedColumns().isEmpty()) {
            throw TEXT.refusal("columns.none");
        } else if (table.columnNamed(Fault.COLUMN).isPresent()) {
            throw TEXT.refusal("name.reserved", Fault.COLUMN);
        } else if (table.origin() instanceof Origin.Sync || table.origin() instanceof Origin.Calendar) {
            return landed();
        }
        Optional<Column> surrogate = table.columnFor(ColumnRole.SURROGATE_KEY);
        if (table.key().isEmpty() && (table.storage() == Storage.ZIPPER || surrogate.isPresent())) {
            throw TEXT.refusal("key.needed");
        } else if (surrogate
                .filter(column -> !column.type().equals(DataType.BIGINT))
                .isPresent()) {
            throw TEXT.refusal("key.type", surrogate.get().name());
        }
        RowSource rows = table.origin() instanceof Origin.Mapping mapping
                ? MappingRows.of(model, table, mapping)
                : IndicatorRows.of(model, table, (Origin.Indicators) table.origin());
        List<Job.Step> steps = new ArrayList<>(rows.checks());
        steps.add(new Job.Sql(new Statement.DropTable(staging)));
        steps.add(new Job.Sql(new Statement.CreateTableAs(staging, Job.STAGING_COMMENT, staged(rows))));
        guard(rows).ifPresent(steps::add);
        return new Job(table, rows.reads(), staging, steps, publish(column -> Read.ref("", column)));
    }

    /** Rows from outside the warehouse arrive as they are; a source's duplicates and gaps are kept. */
    private Job landed() {
        boolean calendar = table.origin() instanceof Origin.Calendar;
        if (table.storage() == Storage.ZIPPER || (calendar && table.storage() == Storage.INCREMENT)) {
            throw TEXT.refusal("storage.landed", table.storage().label());
        }
        List<Column> columns = calendar
                ? table.columns().stream()
                        .filter(column -> !column.role().isManaged() || column.role() == ColumnRole.SURROGATE_KEY)
                        .toList()
                : table.mappedColumns();
        if (!calendar && table.columnFor(ColumnRole.SURROGATE_KEY).isPresent()) {
            throw TEXT.refusal("key.landed");
        }
        if (table.origin() instanceof Origin.Sync sync
                && table.storage() == Storage.INCREMENT
                && sync.createdAt() == null) {
            throw TEXT.refusal("created.needed");
        }
        Statement.CreateTable create = new Statement.CreateTable(
                staging,
                TableDefinitions.definitions(columns),
                List.of(),
                Job.STAGING_COMMENT,
                new TreeMap<>(),
                model.settings().stateDatabase());
        return new Job(
                table,
                List.of(),
                staging,
                List.of(new Job.Land(create, columns)),
                publish(column ->
                        column.role() == ColumnRole.LOAD_TIME ? Exprs.call(Functions.NOW) : Read.ref("", column)));
    }

    private Query staged(RowSource rows) {
        List<Query.Definition> definitions = new ArrayList<>(rows.definitions());
        List<Select> parts = new ArrayList<>();
        if (table.storage() == Storage.ZIPPER) {
            ZipperRows zipper = new ZipperRows(model, table);
            definitions.add(ZipperRows.incoming(table, rows));
            parts.addAll(List.of(zipper.earlierVersions(), zipper.newVersions()));
        } else {
            parts.add(rows.body().withItems(items(rows.faults(), column -> switch (column.role()) {
                case SURROGATE_KEY -> surrogateKey(table, rows::valueOf, List.of());
                case LOAD_TIME -> Exprs.call(Functions.NOW);
                default -> rows.valueOf(column);
            })));
        }
        if (Read.hasUnknownMember(table)) {
            parts.add(Query.select(items(new FaultList(), Jobs::unknownMember), List.of()));
        }
        return Query.with(definitions, parts.size() == 1 ? parts.get(0) : new Query.UnionAll(parts));
    }

    private List<Item> items(FaultList faults, Function<Column, Expr> value) {
        List<Item> items = new ArrayList<>();
        TableDefinitions.stored(table).forEach(column -> items.add(new Item(value.apply(column), column.name())));
        items.add(faults.item());
        return items;
    }

    private static Expr unknownMember(Column column) {
        return switch (column.role()) {
            case SURROGATE_KEY -> new Expr.Cast(Exprs.number(Read.UNKNOWN_MEMBER), column.type());
            case START_DATE -> Exprs.date(ZipperRows.BEGINNING);
            case END_DATE -> Exprs.date(ZipperRows.FOREVER);
            case IS_CURRENT -> Exprs.TRUE;
            case LOAD_TIME -> Exprs.call(Functions.NOW);
            default -> Exprs.nullOf(column.type());
        };
    }

    /** A hash, so that no rerun, replay or engine changes it. The guard finds a collision. */
    static Expr surrogateKey(Table table, Function<Column, Expr> value, List<Expr> version) {
        List<Expr> parts = new ArrayList<>(List.of(Exprs.text(KEY_SEPARATOR)));
        Stream.concat(table.keyColumns().stream().map(value), version.stream())
                .forEach(part -> parts.add(Checker.convert(part, DataType.STRING)));
        return Exprs.call(
                Functions.KEY_HASH, parts.size() == 2 ? parts.get(1) : new Expr.Call("concat_ws", parts, false));
    }

    /** One scan of the staging table finds faulty rows and repeated keys. */
    private Optional<Job.Guard> guard(RowSource rows) {
        List<Column> key = table.keyColumns();
        Expr fault = FaultList.column("s");
        List<Column> unique = new ArrayList<>(table.referencedKey());
        boolean surrogate = table.columnFor(ColumnRole.SURROGATE_KEY).isPresent();
        if (!surrogate) {
            table.columnFor(ColumnRole.START_DATE).ifPresent(unique::add);
        }
        if (key.isEmpty() || (rows.isGrouped() && !surrogate)) {
            List<Item> items = new ArrayList<>(List.of(new Item(fault, Fault.COLUMN)));
            key.forEach(column -> items.add(new Item(Read.ref("s", column), column.name())));
            return rows.faults().isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                            new Job.Guard(Query.select(items, staging, "s").withWhere(Exprs.isNotNull(fault)), key));
        }
        Expr duplicate = new Fault(
                        Fault.Kind.DUPLICATE, key.stream().map(Column::name).collect(Collectors.joining(", ")))
                .literal();
        Expr found = Exprs.call("max", fault);
        List<Item> items = new ArrayList<>(List.of(new Item(Exprs.call("coalesce", found, duplicate), Fault.COLUMN)));
        key.forEach(column -> items.add(
                new Item(surrogate ? Exprs.call("min", Read.ref("s", column)) : Read.ref("s", column), column.name())));
        return Optional.of(new Job.Guard(
                Query.select(items, staging, "s")
                        .withGroupBy(unique.stream()
                                .<Expr>map(column -> Read.ref("s", column))
                                .toList())
                        .withHaving(Exprs.or(
                                Exprs.op(Operator.GREATER, Exprs.call("count"), Exprs.number(1)),
                                Exprs.isNotNull(found))),
                key));
    }

    private Statement.Overwrite publish(Function<Column, Expr> value) {
        List<Item> items = TableDefinitions.stored(table).stream()
                .map(column -> new Item(value.apply(column), column.name()))
                .toList();
        Statement.Partition partition = table.columnFor(ColumnRole.PARTITION)
                .map(column -> new Statement.Partition(column.name(), Read.partitionValue(table)))
                .orElse(null);
        return new Statement.Overwrite(model.nameOf(table), partition, List.of(), Query.select(items, staging, ""));
    }
}
