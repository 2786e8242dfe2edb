package dev.asterism.model.diagram;

import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Relation;
import dev.asterism.model.TableRole;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What the relations among a diagram's tables make of it. */
public enum Shape {
    NONE,
    /** Facts and their own dimensions. */
    STAR,
    /** A fact's dimension has a sub-dimension. */
    SNOWFLAKE,
    /** Several facts share a dimension. */
    CONSTELLATION;

    public static Shape of(Model model, Diagram diagram) {
        Set<Id> shown = diagram.cards().stream().map(Diagram.Card::table).collect(Collectors.toSet());
        List<Relation> relations = model.relations().stream()
                .filter(relation -> shown.contains(relation.child()) && shown.contains(relation.parent()))
                .filter(relation -> !relation.child().equals(relation.parent()))
                .toList();
        Map<Id, Set<Id>> facts = factsByDimension(model, relations);
        if (facts.isEmpty()) {
            return NONE;
        } else if (facts.values().stream().anyMatch(users -> users.size() > 1)) {
            return CONSTELLATION;
        }
        return relations.stream().anyMatch(relation -> facts.containsKey(relation.child())) ? SNOWFLAKE : STAR;
    }

    public static Shape of(Model model, Id diagram) {
        return of(model, model.get(diagram, Diagram.class));
    }

    /** Whether tables of this role stand in the middle of a star. */
    public static boolean isFact(TableRole role) {
        return role == TableRole.FACT || role == TableRole.AGGREGATE || role == TableRole.APPLICATION;
    }

    static Map<Id, Set<Id>> factsByDimension(Model model, List<Relation> relations) {
        return relations.stream()
                .filter(relation -> isFact(model.table(relation.child()).role())
                        && !isFact(model.table(relation.parent()).role()))
                .collect(Collectors.groupingBy(
                        Relation::parent, Collectors.mapping(Relation::child, Collectors.toSet())));
    }

    public String label() {
        return Messages.of(Shape.class).label(this);
    }
}
