package dev.asterism.warehouse.source;

import dev.asterism.model.SourceTable;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Literals;
import dev.asterism.warehouse.connection.Cancellation;
import dev.asterism.warehouse.connection.Vendor;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How one source table is asked for its rows, given the columns and types that it has right now. */
final class SourceQuery {
    private static final int FETCH_SIZE = 1000;
    private static final Pattern ZERO_DATE = Pattern.compile("(0000-..-..|....-00-..|....-..-00).*");
    private static final Set<String> TEMPORAL = Set.of("date", "datetime", "timestamp", "timestamptz");
    private static final Set<String> POSTGRES_NATIVE = Set.of("bool", "bytea", "float4", "float8");

    /** Stands for one of MySQL's dates with a zero year, month or day. */
    record ZeroDate(String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    /** Reads one column of the current row as null, a Boolean, a Number, a String, bytes or a {@link ZeroDate}. */
    interface Reader {
        @Nullable
        Object read(ResultSet row) throws SQLException;
    }

    private final Connection connection;
    private final Vendor vendor;
    private final ZoneId zone;
    private final String from;
    private final Map<String, String> types = new HashMap<>();
    private final List<String> selected = new ArrayList<>();

    /** @param zone where PostgreSQL's instants are read off the clock */
    SourceQuery(Connection connection, Vendor vendor, SourceTable table, ZoneId zone) throws SQLException {
        this.connection = connection;
        this.vendor = vendor;
        this.zone = zone;
        this.from = " FROM " + (table.schema().isEmpty() ? "" : quote(table.schema()) + ".") + quote(table.name());
        // PostgreSQL streams only within a transaction.
        connection.setAutoCommit(false);
        try (PreparedStatement statement = connection.prepareStatement("SELECT *" + from + " WHERE 1 = 0");
                Cancellation unused = new Cancellation(statement);
                ResultSet none = statement.executeQuery()) {
            ResultSetMetaData columns = none.getMetaData();
            for (int index = 1; index <= columns.getColumnCount(); index++) {
                types.put(
                        columns.getColumnName(index),
                        columns.getColumnTypeName(index).toLowerCase(Locale.ROOT));
            }
        }
    }

    boolean has(String column) {
        return types.containsKey(column);
    }

    /** Adds the column to the query. Times are fetched as text, which no driver shifts. */
    Reader select(String column) {
        String type = typeOf(column);
        selected.add(expression(quote(column), type));
        int index = selected.size();
        if (vendor == Vendor.SQLITE) {
            return row -> readSqlite(row, index);
        } else if (vendor == Vendor.POSTGRES) {
            if (type.equals("timestamptz")) {
                return row -> wallClock(row.getObject(index, OffsetDateTime.class));
            }
            return POSTGRES_NATIVE.contains(type) ? row -> row.getObject(index) : row -> row.getString(index);
        } else if (TEMPORAL.contains(type)) {
            return row -> {
                String text = row.getString(index);
                return text != null && ZERO_DATE.matcher(text).matches() ? new ZeroDate(text) : text;
            };
        }
        DataType natural = SourceTypes.of(vendor, type);
        if (natural.equals(DataType.BINARY)) {
            return row -> row.getBytes(index);
        }
        return natural.isFloating() ? row -> row.getObject(index) : row -> row.getString(index);
    }

    /** Whether the database can pick a day's rows by the column. Text, and anything in SQLite, must be read to tell. */
    boolean canFilterBy(String column) {
        return vendor != Vendor.SQLITE && TEMPORAL.contains(typeOf(column));
    }

    PreparedStatement allRows() throws SQLException {
        return streaming("");
    }

    PreparedStatement rowsOn(String column, LocalDate first, LocalDate last) throws SQLException {
        PreparedStatement statement = streaming(" WHERE " + quote(column) + " >= ? AND " + quote(column) + " < ?");
        statement.setObject(1, startOf(column, first.getYear() < 1 ? LocalDate.of(1, 1, 1) : first));
        statement.setObject(2, startOf(column, last.plusDays(1)));
        return statement;
    }

    /** The rows that {@link #rowsOn} gives for no day. */
    long countUndated(String column) throws SQLException {
        String undated = vendor == Vendor.MYSQL ? "TO_DAYS(%1$s) IS NULL" : "%1$s IS NULL OR NOT isfinite(%1$s)";
        String sql = "SELECT count(*)" + from + " WHERE " + String.format(undated, quote(column));
        try (PreparedStatement statement = connection.prepareStatement(sql);
                Cancellation unused = new Cancellation(statement);
                ResultSet count = statement.executeQuery()) {
            count.next();
            return count.getLong(1);
        }
    }

    private PreparedStatement streaming(String where) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(
                "SELECT " + (selected.isEmpty() ? "1" : String.join(", ", selected)) + from + where);
        statement.setFetchSize(FETCH_SIZE);
        return statement;
    }

    private Object startOf(String column, LocalDate day) {
        return typeOf(column).equals("timestamptz") ? day.atStartOfDay(zone).toOffsetDateTime() : day;
    }

    private String expression(String column, String type) {
        if (vendor == Vendor.MYSQL && (TEMPORAL.contains(type) || type.equals("time"))) {
            return "CAST(" + column + " AS CHAR)";
        } else if (vendor == Vendor.MYSQL && type.equals("bit")) {
            return "CAST(" + column + " AS UNSIGNED)";
        }
        return vendor == Vendor.POSTGRES && type.equals("money") ? "CAST(" + column + " AS numeric)" : column;
    }

    private @Nullable String wallClock(@Nullable OffsetDateTime instant) {
        if (instant == null) {
            return null;
        }
        boolean infinite = instant.equals(OffsetDateTime.MAX) || instant.equals(OffsetDateTime.MIN);
        return infinite ? "infinity" : Literals.TIMESTAMP.format(instant.atZoneSameInstant(zone));
    }

    /** Text that is not UTF-8 stays bytes, where the driver would put U+FFFD in it. */
    private static @Nullable Object readSqlite(ResultSet row, int index) throws SQLException {
        Object value = row.getObject(index);
        if (value instanceof String text && text.indexOf('\uFFFD') >= 0) {
            byte[] stored = row.getBytes(index);
            return Arrays.equals(stored, text.getBytes(StandardCharsets.UTF_8)) ? text : stored;
        }
        return value;
    }

    private String typeOf(String column) {
        return Objects.requireNonNull(types.get(column));
    }

    /** Backticks for SQLite too, which takes an unknown name in double quotes for a string. */
    private String quote(String name) {
        String mark = vendor == Vendor.POSTGRES ? "\"" : "`";
        return mark + name.replace(mark, mark + mark) + mark;
    }
}
