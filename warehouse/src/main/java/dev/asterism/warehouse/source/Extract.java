package dev.asterism.warehouse.source;

import dev.asterism.model.Column;
import dev.asterism.model.Connection;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Sensitivity;
import dev.asterism.model.Source;
import dev.asterism.model.SourceTable;
import dev.asterism.model.SourceTable.SourceColumn;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.Values;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.connection.Cancellation;
import dev.asterism.warehouse.connection.Connections;
import dev.asterism.warehouse.connection.Jdbc;
import dev.asterism.warehouse.connection.Vendor;
import dev.asterism.warehouse.source.SourceQuery.Reader;
import dev.asterism.warehouse.source.SourceQuery.ZeroDate;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Streams the rows that a synced table takes from its source. */
public final class Extract {
    private static final Messages TEXT = Messages.of(Extract.class);
    private static final int MAX_SHOWN = 60;

    private final Table table;
    private final Origin.Sync sync;
    private final SourceTable source;
    private final String sourceName;
    private final SourceQuery query;
    private final List<Column> columns;
    private final List<Reader> readers = new ArrayList<>();
    private final Map<String, Long> zeroDates = new LinkedHashMap<>();

    private Extract(Table table, Origin.Sync sync, SourceTable source, String sourceName, SourceQuery query) {
        this.table = table;
        this.sync = sync;
        this.source = source;
        this.sourceName = sourceName;
        this.query = query;
        this.columns = table.mappedColumns();
        for (Column column : columns) {
            Id from = sync.columns().get(column.id());
            readers.add(from == null ? row -> null : query.select(liveName(from, column.name())));
        }
    }

    /**
     * Gives the sink a new array per row, on this thread, in the order of {@link Table#mappedColumns}. Values are null,
     * or by the column's type Boolean, Long, Float, Double, BigDecimal at the column's scale, String, LocalDate,
     * LocalDateTime or bytes. A refusal may come after some rows, which the caller must then discard.
     *
     * @param first with the last, the days whose rows an increment takes; other storages take all
     * @return how many rows the sink got
     */
    public static long read(
            Project project, Model model, Table table, LocalDate first, LocalDate last, Sink sink, Progress progress) {
        if (!(table.origin() instanceof Origin.Sync sync)) {
            throw new IllegalArgumentException(table.name() + " is not synced");
        }
        SourceTable source = model.get(sync.sourceTable(), SourceTable.class);
        String sourceName = Sources.fullName(model, source);
        Connection connection = Connections.named(
                model, model.get(source.source(), Source.class).name());
        Vendor vendor = SourceImport.vendorOf(connection);
        try (java.sql.Connection open = Jdbc.open(project, connection, true)) {
            SourceQuery query =
                    new SourceQuery(open, vendor, source, model.settings().zone());
            Extract extract = new Extract(table, sync, source, sourceName, query);
            long count =
                    table.storage() == Storage.INCREMENT ? extract.readDays(first, last, sink) : extract.readAll(sink);
            extract.zeroDates.forEach(
                    (column, zeros) -> progress.note(TEXT.get("extract.zero", table.name(), column, zeros)));
            return count;
        } catch (SQLException failure) {
            Cancellation.check();
            throw TEXT.refusal("extract.failed", sourceName, Jdbc.describe(failure))
                    .because(failure);
        }
    }

    private long readAll(Sink sink) throws SQLException {
        return stream(query.allRows(), row -> {
            sink.accept(valuesOf(row), null);
            return true;
        });
    }

    private long readDays(LocalDate first, LocalDate last, Sink sink) throws SQLException {
        if (sync.createdAt() == null) {
            throw TEXT.refusal("extract.created", table.name());
        }
        String created = liveName(sync.createdAt(), TEXT.get("extract.createdTime"));
        Reader reader = query.select(created);
        boolean filtered = query.canFilterBy(created);
        if (filtered) {
            checkDated(created, query.countUndated(created));
        }
        long[] undated = {0};
        long count = stream(filtered ? query.rowsOn(created, first, last) : query.allRows(), row -> {
            Object raw = reader.read(row);
            LocalDateTime time = raw == null ? null : Values.time(raw);
            undated[0] += time == null ? 1 : 0;
            if (time == null
                    || time.toLocalDate().isBefore(first)
                    || time.toLocalDate().isAfter(last)) {
                return false;
            }
            sink.accept(valuesOf(row), time);
            return true;
        });
        checkDated(created, undated[0]);
        return count;
    }

    private void checkDated(String created, long undated) {
        if (undated > 0) {
            throw TEXT.refusal("extract.undated", sourceName, created, undated);
        }
    }

    public interface Sink {
        /** @param created for an increment, the row's created time */
        void accept(Object[] row, @Nullable LocalDateTime created);
    }

    private interface RowFilter {
        boolean takes(ResultSet row) throws SQLException;
    }

    /** Closing the connection closes the statement. Closing that first would have MySQL send all remaining rows. */
    private long stream(PreparedStatement statement, RowFilter filter) throws SQLException {
        long count = 0;
        try (Cancellation unused = new Cancellation(statement)) {
            ResultSet row = statement.executeQuery();
            while (row.next()) {
                Cancellation.check();
                if (filter.takes(row)) {
                    count++;
                }
            }
        } catch (RuntimeException stopped) {
            statement.getConnection().abort(Runnable::run);
            throw stopped;
        }
        return count;
    }

    private Object[] valuesOf(ResultSet row) throws SQLException {
        Object[] values = new Object[columns.size()];
        for (int index = 0; index < values.length; index++) {
            Column column = columns.get(index);
            Object raw = readers.get(index).read(row);
            if (raw instanceof ZeroDate && column.type().isTemporal()) {
                zeroDates.merge(column.name(), 1L, Long::sum);
            } else if (raw != null) {
                Object value = Values.fit(raw, column.type());
                if (value == null) {
                    throw misfit(row, column, raw);
                }
                values[index] = value;
            }
        }
        return values;
    }

    private Refusal misfit(ResultSet row, Column column, Object raw) throws SQLException {
        List<String> key = new ArrayList<>();
        for (Column part : table.keyColumns()) {
            key.add(part.name() + " = "
                    + shown(part, readers.get(columns.indexOf(part)).read(row)));
        }
        String where = key.isEmpty() ? TEXT.get("extract.row", row.getRow()) : String.join(", ", key);
        return TEXT.refusal(
                "extract.misfit", table.name(), column.name(), column.type(), shown(column, raw), sourceName, where);
    }

    private static String shown(Column column, @Nullable Object raw) {
        if (column.sensitive()) {
            return Sensitivity.MASK;
        }
        String text = raw instanceof byte[] bytes
                ? "0x" + HexFormat.of().formatHex(bytes)
                : raw == null ? "NULL" : raw.toString();
        String brief = text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "…" : text;
        return raw instanceof String ? "'" + brief + "'" : brief;
    }

    /** @param use what to call the column if the model has forgotten it too */
    private String liveName(Id sourceColumn, String use) {
        Optional<String> name = source.findColumn(sourceColumn).map(SourceColumn::name);
        return name.filter(query::has)
                .orElseThrow(() -> TEXT.refusal("extract.gone", sourceName, name.orElse(use), table.name()));
    }
}
