package dev.asterism.model.edit;

import dev.asterism.model.CodeList;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Origin;
import dev.asterism.model.Standard;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes and fills tables that are kept by hand, and code lists. */
public final class ManualTables {
    private static final Messages TEXT = Messages.of(ManualTables.class);

    private ManualTables() {}

    /** With a column proposed for each business name, and no rows. */
    public static Table draft(Standard standard, Id id, String name, String businessName, List<String> columns) {
        Table table = TableEdits.draft(standard, id, TableRole.MANUAL, name, businessName);
        for (String column : columns) {
            table = ColumnEdits.adding(
                    table,
                    ColumnEdits.draft(
                            standard,
                            table,
                            Id.derived(id + "/" + table.columns().size()),
                            column));
        }
        return table.withOrigin(new Origin.Manual(List.of())).withStorage(Storage.ONCE);
    }

    /** A code and its meaning. It lies in the dimensions' layer, so that dimensions may read it too. */
    public static Table draftCodeList(Standard standard, Id id, String name, String businessName, DataType codeType) {
        Column code = Column.of(Id.derived(id + "/code"), "code", "代码", codeType, ColumnRole.ATTRIBUTE);
        Column meaning = Column.of(Id.derived(id + "/meaning"), "meaning", "含义", DataType.STRING, ColumnRole.ATTRIBUTE)
                .withRequired(true);
        return ColumnEdits.adding(ColumnEdits.adding(draft(standard, id, name, businessName, List.of()), code), meaning)
                .withKey(List.of(code.id()))
                .withGrain("一个代码")
                .withLayer(standard.layerFor(TableRole.DIMENSION).id());
    }

    /**
     * Adds a code list that each run reads from two columns of a synced table, or of any other.
     *
     * @param filter picks the list's rows from a table that holds many lists; may be blank
     */
    public static Edit addCodeListFrom(
            Id id, String name, String businessName, Column code, Column meaning, String filter) {
        return new Edit(TEXT.get("table.add", name), model -> {
            Table list = draftCodeList(model.standard(), id, name, businessName, code.type());
            List<Column> columns = list.mappedColumns();
            String alias = "s";
            Origin.Mapping mapping = Origin.Mapping.EMPTY
                    .withInputs(List.of(
                            new Origin.Input(alias, model.owner(code.id()).id(), false, null)))
                    .withValues(Map.of(
                            columns.get(0).id(),
                            new Expr.Field(alias, code.id()),
                            columns.get(1).id(),
                            new Expr.Field(alias, meaning.id())));
            return LoadEdits.setFilter(list, filter)
                    .applyTo(model.with(list.withOrigin(mapping).withStorage(Storage.OVERWRITE)));
        });
    }

    /** The cells as typed, in the order of the table's mapped columns. An empty cell is NULL. */
    public static List<List<String>> cellsOf(Table table) {
        return manualOf(table).rows().stream()
                .map(row -> table.mappedColumns().stream()
                        .map(column -> row.getOrDefault(column.id(), ""))
                        .toList())
                .toList();
    }

    /** Replaces the rows with cells in the order of {@link #cellsOf}. Empty rows at the end are left out. */
    public static Edit setCells(Table table, List<List<String>> cells) {
        List<Column> columns = table.mappedColumns();
        return Edit.of(TEXT.get("manual.rows", table.name()), table.id(), Table.class, current -> {
            if (!manualOf(current).equals(table.origin())) {
                throw TEXT.refusal("manual.changed", table.name());
            }
            List<Map<Id, String>> rows = new ArrayList<>();
            for (List<String> texts : cells) {
                Map<Id, String> row = new HashMap<>();
                for (int i = 0; i < texts.size(); i++) {
                    if (!texts.get(i).isBlank()) {
                        if (i >= columns.size()) {
                            throw TEXT.refusal("manual.wide", table.name(), rows.size() + 1, columns.size());
                        }
                        row.put(current.column(columns.get(i).id()).id(), texts.get(i));
                    }
                }
                rows.add(row);
            }
            while (!rows.isEmpty() && rows.get(rows.size() - 1).isEmpty()) {
                rows.remove(rows.size() - 1);
            }
            return current.withOrigin(new Origin.Manual(rows));
        });
    }

    /** Makes the column a coded one, or with no list a plain one. */
    public static Edit setCodeList(Column column, @Nullable CodeList list) {
        return ColumnEdits.change(
                column,
                current -> list == null
                        ? current.withoutMeanings()
                        : current.withMeanings(list.meaning().id()));
    }

    private static Origin.Manual manualOf(Table table) {
        if (table.origin() instanceof Origin.Manual manual) {
            return manual;
        }
        throw TEXT.refusal("manual.other", table.name());
    }
}
