package dev.asterism.exporters.sql;

import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Parameter;
import dev.asterism.model.query.Query;
import dev.asterism.model.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How one engine's SQL differs from what {@link SqlWriter} prints by itself, which is Hive's where there is a choice. */
public abstract class Dialect {
    static final Messages TEXT = Messages.of(Dialect.class);

    private static final Pattern PLAIN_NAME = Pattern.compile("[a-z][a-z0-9_]*");

    private final String name;
    private final char quote;
    private final Set<String> keywords;

    Dialect(String name, char quote) {
        this.name = name;
        this.quote = quote;
        this.keywords = Set.copyOf(
                Arrays.asList(resource(name + "-keywords.txt").strip().split("\\s+")));
    }

    public static Dialect hive() {
        return HiveDialect.INSTANCE;
    }

    public static Dialect duckDb() {
        return DuckDbDialect.INSTANCE;
    }

    public static Dialect postgres() {
        return PostgresDialect.INSTANCE;
    }

    public static Dialect spark() {
        return SparkDialect.INSTANCE;
    }

    public static List<Dialect> all() {
        return List.of(hive(), spark(), duckDb(), postgres());
    }

    public static Dialect named(String name) {
        return all().stream()
                .filter(dialect -> dialect.name.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> TEXT.refusal(
                        "dialect.unknown",
                        name,
                        all().stream().map(Dialect::name).collect(Collectors.joining(", "))));
    }

    public String name() {
        return name;
    }

    /** Quoted only where it must be. */
    public String identifier(String identifier) {
        if (PLAIN_NAME.matcher(identifier).matches() && !keywords.contains(identifier)) {
            return identifier;
        }
        return quote + identifier.replace(String.valueOf(quote), "" + quote + quote) + quote;
    }

    /** As the engine's catalogue spells it, in lower case. */
    public abstract String type(DataType type);

    /** A literal that reads back as exactly this text. */
    public abstract String string(String text);

    /** What a session must run before the statements, in order. */
    public List<String> prelude(List<String> statements) {
        return List.of();
    }

    /** What a generated file tells the engine's own client before the first statement, as whole lines. */
    public String clientSettings() {
        return "";
    }

    /** How someone who runs a generated file gives the parameter a value. */
    public abstract String assignment(Parameter parameter, String value);

    /** Whether a generated file's parameters are replaced as text, so that even a view can keep their values. */
    public boolean substitutesText() {
        return false;
    }

    /** A parameter in a generated file. */
    abstract String placeholder(Parameter parameter);

    /** The node's SQL, if this engine needs other SQL than the writer's. It must be safe as an operand. */
    abstract Optional<String> special(Expr node, ExprWriter writer);

    /** The same query, in a form that this engine accepts. */
    Query.Select adapt(Query.Select select) {
        return select;
    }

    /** A value whose order matters, such as a key of an ORDER BY. */
    String sortKey(Expr value, ExprWriter writer) {
        return writer.write(value);
    }

    String lateral(Query.Lateral lateral, String array) {
        return "LATERAL VIEW " + (lateral.outer() ? "OUTER " : "") + "explode(" + array + ") "
                + identifier(lateral.alias()) + " AS " + identifier(lateral.column());
    }

    abstract List<String> createDatabase(String identifier);

    abstract List<String> createTable(Statement.CreateTable table, SqlWriter writer);

    abstract List<String> setProperties(Statement.SetProperties change, SqlWriter writer);

    abstract List<String> createTableAs(Statement.CreateTableAs table, SqlWriter writer);

    abstract List<String> createView(Statement.CreateView view, SqlWriter writer);

    abstract List<String> overwrite(Statement.Overwrite overwrite, SqlWriter writer);

    abstract List<String> dropPartitions(Statement.DropPartitions drop, SqlWriter writer);

    /** An expression that fails on any row whose column is not NULL. */
    abstract String failure(String column);

    static String resource(String file) {
        try (InputStream in = Objects.requireNonNull(Dialect.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
