package dev.asterism.testbed.conformance;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.Standard;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.Aggregates;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.IndicatorEdits;
import dev.asterism.model.edit.Ingest;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.edit.RelationEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.indicator.IndicatorQuery;
import dev.asterism.model.indicator.Questions;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.TableName;
import dev.asterism.model.standard.Presets;
import dev.asterism.model.store.Project;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.connection.Connections;
import dev.asterism.warehouse.deploy.Plan;
import dev.asterism.warehouse.run.PlannedLoad;
import dev.asterism.warehouse.run.RunRequest;
import dev.asterism.warehouse.source.SourceImport;
import dev.asterism.warehouse.source.Sources;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A project with a SQLite source and databases of its own on one engine, and short ways to model on it. */
final class Bench implements AutoCloseable {
    final Project project;
    final String target;
    final Warehouse warehouse;

    private final Path source;

    /** The statements make the source's tables. */
    Bench(Engine engine, Path folder, String... schema) {
        Model empty = Presets.emptyModel(Presets.DEFAULT);
        // One database for all layers: Hive lists the tables of each at every run.
        String database = "t" + Id.random();
        Standard standard = empty.standard();
        project = Project.create(
                folder.resolve(database + Project.EXTENSION),
                empty.with(standard.withLayers(standard.layers().stream()
                        .map(layer -> layer.withDatabase(database))
                        .toList())));
        target = engine.connect(project);
        warehouse = new Warehouse(project, target);
        source = folder.resolve(database + ".db");
        change(schema);
        project.apply(Connections.save("source", "jdbc:sqlite:" + source, "", ""));
        project.apply(SourceImport.inspect(project, "source"));
    }

    static LocalDate march(int day) {
        return LocalDate.of(2026, 3, day);
    }

    /** Runs statements on the source. */
    void change(String... statements) {
        try (var connection = DriverManager.getConnection("jdbc:sqlite:" + source);
                var statement = connection.createStatement()) {
            statement.execute("PRAGMA synchronous = OFF");
            for (String sql : statements) {
                statement.executeUpdate(sql);
            }
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    Model model() {
        return project.model();
    }

    Table table(String name) {
        return model().tableNamed(name);
    }

    Column column(String table, String name) {
        return table(table).columnNamed(name).orElseThrow();
    }

    void copy(String sourceTable, Storage storage) {
        project.apply(Ingest.copy(Id.random(), Sources.tableNamed(model(), "source." + sourceTable), storage));
    }

    /** A table that is mapped from one input, under the alias {@code s}. */
    Mapped mapped(String name, TableRole role, Storage storage, String input) {
        Table draft = TableEdits.draft(model().standard(), Id.random(), role, name, "");
        project.apply(TableEdits.add(draft).then(TableEdits.storeAs(draft, storage)));
        return new Mapped(name).join("s", input, "");
    }

    final class Mapped {
        private final String name;

        Mapped(String name) {
            this.name = name;
        }

        Mapped join(String alias, String input, String on) {
            return after(LoadEdits.putInput(table(name), alias, table(input).id(), false, on));
        }

        Mapped value(String column, String type, String expression) {
            if (table(name).columnNamed(column).isEmpty()) {
                after(ColumnEdits.add(
                        table(name).id(),
                        Column.of(Id.random(), column, "", DataType.parse(type), ColumnRole.ATTRIBUTE)));
            }
            return after(LoadEdits.setValue(table(name), column(name, column), expression));
        }

        Mapped key(String column, String type, String expression) {
            return value(column, type, expression).after(ColumnEdits.setInKey(column(name, column), true));
        }

        Mapped link(String dimension, String naturalKey) {
            return after(RelationEdits.link(Id.random(), table(name), table(dimension)))
                    .value(table(dimension).referencedKey().get(0).name(), "", "key_of(" + naturalKey + ")");
        }

        Mapped filter(String condition) {
            return after(LoadEdits.setFilter(table(name), condition));
        }

        Mapped happensAt(String time) {
            return after(LoadEdits.setEventTime(table(name), time));
        }

        Mapped after(Edit edit) {
            project.apply(edit);
            return this;
        }
    }

    void indicator(String name, String formula) {
        project.apply(IndicatorEdits.add(
                Indicator.of(Id.random(), model().indicators().size(), name, name, formula)));
    }

    /** A table of one new indicator by one attribute. The indicator's column has its name. */
    void aggregate(String table, String indicator, String formula, String by) {
        indicator(indicator, formula);
        IndicatorQuery content = Questions.ask(model(), List.of(indicator), List.of(by), "", march(1));
        Indicator added = content.indicators().get(0);
        project.apply(IndicatorEdits.change(added, each -> each.withPhysicalName(indicator))
                .then(Aggregates.add(
                        Id.random(),
                        TableRole.AGGREGATE,
                        table,
                        List.of(added.withPhysicalName(indicator)),
                        content.by())));
    }

    TableName nameOf(String table) {
        return model().nameOf(table(table));
    }

    Plan deploy() {
        return warehouse.deploy(Progress.NONE);
    }

    List<PlannedLoad> run(int day) {
        return warehouse.run(RunRequest.of(march(day)), Progress.NONE);
    }

    List<PlannedLoad> run(int first, int last, String... only) {
        Set<Id> tables = Stream.of(only).map(name -> table(name).id()).collect(Collectors.toSet());
        return warehouse.run(new RunRequest(march(first), march(last), tables, false), Progress.NONE);
    }

    List<PlannedLoad> extractAgain(int day) {
        return warehouse.run(new RunRequest(march(day), march(day), Set.of(), true), Progress.NONE);
    }

    /** The table's rows as sorted lines. */
    List<String> rows(String table, String columns) {
        return lines(warehouse.sql("SELECT " + columns + " FROM " + model().nameOf(table(table)), false));
    }

    List<String> query(String indicators, String by, int day) {
        return lines(warehouse.query(Questions.ask(model(), words(indicators), words(by), "", march(day))));
    }

    static List<String> words(String text) {
        return Pattern.compile(" ")
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    static List<String> lines(Rows rows) {
        return rows.values().stream().map(Bench::line).sorted().toList();
    }

    static String line(List<?> row) {
        return row.stream()
                .map(value -> value == null ? "NULL" : Rows.text(value))
                .collect(Collectors.joining(" | "));
    }

    @Override
    public void close() {
        project.close();
    }
}
