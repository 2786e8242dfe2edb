package dev.asterism.warehouse.source;

import dev.asterism.warehouse.connection.Cancellation;
import dev.asterism.warehouse.connection.Vendor;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads what a source database says of its tables. */
final class Catalog {
    private static final Set<String> MYSQL_SYSTEM = Set.of("information_schema", "mysql", "performance_schema", "sys");

    /** SQLite's driver guesses sizes and keys from the DDL's text, so SQLite is asked itself. */
    private static final String SQLITE_COLUMNS = """
            SELECT t.name, c.name, c.type, c."notnull", c.pk
              FROM pragma_table_list AS t, pragma_table_xinfo(t.name) AS c
             WHERE t.schema = 'main' AND t.type = 'table' AND substr(t.name, 1, 7) <> 'sqlite_'
             ORDER BY t.name, c.cid""";

    /**
     * @param schema empty for the connection's default
     * @param key column names by their place in the key
     */
    record Found(
            String schema, String name, String comment, List<FoundColumn> columns, SortedMap<Integer, String> key) {
        Found(String schema, String name, String comment) {
            this(schema, name, comment, new ArrayList<>(), new TreeMap<>());
        }
    }

    record FoundColumn(String name, String type, boolean nullable, String comment) {}

    private Catalog() {}

    static Collection<Found> read(Vendor vendor, Connection connection) throws SQLException {
        return vendor == Vendor.SQLITE ? readSqlite(connection) : readServer(vendor, connection);
    }

    private static Collection<Found> readSqlite(Connection connection) throws SQLException {
        Map<String, Found> tables = new LinkedHashMap<>();
        try (PreparedStatement statement = connection.prepareStatement(SQLITE_COLUMNS);
                ResultSet rows = statement.executeQuery()) {
            while (rows.next()) {
                Found table = tables.computeIfAbsent(rows.getString(1), name -> new Found("", name, ""));
                table.columns().add(new FoundColumn(rows.getString(2), rows.getString(3), !rows.getBoolean(4), ""));
                if (rows.getInt(5) > 0) {
                    table.key().put(rows.getInt(5), rows.getString(2));
                }
            }
        }
        return tables.values();
    }

    private static Collection<Found> readServer(Vendor vendor, Connection connection) throws SQLException {
        DatabaseMetaData metadata = connection.getMetaData();
        boolean mysql = vendor == Vendor.MYSQL;
        String catalog = connection.getCatalog();
        String schemaLabel = mysql ? "TABLE_CAT" : "TABLE_SCHEM";
        String defaultSchema = mysql ? catalog : connection.getSchema();
        Map<List<String>, Found> tables = new LinkedHashMap<>();
        try (ResultSet rows = metadata.getTables(catalog, null, "%", new String[] {"TABLE", "PARTITIONED TABLE"})) {
            while (rows.next()) {
                Cancellation.check();
                String schema = rows.getString(schemaLabel);
                String name = rows.getString("TABLE_NAME");
                if (mysql && MYSQL_SYSTEM.contains(schema)) {
                    continue;
                }
                Found table = new Found(schema.equals(defaultSchema) ? "" : schema, name, remarks(rows));
                tables.put(List.of(schema, name), table);
                try (ResultSet key =
                        metadata.getPrimaryKeys(rows.getString("TABLE_CAT"), rows.getString("TABLE_SCHEM"), name)) {
                    while (key.next()) {
                        table.key().put(key.getInt("KEY_SEQ"), key.getString("COLUMN_NAME"));
                    }
                }
            }
        }
        try (ResultSet rows = metadata.getColumns(catalog, null, "%", "%")) {
            while (rows.next()) {
                Found table = tables.get(List.of(rows.getString(schemaLabel), rows.getString("TABLE_NAME")));
                if (table != null) {
                    boolean nullable = rows.getInt("NULLABLE") != DatabaseMetaData.columnNoNulls;
                    table.columns()
                            .add(new FoundColumn(
                                    rows.getString("COLUMN_NAME"), declaredType(rows), nullable, remarks(rows)));
                }
            }
        }
        return tables.values();
    }

    private static String declaredType(ResultSet column) throws SQLException {
        String name = column.getString("TYPE_NAME").toLowerCase(Locale.ROOT);
        int size = column.getInt("COLUMN_SIZE");
        String sizes = "";
        if (size > 0 && name.matches("(decimal|numeric)( .*)?")) {
            int scale = column.getInt("DECIMAL_DIGITS");
            // PostgreSQL's driver reports a negative scale as the 11 bits that store it.
            sizes = "(" + size + "," + (scale > 1000 ? scale - 2048 : scale) + ")";
        } else if (size > 0 && size < Integer.MAX_VALUE && name.matches("bit|char|varchar|bpchar")) {
            sizes = "(" + size + ")";
        }
        int space = name.indexOf(' ');
        return space < 0 ? name + sizes : name.substring(0, space) + sizes + name.substring(space);
    }

    private static String remarks(ResultSet row) throws SQLException {
        return Objects.requireNonNullElse(row.getString("REMARKS"), "");
    }
}
