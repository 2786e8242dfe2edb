package dev.asterism.exporters.sql;

import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Parameter;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.TableName;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** DuckDB, the sandbox. A database is a schema, a partition is a column, and properties are rows of a table. */
public final class DuckDbDialect extends Dialect {
    /** In the state database, with the columns {@code table_name}, {@code name} and {@code value}. */
    public static final String PROPERTY_TABLE = "table_property";

    static final DuckDbDialect INSTANCE = new DuckDbDialect();

    private final DuckDbFunctions functions = new DuckDbFunctions();

    private DuckDbDialect() {
        super("duckdb", '"');
    }

    @Override
    public String type(DataType type) {
        return switch (type.kind()) {
            case STRING, VARCHAR -> "varchar";
            case INT -> "integer";
            case BINARY -> "blob";
            default -> type.toString();
        };
    }

    @Override
    public String string(String text) {
        String literal = plain(text);
        if (text.chars().noneMatch(Character::isISOControl)) {
            return literal;
        }
        // An escape string keeps a statement on its lines. It cannot hold NUL, so that is joined in.
        StringBuilder escaped = new StringBuilder("E");
        literal.chars().forEach(next -> {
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
    public List<String> prelude(List<String> statements) {
        return functions.macrosFor(statements);
    }

    @Override
    public String assignment(Parameter parameter, String value) {
        return "SET VARIABLE " + parameter.variable() + " = " + string(value);
    }

    /** An unset variable is NULL, which would load nothing and publish it. */
    @Override
    String placeholder(Parameter parameter) {
        return "parameter(" + string(parameter.variable()) + ")";
    }

    @Override
    Optional<String> special(Expr node, ExprWriter writer) {
        return functions.write(node, writer);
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
        statements.add("CREATE TABLE " + name + " " + writer.definitions(columns, column -> ""));
        if (!table.comment().isEmpty()) {
            statements.add(commentOn("TABLE " + name, table.comment()));
        }
        columns.stream()
                .filter(column -> !column.comment().isEmpty())
                .forEach(column -> statements.add(
                        commentOn("COLUMN " + name + "." + identifier(column.name()), column.comment())));
        if (!table.properties().isEmpty()) {
            String holder = writer.table(new TableName(table.stateDatabase(), PROPERTY_TABLE));
            statements.addAll(createDatabase(identifier(table.stateDatabase())));
            statements.add("CREATE TABLE IF NOT EXISTS " + holder
                    + " (table_name varchar, name varchar, value varchar, PRIMARY KEY (table_name, name))");
            statements.add("DELETE FROM " + holder + " WHERE table_name = "
                    + string(table.name().toString()));
            statements.addAll(setProperties(
                    new Statement.SetProperties(table.name(), table.properties(), table.stateDatabase()), writer));
        }
        return statements;
    }

    /** COMMENT ON does not decode an escape string. */
    private static String commentOn(String object, String comment) {
        return "COMMENT ON " + object + " IS " + plain(comment.replace("\0", ""));
    }

    private static String plain(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    @Override
    List<String> setProperties(Statement.SetProperties change, SqlWriter writer) {
        String owner = string(change.name().toString());
        return List.of("INSERT OR REPLACE INTO " + writer.table(new TableName(change.stateDatabase(), PROPERTY_TABLE))
                + change.properties().entrySet().stream()
                        .map(entry ->
                                "(" + owner + ", " + string(entry.getKey()) + ", " + string(entry.getValue()) + ")")
                        .collect(Collectors.joining(",\n       ", "\nVALUES ", "")));
    }

    @Override
    List<String> createTableAs(Statement.CreateTableAs table, SqlWriter writer) {
        String name = writer.table(table.name());
        return List.of(
                "CREATE TABLE " + name + " AS\n" + writer.query(table.rows()),
                commentOn("TABLE " + name, table.comment()));
    }

    /** A view outlives the session, so the macros that it calls must too. */
    @Override
    List<String> createView(Statement.CreateView view, SqlWriter writer) {
        String name = writer.table(view.name());
        String query = writer.query(view.rows());
        List<String> statements = new ArrayList<>();
        prelude(List.of(query)).forEach(macro -> statements.add(macro.replace(" TEMP MACRO ", " MACRO ")));
        statements.add(view.verb() + name + " AS\n" + query);
        statements.add(commentOn("VIEW " + name, view.comment()));
        view.columns().stream()
                .filter(column -> !column.comment().isEmpty())
                .forEach(column -> statements.add(
                        commentOn("COLUMN " + name + "." + identifier(column.name()), column.comment())));
        return statements;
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

    @Override
    String failure(String column) {
        return "error(" + column + ")";
    }
}
