package dev.asterism.model.edit;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Keeping;
import dev.asterism.model.Origin;
import dev.asterism.model.Stamp;
import dev.asterism.model.Standard;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.query.DataType;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Edits to tables as wholes. */
public final class TableEdits {
    private static final Messages TEXT = Messages.of(TableEdits.class);

    private TableEdits() {}

    /**
     * A table with the defaults of its role. A fact is a daily increment. A dimension has a surrogate key and a natural
     * key, and keeps a member that the source has deleted, since old facts still point at it.
     */
    public static Table draft(Standard standard, Id id, TableRole role, String name, String businessName) {
        List<Column> columns = new ArrayList<>();
        List<Id> key = new ArrayList<>();
        if (role == TableRole.DIMENSION) {
            String stem = name.replaceFirst("^dim_", "");
            Column natural = Column.of(
                    Id.derived(id + "/natural key"),
                    stem + "_id",
                    businessName + "编号",
                    DataType.BIGINT,
                    ColumnRole.ATTRIBUTE);
            columns.add(ManagedColumns.create(
                    id, ColumnRole.SURROGATE_KEY, stem + "_key", businessName + "键", DataType.BIGINT));
            columns.add(natural);
            key.add(natural.id());
        }
        columns.add(ManagedColumns.loadTime(standard, id));
        Table table = new Table(
                id,
                standard.layerFor(role).id(),
                null,
                role,
                name,
                businessName,
                "",
                columns,
                key,
                "",
                new Origin.Elsewhere(),
                role == TableRole.DIMENSION ? Storage.LATEST : Storage.OVERWRITE,
                Keeping.STANDARD.withKeepsMissing(role == TableRole.DIMENSION),
                standard.dateFormat(),
                "",
                Stamp.NONE,
                Stamp.NONE);
        boolean dated = role == TableRole.FACT || role == TableRole.AGGREGATE || role == TableRole.APPLICATION;
        return dated ? ManagedColumns.storedAs(standard, table, Storage.INCREMENT) : table;
    }

    public static Edit add(Table table) {
        return new Edit(TEXT.get("table.add", table.name()), model -> model.with(table));
    }

    /** For names, layer, subject, grain, owner and origin. Columns and storage have edits of their own. */
    public static Edit change(Table table, UnaryOperator<Table> change) {
        return Edit.of(TEXT.get("table.change", table.name()), table.id(), Table.class, change);
    }

    /** Also adds the columns that the storage needs, and removes those that it does not. */
    public static Edit storeAs(Table table, Storage storage) {
        return new Edit(
                TEXT.get("table.change", table.name()),
                model -> model.with(ManagedColumns.storedAs(model.standard(), model.table(table.id()), storage)));
    }

    /** The period, days to redo, way of merging and retention. An hourly table gets its hour partition. */
    public static Edit keep(Table table, UnaryOperator<Keeping> change) {
        return new Edit(TEXT.get("table.change", table.name()), model -> {
            Table current = model.table(table.id());
            return model.with(ManagedColumns.storedAs(
                    model.standard(), current.withKeeping(change.apply(current.keeping())), current.storage()));
        });
    }

    /** Gives a latest table the column that says whether a row was inserted or updated, or takes it away. */
    public static Edit recordChanges(Table table, boolean record) {
        return change(
                table,
                current -> ManagedColumns.having(
                        current,
                        record,
                        ManagedColumns.create(
                                        current.id(), ColumnRole.CHANGE_KIND, "change_kind", "变更类型", DataType.STRING)
                                .withDescription("I 新增，U 更新")));
    }

    /** Takes its relations and cards with it. The project refuses if another table's load reads it. */
    public static Edit delete(Table table) {
        Id id = table.id();
        return new Edit(TEXT.get("table.delete", table.name()), model -> {
            List<Id> removed = new ArrayList<>(List.of(id));
            model.relations().stream()
                    .filter(relation ->
                            relation.child().equals(id) || relation.parent().equals(id))
                    .forEach(relation -> removed.add(relation.id()));
            return model.without(removed)
                    .with(model.diagrams().stream()
                            .map(diagram -> diagram.without(Set.of(id)))
                            .toList());
        });
    }
}
