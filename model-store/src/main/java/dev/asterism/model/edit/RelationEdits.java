package dev.asterism.model.edit;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Relation;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.standard.Naming;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Edits that link tables. */
public final class RelationEdits {
    private static final Messages TEXT = Messages.of(RelationEdits.class);

    private RelationEdits() {}

    /**
     * Links the child to the parent's key. Where the child has a free column of the key's name and type, that is the
     * foreign key; otherwise one is added. Linking again makes a second role.
     */
    public static Edit link(Id relation, Table child, Table parent) {
        return new Edit(TEXT.get("relation.add", child.name(), parent.name()), model -> {
            Table from = model.table(child.id());
            Table to = model.table(parent.id());
            String role = nextRole(model, from, to);
            List<Id> foreignKey = new ArrayList<>();
            for (Column key : keyOf(to)) {
                Table owner = from;
                Optional<Column> free = from.mappedColumns().stream()
                        .filter(column -> column.name().equals(key.name())
                                && column.type().equals(key.type()))
                        .filter(column -> model.relationOf(owner, column).isEmpty()
                                && !owner.id().equals(to.id()))
                        .findFirst();
                Column column = free.orElseGet(() -> foreignKey(relation, owner, to, key, role));
                from = free.isPresent() ? from : addAfterKeys(model, from, column, foreignKey);
                foreignKey.add(column.id());
            }
            return model.with(from, new Relation(relation, from.id(), foreignKey, to.id(), ids(keyOf(to)), role));
        });
    }

    /** Makes an existing column the foreign key to the parent, and gives it the key's type. */
    public static Edit linkColumn(Id relation, Column column, Table parent) {
        return new Edit(TEXT.get("relation.add", column.name(), parent.name()), model -> {
            Table from = model.owner(column.id());
            Table to = model.table(parent.id());
            List<Column> key = keyOf(to);
            if (key.size() > 1) {
                throw TEXT.refusal("relation.composite", to.name());
            } else if (column.role().isManaged()
                    || model.relationOf(from, column).isPresent()) {
                throw TEXT.refusal("relation.taken", from.name(), column.name());
            }
            return ColumnEdits.change(column, each -> each.withType(key.get(0).type()))
                    .applyTo(model)
                    .with(new Relation(
                            relation, from.id(), List.of(column.id()), to.id(), ids(key), nextRole(model, from, to)));
        });
    }

    public static Edit nameRole(Relation relation, String role) {
        return Edit.of(TEXT.get("relation.role", role), relation.id(), Relation.class, each -> each.withRole(role));
    }

    /** The foreign key's columns stay. */
    public static Edit delete(Relation relation) {
        return new Edit(TEXT.get("relation.delete"), model -> model.without(List.of(relation.id())));
    }

    private static List<Column> keyOf(Table parent) {
        if (parent.referencedKey().isEmpty()) {
            throw TEXT.refusal("relation.keyless", parent.name());
        }
        return parent.referencedKey();
    }

    private static String nextRole(Model model, Table child, Table parent) {
        Set<String> taken = model.relationsFrom(child.id()).stream()
                .filter(relation -> relation.parent().equals(parent.id()))
                .map(Relation::role)
                .collect(Collectors.toSet());
        return taken.isEmpty()
                ? ""
                : Naming.unused(
                        displayName(parent), "", name -> name.equals(displayName(parent)) || taken.contains(name));
    }

    private static String displayName(Table table) {
        return table.businessName().isEmpty() ? table.name() : table.businessName();
    }

    private static Column foreignKey(Id relation, Table child, Table parent, Column key, String role) {
        String name = Naming.unused(
                key.name(), "_", candidate -> child.columnNamed(candidate).isPresent());
        String businessName = key.role() != ColumnRole.SURROGATE_KEY
                ? key.businessName()
                : role.isEmpty() ? parent.businessName() : role;
        return Column.of(Id.derived(relation + "/" + key.id()), name, businessName, key.type(), ColumnRole.ATTRIBUTE);
    }

    /** A fact's foreign keys stand together at its top; a dimension's follow its attributes. */
    private static Table addAfterKeys(Model model, Table table, Column column, List<Id> siblings) {
        if (table.role() == TableRole.DIMENSION) {
            return ColumnEdits.adding(table, column);
        }
        List<Column> columns = new ArrayList<>(table.columns());
        long leadingKeys = columns.stream()
                .takeWhile(each -> siblings.contains(each.id())
                        || model.relationOf(table, each).isPresent())
                .count();
        columns.add((int) leadingKeys, column);
        return table.withColumns(columns);
    }

    private static List<Id> ids(List<Column> columns) {
        return columns.stream().map(Column::id).toList();
    }
}
