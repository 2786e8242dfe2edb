package dev.asterism.exporters.sql;

import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Case;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Expr.Operation;
import dev.asterism.model.query.Expr.Parameter;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.Select;
import dev.asterism.model.query.TableName;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Prints statements the way teams review them: keywords right-aligned, at most three columns on a line. */
public final class SqlWriter {
    private static final String INDENT = "    ";
    private static final String RIVER = "       ";
    private static final int COLUMNS_PER_LINE = 3;
    private static final int WIDTH = 100;

    private final Dialect dialect;
    private final ExprWriter expressions;

    private SqlWriter(Dialect dialect, Function<Parameter, String> parameters) {
        this.dialect = dialect;
        this.expressions = new ExprWriter(dialect, parameters);
    }

    /** Parameters are printed as the engine's variables. */
    public static SqlWriter of(Dialect dialect) {
        return new SqlWriter(dialect, dialect::placeholder);
    }

    /** The same, and adds each parameter that it prints to the set. */
    public static SqlWriter of(Dialect dialect, Set<Parameter> used) {
        return new SqlWriter(dialect, parameter -> {
            used.add(parameter);
            return dialect.placeholder(parameter);
        });
    }

    /** Parameters are printed as the dates that the function gives for their names. */
    public static SqlWriter of(Dialect dialect, Function<String, LocalDate> dates) {
        return new SqlWriter(
                dialect, parameter -> dialect.string(parameter.format().format(dates.apply(parameter.name()))));
    }

    /** Without closing semicolons. */
    public List<String> write(Statement statement) {
        if (statement instanceof Statement.CreateDatabase create) {
            return dialect.createDatabase(dialect.identifier(create.name()));
        } else if (statement instanceof Statement.CreateTable create) {
            return dialect.createTable(create, this);
        } else if (statement instanceof Statement.SetProperties change) {
            return dialect.setProperties(change, this);
        } else if (statement instanceof Statement.CreateTableAs create) {
            return dialect.createTableAs(create, this);
        } else if (statement instanceof Statement.CreateView create) {
            return dialect.createView(create, this);
        } else if (statement instanceof Statement.DropView drop) {
            return List.of("DROP VIEW " + table(drop.name()));
        } else if (statement instanceof Statement.DropTable drop) {
            return List.of("DROP TABLE IF EXISTS " + table(drop.name()));
        } else if (statement instanceof Statement.Overwrite overwrite) {
            return dialect.overwrite(overwrite, this);
        } else if (statement instanceof Statement.DropPartitions drop) {
            return dialect.dropPartitions(drop, this);
        } else if (statement instanceof Statement.Guard guard) {
            return List.of(guard(guard.violations(), guard.column()));
        }
        return List.of(query(((Statement.Fetch) statement).query()));
    }

    public String expression(Expr expression) {
        return expressions.write(expression);
    }

    public String table(TableName table) {
        String name = dialect.identifier(table.name());
        return table.database().isEmpty() ? name : dialect.identifier(table.database()) + "." + name;
    }

    public String query(Query query) {
        if (query instanceof Query.With with) {
            return withClause(with) + query(with.body());
        } else if (query instanceof Query.UnionAll union) {
            return union.parts().stream().map(this::select).collect(Collectors.joining("\n\n UNION ALL\n\n"));
        }
        return select((Select) query);
    }

    private String withClause(Query.With with) {
        return with.definitions().stream()
                .map(each -> dialect.identifier(each.name()) + " AS (\n" + indent(query(each.query()), INDENT) + "\n)")
                .collect(Collectors.joining(",\n\n", "WITH ", "\n\n"));
    }

    /** Hive takes no WITH inside a subquery. */
    private String guard(Query violations, String column) {
        if (violations instanceof Query.With with) {
            return withClause(with) + guard(with.body(), column);
        }
        return "SELECT " + dialect.failure("v." + dialect.identifier(column)) + "\n  FROM (\n"
                + indent(query(violations), RIVER + INDENT) + "\n" + RIVER + ") v";
    }

    private String select(Select given) {
        Select select = dialect.adapt(given);
        List<String> lines = new ArrayList<>();
        lines.add("SELECT " + columns(select.items().stream().map(this::item).toList()));
        for (Query.From from : select.from()) {
            String source =
                    table(from.table()) + (from.alias().isEmpty() ? "" : " " + dialect.identifier(from.alias()));
            if (lines.size() == 1) {
                lines.add("  FROM " + source);
            } else {
                lines.add((from.join() == Query.Join.INNER ? "  JOIN " : "  " + from.join() + " JOIN ") + source);
                lines.addAll(conditions("    ON ", from.on()));
            }
        }
        select.laterals().forEach(lateral -> lines.add(RIVER + dialect.lateral(lateral, expression(lateral.array()))));
        if (!select.where().equals(Exprs.TRUE)) {
            lines.addAll(conditions(" WHERE ", select.where()));
        }
        if (!select.groupBy().isEmpty()) {
            lines.add(" GROUP BY "
                    + columns(select.groupBy().stream().map(this::expression).toList()));
        }
        if (!select.having().equals(Exprs.TRUE)) {
            lines.addAll(conditions("HAVING ", select.having()));
        }
        if (!select.orderBy().isEmpty()) {
            lines.add(" ORDER BY " + columns(expressions.ordering(select.orderBy())));
        }
        if (select.limit() > 0) {
            lines.add(" LIMIT " + select.limit());
        }
        return String.join("\n", lines);
    }

    private String item(Query.Item item) {
        String value = expression(item.value());
        if (item.value() instanceof Case choice && value.length() > WIDTH - 20) {
            value = "CASE " + String.join("\n" + RIVER + "     ", expressions.branches(choice)) + "\n" + RIVER + " END";
        }
        boolean named =
                item.value() instanceof ColumnRef column && column.name().equals(item.name());
        return named ? value : value + " AS " + dialect.identifier(item.name());
    }

    /** Bare columns share a line; anything longer has its own. */
    private static String columns(List<String> items) {
        List<String> lines = new ArrayList<>();
        int onLine = COLUMNS_PER_LINE;
        for (String item : items) {
            boolean bare = !item.contains(" ");
            if (bare && onLine < COLUMNS_PER_LINE) {
                lines.set(lines.size() - 1, lines.get(lines.size() - 1) + ", " + item);
                onLine++;
            } else {
                lines.add(item);
                onLine = bare ? 1 : COLUMNS_PER_LINE;
            }
        }
        return String.join(",\n" + RIVER, lines);
    }

    private List<String> conditions(String keyword, Expr condition) {
        if (!(condition instanceof Operation chain)
                || (chain.operator() != Operator.AND && chain.operator() != Operator.OR)) {
            return List.of(keyword + expression(condition));
        }
        List<String> lines = new ArrayList<>();
        String link = chain.operator() == Operator.AND ? "   AND " : "    OR ";
        for (Expr part : chain.operands()) {
            lines.add((lines.isEmpty() ? keyword : link) + expressions.above(Operator.AND.precedence(), part));
        }
        return lines;
    }

    /** Column definitions in brackets, with names, types and suffixes each in line. */
    String definitions(List<Statement.ColumnDefinition> columns, Function<Statement.ColumnDefinition, String> suffix) {
        int nameWidth = columns.stream()
                .mapToInt(column -> dialect.identifier(column.name()).length())
                .max()
                .orElse(0);
        int typeWidth = columns.stream()
                .mapToInt(column -> dialect.type(column.type()).length())
                .max()
                .orElse(0);
        return block(columns.stream()
                .map(column -> (pad(dialect.identifier(column.name()), nameWidth)
                                + pad(dialect.type(column.type()), typeWidth)
                                + suffix.apply(column))
                        .stripTrailing())
                .toList());
    }

    static String block(List<String> lines) {
        return "(\n" + indent(String.join(",\n", lines), INDENT) + "\n)";
    }

    private static String pad(String text, int width) {
        return text + " ".repeat(width + 1 - text.length());
    }

    /** Safe on SQL, since no dialect prints a line break inside a literal. */
    private static String indent(String text, String indent) {
        return Pattern.compile("\n")
                .splitAsStream(text)
                .map(line -> line.isEmpty() ? line : indent + line)
                .collect(Collectors.joining("\n"));
    }
}
