package dev.asterism.exporters.load;

import static dev.asterism.model.query.Exprs.and;
import static dev.asterism.model.query.Exprs.not;
import static dev.asterism.model.query.Exprs.or;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.Query.Item;
import dev.asterism.model.query.Query.Select;
import dev.asterism.model.query.TableName;
import dev.asterism.model.query.Types;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns rows that hold every key into the day's changes to a zipper. Few keys change, so the two large tables are joined
 * once, here, and everything after that joins a small one.
 */
final class ZipperChanges {
    private static final TableName INCOMING = TableName.local("incoming");
    private static final TableName IN_FORCE = TableName.local("in_force");

    private ZipperChanges() {}

    /** The changes, read from a table that the result's checks create. A repeated key is a faulty row there. */
    static RowSource of(Model model, Table table, RowSource rows, TableName changes) {
        Function<String, Expr> incoming = Merging.itemsOf(rows, "n");
        Function<String, Expr> held = Merging.columnsOf(table, "o");
        Merging merging =
                new Merging(table, incoming, held, Exprs.isNotNull(Read.managed(table, ColumnRole.START_DATE, "o")));
        List<String> key = table.keyColumns().stream().map(Column::name).toList();
        Expr gone = and(merging.isHeld(), not(merging.isIncoming()));
        Expr deleted = rows.has(RowSource.DELETED) ? or(gone, incoming.apply(RowSource.DELETED)) : gone;

        Map<String, Expr> items = new LinkedHashMap<>();
        rows.items()
                .keySet()
                .forEach(name -> items.put(
                        name,
                        key.contains(name)
                                ? Exprs.call("coalesce", incoming.apply(name), held.apply(name))
                                : incoming.apply(name)));
        items.put(RowSource.DELETED, deleted);
        Expr changed = not(merging.unchanged(Column.Tracking.VERSIONED, Column.Tracking.OVERWRITTEN));
        Select differing = Query.select(
                        itemsOf(items, items::get),
                        List.of(From.of(INCOMING, "n"), new From(IN_FORCE, "o", Query.Join.FULL, merging.sameKey())))
                .withWhere(or(
                        Exprs.when(merging.isHeld(), or(deleted, changed), not(deleted)),
                        Exprs.isNotNull(incoming.apply(Fault.COLUMN))));

        Expr duplicate = Fault.duplicate(table).literal();
        Select repeated = Query.select(
                        itemsOf(items, name -> switch (name) {
                            case Fault.COLUMN -> duplicate;
                            case RowSource.DELETED -> Exprs.FALSE;
                            default ->
                                key.contains(name) ? incoming.apply(name) : Exprs.nullOf(Types.of(rows.item(name)));
                        }),
                        INCOMING,
                        "n")
                .withGroupBy(key.stream().map(incoming).toList())
                .withHaving(Exprs.op(Operator.GREATER, Exprs.call("count"), Exprs.number(1)));

        List<Query.Definition> definitions =
                new ArrayList<>(rows.nested(INCOMING.name()).definitions());
        definitions.add(new Query.Definition(IN_FORCE.name(), ZipperRows.openVersions(model, table)));
        List<Job.Step> steps = new ArrayList<>(rows.checks());
        steps.addAll(
                Staging.create(changes, new Query.With(definitions, new Query.UnionAll(List.of(differing, repeated)))));
        items.replaceAll((name, value) -> new Expr.ColumnRef("c", name, Types.of(value)));
        return new RowSource(
                List.of(),
                Query.select(List.of(), changes, "c"),
                items,
                rows.reads(),
                steps,
                Set.of(RowSource.Trait.DELTA, RowSource.Trait.GROUPED));
    }

    private static List<Item> itemsOf(Map<String, Expr> names, Function<String, @Nullable Expr> value) {
        return names.keySet().stream()
                .map(name -> new Item(Objects.requireNonNull(value.apply(name)), name))
                .toList();
    }
}
