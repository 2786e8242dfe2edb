package dev.asterism.model.edit;

import dev.asterism.model.Change;
import dev.asterism.model.CodeList;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Element;
import dev.asterism.model.Id;
import dev.asterism.model.ManualRows;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Standard;
import dev.asterism.model.Table;
import dev.asterism.model.query.DataType;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What every stored model satisfies: names are usable and unique, and no load refers to something that is gone. */
public final class Integrity {
    private static final Messages TEXT = Messages.of(Integrity.class);
    private static final Pattern TABLE_NAME = Pattern.compile("[a-z0-9_]{1,100}");
    private static final Pattern COLUMN_NAME = Pattern.compile("[\\p{L}\\p{N}_&&[^\\p{Lu}]]{1,128}");

    private Integrity() {}

    /** Refuses the edit that made the changes, if they leave the model broken. */
    public static void check(Model before, Model after, List<Change> changes) {
        Set<Id> removed = new HashSet<>();
        boolean renamed = false;
        for (Change change : changes) {
            partsOf(change.before()).forEach(removed::add);
            if (change.after() instanceof Table table) {
                checkTable(after, table);
                if (table.origin() instanceof Origin.Manual manual) {
                    ManualRows.of(table, manual);
                }
                renamed |= !(change.before() instanceof Table old
                        && before.nameOf(old).equals(after.nameOf(table)));
            } else if (change.after() instanceof Standard standard) {
                standard.layers().forEach(layer -> checkDatabaseName(layer.database()));
                renamed = true;
            }
        }
        changes.forEach(change -> partsOf(change.after()).forEach(removed::remove));
        if (renamed) {
            checkUnique(after.tables().stream().map(table -> after.nameOf(table).toString()), "name.twice");
        }
        if (!removed.isEmpty()) {
            checkUnused(after, removed);
        }
        if (changes.stream().anyMatch(change -> change.before() instanceof Table || change.after() instanceof Table)) {
            after.tables().forEach(table -> checkCodeLists(after, table));
        }
    }

    private static Stream<Id> partsOf(@Nullable Element element) {
        if (element instanceof Table table) {
            return Stream.concat(Stream.of(table.id()), table.columns().stream().map(Column::id));
        }
        return Stream.ofNullable(element).map(Element::id);
    }

    private static void checkTable(Model model, Table table) {
        checkName(TABLE_NAME, table.name(), "name.table");
        table.columns().forEach(column -> checkName(COLUMN_NAME, column.name(), "name.column"));
        checkUnique(table.columns().stream().map(column -> table.name() + "." + column.name()), "name.twice");
        List<ColumnRole> managed = table.columns().stream()
                .map(Column::role)
                .filter(role -> role.isManaged() && role != ColumnRole.PREVIOUS_VALUE)
                .toList();
        checkUnique(managed.stream().map(role -> table.name() + ": " + role.label()), "role.twice");

        List<Column> needed = ManagedColumns.neededBy(model.standard(), table);
        for (Column column : needed) {
            if (table.columnFor(column.role())
                    .filter(found -> found.type().equals(column.type())
                            || (isZipperDate(column)
                                    && Set.of(DataType.DATE, DataType.STRING).contains(found.type())))
                    .isEmpty()) {
                throw TEXT.refusal(
                        "role.needed",
                        table.name(),
                        table.storage().label(),
                        column.role().label(),
                        column.type());
            }
        }
        if (managed.stream().filter(ManagedColumns::belongsToStorage).count() > needed.size()) {
            throw TEXT.refusal("role.unneeded", table.name(), table.storage().label());
        }
        if (!table.storage().isPartitioned() && !table.partitionColumns().isEmpty()) {
            throw TEXT.refusal("role.unneeded", table.name(), table.storage().label());
        }
        for (Column column : table.keyColumns()) {
            if (column.role().isManaged() && column.role() != ColumnRole.BRANCH) {
                throw TEXT.refusal("role.key", table.name(), column.name());
            }
        }
    }

    private static void checkCodeLists(Model model, Table table) {
        for (Column column : table.columns()) {
            Id meanings = column.meanings();
            if (meanings != null) {
                String place = table.name() + "." + column.name();
                if (model.findOwner(meanings).isEmpty()) {
                    throw TEXT.refusal("codes.used", place);
                }
                Refusal.at(place, () -> CodeList.of(model, meanings));
            }
        }
    }

    private static boolean isZipperDate(Column column) {
        return column.role() == ColumnRole.START_DATE || column.role() == ColumnRole.END_DATE;
    }

    static void checkDatabaseName(String name) {
        checkName(TABLE_NAME, name, "name.table");
    }

    private static void checkName(Pattern allowed, String name, String message) {
        if (!allowed.matcher(name).matches()) {
            throw TEXT.refusal(message, name);
        }
    }

    private static void checkUnique(Stream<String> names, String message) {
        Set<String> seen = new HashSet<>();
        names.filter(name -> !seen.add(name)).findFirst().ifPresent(name -> {
            throw TEXT.refusal(message, name);
        });
    }

    private static void checkUnused(Model model, Set<Id> removed) {
        List<String> users = model.tables().stream()
                .filter(table -> Usage.referencesOf(table.origin()).anyMatch(removed::contains))
                .map(Table::name)
                .toList();
        if (!users.isEmpty()) {
            throw TEXT.refusal("used", String.join(", ", users));
        }
    }
}
