package dev.asterism.warehouse.engine;

import dev.asterism.exporters.sql.Dialect;
import dev.asterism.exporters.sql.DuckDbDialect;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.engine.FoundTable.FoundColumn;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/** A connection to the sandbox. */
final class DuckDbSession extends Session {
    private final TableName propertyTable;
    private boolean hasProperties;

    DuckDbSession(Connection connection, String stateDatabase) {
        super(connection, Dialect.duckDb());
        this.propertyTable = new TableName(stateDatabase, DuckDbDialect.PROPERTY_TABLE);
    }

    @Override
    public boolean hasPartitions() {
        return false;
    }

    @Override
    public void execute(List<String> statements) {
        List<String> work = statements.stream()
                .filter(sql -> !sql.equals("BEGIN") && !sql.equals("COMMIT"))
                .toList();
        // Outside the transaction, so that a rollback does not take the macros with it.
        prepare(work);
        run("BEGIN");
        try {
            work.forEach(this::run);
            run("COMMIT");
        } catch (Refusal failure) {
            try (java.sql.Statement statement = connection.createStatement()) {
                statement.execute("ROLLBACK");
            } catch (SQLException alreadyEnded) {
                failure.addSuppressed(alreadyEnded);
            }
            throw failure;
        }
    }

    @Override
    public void searchIn(List<String> databases) {
        Set<String> existing = databases();
        run("SET search_path = "
                + dialect()
                        .string(Stream.concat(
                                        Stream.of("main"), databases.stream().filter(existing::contains))
                                .distinct()
                                .collect(Collectors.joining(","))));
    }

    @Override
    public Set<String> databases() {
        return Set.copyOf(
                texts(run("SELECT schema_name FROM duckdb_schemas() WHERE database_name = current_database()"), 0));
    }

    @Override
    public List<TableName> tableNames(String database) {
        return comments(database).keySet().stream()
                .map(name -> new TableName(database, name))
                .toList();
    }

    @Override
    public List<FoundTable> tables(String database) {
        Map<String, List<FoundColumn>> columns = new HashMap<>();
        Rows found = run("SELECT lower(table_name), lower(column_name), lower(data_type), comment FROM duckdb_columns()"
                + in(database) + " ORDER BY column_index");
        found.values()
                .forEach(row -> columns.computeIfAbsent(text(row, 0), name -> new ArrayList<>())
                        .add(new FoundColumn(text(row, 1), text(row, 2), text(row, 3), false)));
        return comments(database).entrySet().stream()
                .map(table -> new FoundTable(
                        new TableName(database, table.getKey()),
                        table.getValue(),
                        columns.getOrDefault(table.getKey(), List.of())))
                .toList();
    }

    private Map<String, String> comments(String database) {
        return pairs(run("SELECT lower(table_name), comment FROM duckdb_tables()" + in(database)
                + " UNION ALL SELECT lower(view_name), comment FROM duckdb_views()" + in(database)));
    }

    private String in(String database) {
        return " WHERE database_name = current_database() AND schema_name = "
                + dialect().string(database);
    }

    @Override
    public Map<String, String> properties(TableName table) {
        hasProperties = hasProperties || tableNames(propertyTable.database()).contains(propertyTable);
        if (!hasProperties) {
            return Map.of();
        }
        return pairs(run("SELECT name, value FROM " + SqlWriter.of(dialect()).table(propertyTable)
                + " WHERE table_name = " + dialect().string(table.toString())));
    }

    private static Map<String, String> pairs(Rows rows) {
        Map<String, String> pairs = new TreeMap<>();
        rows.values().forEach(row -> pairs.put(text(row, 0), text(row, 1)));
        return pairs;
    }

    @Override
    public Set<List<String>> partitions(TableName table, List<String> columns) {
        return distinct(table, columns);
    }

    @Override
    public Landing land(TableName table, List<DataType> types) {
        try {
            return new Appending(
                    connection.unwrap(DuckDBConnection.class).createAppender(table.database(), table.name()), types);
        } catch (SQLException failure) {
            throw refusal(failure);
        }
    }

    @Override
    Object temporal(ResultSet results, int column, boolean withTime) throws SQLException {
        return withTime ? results.getObject(column, LocalDateTime.class) : results.getObject(column, LocalDate.class);
    }

    private record Appending(DuckDBAppender appender, List<DataType> types) implements Landing {
        @Override
        public void add(@Nullable Object[] row) {
            try {
                appender.beginRow();
                for (int i = 0; i < row.length; i++) {
                    append(row[i], types.get(i));
                }
                appender.endRow();
            } catch (SQLException failure) {
                throw refusal(failure);
            }
        }

        /** The appender takes each value only as exactly its column's type. */
        private void append(@Nullable Object value, DataType type) throws SQLException {
            if (value == null) {
                appender.appendNull();
                return;
            }
            switch (type.kind()) {
                case BOOLEAN -> appender.append((boolean) value);
                case TINYINT -> appender.append(((Number) value).byteValue());
                case SMALLINT -> appender.append(((Number) value).shortValue());
                case INT -> appender.append(((Number) value).intValue());
                case BIGINT -> appender.append(((Number) value).longValue());
                case FLOAT -> appender.append((float) value);
                case DOUBLE -> appender.append((double) value);
                case DECIMAL -> appender.append((BigDecimal) value);
                case DATE -> appender.append((LocalDate) value);
                case TIMESTAMP -> appender.append((LocalDateTime) value);
                case BINARY -> appender.append((byte[]) value);
                default -> appender.append((String) value);
            }
        }

        @Override
        public void finish() {
            try {
                appender.flush();
            } catch (SQLException failure) {
                throw refusal(failure);
            }
        }

        @Override
        public void close() {
            try {
                appender.close();
            } catch (SQLException failure) {
                throw refusal(failure);
            }
        }
    }
}
