package dev.asterism.exporters.load;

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
import dev.asterism.model.query.Query.Select;
import dev.asterism.model.query.TableName;
import dev.asterism.model.query.Types;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A latest table after a merge. The three ways differ only in how they bring a key's two rows together. */
final class LatestRows {
    private static final String NEW = "n";
    private static final String OLD = "o";
    private static final String INCOMING = "incoming";
    private static final String HELD = "held";
    private static final String IS_NEW = "etl_is_new";
    private static final String RANK = "etl_rank";
    private static final String OLD_PREFIX = "etl_held_";

    private final Model model;
    private final Table table;
    private final RowSource rows;
    private final List<Query.Definition> definitions;
    private final Merging joined;

    LatestRows(Model model, Table table, RowSource rows) {
        this.model = model;
        this.table = table;
        this.rows = rows;
        this.definitions = new ArrayList<>(rows.nested(INCOMING).definitions());
        Function<String, Expr> held = Merging.columnsOf(table, OLD);
        this.joined = new Merging(table, Merging.itemsOf(rows, NEW), held, Exprs.isNotNull(held.apply(firstKey())));
    }

    /** Whether an incoming row's values depend on what the table held for its key. */
    static boolean remembers(Table table) {
        return table.columns().stream()
                .anyMatch(column -> column.tracking() == Column.Tracking.FIXED
                        || column.role() == ColumnRole.PREVIOUS_VALUE
                        || column.role() == ColumnRole.CHANGE_KIND);
    }

    /** Valid once a method below has been called. */
    List<Query.Definition> definitions() {
        return definitions;
    }

    /** As if the table were empty. */
    List<Select> fromScratch() {
        Function<String, Expr> nothing =
                name -> Exprs.nullOf(table.columnNamed(name).orElseThrow().type());
        return List.of(incoming(
                new Merging(table, joined.incoming(), nothing, Exprs.FALSE),
                List.of(From.of(TableName.local(INCOMING), NEW))));
    }

    List<Select> merged() {
        List<Item> all = table.columns().stream()
                .map(column -> new Item(Read.ref("", column), column.name()))
                .toList();
        definitions.add(new Query.Definition(
                HELD, Query.select(all, model.nameOf(table), "").withWhere(Read.knownMembers(table, ""))));
        From incoming = From.of(TableName.local(INCOMING), NEW);
        From held = From.of(TableName.local(HELD), OLD);
        return switch (table.keeping().merge()) {
            case FULL_JOIN ->
                List.of(either(
                        joined,
                        Exprs.or(joined.isIncoming(), Exprs.not(joined.isHeld())),
                        joined.held(),
                        List.of(incoming, new From(held.table(), OLD, Query.Join.FULL, joined.sameKey()))));
            case LEFT_JOIN -> {
                Select news = incoming(
                        joined,
                        remembers(table)
                                ? List.of(incoming, From.left(held.table(), OLD, joined.sameKey()))
                                : List.of(incoming));
                Select rest = select(
                                column -> joined.held().apply(column.name()),
                                FaultList.NONE,
                                List.of(held, From.left(incoming.table(), NEW, joined.sameKey())))
                        .withWhere(Exprs.not(joined.isIncoming()));
                yield keepsMissing() ? List.of(news, rest) : List.of(news);
            }
            case ROW_NUMBER -> List.of(ranked());
        };
    }

    /** Both tables stacked, with each key's incoming row first and the held row's values beside it. */
    private Select ranked() {
        Map<String, DataType> types = new LinkedHashMap<>();
        table.columns().forEach(column -> types.put(column.name(), column.type()));
        rows.items().forEach((name, value) -> types.putIfAbsent(name, Types.of(value)));
        Function<String, Expr> stacked = name -> new Expr.ColumnRef("", name, types.getOrDefault(name, DataType.INT));
        List<Select> sides = new ArrayList<>();
        for (boolean isNew : List.of(true, false)) {
            List<Item> items = new ArrayList<>();
            types.forEach((name, type) -> items.add(new Item(
                    (isNew ? rows.has(name) : table.columnNamed(name).isPresent())
                            ? stacked.apply(name)
                            : Exprs.nullOf(type),
                    name)));
            items.add(new Item(Exprs.number(isNew ? 1 : 0), IS_NEW));
            sides.add(Query.select(items, TableName.local(isNew ? INCOMING : HELD), ""));
        }
        definitions.add(new Query.Definition("stacked", new Query.UnionAll(sides)));

        List<Expr> key = table.keyColumns().stream()
                .map(column -> stacked.apply(column.name()))
                .toList();
        List<Expr.Sort> order = List.of(new Expr.Sort(stacked.apply(IS_NEW), true));
        List<Item> items = new ArrayList<>();
        Stream.concat(types.keySet().stream(), Stream.of(IS_NEW))
                .forEach(name -> items.add(new Item(stacked.apply(name), name)));
        items.add(new Item(new Expr.Over(Exprs.call("row_number"), key, order), RANK));
        if (remembers(table)) {
            table.columns().stream()
                    .filter(column ->
                            column.role() != ColumnRole.LOAD_TIME && column.role() != ColumnRole.SURROGATE_KEY)
                    .forEach(column -> items.add(new Item(
                            new Expr.Over(Exprs.call("lead", stacked.apply(column.name())), key, order),
                            OLD_PREFIX + column.name())));
        }
        definitions.add(new Query.Definition("numbered", Query.select(items, TableName.local("stacked"), "")));

        Function<String, Expr> beside =
                name -> new Expr.ColumnRef("", OLD_PREFIX + name, Types.of(stacked.apply(name)));
        Expr isNew = Exprs.equal(stacked.apply(IS_NEW), Exprs.number(1));
        Select chosen = either(
                new Merging(table, stacked, beside, Exprs.isNotNull(beside.apply(firstKey()))),
                isNew,
                stacked,
                List.of(From.of(TableName.local("numbered"), "")));
        // A second incoming row of a key stays, so that the guard finds it.
        return chosen.withWhere(
                Exprs.and(Exprs.or(Exprs.equal(stacked.apply(RANK), Exprs.number(1)), isNew), chosen.where()));
    }

    /** For rows that are either incoming or only held. */
    private Select either(Merging merging, Expr isIncoming, Function<String, Expr> held, List<From> from) {
        Select news = incoming(merging, from);
        if (!keepsMissing()) {
            return news.withWhere(Exprs.and(isIncoming, news.where()));
        }
        return select(
                        column -> {
                            Expr value = valueOf(merging, column);
                            Expr kept = held.apply(column.name());
                            return value.equals(kept) ? value : Exprs.when(isIncoming, value, kept);
                        },
                        merging.incoming().apply(Fault.COLUMN),
                        from)
                .withWhere(
                        news.where().equals(Exprs.TRUE) ? Exprs.TRUE : Exprs.or(Exprs.not(isIncoming), news.where()));
    }

    private Select incoming(Merging merging, List<From> from) {
        Expr fault = merging.incoming().apply(Fault.COLUMN);
        Expr stays = rows.has(RowSource.DELETED)
                ? Exprs.or(Exprs.not(merging.incoming().apply(RowSource.DELETED)), Exprs.isNotNull(fault))
                : Exprs.TRUE;
        return select(column -> valueOf(merging, column), fault, from).withWhere(stays);
    }

    private Expr valueOf(Merging merging, Column column) {
        return switch (column.role()) {
            case SURROGATE_KEY ->
                SurrogateKeys.of(table, key -> merging.incoming().apply(key.name()), List.of());
            case LOAD_TIME -> Staging.now(column);
            case CHANGE_KIND ->
                new Expr.Case(
                        List.of(
                                new Expr.When(Exprs.not(merging.isHeld()), Exprs.text("I")),
                                new Expr.When(
                                        merging.unchanged(Column.Tracking.VERSIONED, Column.Tracking.OVERWRITTEN),
                                        merging.held().apply(column.name()))),
                        Exprs.text("U"));
            default -> merging.value(column);
        };
    }

    private Select select(Function<Column, Expr> value, Expr fault, List<From> from) {
        return Query.select(Staging.items(table.columns(), value, fault), from);
    }

    /** An input that holds everything says by its silence that a key is gone; a day's news does not. */
    private boolean keepsMissing() {
        return rows.is(RowSource.Trait.DELTA) || table.keeping().keepsMissing();
    }

    private String firstKey() {
        return table.keyColumns().get(0).name();
    }
}
