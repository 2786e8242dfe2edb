package dev.asterism.exporters.load;

import dev.asterism.exporters.ddl.TableDefinitions;
import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.Query.Item;
import dev.asterism.model.query.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/** The side table of a partitioned table that holds, by date, the natural keys which their dimension did not have. */
final class LateLinks {
    private LateLinks() {}

    static Optional<Job.Links> of(Model model, Table table, TableName staging, RowSource rows) {
        List<Column> foreignKeys = table.columns().stream()
                .filter(column -> rows.has(RowSource.UNLINKED + column.name()))
                .toList();
        if (foreignKeys.isEmpty()) {
            return Optional.empty();
        }
        TableName side = model.ownTable(table, "dim");
        Column date = table.columnFor(ColumnRole.PARTITION).orElseThrow();
        Statement.CreateTable create = new Statement.CreateTable(
                side,
                foreignKeys.stream()
                        .map(column -> new Statement.ColumnDefinition(column.name(), DataType.STRING, ""))
                        .toList(),
                TableDefinitions.definitions(List.of(date)),
                Job.STAGING_COMMENT,
                new TreeMap<>(),
                model.settings().stateDatabase());

        boolean spreads = rows.has(RowSource.DAY);
        List<Item> items = new ArrayList<>();
        foreignKeys.forEach(column -> items.add(
                new Item(new Expr.ColumnRef("s", RowSource.UNLINKED + column.name(), DataType.STRING), column.name())));
        Expr waiting = Exprs.or(
                items.stream().map(item -> Exprs.isNotNull(item.value())).toList());
        if (spreads) {
            items.add(new Item(Read.ref("s", date), date.name()));
        }
        Query.Select found = Query.select(items, staging, "s").withWhere(waiting);
        Statement.Overwrite record = new Statement.Overwrite(
                side,
                spreads ? null : new Statement.Partition(date.name(), Read.partitionValue(table)),
                spreads ? List.of(date.name()) : List.of(),
                found.withGroupBy(items.stream().map(Item::value).toList()));
        List<Query> arrived = foreignKeys.stream()
                .map(column -> arrived(
                        model,
                        side,
                        date,
                        column,
                        Lookups.dimensionOf(model, table, column).orElseThrow()))
                .toList();
        return Optional.of(new Job.Links(create, found.withLimit(1), record, arrived));
    }

    private static Query arrived(Model model, TableName side, Column date, Column foreignKey, Table dimension) {
        Expr key = SurrogateKeys.text(dimension.keyColumns().stream()
                .map(column -> Read.ref("d", column))
                .toList());
        Expr on = Exprs.and(
                Exprs.equal(new Expr.ColumnRef("u", foreignKey.name(), DataType.STRING), key),
                Read.knownMembers(dimension, "d"));
        return Query.select(
                        List.of(new Item(Read.ref("u", date), date.name())),
                        List.of(From.of(side, "u"), new From(model.nameOf(dimension), "d", Query.Join.INNER, on)))
                .withGroupBy(List.of(Read.ref("u", date)));
    }
}
