package dev.asterism.warehouse.engine;

import dev.asterism.exporters.sql.Dialect;
import dev.asterism.model.Settings;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.TableName;
import dev.asterism.warehouse.Rows;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/** A connection to the sandbox. */
final class DuckDbSession extends SchemaSession {
    DuckDbSession(Connection connection) {
        super(connection, Dialect.duckDb(), Settings.USUAL_STATE_DATABASE);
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
    Rows columnsIn(String database) {
        return run("SELECT lower(table_name), lower(column_name), lower(data_type), comment FROM duckdb_columns()"
                + in(database) + " ORDER BY column_index");
    }

    @Override
    Rows checksIn(String database) {
        return run("SELECT lower(table_name), constraint_text FROM duckdb_constraints()" + in(database));
    }

    @Override
    Rows tablesIn(String database) {
        return run("SELECT lower(table_name), comment FROM duckdb_tables()" + in(database)
                + " UNION ALL SELECT lower(view_name), comment FROM duckdb_views()" + in(database));
    }

    private String in(String database) {
        return " WHERE database_name = current_database() AND schema_name = "
                + dialect().string(database);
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
