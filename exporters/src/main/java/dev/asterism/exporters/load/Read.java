package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.DateFormat;
import dev.asterism.model.Period;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Expr.Parameter;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;
import dev.asterism.model.text.Messages;
import java.time.LocalDate;
import java.util.Locale;
import java.util.function.Function;

/**
 * A table as a load or a query sees it on a business date. Of an increment it reads a window of days, which ends with
 * the business date and begins {@code days - 1} before the anchor.
 *
 * @param anchor the name of a date parameter
 */
public record Read(Table table, Use use, String anchor, int days) {
    public static final int ALL_DAYS = Integer.MAX_VALUE;

    /** The surrogate key of the row that stands for a missing or unmatched dimension member. */
    public static final long UNKNOWN_MEMBER = -1;

    /** The parameter that names the oldest partition that a job over many dates may replace. */
    public static final String FIRST_DATE = "first_date";

    /** No event and no version is dated earlier. */
    public static final LocalDate BEGINNING = LocalDate.of(1900, 1, 1);

    public enum Use {
        /** It decides which rows there are. */
        DRIVES,
        /** It is joined as it stands on the business date. */
        JOINS,
        /** A surrogate key is looked up in it, or followed into it; a zipper is read with all its versions. */
        LOOKS_UP,
        /** Each day of the window is joined to that day's snapshot. */
        BY_DATE
    }

    /** A mapping reads through a view, to its inputs; nothing else can. */
    public Read {
        if (table.storage() == Storage.VIEW) {
            throw Messages.of(Read.class).refusal("view.read", table.name());
        }
    }

    public Read(Table table, Use use, int days) {
        this(table, use, Parameter.BUSINESS_DATE, days);
    }

    /** The days of the period that ends on the business date. */
    public static Read over(Table table, Use use, Period period) {
        return period.isLongerThanADay() ? new Read(table, use, startParameter(period), 1) : new Read(table, use, 1);
    }

    public static String startParameter(Period period) {
        return period.name().toLowerCase(Locale.ROOT) + "_start";
    }

    /** The parameter that names the snapshot in force: the last one taken up to the business date. */
    public String snapshotParameter() {
        return table.name() + "_date";
    }

    /** The parameter that names the first snapshot, which stands in for the days before it. */
    public String firstSnapshotParameter() {
        return table.name() + "_first";
    }

    /** The parameter that names the day as of which a zipper is read: its first day stands in for the days before it. */
    public String asOfParameter() {
        return table.name() + "_day";
    }

    public boolean drives() {
        return use == Use.DRIVES;
    }

    public boolean hasWindow() {
        return table.storage() == Storage.INCREMENT || use == Use.BY_DATE;
    }

    /** Whether it is a dated table that is seen as it stood on the business date, so that each date sees another. */
    public boolean isAsOfTheDate() {
        return table.storage() == Storage.SNAPSHOT || (table.storage() == Storage.ZIPPER && use != Use.LOOKS_UP);
    }

    public LocalDate firstDay(Function<String, LocalDate> parameters) {
        return days == ALL_DAYS ? BEGINNING : parameters.apply(anchor).minusDays(days - 1L);
    }

    public static boolean hasUnknownMember(Table table) {
        return table.role() == TableRole.DIMENSION
                && table.columnFor(ColumnRole.SURROGATE_KEY).isPresent();
    }

    /** Selects the rows in force on the business date, without the unknown member. */
    Expr condition(String alias) {
        Expr dated = switch (table.storage()) {
            case OVERWRITE, LATEST, ONCE, VIEW -> Exprs.TRUE;
            case SNAPSHOT ->
                Exprs.equal(
                        managed(table, ColumnRole.PARTITION, alias),
                        new Parameter(snapshotParameter(), table.dateFormat()));
            case INCREMENT -> window(alias);
            case ZIPPER -> {
                Expr day = date(asOfParameter());
                yield Exprs.and(
                        compare(Operator.LESS_OR_EQUAL, managed(table, ColumnRole.START_DATE, alias), day),
                        compare(Operator.GREATER_OR_EQUAL, managed(table, ColumnRole.END_DATE, alias), day));
            }
        };
        return Exprs.and(dated, knownMembers(table, alias));
    }

    /** Compares a zipper's date column, which some standards keep as text, with a date. */
    static Expr compare(Operator operator, ColumnRef column, Expr date) {
        return Exprs.op(operator, column, Checker.convert(date, column.type()));
    }

    static Expr knownMembers(Table table, String alias) {
        return hasUnknownMember(table)
                ? Exprs.op(
                        Operator.NOT_EQUAL,
                        managed(table, ColumnRole.SURROGATE_KEY, alias),
                        Exprs.number(UNKNOWN_MEMBER))
                : Exprs.TRUE;
    }

    /** In terms of the partition's own text, so that every engine reads only those partitions. */
    Expr window(String alias) {
        Expr partition = managed(table, ColumnRole.PARTITION, alias);
        Expr last = partitionValue(table);
        if (days == 1 && anchor.equals(Parameter.BUSINESS_DATE)) {
            return Exprs.equal(partition, last);
        }
        Expr upToDate = Exprs.op(Operator.LESS_OR_EQUAL, partition, last);
        if (days == ALL_DAYS) {
            return upToDate;
        }
        Expr first = days == 1
                ? new Parameter(anchor, table.dateFormat())
                : partitionOf(table, plusDays(date(anchor), 1 - days));
        return Exprs.and(Exprs.op(Operator.GREATER_OR_EQUAL, partition, first), upToDate);
    }

    static Parameter partitionValue(Table table) {
        return new Parameter(Parameter.BUSINESS_DATE, table.dateFormat());
    }

    /** A date as the table's partitions spell it. */
    static Expr partitionOf(Table table, Expr date) {
        Expr dashed = Checker.convert(date, DataType.STRING);
        return table.dateFormat() == DateFormat.DASHED
                ? dashed
                : Exprs.call("replace", dashed, Exprs.text("-"), Exprs.text(""));
    }

    /** The date of a row's partition. */
    static Expr dateOf(Table table, String alias) {
        Expr text = managed(table, ColumnRole.PARTITION, alias);
        if (table.dateFormat() == DateFormat.COMPACT) {
            text = Exprs.call("concat_ws", Exprs.text("-"), part(text, 1, 4), part(text, 5, 2), part(text, 7, 2));
        }
        return new Expr.Cast(text, DataType.DATE);
    }

    private static Expr part(Expr text, int start, int length) {
        return Exprs.call("substr", text, Exprs.number(start), Exprs.number(length));
    }

    static Expr businessDate() {
        return date(Parameter.BUSINESS_DATE);
    }

    static Expr date(String parameter) {
        return new Expr.Cast(new Parameter(parameter, DateFormat.DASHED), DataType.DATE);
    }

    static Expr plusDays(Expr date, int count) {
        return count == 0 ? date : Exprs.call(count < 0 ? "date_sub" : "date_add", date, Exprs.number(Math.abs(count)));
    }

    static ColumnRef managed(Table table, ColumnRole role, String alias) {
        return ref(alias, table.columnFor(role).orElseThrow());
    }

    static ColumnRef ref(String alias, Column column) {
        return new ColumnRef(alias, column.name(), column.type());
    }
}
