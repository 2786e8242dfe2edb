package dev.asterism.exporters.sql;

import dev.asterism.model.Settings;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Parameter;
import dev.asterism.model.query.TableName;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** DuckDB, the sandbox. */
final class DuckDbDialect extends SchemaDialect {
    static final DuckDbDialect INSTANCE = new DuckDbDialect();

    private final DuckDbFunctions functions = new DuckDbFunctions();

    private DuckDbDialect() {
        super("duckdb");
    }

    /** Always in one place, so that the sandbox still knows its tables after the setting has changed. */
    @Override
    TableName propertyTable(String stateDatabase) {
        return super.propertyTable(Settings.USUAL_STATE_DATABASE);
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
        return text.chars().anyMatch(Character::isISOControl) ? escaped(text) : plain(text);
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

    /** COMMENT ON does not decode an escape string. */
    @Override
    String comment(String text) {
        return plain(text.replace("\0", ""));
    }

    @Override
    List<String> defineView(Statement.CreateView view, String name, String query) {
        return Stream.concat(
                        prelude(List.of(query)).stream().map(macro -> macro.replace(" TEMP MACRO ", " MACRO ")),
                        Stream.of(view.verb() + name + " AS\n" + query))
                .toList();
    }

    @Override
    String failure(String column) {
        return "error(" + column + ")";
    }
}
