package dev.asterism.exporters.load;

import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.Query.Item;
import dev.asterism.model.query.Query.Select;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Publishes, of rows that are staged for many dates, just the dates whose rows differ from the table's. That follows any
 * late change, be it a corrected row, a deleted one or one that moved to another day.
 */
final class Spreading {
    private static final String SIDE = "etl_side";

    private final Model model;
    private final Table table;
    private final TableName staging;
    private final TableName changes;
    private final Column date;

    Spreading(Model model, Table table, TableName staging) {
        this.model = model;
        this.table = table;
        this.staging = staging;
        this.changes = model.ownTable(table, "1");
        this.date = table.columnFor(ColumnRole.PARTITION).orElseThrow();
    }

    Job changesOnly(Job staged, boolean canStray) {
        if (Read.hasUnknownMember(table)) {
            throw Messages.of(Spreading.class).refusal("dimension.increment");
        }
        Select rows = staged.publish().rows();
        List<From> changed =
                List.of(rows.from().get(0), changed(rows.from().get(0).alias()));
        Expr stray = new Expr.ColumnRef("", RowSource.STRAY, DataType.BOOLEAN);
        Query strays = Query.select(List.of(new Item(stray, RowSource.STRAY)), staging, "")
                .withWhere(stray)
                .withLimit(1);
        return staged.withPreparation(
                        Stream.concat(staged.preparation().stream(), Staging.create(changes, differences()).stream())
                                .toList())
                .withPublish(new Statement.Overwrite(
                        model.nameOf(table), null, staged.publish().dynamic(), rows.withFrom(changed)))
                .withOwnTables(List.of(staging, changes))
                .withSpread(Optional.of(new Job.Spread(
                        changes, Optional.of(emptied()), Optional.of(strays).filter(unused -> canStray))));
    }

    /** Each row counts 1 when staged and -1 when stored; a date differs if some row does not cancel out. */
    private Query differences() {
        List<Column> compared = table.columns().stream()
                .filter(column -> column.role() != ColumnRole.LOAD_TIME)
                .toList();
        List<Expr> values =
                compared.stream().<Expr>map(column -> Read.ref("", column)).toList();
        Expr window = new Read(table, Read.Use.DRIVES, Read.FIRST_DATE, 1).window("");
        List<Select> sides = new ArrayList<>();
        for (TableName side : List.of(staging, model.nameOf(table))) {
            List<Item> items = new ArrayList<>(compared.stream()
                    .map(column -> new Item(Read.ref("", column), column.name()))
                    .toList());
            items.add(new Item(Exprs.number(side.equals(staging) ? 1 : -1), SIDE));
            sides.add(Query.select(items, side, "").withWhere(window));
        }
        List<Item> day = List.of(new Item(Read.ref("", date), date.name()));
        Expr balance = Exprs.call("sum", new Expr.ColumnRef("", SIDE, DataType.INT));
        Select unmatched = Query.select(day, TableName.local("both_sides"), "")
                .withGroupBy(values)
                .withHaving(Exprs.op(Operator.NOT_EQUAL, balance, Exprs.number(0)));
        return new Query.With(
                List.of(
                        new Query.Definition("both_sides", new Query.UnionAll(sides)),
                        new Query.Definition("unmatched", unmatched)),
                Query.select(day, TableName.local("unmatched"), "").withGroupBy(List.of(Read.ref("", date))));
    }

    /** Finds a partition of a changed date that the table has and the staged rows have not. */
    private Statement emptied() {
        List<Column> partitions = table.partitionColumns();
        List<Item> items = partitions.stream()
                .map(column -> new Item(Read.ref("", column), column.name()))
                .toList();
        Function<TableName, Query> distinct = name -> Query.select(items, name, "")
                .withGroupBy(items.stream().map(Item::value).toList());
        Expr same = Exprs.and(partitions.stream()
                .map(column -> Exprs.equal(Read.ref("s", column), Read.ref("t", column)))
                .toList());
        Select missing = Query.select(
                        List.of(new Item(new Fault(Fault.Kind.EMPTIED, date.name()).literal(), Fault.COLUMN)),
                        List.of(
                                From.of(TableName.local("stored_partitions"), "t"),
                                changed("t"),
                                From.left(TableName.local("staged_partitions"), "s", same)))
                .withWhere(Exprs.isNull(Read.ref("s", date)));
        return new Statement.Guard(
                new Query.With(
                        List.of(
                                new Query.Definition("stored_partitions", distinct.apply(model.nameOf(table))),
                                new Query.Definition("staged_partitions", distinct.apply(staging))),
                        missing),
                Fault.COLUMN);
    }

    private From changed(String alias) {
        return new From(changes, "c", Query.Join.INNER, Exprs.equal(Read.ref("c", date), Read.ref(alias, date)));
    }
}
