package dev.asterism.exporters.ddl;

import dev.asterism.exporters.sql.Statement;
import dev.asterism.exporters.sql.Statement.ColumnDefinition;
import dev.asterism.model.CodeList;
import dev.asterism.model.Column;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The model's tables as the warehouse holds them. */
public final class TableDefinitions {
    /** The property that says which table of the model this is, and that Asterism made it. */
    public static final String ID = "asterism.id";

    /** The ids of the columns, in the warehouse's order, so that a rename can be told from a drop and an add. */
    public static final String COLUMN_IDS = "asterism.columns";

    /** What a partition holds. Snapshots that were read as increments would be added up. */
    public static final String PARTITIONS = "asterism.partitions";

    private static final Messages TEXT = Messages.of(TableDefinitions.class);

    private TableDefinitions() {}

    public static Statement.CreateTable create(Model model, Table table) {
        if (stored(table).isEmpty()) {
            throw TEXT.refusal("columns.none");
        }
        SortedMap<String, String> properties = new TreeMap<>();
        properties.put(ID, table.id().value());
        if (table.storage().isPartitioned()) {
            properties.put(PARTITIONS, partitioning(table));
        }
        properties.put(
                COLUMN_IDS,
                inOrder(table).stream().map(column -> column.id().value()).collect(Collectors.joining(",")));
        return new Statement.CreateTable(
                model.nameOf(table),
                described(model, stored(table)),
                described(model, table.partitionColumns()),
                table.comment(),
                properties,
                model.settings().stateDatabase());
    }

    /** The value of {@link #PARTITIONS}; empty for a table without partitions. */
    public static String partitioning(Table table) {
        return table.storage().isPartitioned()
                ? (table.storage() + " by " + table.period()).toLowerCase(Locale.ROOT) + " as "
                        + table.dateFormat().pattern()
                : "";
    }

    /** All columns but the partitions'. */
    public static List<Column> stored(Table table) {
        return table.columns().stream()
                .filter(column -> !column.role().isPartition())
                .toList();
    }

    /** As every engine lists them: the partitions' columns last. */
    public static List<Column> inOrder(Table table) {
        return Stream.concat(stored(table).stream(), table.partitionColumns().stream())
                .toList();
    }

    /** With the meanings of their codes. */
    public static List<ColumnDefinition> described(Model model, List<Column> columns) {
        return columns.stream()
                .map(column -> new ColumnDefinition(column.name(), column.type(), CodeList.commentOf(model, column)))
                .toList();
    }

    public static List<ColumnDefinition> definitions(List<Column> columns) {
        return columns.stream()
                .map(column -> new ColumnDefinition(column.name(), column.type(), column.comment()))
                .toList();
    }
}
