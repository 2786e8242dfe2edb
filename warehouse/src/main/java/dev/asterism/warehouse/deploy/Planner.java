package dev.asterism.warehouse.deploy;

import dev.asterism.exporters.ddl.TableDefinitions;
import dev.asterism.exporters.sql.Dialect;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.CodeList;
import dev.asterism.model.Column;
import dev.asterism.model.Model;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.deploy.Plan.Action;
import dev.asterism.warehouse.deploy.Plan.Step;
import dev.asterism.warehouse.engine.FoundTable;
import dev.asterism.warehouse.engine.FoundTable.FoundColumn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the model with what a target holds. */
public final class Planner {
    private static final Messages TEXT = Messages.of(Planner.class);

    private final Model model;
    private final Inspection found;
    private final Dialect dialect;
    private @Nullable Map<String, TableName> namesById;

    public Planner(Model model, Inspection found) {
        this.model = model;
        this.found = found;
        this.dialect = found.session().dialect();
    }

    /** Refuses what the engine would refuse half-way. */
    public Plan plan() {
        List<Step> tables = model.tables().stream()
                .filter(table -> table.storage() != Storage.VIEW)
                .flatMap(table -> stepFor(table, true).stream())
                .toList();
        Stream<Step> databases = model.tables().stream()
                .map(table -> model.nameOf(table).database())
                .distinct()
                .filter(database -> !found.hasDatabase(database))
                .map(database -> new Step(
                        Action.CREATE_DATABASE,
                        null,
                        database,
                        "",
                        SqlWriter.of(dialect).write(new Statement.CreateDatabase(database))));
        return new Plan(Stream.concat(databases, tables.stream()).toList());
    }

    /** Refuses unless the target holds the table as Asterism made it, with the model's columns. Comments may differ. */
    public void requireDeployed(Table table) {
        if (found.find(model.nameOf(table)).isEmpty()
                && !namesById().containsKey(table.id().value())) {
            throw TEXT.refusal("table.undeployed", model.nameOf(table));
        } else if (table.storage() == Storage.VIEW) {
            return;
        }
        stepFor(table, false).ifPresent(step -> {
            throw TEXT.refusal("table.unusable", step.object(), step.detail());
        });
    }

    /** Whether {@link #requireDeployed} would accept a table that is not a view. */
    public boolean isDeployed(Table table) {
        return owns(table) && stepFor(table, false).isEmpty();
    }

    /** Whether the table is in the target, and Asterism's. */
    public boolean owns(Table table) {
        TableName name = model.nameOf(table);
        return found.find(name).isPresent()
                && table.id().value().equals(found.properties(name).get(TableDefinitions.ID));
    }

    private Optional<Step> stepFor(Table table, boolean withComments) {
        TableName name = model.nameOf(table);
        Optional<FoundTable> existing = found.find(name);
        if (existing.isEmpty()) {
            TableName earlier = namesById().get(table.id().value());
            if (earlier != null) {
                return leftAlone(Action.DIFFERS, table, TEXT.get("differs.name", earlier));
            }
            List<String> create =
                    Refusal.at(table.name(), () -> SqlWriter.of(dialect).write(TableDefinitions.create(model, table)));
            return Optional.of(new Step(Action.CREATE_TABLE, table.id(), name.toString(), "", create));
        } else if (!owns(table)) {
            boolean ours = found.properties(name).containsKey(TableDefinitions.ID);
            return leftAlone(Action.FOREIGN, table, ours ? TEXT.get("foreign.other") : TEXT.get("foreign.unknown"));
        }
        List<String> differences = differences(table, existing.get(), withComments);
        return differences.isEmpty()
                ? Optional.empty()
                : leftAlone(Action.DIFFERS, table, String.join("; ", differences));
    }

    private Optional<Step> leftAlone(Action action, Table table, String detail) {
        return Optional.of(new Step(action, table.id(), model.nameOf(table).toString(), detail, List.of()));
    }

    /** Where the tables that Asterism made are, so that a renamed one is not created a second time, empty. */
    private Map<String, TableName> namesById() {
        if (namesById == null) {
            Map<String, TableName> names = new HashMap<>();
            model.standard().layers().stream()
                    .flatMap(layer -> found.tablesIn(layer.database()).stream())
                    .forEach(table -> names.put(
                            found.properties(table.name()).getOrDefault(TableDefinitions.ID, ""), table.name()));
            namesById = names;
        }
        return namesById;
    }

    private List<String> differences(Table table, FoundTable existing, boolean withComments) {
        List<Column> wanted = TableDefinitions.inOrder(table);
        List<String> ids = Arrays.asList(found.properties(existing.name())
                .getOrDefault(TableDefinitions.COLUMN_IDS, "")
                .split(",", -1));
        List<String> names = existing.columns().stream().map(FoundColumn::name).toList();
        List<String> differences = new ArrayList<>();
        Set<String> matched = new HashSet<>();
        for (Column column : wanted) {
            int deployedAt =
                    ids.size() == names.size() ? ids.indexOf(column.id().value()) : -1;
            int index = deployedAt >= 0 ? deployedAt : names.indexOf(column.name());
            if (index < 0) {
                differences.add(TEXT.get("differs.added", column.name()));
            } else {
                matched.add(names.get(index));
                compare(
                                column,
                                existing.columns().get(index),
                                ids.contains(column.id().value()),
                                withComments)
                        .ifPresent(differences::add);
            }
        }
        names.stream()
                .filter(name -> !matched.contains(name))
                .forEach(name -> differences.add(TEXT.get("differs.dropped", name)));
        String partitions = found.properties(existing.name()).getOrDefault(TableDefinitions.PARTITIONS, "");
        if (differences.isEmpty() && !partitions.equals(TableDefinitions.partitioning(table))) {
            differences.add(TEXT.get("differs.storage", partitions));
        }
        if (differences.isEmpty()
                && !names.equals(wanted.stream().map(Column::name).toList())) {
            differences.add(TEXT.get("differs.order"));
        }
        if (withComments && !existing.comment().equals(table.comment())) {
            differences.add(TEXT.get("differs.comment", table.name()));
        }
        return differences;
    }

    private Optional<String> compare(Column column, FoundColumn existing, boolean sameId, boolean withComments) {
        String type = dialect.type(column.type());
        if (!sameId) {
            return Optional.of(TEXT.get("differs.replaced", column.name()));
        } else if (!existing.name().equals(column.name())) {
            return Optional.of(TEXT.get("differs.renamed", column.name(), existing.name()));
        } else if (!existing.type().equals(type)) {
            return Optional.of(TEXT.get("differs.type", column.name(), existing.type(), type));
        } else if (found.session().hasPartitions()
                && existing.isPartition() != column.role().isPartition()) {
            return Optional.of(TEXT.get("differs.partition", column.name()));
        } else if (withComments && !existing.comment().equals(CodeList.commentOf(model, column))) {
            return Optional.of(TEXT.get("differs.comment", column.name()));
        }
        return Optional.empty();
    }
}
