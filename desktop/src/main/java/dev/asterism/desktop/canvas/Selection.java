package dev.asterism.desktop.canvas;

import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.diagram.Line;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Some tables, or one relation. The table picked last leads, and is the one that the rest of the window shows. */
final class Selection {
    private final Set<Id> tables = new LinkedHashSet<>();
    private final ObjectProperty<@Nullable Id> lead = new SimpleObjectProperty<>();
    private @Nullable Id relation;

    Selection() {
        lead.addListener((property, old, table) -> {
            if (table == null || !tables.contains(table)) {
                tables.clear();
                Optional.ofNullable(table).ifPresent(tables::add);
                relation = null;
            }
        });
    }

    ObjectProperty<@Nullable Id> lead() {
        return lead;
    }

    List<Id> tables() {
        return List.copyOf(tables);
    }

    boolean has(Id table) {
        return tables.contains(table);
    }

    boolean has(Line line) {
        return line.relation().id().equals(relation);
    }

    boolean touches(Line line) {
        return has(line) || has(line.relation().child()) || has(line.relation().parent());
    }

    void set(List<Id> picked) {
        tables.clear();
        tables.addAll(picked);
        relation = null;
        lead.set(picked.isEmpty() ? null : picked.get(picked.size() - 1));
    }

    void set(Line line) {
        set(List.of());
        relation = line.relation().id();
    }

    void toggle(Id table) {
        List<Id> picked = new ArrayList<>(tables);
        if (!picked.remove(table)) {
            picked.add(table);
        }
        set(picked);
    }

    /** Drops deleted tables, and tells if there were any. One that is only off this diagram stays: the tree may select it. */
    boolean dropDeleted(Model model) {
        List<Id> left = tables.stream()
                .filter(table -> model.find(table, Table.class).isPresent())
                .toList();
        boolean dropped = left.size() < tables.size();
        if (dropped) {
            set(left);
        }
        return dropped;
    }
}
