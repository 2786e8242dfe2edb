package dev.asterism.exporters.load;

import dev.asterism.exporters.ddl.TableDefinitions;
import dev.asterism.exporters.sql.Dialect;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.CalendarField;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Calendars;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Messages;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A view of the warehouse. Its comment ends with a mark that says whose it is and what it was made from. Unlike a table
 * of properties, a comment goes when the view is dropped, so another view of that name is never taken for Asterism's.
 *
 * @param table the mapping that is stored as this view, or the table that it was generated for
 */
public record View(Model model, Table table, Kind kind) {
    private static final Pattern MARK = Pattern.compile("\\[asterism (\\w+) (\\w+)(?: (\\d{4}-\\d\\d-\\d\\d))?]$");
    private static final String AS_OF_DATE = "as_of_date";

    public enum Kind {
        MAPPED(""),
        /** A zipper's current versions, or a snapshot's newest partition. */
        CURRENT("_cur"),
        /** A zipper's version in force, for each key and each day of the calendar. */
        AS_OF("_asof");

        private final String suffix;

        Kind(String suffix) {
            this.suffix = suffix;
        }
    }

    /** @param newest the snapshot that the view was last told of, or empty */
    public record Mark(String owner, String digest, String newest) {
        public static Optional<Mark> in(String comment) {
            return MARK.matcher(comment)
                    .results()
                    .findFirst()
                    .map(found -> new Mark(found.group(1), found.group(2), Objects.toString(found.group(3), "")));
        }
    }

    public TableName name() {
        return new TableName(model.nameOf(table).database(), table.name() + kind.suffix);
    }

    /** Who {@link Mark#owner} must be. A generated view belongs to whichever table has its name. */
    public String owner() {
        return kind == Kind.MAPPED ? table.id().value() : kind.suffix.substring(1);
    }

    /** Without the mark. */
    private String comment() {
        return switch (kind) {
            case MAPPED -> table.comment();
            case CURRENT -> table.businessName() + "（当前）";
            case AS_OF -> table.businessName() + "（截至某日）";
        };
    }

    private List<Column> columns() {
        if (kind != Kind.AS_OF) {
            return table.columns();
        }
        Column day =
                Column.of(Id.derived(table.id() + "/as of"), AS_OF_DATE, "截至日期", DataType.DATE, ColumnRole.ATTRIBUTE);
        return Stream.concat(Stream.of(day), table.columns().stream()).toList();
    }

    /** For listings. */
    public Table asTable() {
        return kind == Kind.MAPPED
                ? table
                : table.withName(name().name())
                        .withBusinessName(comment())
                        .withDescription("")
                        .withColumns(columns())
                        .withStorage(Storage.VIEW);
    }

    /** Whether it must be told of each new snapshot: the rows cannot show that the newest one is empty. */
    public boolean followsLoads() {
        return table.storage() == Storage.SNAPSHOT && Jobs.isLoaded(table);
    }

    /** The tables and views that it names. */
    public List<TableName> inputs() {
        return switch (kind) {
            case MAPPED ->
                Views.inputsOf(model, table).stream()
                        .map(input -> Views.presentOf(model, input))
                        .toList();
            case CURRENT -> List.of(model.nameOf(table));
            case AS_OF -> List.of(model.nameOf(table), model.nameOf(calendar().orElseThrow()));
        };
    }

    boolean fits() {
        return switch (kind) {
            case MAPPED -> table.storage() == Storage.VIEW;
            case CURRENT -> table.storage() == Storage.ZIPPER || table.storage() == Storage.SNAPSHOT;
            case AS_OF ->
                table.storage() == Storage.ZIPPER
                        && calendar().isPresent()
                        && table.columnNamed(AS_OF_DATE).isEmpty();
        };
    }

    /**
     * Refuses a mapping that is unfinished, or that a view cannot hold.
     *
     * @param newest the newest snapshot that is loaded, for a view that {@link #followsLoads}
     */
    public Statement.CreateView create(Dialect dialect, Optional<LocalDate> newest, boolean replaces) {
        return marked(
                dialect,
                newest.map(date -> Exprs.text(table.dateFormat().format(date))),
                newest.map(date -> " " + date).orElse(""),
                replaces);
    }

    /** Ends the load script of a snapshot. */
    public Statement.CreateView afterScript(Dialect dialect) {
        return marked(dialect, Optional.of(Read.partitionValue(table)), "", true);
    }

    private Statement.CreateView marked(Dialect dialect, Optional<Expr> newest, String date, boolean replaces) {
        Set<Expr.Parameter> parameters = new HashSet<>();
        String digest = Id.derived(SqlWriter.of(dialect, parameters)
                        .write(statement(comment(), Optional.empty(), false))
                        .toString())
                .value()
                .substring(0, 8);
        if (!parameters.isEmpty()) {
            throw Messages.of(View.class).refusal("view.dated");
        }
        String mark = "[asterism " + owner() + " " + digest + date + "]";
        return statement((comment() + " " + mark).strip(), newest, replaces);
    }

    private Statement.CreateView statement(String comment, Optional<Expr> newest, boolean replaces) {
        Query rows = switch (kind) {
            case MAPPED -> Views.rows(model, table, Span.PRESENT, "").query();
            case CURRENT ->
                table.storage() == Storage.ZIPPER ? keeping(Views.current(table, "t")) : newestSnapshot(newest);
            case AS_OF -> asOf(calendar().orElseThrow());
        };
        return new Statement.CreateView(
                name(),
                TableDefinitions.described(model, columns()),
                comment,
                rows,
                replaces,
                model.settings().stateDatabase());
    }

    private Query.Select keeping(Expr condition) {
        List<Query.Item> items = table.columns().stream()
                .map(column -> new Query.Item(Read.ref("t", column), column.name()))
                .toList();
        return Query.select(items, model.nameOf(table), "t").withWhere(condition);
    }

    /** The newest partition with rows, unless that is older than the newest known load. Scripts may have loaded later ones. */
    private Query newestSnapshot(Optional<Expr> newest) {
        Expr.ColumnRef partition = Read.managed(table, ColumnRole.PARTITION, "t");
        Expr recent = newest.<Expr>map(date -> Exprs.op(Operator.GREATER_OR_EQUAL, partition, date))
                .orElse(Exprs.TRUE);
        Query.Select last =
                keeping(recent).withItems(List.of(new Query.Item(Exprs.call("max", partition), partition.name())));
        Query.Select rows = keeping(Exprs.and(recent, Read.knownMembers(table, "t")));
        return Query.with(
                List.of(new Query.Definition("newest", last)),
                joining(
                        rows,
                        TableName.local("newest"),
                        "n",
                        Exprs.equal(partition, Read.managed(table, ColumnRole.PARTITION, "n"))));
    }

    private Query asOf(Table calendar) {
        Expr day = Read.ref("d", dateIn(calendar).orElseThrow());
        Query.Select rows = joining(
                keeping(Read.knownMembers(table, "t")),
                model.nameOf(calendar),
                "d",
                Exprs.and(
                        Read.compare(Operator.LESS_OR_EQUAL, Read.managed(table, ColumnRole.START_DATE, "t"), day),
                        Read.compare(Operator.GREATER_OR_EQUAL, Read.managed(table, ColumnRole.END_DATE, "t"), day)));
        return rows.withItems(Stream.concat(Stream.of(new Query.Item(day, AS_OF_DATE)), rows.items().stream())
                .toList());
    }

    private static Query.Select joining(Query.Select rows, TableName other, String alias, Expr on) {
        return rows.withFrom(List.of(rows.from().get(0), new Query.From(other, alias, Query.Join.INNER, on)));
    }

    private Optional<Table> calendar() {
        return Calendars.in(model).stream()
                .filter(each -> each.storage().isPresentOnly() && dateIn(each).isPresent())
                .findFirst();
    }

    private static Optional<Column> dateIn(Table calendar) {
        return calendar.columns().stream()
                .filter(column -> Calendars.calendarOf(calendar).fields().get(column.id()) == CalendarField.DATE
                        && column.type().equals(DataType.DATE))
                .findFirst();
    }
}
