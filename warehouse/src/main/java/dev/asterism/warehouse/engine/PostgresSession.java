package dev.asterism.warehouse.engine;

import dev.asterism.exporters.sql.Dialect;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Rows;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** A connection to a PostgreSQL that is a target. */
final class PostgresSession extends SchemaSession {
    private static final Messages TEXT = Messages.of(PostgresSession.class);

    PostgresSession(Connection connection, String stateDatabase) {
        super(connection, Dialect.postgres(), stateDatabase);
    }

    /** Even a temporary function is a write, and so needs a transaction of its own in a session that only reads. */
    @Override
    void setUp(String statement) {
        run("BEGIN READ WRITE; " + statement + "; COMMIT");
    }

    /** Even with IF NOT EXISTS, only the database's owner may say CREATE SCHEMA; others work in schemas made for them. */
    @Override
    public void execute(List<String> statements) {
        List<String> createState =
                SqlWriter.of(dialect()).write(new Statement.CreateDatabase(propertyTable.database()));
        boolean needless = statements.containsAll(createState) && databases().contains(propertyTable.database());
        super.execute(statements.stream()
                .filter(sql -> !(needless && createState.contains(sql)))
                .toList());
    }

    @Override
    public void searchIn(List<String> databases) {
        run(Stream.concat(Stream.of("public"), databases.stream())
                .map(dialect()::identifier)
                .collect(Collectors.joining(", ", "SET search_path = ", "")));
    }

    @Override
    public Set<String> databases() {
        return Set.copyOf(texts(run("SELECT nspname FROM pg_namespace"), 0));
    }

    @Override
    Rows checksIn(String database) {
        return run(
                "SELECT c.relname, pg_get_constraintdef(k.oid) FROM pg_constraint k JOIN pg_class c ON c.oid = k.conrelid"
                        + " JOIN pg_namespace n ON n.oid = c.relnamespace WHERE k.contype = 'c' AND n.nspname = "
                        + dialect().string(database));
    }

    @Override
    Rows tablesIn(String database) {
        return run("SELECT c.relname, obj_description(c.oid, 'pg_class')" + relationsIn(database));
    }

    @Override
    Rows columnsIn(String database) {
        return run("SELECT t.relname, a.attname,"
                + " replace(replace(format_type(a.atttypid, a.atttypmod), 'character varying', 'varchar'), ' without time zone', ''),"
                + " col_description(t.oid, a.attnum)"
                + " FROM (SELECT c.oid, c.relname" + relationsIn(database)
                + ") t JOIN pg_attribute a ON a.attrelid = t.oid"
                + " WHERE a.attnum > 0 AND NOT a.attisdropped ORDER BY a.attnum");
    }

    private String relationsIn(String database) {
        return " FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace"
                + " WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND n.nspname = "
                + dialect().string(database);
    }

    @Override
    Object temporal(ResultSet results, int column, boolean withTime) throws SQLException {
        // Only a user's own statement yields one with a zone.
        return results.getMetaData().getColumnTypeName(column).equals("timestamptz")
                ? results.getString(column)
                : super.temporal(results, column, withTime);
    }

    @Override
    public Landing land(TableName table, List<DataType> types) {
        String name = SqlWriter.of(dialect()).table(table);
        List<String> columns = run("SELECT * FROM " + name + " LIMIT 0").columns();
        try {
            return new Copying(
                    connection.unwrap(PGConnection.class).getCopyAPI().copyIn("COPY " + name + " FROM STDIN"), columns);
        } catch (SQLException failure) {
            throw refusal(failure);
        }
    }

    /** Streams rows in COPY's text format. None is stored unless all are. */
    private record Copying(CopyIn copy, List<String> columns) implements Landing {
        @Override
        public void add(@Nullable Object[] row) {
            StringJoiner line = new StringJoiner("\t", "", "\n");
            for (int i = 0; i < row.length; i++) {
                line.add(field(row[i], columns.get(i)));
            }
            byte[] bytes = line.toString().getBytes(StandardCharsets.UTF_8);
            try {
                copy.writeToCopy(bytes, 0, bytes.length);
            } catch (SQLException failure) {
                throw refusal(failure);
            }
        }

        private static String field(@Nullable Object value, String column) {
            if (value instanceof String text) {
                if (text.indexOf(0) >= 0) {
                    throw TEXT.refusal("postgres.nul", column);
                }
                return text.replace("\\", "\\\\")
                        .replace("\t", "\\t")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r");
            } else if (value instanceof byte[] bytes) {
                return "\\\\x" + HexFormat.of().formatHex(bytes);
            }
            return value == null ? "\\N" : value.toString();
        }

        @Override
        public void finish() {
            try {
                copy.endCopy();
            } catch (SQLException failure) {
                throw refusal(failure);
            }
        }

        @Override
        public void close() {
            try {
                if (copy.isActive()) {
                    copy.cancelCopy();
                }
            } catch (SQLException failure) {
                throw refusal(failure);
            }
        }
    }
}
