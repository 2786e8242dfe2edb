package dev.asterism.exporters.sql;

import dev.asterism.model.query.Query;
import dev.asterism.model.query.TableName;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What DuckDB and PostgreSQL share: a database is a schema, a partition is a column, and properties are rows of a table. */
public abstract class SchemaDialect extends Dialect {
    /** In the state database, with the columns {@code table_name}, {@code name} and {@code value}. */
    public static final String PROPERTY_TABLE = "table_property";

    /** In a constraint of each table that has properties. The rows outlive a dropped table; the constraint does not. */
    public static final String MARK = "made by Asterism";

    SchemaDialect(String name) {
        super(name, '"');
    }

    TableName propertyTable(String stateDatabase) {
        return new TableName(stateDatabase, PROPERTY_TABLE);
    }

    @Override
    String lateral(Query.Lateral lateral, String array) {
        String rows = " JOIN LATERAL unnest(" + array + ") AS " + identifier(lateral.alias()) + "("
                + identifier(lateral.column()) + ")";
        return lateral.outer() ? "LEFT" + rows + " ON TRUE" : "CROSS" + rows;
    }

    @Override
    List<String> createDatabase(String identifier) {
        return List.of("CREATE SCHEMA IF NOT EXISTS " + identifier);
    }

    @Override
    List<String> createTable(Statement.CreateTable table, SqlWriter writer) {
        String name = writer.table(table.name());
        List<Statement.ColumnDefinition> columns = Stream.concat(table.columns().stream(), table.partitions().stream())
                .toList();
        List<String> statements = new ArrayList<>();
        String mark = table.properties().isEmpty() ? "" : ",\n    CHECK (" + string(MARK) + " IS NOT NULL)";
        statements.add("CREATE TABLE " + name + " "
                + writer.definitions(columns, column -> "").replaceFirst("\n\\)$", mark + "\n)"));
        if (!table.comment().isEmpty()) {
            statements.add(commentOn("TABLE " + name, table.comment()));
        }
        statements.addAll(commentsOn(name, columns));
        if (!table.properties().isEmpty()) {
            TableName properties = propertyTable(table.stateDatabase());
            String holder = writer.table(properties);
            statements.addAll(createDatabase(identifier(properties.database())));
            statements.add("CREATE TABLE IF NOT EXISTS " + holder
                    + " (table_name varchar, name varchar, value varchar, PRIMARY KEY (table_name, name))");
            statements.add("DELETE FROM " + holder + " WHERE table_name = "
                    + string(table.name().toString()));
            statements.addAll(setProperties(
                    new Statement.SetProperties(table.name(), table.properties(), table.stateDatabase()), writer));
        }
        return statements;
    }

    @Override
    List<String> createView(Statement.CreateView view, SqlWriter writer) {
        String name = writer.table(view.name());
        List<String> statements = new ArrayList<>(defineView(view, name, writer.query(view.rows())));
        statements.add(commentOn("VIEW " + name, view.comment()));
        statements.addAll(commentsOn(name, view.columns()));
        return statements;
    }

    /** A view outlives the session, so the helper functions that it calls must too. */
    abstract List<String> defineView(Statement.CreateView view, String name, String query);

    private List<String> commentsOn(String table, List<Statement.ColumnDefinition> columns) {
        return columns.stream()
                .filter(column -> !column.comment().isEmpty())
                .map(column -> commentOn("COLUMN " + table + "." + identifier(column.name()), column.comment()))
                .toList();
    }

    private String commentOn(String object, String comment) {
        return "COMMENT ON " + object + " IS " + comment(comment);
    }

    /** The literal in a COMMENT ON. */
    String comment(String text) {
        return string(text);
    }

    static String plain(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    /** An escape string, which keeps a statement on its lines. It cannot hold NUL, so that is joined in. */
    static String escaped(String text) {
        StringBuilder escaped = new StringBuilder("E");
        plain(text).chars().forEach(next -> {
            if (next == 0) {
                escaped.append("' || chr(0) || E'");
            } else if (next == '\\') {
                escaped.append("\\\\");
            } else {
                escaped.append(next < ' ' ? "\\x" + HexFormat.of().toHexDigits((byte) next) : Character.toString(next));
            }
        });
        return text.indexOf(0) < 0 ? escaped.toString() : "(" + escaped + ")";
    }

    @Override
    List<String> setProperties(Statement.SetProperties change, SqlWriter writer) {
        String owner = string(change.name().toString());
        return List.of("INSERT INTO " + writer.table(propertyTable(change.stateDatabase()))
                + change.properties().entrySet().stream()
                        .map(entry ->
                                "(" + owner + ", " + string(entry.getKey()) + ", " + string(entry.getValue()) + ")")
                        .collect(Collectors.joining(",\n       ", "\nVALUES ", ""))
                + "\n    ON CONFLICT (table_name, name) DO UPDATE SET value = excluded.value");
    }

    @Override
    List<String> createTableAs(Statement.CreateTableAs table, SqlWriter writer) {
        String name = writer.table(table.name());
        return List.of(
                "CREATE TABLE " + name + " AS\n" + writer.query(table.rows()),
                commentOn("TABLE " + name, table.comment()));
    }

    @Override
    List<String> overwrite(Statement.Overwrite overwrite, SqlWriter writer) {
        String name = writer.table(overwrite.name());
        Statement.Partition partition = overwrite.partition();
        String delete = "DELETE FROM " + name;
        List<Query.Item> items = new ArrayList<>(overwrite.rows().items());
        if (partition != null) {
            delete += " WHERE " + condition(List.of(partition), writer);
            items.add(items.size() - overwrite.dynamic().size(), new Query.Item(partition.value(), partition.column()));
        } else if (!overwrite.dynamic().isEmpty()) {
            Query.Item date = items.get(items.size() - overwrite.dynamic().size());
            delete += " WHERE " + identifier(overwrite.dynamic().get(0)) + " IN (\n"
                    + writer.query(overwrite.rows().withItems(List.of(date))) + ")";
        }
        return List.of(
                "BEGIN",
                delete,
                "INSERT INTO " + name + "\n" + writer.query(overwrite.rows().withItems(items)),
                "COMMIT");
    }

    @Override
    List<String> dropPartitions(Statement.DropPartitions drop, SqlWriter writer) {
        return List.of("DELETE FROM " + writer.table(drop.name()) + "\n WHERE "
                + drop.partitions().stream()
                        .map(each -> condition(each, writer))
                        .collect(Collectors.joining("\n    OR ")));
    }

    private String condition(List<Statement.Partition> partition, SqlWriter writer) {
        return partition.stream()
                .map(each -> identifier(each.column()) + " = " + writer.expression(each.value()))
                .collect(Collectors.joining(" AND "));
    }
}
