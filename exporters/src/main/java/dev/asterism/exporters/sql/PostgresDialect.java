package dev.asterism.exporters.sql;

import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Expr.Parameter;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Types;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** PostgreSQL. Its generated files are for psql. */
final class PostgresDialect extends SchemaDialect {
    static final PostgresDialect INSTANCE = new PostgresDialect();

    /** PostgreSQL cuts a longer name, so that two could become one. */
    private static final int MAX_NAME_BYTES = 63;

    private final PostgresFunctions functions = new PostgresFunctions();

    private PostgresDialect() {
        super("postgres");
    }

    @Override
    public String identifier(String identifier) {
        int bytes = identifier.getBytes(StandardCharsets.UTF_8).length;
        if (bytes > MAX_NAME_BYTES) {
            throw TEXT.refusal("postgres.name", identifier, bytes, MAX_NAME_BYTES);
        }
        return super.identifier(identifier);
    }

    @Override
    public String type(DataType type) {
        return switch (type.kind()) {
            case TINYINT -> "smallint";
            case INT -> "integer";
            case FLOAT -> "real";
            case DOUBLE -> "double precision";
            case DECIMAL -> "numeric(" + type.precision() + "," + type.scale() + ")";
            case STRING -> "text";
            case TEXT_ARRAY -> "text[]";
            case BINARY -> "bytea";
            default -> type.toString();
        };
    }

    /** What a backslash means in a plain literal is a setting of the server. */
    @Override
    public String string(String text) {
        if (text.indexOf(0) >= 0) {
            throw TEXT.refusal("postgres.nul");
        }
        return text.chars().anyMatch(next -> next == '\\' || Character.isISOControl(next))
                ? escaped(text)
                : plain(text);
    }

    @Override
    public List<String> prelude(List<String> statements) {
        return functions.helpers.neededBy(statements);
    }

    /** By itself psql goes on after an error, and would publish what a guard has refused. */
    @Override
    public String clientSettings() {
        return "\\set ON_ERROR_STOP on\n\\encoding UTF8\n\n";
    }

    @Override
    public String assignment(Parameter parameter, String value) {
        return "psql -v " + parameter.variable() + "=" + value;
    }

    @Override
    String placeholder(Parameter parameter) {
        return ":'" + parameter.variable() + "'";
    }

    @Override
    Optional<String> special(Expr node, ExprWriter writer) {
        return functions.write(node, writer);
    }

    @Override
    String sortKey(Expr value, ExprWriter writer) {
        return PostgresFunctions.byCodePoint(value, writer);
    }

    @Override
    Query.Select adapt(Query.Select select) {
        return select.withFrom(select.from().stream()
                        .map(from -> new Query.From(
                                from.table(),
                                from.alias(),
                                from.join(),
                                from.on().rewrite(PostgresFunctions::hashable)))
                        .toList())
                .withGroupBy(select.groupBy().stream()
                        .map(PostgresDialect::groupable)
                        .toList())
                .withOrderBy(select.orderBy().stream()
                        .map(sort -> sort.map(key -> unaliased(key, select)))
                        .toList());
    }

    /** A bare constant is refused, or taken for a column's number. */
    private static Expr groupable(Expr key) {
        return (key instanceof Expr.Literal || key instanceof Parameter)
                        && !Types.of(key).isOpen()
                ? new Expr.Cast(key, Types.of(key))
                : key;
    }

    /** An item's name cannot be given a collation. */
    private static Expr unaliased(Expr key, Query.Select select) {
        if (!(key instanceof ColumnRef column)
                || !column.qualifier().isEmpty()
                || !column.type().isText()) {
            return key;
        }
        return select.items().stream()
                .filter(item -> item.name().equals(column.name()))
                .map(Query.Item::value)
                .findFirst()
                .orElse(key);
    }

    /** The index finds one date's rows, as a partition would. */
    @Override
    List<String> createTable(Statement.CreateTable table, SqlWriter writer) {
        Stream<String> index = table.partitions().stream()
                .limit(1)
                .map(column ->
                        "CREATE INDEX ON " + writer.table(table.name()) + " (" + identifier(column.name()) + ")");
        return Stream.concat(super.createTable(table, writer).stream(), index).toList();
    }

    @Override
    List<String> createTableAs(Statement.CreateTableAs table, SqlWriter writer) {
        return analyzed(super.createTableAs(table, writer), writer.table(table.name()));
    }

    @Override
    List<String> overwrite(Statement.Overwrite overwrite, SqlWriter writer) {
        return analyzed(super.overwrite(overwrite, writer), writer.table(overwrite.name()));
    }

    /** The functions go into the view's own schema, which whoever may read the view may use. */
    @Override
    List<String> defineView(Statement.CreateView view, String name, String query) {
        String schema = identifier(view.name().database());
        String lasting = functions.helpers.callingThoseIn(schema, query);
        String quote = "$query$";
        while (lasting.contains(quote)) {
            quote = "$_" + quote.substring(1);
        }
        String definition = view.replaces()
                ? "SELECT pg_temp.replace_view(" + string(name) + ", " + quote + "\n" + lasting + "\n" + quote + ")"
                : view.verb() + name + " AS\n" + lasting;
        return Stream.concat(
                        prelude(List.of(query)).stream().map(function -> function.replace("pg_temp.", schema + ".")),
                        Stream.of(definition))
                .toList();
    }

    /** The next statement comes before autovacuum does, and would be planned as if the new rows were not there. */
    private static List<String> analyzed(List<String> statements, String table) {
        return Stream.concat(statements.stream(), Stream.of("ANALYZE " + table)).toList();
    }

    @Override
    String failure(String column) {
        return "pg_temp.fail_load(CAST(" + column + " AS text))";
    }
}
