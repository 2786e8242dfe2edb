package dev.asterism.warehouse.engine;

import dev.asterism.exporters.sql.Dialect;
import dev.asterism.exporters.sql.SchemaDialect;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.engine.FoundTable.FoundColumn;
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

/** What DuckDB and PostgreSQL share: transactions, no partitions, and properties in a table. */
abstract class SchemaSession extends Session {
    final TableName propertyTable;

    private final Map<String, Set<String>> marked = new HashMap<>();
    private boolean hasProperties;

    SchemaSession(Connection connection, Dialect dialect, String stateDatabase) {
        super(connection, dialect);
        this.propertyTable = new TableName(stateDatabase, SchemaDialect.PROPERTY_TABLE);
    }

    /** A row for each table and view of the database: its name and its comment. */
    abstract Rows tablesIn(String database);

    /** A row for each of their columns, in order: table, name, type and comment. */
    abstract Rows columnsIn(String database);

    /** A row for each check constraint in the database: its table, and its text. */
    abstract Rows checksIn(String database);

    @Override
    public boolean hasPartitions() {
        return false;
    }

    @Override
    public void execute(List<String> statements) {
        List<String> work = statements.stream()
                .filter(sql -> !sql.equals("BEGIN") && !sql.equals("COMMIT"))
                .toList();
        // Outside the transaction, so that a rollback does not take the helper functions with it.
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
    public List<TableName> tableNames(String database) {
        return pairs(tablesIn(database)).keySet().stream()
                .map(name -> new TableName(database, name))
                .toList();
    }

    @Override
    public List<FoundTable> tables(String database) {
        marked.remove(database);
        Map<String, List<FoundColumn>> columns = new HashMap<>();
        columnsIn(database)
                .values()
                .forEach(row -> columns.computeIfAbsent(text(row, 0), name -> new ArrayList<>())
                        .add(new FoundColumn(text(row, 1), text(row, 2), text(row, 3), false)));
        return FoundTable.all(database, pairs(tablesIn(database)), columns);
    }

    @Override
    public Map<String, String> properties(TableName table) {
        hasProperties = hasProperties || tableNames(propertyTable.database()).contains(propertyTable);
        if (!hasProperties
                || !marked.computeIfAbsent(table.database(), this::markedIn).contains(table.name())) {
            return Map.of();
        }
        return pairs(run("SELECT name, value FROM " + SqlWriter.of(dialect()).table(propertyTable)
                + " WHERE table_name = " + dialect().string(table.toString())));
    }

    private Set<String> markedIn(String database) {
        return checksIn(database).values().stream()
                .filter(row -> text(row, 1).contains(SchemaDialect.MARK))
                .map(row -> text(row, 0))
                .collect(Collectors.toSet());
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
    Object temporal(ResultSet results, int column, boolean withTime) throws SQLException {
        return withTime ? results.getObject(column, LocalDateTime.class) : results.getObject(column, LocalDate.class);
    }
}
