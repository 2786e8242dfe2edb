package dev.asterism.exporters.load;

import static dev.asterism.model.query.Exprs.and;
import static dev.asterism.model.query.Exprs.op;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.Query.Item;
import dev.asterism.model.query.Query.Select;
import dev.asterism.model.query.TableName;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A zipper after one business date. Versions that began on or after the date are left out and the ones before are
 * opened again, so running a date twice, or an earlier date, needs no step of its own.
 */
final class ZipperRows {
    static final LocalDate BEGINNING = LocalDate.of(1900, 1, 1);
    static final LocalDate FOREVER = LocalDate.of(9999, 12, 31);

    private static final String INCOMING = "incoming";
    private static final String NEW = "n";
    private static final String OLD = "o";
    private static final String FIRST_START = "etl_first_start";
    private static final String NEXT_START = "etl_next_start";

    private final Table table;
    private final TableName target;

    ZipperRows(Model model, Table table) {
        this.table = table;
        this.target = model.nameOf(table);
    }

    static Query.Definition incoming(Table table, RowSource rows) {
        List<Item> items = new ArrayList<>();
        table.mappedColumns().forEach(column -> items.add(new Item(rows.valueOf(column), column.name())));
        items.add(rows.faults().item());
        return new Query.Definition(INCOMING, rows.body().withItems(items));
    }

    /** The versions that began before the date: still open if the key is there unchanged, else closed. */
    Select earlierVersions() {
        Expr closed = op(Operator.LESS, old(ColumnRole.END_DATE), Read.daysBefore(1));
        Expr continues = and(Exprs.isNotNull(Read.ref(NEW, table.keyColumns().get(0))), unchanged());
        List<Item> items = items(column -> switch (column.role()) {
            case END_DATE ->
                new Expr.Case(
                        List.of(
                                new Expr.When(closed, Read.ref(OLD, column)),
                                new Expr.When(continues, Exprs.date(FOREVER))),
                        Read.daysBefore(1));
            case IS_CURRENT -> continues;
            default -> Read.ref(OLD, column);
        });
        List<From> from =
                List.of(From.of(target, OLD), From.left(TableName.local(INCOMING), NEW, and(sameKey(), notClosed())));
        return Query.select(items, from).withWhere(and(begunEarlier(), Read.knownMembers(table, OLD)));
    }

    /** A version for each key that is new, has changed or has come back. */
    Select newVersions() {
        List<Item> items = items(column -> switch (column.role()) {
            case SURROGATE_KEY -> Jobs.surrogateKey(table, key -> Read.ref(NEW, key), List.of(Read.businessDate()));
            case START_DATE -> Read.businessDate();
            case END_DATE -> Exprs.date(FOREVER);
            case IS_CURRENT -> Exprs.TRUE;
            case LOAD_TIME -> Exprs.call(Functions.NOW);
            default -> Read.ref(NEW, column);
        });
        List<From> from = List.of(
                From.of(TableName.local(INCOMING), NEW),
                From.left(target, OLD, and(sameKey(), begunEarlier(), notClosed())));
        return Query.select(items, from)
                .withWhere(Exprs.or(Exprs.isNull(old(ColumnRole.START_DATE)), Exprs.not(unchanged())));
    }

    private List<Item> items(Function<Column, Expr> value) {
        List<Item> items = new ArrayList<>();
        table.columns().forEach(column -> items.add(new Item(value.apply(column), column.name())));
        items.add(new Item(FaultList.column(NEW), Fault.COLUMN));
        return items;
    }

    private Expr sameKey() {
        return and(table.keyColumns().stream()
                .map(key -> Exprs.equal(Read.ref(OLD, key), Read.ref(NEW, key)))
                .toList());
    }

    private Expr unchanged() {
        return and(table.mappedColumns().stream()
                .filter(column -> !table.key().contains(column.id()))
                .map(column -> op(Operator.SAME, Read.ref(OLD, column), Read.ref(NEW, column)))
                .toList());
    }

    private Expr begunEarlier() {
        return op(Operator.LESS, old(ColumnRole.START_DATE), Read.businessDate());
    }

    private Expr notClosed() {
        return op(Operator.GREATER_OR_EQUAL, old(ColumnRole.END_DATE), Read.daysBefore(1));
    }

    private Expr old(ColumnRole role) {
        return Read.managed(table, role, OLD);
    }

    /** Each version with the start of its key's first version, and of the next. */
    static Select versions(Model model, Table dimension) {
        ColumnRef start = Read.managed(dimension, ColumnRole.START_DATE, "");
        List<Expr> key = dimension.keyColumns().stream()
                .<Expr>map(column -> Read.ref("", column))
                .toList();
        List<Item> items = new ArrayList<>();
        Stream.concat(dimension.referencedKey().stream(), dimension.keyColumns().stream())
                .forEach(column -> items.add(new Item(Read.ref("", column), column.name())));
        items.add(new Item(start, start.name()));
        items.add(new Item(
                new Expr.Over(Exprs.call("first_value", start), key, List.of(Expr.Sort.ascending(start))),
                FIRST_START));
        items.add(new Item(
                new Expr.Over(Exprs.call("lead", start), key, List.of(Expr.Sort.ascending(start))), NEXT_START));
        return Query.select(items, model.nameOf(dimension), "");
    }

    /**
     * Picks from {@link #versions} the one for a day. A day before the key's first version takes that version, and a day
     * after its deletion takes the version before, so a key that was ever there is always found.
     */
    static Expr inForce(Table dimension, String alias, Expr day) {
        Expr start = Read.managed(dimension, ColumnRole.START_DATE, alias);
        Expr next = new ColumnRef(alias, NEXT_START, DataType.DATE);
        return and(
                Exprs.or(
                        op(Operator.LESS_OR_EQUAL, start, day),
                        Exprs.equal(start, new ColumnRef(alias, FIRST_START, DataType.DATE))),
                Exprs.or(Exprs.isNull(next), op(Operator.LESS, day, next)));
    }
}
