package dev.asterism.exporters.sql;

import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.Parameter;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Types;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hive, with managed Parquet tables. */
class HiveDialect extends Dialect {
    static final HiveDialect INSTANCE = new HiveDialect("hive");

    /** The metastore refuses a longer one. */
    private static final int MAX_COLUMN_COMMENT = 256;

    private static final int MAX_TABLE_COMMENT = 4000;

    /** By default Hive stops at 100 partitions on a node, which is three months of days. */
    private static final List<String> DYNAMIC_PARTITIONS = List.of(
            "SET hive.exec.dynamic.partition=true",
            "SET hive.exec.dynamic.partition.mode=nonstrict",
            "SET hive.exec.max.dynamic.partitions=100000",
            "SET hive.exec.max.dynamic.partitions.pernode=100000");

    HiveDialect(String name) {
        super(name, '`');
    }

    @Override
    public String type(DataType type) {
        return type.toString();
    }

    /** Hive drops a doubled quote, and replaces <code>${...}</code> even inside a literal. */
    @Override
    public String string(String text) {
        StringBuilder literal = new StringBuilder("'");
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == '\\' || next == '\'' || (next == '{' && i > 0 && text.charAt(i - 1) == '$')) {
                literal.append('\\').append(next);
            } else if (next == '\n') {
                literal.append("\\n");
            } else if (Character.isISOControl(next)) {
                literal.append("\\u").append(HexFormat.of().toHexDigits(next));
            } else {
                literal.append(next);
            }
        }
        return literal.append('\'').toString();
    }

    /** Hive 4.0's vectorised windows give wrong values where an argument is computed. */
    @Override
    public List<String> prelude(List<String> statements) {
        return statements.stream().anyMatch(sql -> sql.contains(") OVER ("))
                ? List.of("SET hive.vectorized.execution.ptf.enabled=false")
                : List.of();
    }

    @Override
    public String assignment(Parameter parameter, String value) {
        return "SET hivevar:" + parameter.variable() + "=" + value;
    }

    @Override
    String placeholder(Parameter parameter) {
        return "'${" + parameter.variable() + "}'";
    }

    @Override
    Optional<String> special(Expr node, ExprWriter writer) {
        if (node instanceof Call call && call.function().equals(Functions.KEY_HASH)) {
            String text = writer.write(call.arguments().get(0));
            return Optional.of("CAST(conv(substr(md5(" + text + "), 1, 15), 16, 10) AS bigint)");
        } else if (node instanceof Call call && call.function().equals(Functions.NOW)) {
            return Optional.of("current_timestamp()");
        } else if (node instanceof Expr.Cast cast
                && cast.type().isFloating()
                && Types.of(cast.value()).isDecimal()
                && !Types.holds(DataType.decimal(38, 18), Types.of(cast.value()))) {
            // Unless it is vectorised, Hive's own cast goes through decimal(38,18), and gives NULL past that. Its
            // planner would drop a bare cast to string.
            String digits = "trim(" + writer.cast(writer.write(cast.value()), DataType.STRING) + ")";
            return Optional.of(writer.cast(digits, cast.type()));
        }
        return Optional.empty();
    }

    @Override
    List<String> createDatabase(String identifier) {
        return List.of("CREATE DATABASE IF NOT EXISTS " + identifier);
    }

    @Override
    List<String> createTable(Statement.CreateTable table, SqlWriter writer) {
        List<String> lines = new ArrayList<>();
        lines.add("CREATE TABLE " + writer.table(table.name()) + " " + columns(table.columns(), writer));
        if (!table.comment().isEmpty()) {
            lines.add(comment(table.name().name(), table.comment(), MAX_TABLE_COMMENT));
        }
        if (!table.partitions().isEmpty()) {
            lines.add("PARTITIONED BY " + columns(table.partitions(), writer));
        }
        lines.add("STORED AS PARQUET");
        if (!table.properties().isEmpty()) {
            lines.add("TBLPROPERTIES " + properties(table.properties()));
        }
        return List.of(String.join("\n", lines));
    }

    private String columns(List<Statement.ColumnDefinition> columns, SqlWriter writer) {
        return writer.definitions(
                columns,
                column ->
                        column.comment().isEmpty() ? "" : comment(column.name(), column.comment(), MAX_COLUMN_COMMENT));
    }

    private String comment(String owner, String comment, int limit) {
        if (comment.length() > limit) {
            throw TEXT.refusal("hive.comment", owner, comment.length(), limit);
        }
        return "COMMENT " + string(comment);
    }

    private String properties(Map<String, String> properties) {
        return SqlWriter.block(properties.entrySet().stream()
                .map(entry -> string(entry.getKey()) + " = " + string(entry.getValue()))
                .toList());
    }

    @Override
    List<String> setProperties(Statement.SetProperties change, SqlWriter writer) {
        return List.of(
                "ALTER TABLE " + writer.table(change.name()) + " SET TBLPROPERTIES " + properties(change.properties()));
    }

    @Override
    List<String> createTableAs(Statement.CreateTableAs table, SqlWriter writer) {
        return List.of("CREATE TABLE " + writer.table(table.name()) + "\nCOMMENT " + string(table.comment())
                + "\nSTORED AS PARQUET AS\n" + writer.query(table.rows()));
    }

    @Override
    public boolean substitutesText() {
        return true;
    }

    @Override
    List<String> createView(Statement.CreateView view, SqlWriter writer) {
        String columns = SqlWriter.block(view.columns().stream()
                .map(column -> identifier(column.name())
                        + (column.comment().isEmpty()
                                ? ""
                                : " " + comment(column.name(), column.comment(), MAX_COLUMN_COMMENT)))
                .toList());
        return List.of(view.verb() + writer.table(view.name()) + " " + columns + "\n"
                + comment(view.name().name(), view.comment(), MAX_TABLE_COMMENT) + " AS\n" + writer.query(view.rows()));
    }

    @Override
    List<String> overwrite(Statement.Overwrite overwrite, SqlWriter writer) {
        List<Statement.Partition> fixed =
                Stream.ofNullable(overwrite.partition()).toList();
        List<String> statements = new ArrayList<>();
        if (!overwrite.dynamic().isEmpty()) {
            statements.addAll(DYNAMIC_PARTITIONS);
            // Otherwise a sub-partition that gets no row would keep its old ones.
            if (!fixed.isEmpty()) {
                statements.addAll(
                        dropPartitions(new Statement.DropPartitions(overwrite.name(), List.of(fixed)), writer));
            }
        }
        String partition = fixed.isEmpty() && overwrite.dynamic().isEmpty()
                ? ""
                : " " + partition(fixed, overwrite.dynamic(), writer);
        statements.add("INSERT OVERWRITE TABLE " + writer.table(overwrite.name()) + partition + "\n"
                + writer.query(overwrite.rows()));
        return statements;
    }

    @Override
    List<String> dropPartitions(Statement.DropPartitions drop, SqlWriter writer) {
        return List.of("ALTER TABLE " + writer.table(drop.name()) + " DROP IF EXISTS "
                + drop.partitions().stream()
                        .map(each -> partition(each, List.of(), writer))
                        .collect(Collectors.joining(",\n    ")));
    }

    private String partition(List<Statement.Partition> fixed, List<String> dynamic, SqlWriter writer) {
        return Stream.concat(
                        fixed.stream().map(each -> identifier(each.column()) + " = " + writer.expression(each.value())),
                        dynamic.stream().map(this::identifier))
                .collect(Collectors.joining(", ", "PARTITION (", ")"));
    }

    @Override
    String failure(String column) {
        return "assert_true(" + column + " IS NULL)";
    }
}
