package dev.asterism.exporters.load;

import dev.asterism.exporters.ddl.TableDefinitions;
import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.Query.Item;
import dev.asterism.model.query.Query.Select;
import dev.asterism.model.query.TableName;
import dev.asterism.model.query.Types;
import dev.asterism.model.text.Messages;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Makes the job that stores an origin's rows: stage, check, publish. */
final class Staging {
    private static final String STAGED = "s";

    private final Model model;
    private final Table table;
    private final TableName staging;

    Staging(Model model, Table table) {
        this.model = model;
        this.table = table;
        this.staging = model.ownTable(table, "0");
    }

    /** Stores the rows of the business date. */
    Job daily(RowSource rows) {
        if (table.storage() == Storage.ZIPPER && !rows.is(RowSource.Trait.DELTA)) {
            TableName changes = model.ownTable(table, "1");
            return daily(ZipperChanges.of(model, table, rows, changes)).withOwnTables(List.of(staging, changes));
        } else if (table.storage() == Storage.ZIPPER) {
            ZipperRows zipper = new ZipperRows(model, table, rows);
            List<Select> parts = zipper.parts();
            return job(rows, zipper.definitions(), parts);
        } else if (table.storage() == Storage.LATEST) {
            LatestRows latest = new LatestRows(model, table, rows);
            List<Select> parts = latest.merged();
            return job(rows, latest.definitions(), parts);
        }
        return job(rows, rows.definitions(), List.of(plain(rows)));
    }

    /** Stores all rows up to the business date. */
    Job history(RowSource rows) {
        if (table.storage() == Storage.LATEST) {
            LatestRows latest = new LatestRows(model, table, rows);
            return job(rows, latest.definitions(), latest.fromScratch());
        }
        Job job = daily(rows);
        return table.storage() == Storage.INCREMENT
                ? new Spreading(model, table, staging).changesOnly(job, rows.has(RowSource.STRAY))
                : job;
    }

    private Select plain(RowSource rows) {
        List<Column> columns = TableDefinitions.inOrder(table).stream()
                .filter(column -> column.role() != ColumnRole.PARTITION || rows.has(RowSource.DAY))
                .toList();
        Function<Column, Expr> value = column -> switch (column.role()) {
            case SURROGATE_KEY -> SurrogateKeys.of(table, rows::valueOf, List.of());
            case LOAD_TIME -> now(column);
            case PARTITION -> Read.partitionOf(table, rows.item(RowSource.DAY));
            default -> rows.valueOf(column);
        };
        List<Item> items = items(columns, value, rows.item(Fault.COLUMN));
        rows.items().forEach((name, item) -> {
            if (name.equals(RowSource.STRAY) || name.startsWith(RowSource.UNLINKED)) {
                items.add(new Item(item, name));
            }
        });
        return rows.body().withItems(items);
    }

    private Job job(RowSource rows, List<Query.Definition> definitions, List<Select> parts) {
        boolean spreads = rows.has(RowSource.DAY);
        List<Select> all = new ArrayList<>(parts);
        if (Read.hasUnknownMember(table)) {
            all.add(Query.select(
                    parts.get(0).items().stream()
                            .map(item -> new Item(unknownMember(item), item.name()))
                            .toList(),
                    List.of()));
        }
        List<Job.Step> steps = new ArrayList<>(rows.checks());
        steps.addAll(create(staging, Query.with(definitions, all.size() == 1 ? all.get(0) : new Query.UnionAll(all))));
        guard(rows, spreads).ifPresent(steps::add);
        table.columnFor(ColumnRole.WEIGHT).ifPresent(weight -> steps.add(weights(weight, spreads)));
        return new Job(
                table,
                rows.reads(),
                steps,
                publish(column -> Read.ref(STAGED, column), spreads),
                Stream.concat(Stream.of(staging), madeBy(rows.checks())).toList(),
                Optional.empty(),
                LateLinks.of(model, table, staging, rows),
                Optional.empty());
    }

    private static Stream<TableName> madeBy(List<Job.Step> steps) {
        return steps.stream()
                .flatMap(
                        step -> step instanceof Job.Sql sql && sql.statement() instanceof Statement.CreateTableAs create
                                ? Stream.of(create.name())
                                : Stream.empty());
    }

    static List<Job.Step> create(TableName name, Query rows) {
        return List.of(
                new Job.Sql(new Statement.DropTable(name)),
                new Job.Sql(new Statement.CreateTableAs(name, Job.STAGING_COMMENT, rows)));
    }

    static List<Item> items(List<Column> columns, Function<Column, Expr> value, Expr fault) {
        List<Item> items = new ArrayList<>();
        columns.forEach(column -> items.add(new Item(value.apply(column), column.name())));
        items.add(new Item(fault, Fault.COLUMN));
        return items;
    }

    static Expr now(Column loadTime) {
        Expr now = Exprs.call(Functions.NOW);
        return loadTime.type().isText()
                ? Exprs.call("date_format", now, Exprs.text("yyyy-MM-dd HH:mm:ss"))
                : Checker.convert(now, loadTime.type());
    }

    private Expr unknownMember(Item item) {
        return table.columnNamed(item.name())
                .map(column -> switch (column.role()) {
                    case SURROGATE_KEY, DURABLE_KEY -> new Expr.Cast(Exprs.number(Read.UNKNOWN_MEMBER), column.type());
                    case START_DATE -> Checker.convert(Exprs.date(Read.BEGINNING), column.type());
                    case END_DATE -> Checker.convert(Exprs.date(ZipperRows.FOREVER), column.type());
                    case IS_CURRENT -> Exprs.TRUE;
                    case LOAD_TIME -> now(column);
                    case PARTITION -> Read.partitionValue(table);
                    case SUB_PARTITION, HOUR_PARTITION ->
                        Checker.convert(Exprs.number(Read.UNKNOWN_MEMBER), column.type());
                    default ->
                        Lookups.dimensionOf(model, table, column).isPresent()
                                ? Checker.convert(Exprs.number(Read.UNKNOWN_MEMBER), column.type())
                                : Exprs.nullOf(column.type());
                })
                .orElseGet(() -> Exprs.nullOf(Types.of(item.value())));
    }

    /** One scan of the staging table finds faulty rows and repeated keys. */
    private Optional<Job.Guard> guard(RowSource rows, boolean spreads) {
        List<Column> key = table.keyColumns();
        Expr fault = FaultList.column(STAGED);
        boolean surrogate = table.columnFor(ColumnRole.SURROGATE_KEY).isPresent();
        if (key.isEmpty() || (rows.is(RowSource.Trait.GROUPED) && !surrogate)) {
            return rows.canFail()
                    ? Optional.of(violations(
                            fault,
                            key,
                            column -> Read.ref(STAGED, column),
                            select -> select.withWhere(Exprs.isNotNull(fault))))
                    : Optional.empty();
        }
        List<Column> unique = Stream.concat(
                        table.referencedKey().stream(), (surrogate ? Stream.<Column>empty() : moment(spreads)))
                .toList();
        Expr duplicate = Fault.duplicate(table).literal();
        Expr found = Exprs.call("max", fault);
        Expr repeated = Exprs.op(Operator.GREATER, Exprs.call("count"), Exprs.number(1));
        return Optional.of(violations(
                rows.canFail() ? Exprs.call("coalesce", found, duplicate) : duplicate,
                key,
                column -> surrogate ? Exprs.call("min", Read.ref(STAGED, column)) : Read.ref(STAGED, column),
                select -> select.withGroupBy(refs(unique))
                        .withHaving(rows.canFail() ? Exprs.or(repeated, Exprs.isNotNull(found)) : repeated)));
    }

    /** The shares of the rows with the same first key column must add up to 1, or allocated sums would be off. */
    private Job.Guard weights(Column weight, boolean spreads) {
        if (table.key().size() < 2 || !weight.type().isNumeric()) {
            throw Messages.of(Staging.class).refusal("weight.key", weight.name());
        }
        List<Column> group = table.keyColumns().subList(0, 1);
        Expr share = Read.ref(STAGED, weight);
        Expr whole = Exprs.op(
                Operator.BETWEEN,
                Exprs.call("sum", share),
                Exprs.number(new BigDecimal("0.999")),
                Exprs.number(new BigDecimal("1.001")));
        Expr current = table.columnFor(ColumnRole.IS_CURRENT)
                .<Expr>map(column -> Read.ref(STAGED, column))
                .orElse(Exprs.TRUE);
        List<Column> by = Stream.concat(
                        group.stream(),
                        moment(spreads).filter(column -> column.role().isPartition()))
                .toList();
        return violations(
                new Fault(Fault.Kind.WEIGHTS, weight.name()).literal(),
                group,
                column -> Read.ref(STAGED, column),
                select -> select.withWhere(current)
                        .withGroupBy(refs(by))
                        .withHaving(Exprs.or(
                                Exprs.op(Operator.LESS, Exprs.call("count", share), Exprs.call("count")),
                                Exprs.not(whole))));
    }

    /** The staged column within which the key is unique, if the staging table holds more than one moment. */
    private Stream<Column> moment(boolean spreads) {
        return table.columnFor(spreads ? ColumnRole.PARTITION : ColumnRole.START_DATE).stream();
    }

    private Job.Guard violations(
            Expr fault, List<Column> samples, Function<Column, Expr> sample, UnaryOperator<Select> finding) {
        List<Item> items = new ArrayList<>(List.of(new Item(fault, Fault.COLUMN)));
        samples.forEach(column -> items.add(new Item(sample.apply(column), column.name())));
        return new Job.Guard(finding.apply(Query.select(items, staging, STAGED)), samples);
    }

    private static List<Expr> refs(List<Column> columns) {
        return columns.stream().<Expr>map(column -> Read.ref(STAGED, column)).toList();
    }

    /** @param spreads whether the staged rows name their own dates */
    Statement.Overwrite publish(Function<Column, Expr> value, boolean spreads) {
        Optional<Column> fixed = table.columnFor(ColumnRole.PARTITION).filter(column -> !spreads);
        List<Column> columns = TableDefinitions.inOrder(table).stream()
                .filter(column -> fixed.filter(column::equals).isEmpty())
                .toList();
        return new Statement.Overwrite(
                model.nameOf(table),
                fixed.map(column -> new Statement.Partition(column.name(), Read.partitionValue(table)))
                        .orElse(null),
                columns.stream()
                        .filter(column -> column.role().isPartition())
                        .map(Column::name)
                        .toList(),
                Query.select(
                        columns.stream()
                                .map(column -> new Item(value.apply(column), column.name()))
                                .toList(),
                        List.of(From.of(staging, STAGED))));
    }
}
