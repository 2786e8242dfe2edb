package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.DateFormat;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Expr.Parameter;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;

/**
 * A table as a load or a query sees it on a business date.
 *
 * @param days for an increment, how many days it reads, ending with the business date
 * @param drives whether the table decides which rows there are, and not only what is looked up for them
 */
public record Read(Table table, int days, boolean drives) {
    public static final int ALL_DAYS = Integer.MAX_VALUE;

    /** The surrogate key of the row that stands for a missing or unmatched dimension member. */
    public static final long UNKNOWN_MEMBER = -1;

    /** The parameter that names the snapshot in force: the last one taken up to the business date. */
    public String snapshotParameter() {
        return table.name() + "_date";
    }

    public static boolean hasUnknownMember(Table table) {
        return table.role() == TableRole.DIMENSION
                && table.columnFor(ColumnRole.SURROGATE_KEY).isPresent();
    }

    /** Selects the rows in force on the business date, without the unknown member. */
    Expr condition(String alias) {
        Expr dated = switch (table.storage()) {
            case OVERWRITE, LATEST, ONCE -> Exprs.TRUE;
            case SNAPSHOT ->
                Exprs.equal(
                        managed(table, ColumnRole.PARTITION, alias),
                        new Parameter(snapshotParameter(), table.dateFormat()));
            case INCREMENT -> period(alias);
            case ZIPPER ->
                Exprs.and(
                        Exprs.op(Operator.LESS_OR_EQUAL, managed(table, ColumnRole.START_DATE, alias), businessDate()),
                        Exprs.op(
                                Operator.GREATER_OR_EQUAL, managed(table, ColumnRole.END_DATE, alias), businessDate()));
        };
        return Exprs.and(dated, knownMembers(table, alias));
    }

    static Expr knownMembers(Table table, String alias) {
        return hasUnknownMember(table)
                ? Exprs.op(
                        Operator.NOT_EQUAL,
                        managed(table, ColumnRole.SURROGATE_KEY, alias),
                        Exprs.number(UNKNOWN_MEMBER))
                : Exprs.TRUE;
    }

    private Expr period(String alias) {
        Expr partition = managed(table, ColumnRole.PARTITION, alias);
        Expr last = partitionValue(table);
        if (days == 1) {
            return Exprs.equal(partition, last);
        }
        Expr upToDate = Exprs.op(Operator.LESS_OR_EQUAL, partition, last);
        if (days == ALL_DAYS) {
            return upToDate;
        }
        Expr first = Exprs.call(
                "date_format",
                daysBefore(days - 1),
                Exprs.text(table.dateFormat().pattern()));
        return Exprs.and(Exprs.op(Operator.GREATER_OR_EQUAL, partition, first), upToDate);
    }

    static Parameter partitionValue(Table table) {
        return new Parameter(Parameter.BUSINESS_DATE, table.dateFormat());
    }

    static Expr businessDate() {
        return new Expr.Cast(new Parameter(Parameter.BUSINESS_DATE, DateFormat.DASHED), DataType.DATE);
    }

    static Expr daysBefore(int count) {
        return Exprs.call("date_sub", businessDate(), Exprs.number(count));
    }

    static ColumnRef managed(Table table, ColumnRole role, String alias) {
        return ref(alias, table.columnFor(role).orElseThrow());
    }

    static ColumnRef ref(String alias, Column column) {
        return new ColumnRef(alias, column.name(), column.type());
    }
}
