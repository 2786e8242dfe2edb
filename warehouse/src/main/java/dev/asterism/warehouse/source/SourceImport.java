package dev.asterism.warehouse.source;

import dev.asterism.model.Connection;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Source;
import dev.asterism.model.SourceTable;
import dev.asterism.model.SourceTable.SourceColumn;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.connection.Connections;
import dev.asterism.warehouse.connection.Jdbc;
import dev.asterism.warehouse.connection.Vendor;
import dev.asterism.warehouse.source.Catalog.Found;
import dev.asterism.warehouse.source.Catalog.FoundColumn;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Brings a live database's tables into the model, as a source. */
public final class SourceImport {
    private static final Messages TEXT = Messages.of(SourceImport.class);

    private SourceImport() {}

    /**
     * Reads the database now. The edit adds or updates the source of the connection's name; tables and columns keep
     * their ids, and a table that has gone is forgotten unless a sync still reads it.
     */
    public static Edit inspect(Project project, String connectionName) {
        Connection connection = Connections.named(project.model(), connectionName);
        Vendor vendor = vendorOf(connection);
        try (java.sql.Connection open = Jdbc.open(project, connection, true)) {
            Collection<Found> found = Catalog.read(vendor, open);
            return new Edit(
                    TEXT.get("import.label", connection.name()),
                    model -> merge(model, connection.name(), vendor, found));
        } catch (SQLException failure) {
            throw TEXT.refusal("import.failed", connection.name(), Jdbc.describe(failure))
                    .because(failure);
        }
    }

    static Vendor vendorOf(Connection connection) {
        Vendor vendor = Vendor.of(connection.url());
        if (vendor == Vendor.HIVE) {
            throw TEXT.refusal("import.warehouse", connection.name());
        }
        return vendor;
    }

    private static Model merge(Model model, String name, Vendor vendor, Collection<Found> found) {
        Source source = Sources.findOrNew(model, name);
        Map<List<String>, SourceTable> known = new HashMap<>();
        Sources.tablesOf(model, source).forEach(table -> known.put(List.of(table.schema(), table.name()), table));
        List<SourceTable> tables = new ArrayList<>();
        for (Found table : found) {
            tables.add(merge(source, vendor, table, known.remove(List.of(table.schema(), table.name()))));
        }
        Set<Id> gone = known.values().stream().map(SourceTable::id).collect(Collectors.toCollection(HashSet::new));
        for (Table table : model.tables()) {
            if (table.origin() instanceof Origin.Sync sync) {
                gone.remove(sync.sourceTable());
            }
        }
        return model.without(gone).with(source).with(tables);
    }

    private static SourceTable merge(Source source, Vendor vendor, Found found, @Nullable SourceTable known) {
        Id id = known == null
                ? Id.derived(String.join("\0", source.id().value(), found.schema(), found.name()))
                : known.id();
        Map<String, Id> columnIds = new HashMap<>();
        if (known != null) {
            known.columns().forEach(column -> columnIds.put(column.name(), column.id()));
        }
        List<SourceColumn> columns = new ArrayList<>();
        for (FoundColumn column : found.columns()) {
            columns.add(new SourceColumn(
                    columnIds.computeIfAbsent(column.name(), name -> Id.derived(id + "/" + name)),
                    column.name(),
                    column.type(),
                    SourceTypes.of(vendor, column.type()),
                    column.nullable(),
                    column.comment()));
        }
        List<Id> key = found.key().values().stream().map(columnIds::get).toList();
        // A user who may read only some columns may not see the whole key, and a part of it is no key.
        boolean whole = key.stream()
                .allMatch(
                        part -> columns.stream().anyMatch(column -> column.id().equals(part)));
        return new SourceTable(
                id, source.id(), found.schema(), found.name(), found.comment(), columns, whole ? key : List.of());
    }
}
