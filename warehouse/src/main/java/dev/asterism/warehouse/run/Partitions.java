package dev.asterism.warehouse.run;

import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Table;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.TableName;
import dev.asterism.warehouse.engine.Session;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The partitions that a table has in a target. */
public final class Partitions {
    private static final int PER_STATEMENT = 200;

    private Partitions() {}

    /** None for a table without partitions. */
    public static NavigableSet<LocalDate> dates(Session session, TableName name, Table table) {
        return table.columnFor(ColumnRole.PARTITION).stream()
                .flatMap(column -> session.partitions(name, column.name()).stream())
                .flatMap(value -> table.dateFormat().parse(value).stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The dates that a retention of this many days drops: never the newest one. */
    public static List<LocalDate> expired(NavigableSet<LocalDate> dates, int keepDays) {
        return dates.isEmpty() || keepDays == 0
                ? List.of()
                : List.copyOf(dates.headSet(dates.last().minusDays(keepDays - 1L), false));
    }

    static void dropDates(Session session, TableName name, Table table, Collection<LocalDate> dates) {
        drop(
                session,
                name,
                table,
                dates.stream()
                        .map(date -> List.of(table.dateFormat().format(date)))
                        .toList());
    }

    /** @param partitions each the values of the table's first partition columns */
    static void drop(Session session, TableName name, Table table, List<List<String>> partitions) {
        List<Column> columns = table.partitionColumns();
        List<List<Statement.Partition>> named = partitions.stream()
                .map(values -> IntStream.range(0, values.size())
                        .mapToObj(i -> new Statement.Partition(
                                columns.get(i).name(),
                                columns.get(i).type().isText()
                                        ? Exprs.text(values.get(i))
                                        : Exprs.number(new BigDecimal(values.get(i)))))
                        .toList())
                .toList();
        for (int from = 0; from < named.size(); from += PER_STATEMENT) {
            session.execute(new Statement.DropPartitions(
                    name, named.subList(from, Math.min(named.size(), from + PER_STATEMENT))));
        }
    }
}
