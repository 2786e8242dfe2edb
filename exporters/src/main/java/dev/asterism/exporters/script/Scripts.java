package dev.asterism.exporters.script;

import dev.asterism.exporters.ddl.TableDefinitions;
import dev.asterism.exporters.load.Fault;
import dev.asterism.exporters.load.Job;
import dev.asterism.exporters.load.Jobs;
import dev.asterism.exporters.load.View;
import dev.asterism.exporters.load.Views;
import dev.asterism.exporters.sql.Dialect;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.DateFormat;
import dev.asterism.model.Model;
import dev.asterism.model.Standard;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Parameter;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** DDL and load SQL as files. Equal models give equal bytes. */
public final class Scripts {
    private static final Messages TEXT = Messages.of(Scripts.class);

    /** @param problems the tables and loads that were left out, each with the reason */
    public record Generated(List<Path> files, List<String> problems) {}

    private Scripts() {}

    public static String ddl(Model model, Table table, Dialect dialect) {
        if (table.storage() == Storage.VIEW) {
            return ddl(new View(model, table, View.Kind.MAPPED), dialect);
        }
        return Refusal.at(
                table.name(),
                () -> terminated(SqlWriter.of(dialect).write(TableDefinitions.create(model, table)), "\n"));
    }

    private static String ddl(View view, Dialect dialect) {
        return Refusal.at(
                view.name().name(),
                () -> terminated(SqlWriter.of(dialect).write(view.create(dialect, Optional.empty(), false)), "\n"));
    }

    /** Empty if Asterism does not load the table. Refuses a load that is unfinished or wrong. */
    public static Optional<String> load(Model model, Table table, Dialect dialect) {
        if (!Jobs.isLoaded(table)) {
            return Optional.empty();
        }
        Job job = Jobs.of(model, table);
        return Optional.of(Refusal.at(table.name(), () -> load(model, job, dialect)));
    }

    /** The load of everything up to a date, for a table whose first load is not its daily one. */
    public static Optional<String> firstLoad(Model model, Table table, Dialect dialect) {
        if (!Jobs.isLoaded(table)) {
            return Optional.empty();
        }
        return Jobs.of(model, table).history().map(job -> Refusal.at(table.name(), () -> load(model, job, dialect)));
    }

    private static String load(Model model, Job job, Dialect dialect) {
        Set<Parameter> parameters = new TreeSet<>(Comparator.comparing(Parameter::variable));
        SqlWriter writer = SqlWriter.of(dialect, parameters);
        Stream<Statement> views = Views.following(model, job.table())
                .filter(view -> dialect.substitutesText())
                .map(view -> view.afterScript(dialect));
        List<String> sql = Stream.concat(job.statements().stream(), views)
                .flatMap(statement -> writer.write(statement).stream())
                .toList();
        List<String> guarded = Stream.concat(
                        unset(parameters).stream().flatMap(guard -> SqlWriter.of(dialect).write(guard).stream()),
                        sql.stream())
                .toList();
        List<String> all = Stream.concat(dialect.prelude(guarded).stream(), guarded.stream())
                .toList();
        return JobHeader.of(model, job, dialect, parameters) + "\n" + dialect.clientSettings()
                + terminated(all, "\n\n");
    }

    /** To Hive and Spark an unset variable is no error, so the load would find no rows for it, and publish that. */
    private static Optional<Statement> unset(Set<Parameter> parameters) {
        Expr allSet = Exprs.and(parameters.stream()
                .map(parameter -> Exprs.op(
                        Operator.RLIKE,
                        parameter,
                        Exprs.text(
                                parameter.format() == DateFormat.DASHED
                                        ? "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"
                                        : "^[0-9]{8}$")))
                .toList());
        Query.Item fault = new Query.Item(Exprs.text("set each @param to a date"), Fault.COLUMN);
        Statement guard =
                new Statement.Guard(Query.select(List.of(fault), List.of()).withWhere(Exprs.not(allSet)), Fault.COLUMN);
        return parameters.isEmpty() ? Optional.empty() : Optional.of(guard);
    }

    /**
     * Writes {@code ddl.sql}, {@code load/<table>.sql} and {@code first-load/<table>.sql} in a folder per layer, and
     * {@code views.sql} beside them. A table or load that cannot be written is left out and reported.
     */
    public static Generated write(Model model, Dialect dialect, Path folder) {
        Map<Path, String> files = new LinkedHashMap<>();
        List<String> problems = new ArrayList<>();
        for (Table table : model.tables()) {
            Standard.Layer layer = model.standard().layer(table.layer());
            Path layerFolder =
                    folder.resolve(layer.code().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}_]", "_"));
            try {
                String ddl = table.storage() == Storage.VIEW ? "" : "\n" + ddl(model, table, dialect);
                files.computeIfAbsent(layerFolder.resolve("ddl.sql"), unused -> database(layer, dialect));
                files.merge(layerFolder.resolve("ddl.sql"), ddl, String::concat);
                load(model, table, dialect)
                        .ifPresent(sql -> files.put(layerFolder.resolve("load").resolve(table.name() + ".sql"), sql));
                firstLoad(model, table, dialect)
                        .ifPresent(sql ->
                                files.put(layerFolder.resolve("first-load").resolve(table.name() + ".sql"), sql));
            } catch (Refusal refusal) {
                problems.add(refusal.getMessage());
            }
        }
        for (View view : Views.of(model)) {
            try {
                String ddl = ddl(view, dialect);
                files.compute(
                        folder.resolve("views.sql"),
                        (file, earlier) -> (earlier == null ? dialect.clientSettings() : earlier + "\n") + ddl);
            } catch (Refusal refusal) {
                problems.add(refusal.getMessage());
            }
        }
        files.forEach((file, text) -> {
            try {
                Files.createDirectories(file.resolveSibling(""));
                Files.writeString(file, text);
            } catch (IOException failure) {
                throw TEXT.refusal("unwritable", file, Refusal.describe(failure))
                        .because(failure);
            }
        });
        return new Generated(List.copyOf(files.keySet()), problems);
    }

    private static String database(Standard.Layer layer, Dialect dialect) {
        return dialect.clientSettings()
                + terminated(SqlWriter.of(dialect).write(new Statement.CreateDatabase(layer.database())), "");
    }

    private static String terminated(List<String> statements, String between) {
        return statements.stream().collect(Collectors.joining(";" + between, "", ";\n"));
    }
}
