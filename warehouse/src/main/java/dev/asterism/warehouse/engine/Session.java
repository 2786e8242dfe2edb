package dev.asterism.warehouse.engine;

import dev.asterism.exporters.sql.Dialect;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.connection.Cancellation;
import dev.asterism.warehouse.connection.Jdbc;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One connection to a target, for one thread at a time. Failures are refusals, with the engine's own message. */
public abstract class Session implements AutoCloseable {
    public static final int MAX_ROWS = 1_000_000;

    static final Messages TEXT = Messages.of(Session.class);

    final Connection connection;

    private final Dialect dialect;
    private final Set<String> prepared = new HashSet<>();

    Session(Connection connection, Dialect dialect) {
        this.connection = connection;
        this.dialect = dialect;
    }

    /** Takes rows with the values that {@code Extract} gives. */
    public interface Landing extends AutoCloseable {
        void add(@Nullable Object[] row);

        /** Stores what is still held back. */
        void finish();

        @Override
        void close();
    }

    public Dialect dialect() {
        return dialect;
    }

    public abstract Set<String> databases();

    /** All tables and views of a database that exists. */
    public abstract List<FoundTable> tables(String database);

    /** The names alone, which is cheaper. */
    public abstract List<TableName> tableNames(String database);

    public abstract Map<String, String> properties(TableName table);

    /** The values of each partition, for the table's first partition columns. */
    public abstract Set<List<String>> partitions(TableName table, List<String> columns);

    /** The values that the table's first partition column has. */
    public Set<String> partitions(TableName table, String column) {
        return partitions(table, List.of(column)).stream()
                .map(values -> values.get(0))
                .collect(Collectors.toSet());
    }

    /** The distinct values of some columns, as text. */
    public Set<List<String>> distinct(TableName table, List<String> columns) {
        List<Expr> values = columns.stream()
                .<Expr>map(column -> new Expr.ColumnRef("", column, DataType.STRING))
                .toList();
        List<Query.Item> items = IntStream.range(0, columns.size())
                .mapToObj(i -> new Query.Item(values.get(i), columns.get(i)))
                .toList();
        return fetch(Query.select(items, table, "").withGroupBy(values)).values().stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(i -> text(row, i))
                        .toList())
                .collect(Collectors.toSet());
    }

    public abstract Landing land(TableName table, List<DataType> types);

    /** Whether the engine tells partition columns from others. */
    public abstract boolean hasPartitions();

    /** Lets a user's statement name the tables of these databases without them, where the engine can. */
    public void searchIn(List<String> databases) {}

    /** For a statement that has no parameters. */
    public void execute(Statement statement) {
        execute(SqlWriter.of(dialect).write(statement));
    }

    /** As one transaction, where the engine has them. */
    public void execute(List<String> statements) {
        prepare(statements);
        statements.forEach(this::run);
    }

    public Rows fetch(Query query) {
        return fetch(SqlWriter.of(dialect).query(query));
    }

    /** For generated SQL. */
    public Rows fetch(String query) {
        prepare(List.of(query));
        return run(query);
    }

    void prepare(List<String> statements) {
        for (String setUp : dialect.prelude(statements)) {
            if (!prepared.contains(setUp)) {
                setUp(setUp);
                prepared.add(setUp);
            }
        }
    }

    /** Runs a statement of the dialect's prelude. */
    void setUp(String statement) {
        run(statement);
    }

    /** Runs the text as it is. The result has no columns if the statement yields no rows. */
    public Rows run(String sql) {
        Cancellation.check();
        try (java.sql.Statement statement = connection.createStatement();
                Cancellation unused = new Cancellation(statement)) {
            // Some drivers hold the whole result before they give its first row.
            statement.setMaxRows(MAX_ROWS + 1);
            if (!statement.execute(sql)) {
                return new Rows(List.of(), List.of());
            }
            try (ResultSet results = statement.getResultSet()) {
                return read(results);
            }
        } catch (SQLException failure) {
            throw refusal(failure);
        }
    }

    Rows read(ResultSet results) throws SQLException {
        ResultSetMetaData about = results.getMetaData();
        List<String> columns = new ArrayList<>();
        int[] types = new int[about.getColumnCount()];
        for (int i = 0; i < types.length; i++) {
            columns.add(bareName(about.getColumnLabel(i + 1)));
            types[i] = about.getColumnType(i + 1);
        }
        List<List<@Nullable Object>> rows = new ArrayList<>();
        while (results.next()) {
            if (rows.size() == MAX_ROWS) {
                throw TEXT.refusal("rows.many", MAX_ROWS);
            }
            List<@Nullable Object> row = new ArrayList<>(types.length);
            for (int i = 0; i < types.length; i++) {
                row.add(value(results, i + 1, types[i]));
            }
            rows.add(Collections.unmodifiableList(row));
        }
        return new Rows(columns, rows);
    }

    String bareName(String label) {
        return label;
    }

    /** The day or the wall-clock time in a column that is not NULL. */
    abstract Object temporal(ResultSet results, int column, boolean withTime) throws SQLException;

    private @Nullable Object value(ResultSet results, int column, int type) throws SQLException {
        Object value = results.getObject(column);
        if (value == null
                || value instanceof Boolean
                || value instanceof Double
                || value instanceof Float
                || value instanceof BigDecimal) {
            return value;
        } else if (type == java.sql.Types.DATE || type == java.sql.Types.TIMESTAMP) {
            return temporal(results, column, type == java.sql.Types.TIMESTAMP);
        } else if (value instanceof BigInteger huge && huge.bitLength() >= Long.SIZE) {
            return new BigDecimal(huge);
        } else if (value instanceof Number whole) {
            return whole.longValue();
        } else if (value instanceof byte[] bytes) {
            return HexFormat.of().formatHex(bytes);
        } else if (value instanceof java.sql.Blob) {
            return HexFormat.of().formatHex(results.getBytes(column));
        }
        return value.toString();
    }

    static List<String> texts(Rows rows, int column) {
        return rows.values().stream().map(row -> text(row, column)).toList();
    }

    static String text(List<@Nullable Object> row, int column) {
        return Objects.toString(row.get(column), "");
    }

    static Refusal refusal(SQLException failure) {
        Refusal refusal =
                Thread.currentThread().isInterrupted() ? Cancellation.refusal() : new Refusal(Jdbc.describe(failure));
        return refusal.because(failure);
    }

    @Override
    public void close() {
        // A cancelled run still closes its connection.
        boolean interrupted = Thread.interrupted();
        try {
            connection.close();
        } catch (SQLException failure) {
            throw refusal(failure);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
