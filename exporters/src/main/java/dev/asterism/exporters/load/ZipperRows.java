package dev.asterism.exporters.load;

import static dev.asterism.model.query.Exprs.and;
import static dev.asterism.model.query.Exprs.not;
import static dev.asterism.model.query.Exprs.or;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.Query.Item;
import dev.asterism.model.query.Query.Select;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Messages;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A zipper after one business date's changes. Versions that began on or after the date are left out and the ones before are
 * opened again, so running a date twice, or an earlier date, needs no step of its own.
 */
final class ZipperRows {
    static final LocalDate FOREVER = LocalDate.of(9999, 12, 31);

    private static final Messages TEXT = Messages.of(ZipperRows.class);
    private static final String INCOMING = "incoming";
    private static final String NEW = "n";
    private static final String OLD = "o";
    private static final String FIRST_START = "etl_first_start";
    private static final String NEXT_START = "etl_next_start";

    private final Table table;
    private final TableName target;
    private final RowSource rows;
    private final Merging merging;
    private final List<Query.Definition> definitions;

    ZipperRows(Model model, Table table, RowSource rows) {
        this.table = table;
        this.target = model.nameOf(table);
        this.rows = rows;
        this.merging = new Merging(
                table,
                Merging.itemsOf(rows, NEW),
                Merging.columnsOf(table, OLD),
                Exprs.isNotNull(old(ColumnRole.START_DATE)));
        this.definitions = new ArrayList<>(rows.nested(INCOMING).definitions());
        for (Column column : table.columns()) {
            // Once overwritten in every version, the value that a rewind would need is gone.
            if (column.previousOf() != null
                    && table.column(column.previousOf()).tracking() == Column.Tracking.OVERWRITTEN) {
                throw TEXT.refusal("previous.overwritten", column.name());
            }
        }
    }

    /** Valid once {@link #parts} has been called. */
    List<Query.Definition> definitions() {
        return definitions;
    }

    List<Select> parts() {
        return List.of(earlierVersions(), newVersions());
    }

    /** The versions that began before the date: still open unless the key has changed or is deleted. */
    private Select earlierVersions() {
        Expr present = and(merging.isIncoming(), alive());
        Expr unchanged = and(present, merging.unchanged(Column.Tracking.VERSIONED));
        Expr continues = or(not(merging.isIncoming()), unchanged);
        Function<Column, Expr> value = column -> switch (column.role()) {
            case END_DATE ->
                new Expr.Case(
                        List.of(
                                new Expr.When(not(open(table, OLD)), Read.ref(OLD, column)),
                                new Expr.When(continues, Checker.convert(Exprs.date(FOREVER), column.type()))),
                        Checker.convert(dayBefore(), column.type()));
            case IS_CURRENT -> and(open(table, OLD), continues);
            default ->
                isOverwritten(column)
                        ? Exprs.when(present, Read.ref(NEW, column), Read.ref(OLD, column))
                        : Read.ref(OLD, column);
        };
        Expr on = and(
                merging.sameKey(),
                table.columns().stream().anyMatch(this::isOverwritten) ? Exprs.TRUE : open(table, OLD));
        return select(value, List.of(From.of(target, OLD), From.left(TableName.local(INCOMING), NEW, on)))
                .withWhere(and(begunEarlier(table, OLD), Read.knownMembers(table, OLD)));
    }

    /** A version for each key that is new, has changed or has come back. */
    private Select newVersions() {
        Function<Column, Expr> value = column -> switch (column.role()) {
            case SURROGATE_KEY -> SurrogateKeys.of(table, key -> Read.ref(NEW, key), List.of(Read.businessDate()));
            case START_DATE -> Checker.convert(Read.businessDate(), column.type());
            case END_DATE -> Checker.convert(Exprs.date(FOREVER), column.type());
            case IS_CURRENT -> Exprs.TRUE;
            case LOAD_TIME -> Staging.now(column);
            default -> merging.value(column);
        };
        Expr differs =
                or(not(merging.isHeld()), not(open(table, OLD)), not(merging.unchanged(Column.Tracking.VERSIONED)));
        Expr stays = or(alive(), alive().equals(Exprs.TRUE) ? Exprs.FALSE : Exprs.isNotNull(FaultList.column(NEW)));
        return select(value, List.of(From.of(TableName.local(INCOMING), NEW), lastVersion()))
                .withWhere(and(stays, differs));
    }

    /** The version in force; or, where a key that comes back takes something from its past, its last version. */
    private From lastVersion() {
        if (table.columns().stream()
                .noneMatch(column -> column.tracking() == Column.Tracking.FIXED || column.previousOf() != null)) {
            return From.left(target, OLD, and(merging.sameKey(), begunEarlier(table, OLD), open(table, OLD)));
        }
        List<Item> items = new ArrayList<>(table.columns().stream()
                .map(column -> new Item(Read.ref("", column), column.name()))
                .toList());
        items.add(new Item(overVersions(table, "lead"), NEXT_START));
        definitions.add(
                new Query.Definition("earlier", Query.select(items, target, "").withWhere(begunEarlier(table, ""))));
        return From.left(
                TableName.local("earlier"),
                OLD,
                and(merging.sameKey(), Exprs.isNull(startLike(table, OLD, NEXT_START))));
    }

    private Select select(Function<Column, Expr> value, List<From> from) {
        return Query.select(Staging.items(table.columns(), value, FaultList.column(NEW)), from);
    }

    private boolean isOverwritten(Column column) {
        return column.tracking() == Column.Tracking.OVERWRITTEN
                && !column.role().isManaged()
                && !table.key().contains(column.id());
    }

    private Expr alive() {
        return rows.has(RowSource.DELETED) ? not(merging.incoming().apply(RowSource.DELETED)) : Exprs.TRUE;
    }

    private static Expr begunEarlier(Table table, String alias) {
        return Read.compare(Operator.LESS, Read.managed(table, ColumnRole.START_DATE, alias), Read.businessDate());
    }

    /** In force on the day before. */
    private static Expr open(Table table, String alias) {
        return Read.compare(Operator.GREATER_OR_EQUAL, Read.managed(table, ColumnRole.END_DATE, alias), dayBefore());
    }

    private static Expr dayBefore() {
        return Read.plusDays(Read.businessDate(), -1);
    }

    private ColumnRef old(ColumnRole role) {
        return Read.managed(table, role, OLD);
    }

    /** The versions in force on the day before the business date. */
    static Select openVersions(Model model, Table table) {
        List<Item> items = table.columns().stream()
                .map(column -> new Item(Read.ref("", column), column.name()))
                .toList();
        return Query.select(items, model.nameOf(table), "")
                .withWhere(and(begunEarlier(table, ""), open(table, ""), Read.knownMembers(table, "")));
    }

    /** Each version with the start of its key's first version, and of the next. */
    static Select versions(Model model, Table dimension) {
        List<Item> items = new ArrayList<>();
        Stream.of(
                        dimension.referencedKey().stream(),
                        dimension.keyColumns().stream(),
                        dimension.columnFor(ColumnRole.START_DATE).stream())
                .flatMap(Function.identity())
                .forEach(column -> items.add(new Item(Read.ref("", column), column.name())));
        items.add(new Item(overVersions(dimension, "first_value"), FIRST_START));
        items.add(new Item(overVersions(dimension, "lead"), NEXT_START));
        return Query.select(items, model.nameOf(dimension), "");
    }

    private static Expr overVersions(Table table, String function) {
        ColumnRef start = Read.managed(table, ColumnRole.START_DATE, "");
        List<Expr> key = table.keyColumns().stream()
                .<Expr>map(column -> Read.ref("", column))
                .toList();
        return new Expr.Over(Exprs.call(function, start), key, List.of(Expr.Sort.ascending(start)));
    }

    private static ColumnRef startLike(Table table, String alias, String name) {
        return new ColumnRef(
                alias, name, Read.managed(table, ColumnRole.START_DATE, alias).type());
    }

    /**
     * Picks from {@link #versions} the one for a day. A day before the key's first version takes that version, and a day
     * after its deletion takes the version before, so a key that was ever there is always found.
     */
    static Expr inForce(Table dimension, String alias, Expr day) {
        ColumnRef start = Read.managed(dimension, ColumnRole.START_DATE, alias);
        ColumnRef next = startLike(dimension, alias, NEXT_START);
        return and(
                or(
                        Read.compare(Operator.LESS_OR_EQUAL, start, day),
                        Exprs.equal(start, startLike(dimension, alias, FIRST_START))),
                or(Exprs.isNull(next), Read.compare(Operator.GREATER, next, day)));
    }
}
