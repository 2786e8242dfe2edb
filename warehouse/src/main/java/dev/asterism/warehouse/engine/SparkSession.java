package dev.asterism.warehouse.engine;

import dev.asterism.exporters.sql.Dialect;
import dev.asterism.warehouse.engine.FoundTable.FoundColumn;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Spark's Thrift server, which answers as Hive does but describes tables differently. */
final class SparkSession extends HiveSession {
    /** Just before the schema, so that a line in the table's comment is not taken for it. */
    private static final Pattern PARTITION_COLUMNS = Pattern.compile("\nPartition Columns: \\[(.*)]\nSchema: root\n");

    SparkSession(Connection connection) {
        super(connection, Dialect.spark());
    }

    /** In three calls for the whole database. */
    @Override
    public List<FoundTable> tables(String database) {
        Map<String, String> partitions = new HashMap<>();
        run("SHOW TABLE EXTENDED IN " + dialect().identifier(database) + " LIKE '*'")
                .values()
                .forEach(row -> PARTITION_COLUMNS
                        .matcher(text(row, 3))
                        .results()
                        .forEach(list -> partitions.put(text(row, 1), list.group(1))));
        Map<String, List<FoundColumn>> columns = new HashMap<>();
        try (ResultSet found = connection.getMetaData().getColumns(null, pattern(database), "%", "%")) {
            while (found.next()) {
                String table = found.getString("TABLE_NAME");
                String name = found.getString("COLUMN_NAME");
                columns.computeIfAbsent(table, unused -> new ArrayList<>())
                        .add(new FoundColumn(
                                name.toLowerCase(Locale.ROOT),
                                found.getString("TYPE_NAME").toLowerCase(Locale.ROOT),
                                Objects.toString(found.getString("REMARKS"), ""),
                                partitions.getOrDefault(table, "").contains("`" + name + "`")));
            }
        } catch (SQLException failure) {
            throw refusal(failure);
        }
        return FoundTable.all(database, comments(database), columns);
    }
}
