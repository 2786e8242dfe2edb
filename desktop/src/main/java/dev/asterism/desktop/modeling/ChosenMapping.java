package dev.asterism.desktop.modeling;

import dev.asterism.model.Id;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.LoadEdits;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The mapping that the editors work on: the table's only one, or the chosen branch of its union. */
final class ChosenMapping {
    private final StringProperty name = new SimpleStringProperty("");

    /** The branch that was last chosen. A union that has none of this name shows its first. */
    StringProperty name() {
        return name;
    }

    static List<Origin.Branch> branches(Table table) {
        return table.origin() instanceof Origin.Union union ? union.branches() : List.of();
    }

    Optional<Origin.Branch> branch(Table table) {
        return branches(table).stream()
                .filter(branch -> branch.name().equals(name.get()))
                .findFirst()
                .or(() -> branches(table).stream().findFirst());
    }

    Scope in(Table table) {
        Optional<Origin.Branch> branch = branch(table);
        return new Scope(
                table,
                branch.<Origin>map(Origin.Branch::mapping).orElse(table.origin()),
                branch.map(Origin.Branch::name));
    }

    /** @param origin the branch's mapping, or else the table's origin */
    record Scope(Table table, Origin origin, Optional<String> branch) {
        /** Differs between branches, so that unfinished typing is stored in the one that it was meant for. */
        Id id() {
            return branch.map(name -> Id.derived(table.id() + "/" + name)).orElse(table.id());
        }

        List<Origin.Input> inputs() {
            return origin instanceof Origin.Mapping mapping ? mapping.inputs() : List.of();
        }

        /** @param edit one of {@link LoadEdits} */
        Edit aim(Edit edit) {
            return branch.map(name -> LoadEdits.inBranch(table, name, edit)).orElse(edit);
        }
    }
}
