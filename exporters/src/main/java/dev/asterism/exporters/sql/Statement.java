package dev.asterism.exporters.sql;

import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.TableName;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** What Asterism asks of a warehouse. A dialect may need several SQL statements for one. */
public sealed interface Statement {

    record CreateDatabase(String name) implements Statement {}

    record ColumnDefinition(String name, DataType type, String comment) {}

    /**
     * @param properties facts that stay with the table, in the order to print them
     * @param stateDatabase holds the properties on engines whose tables have none
     */
    record CreateTable(
            TableName name,
            List<ColumnDefinition> columns,
            List<ColumnDefinition> partitions,
            String comment,
            SortedMap<String, String> properties,
            String stateDatabase)
            implements Statement {}

    record SetProperties(TableName name, SortedMap<String, String> properties, String stateDatabase)
            implements Statement {}

    record CreateTableAs(TableName name, String comment, Query rows) implements Statement {}

    /**
     * @param replaces whether there is a view of that name already
     * @param stateDatabase holds the functions that the view calls, on engines that need some of Asterism's
     */
    record CreateView(
            TableName name,
            List<ColumnDefinition> columns,
            String comment,
            Query rows,
            boolean replaces,
            String stateDatabase)
            implements Statement {
        String verb() {
            return replaces ? "CREATE OR REPLACE VIEW " : "CREATE VIEW ";
        }
    }

    record DropView(TableName name) implements Statement {}

    /** Does nothing if there is no such table. */
    record DropTable(TableName name) implements Statement {}

    /** The value is a literal or a parameter. */
    record Partition(String column, Expr value) {}

    /**
     * Replaces the table's rows, or all of one date's partition, also with none. With dynamic columns alone, it replaces
     * the partitions that get a row and leaves the others.
     *
     * @param dynamic the partition columns whose values come from the rows
     * @param rows the stored columns, then the dynamic ones, from one table
     */
    record Overwrite(TableName name, @Nullable Partition partition, List<String> dynamic, Query.Select rows)
            implements Statement {}

    /** Each list names a partition, with all its sub-partitions. One that is not there is no error. */
    record DropPartitions(TableName name, List<List<Partition>> partitions) implements Statement {}

    /** Fails if the query yields a row. The column is one of the query's, and is never NULL. */
    record Guard(Query violations, String column) implements Statement {}

    record Fetch(Query query) implements Statement {}
}
