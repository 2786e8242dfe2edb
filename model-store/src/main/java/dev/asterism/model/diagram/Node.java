package dev.asterism.model.diagram;

import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Relation;
import dev.asterism.model.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A table while it is being arranged. */
final class Node {
    /** A relation as one of its ends sees it, with each end's distance from its card's top. */
    record Tie(Node other, int ownLevel, int otherLevel) {}

    final Id table;
    final Face face;
    final List<Tie> parents = new ArrayList<>();
    final List<Tie> children = new ArrayList<>();
    int column;
    double top;

    private Node(Id table, Face face) {
        this.table = table;
        this.face = face;
    }

    /** The sets of tables that relations join, in the model's order. */
    static List<List<Node>> groups(Model model, Map<Id, Face> faces) {
        Map<Id, Node> nodes = new LinkedHashMap<>();
        for (Table table : model.tables()) {
            Face face = faces.get(table.id());
            if (face != null) {
                nodes.put(table.id(), new Node(table.id(), face));
            }
        }
        for (Node child : nodes.values()) {
            for (Relation relation : model.relationsFrom(child.table)) {
                Node parent = nodes.get(relation.parent());
                if (parent != null && !parent.equals(child)) {
                    int from = child.face.exitOf(relation);
                    int to = parent.face.entryOf(relation);
                    child.parents.add(new Tie(parent, from, to));
                    parent.children.add(new Tie(child, to, from));
                }
            }
            child.parents.sort(Comparator.comparingInt(Tie::ownLevel));
        }
        Set<Node> seen = new HashSet<>();
        List<List<Node>> groups = new ArrayList<>();
        for (Node first : nodes.values()) {
            if (seen.add(first)) {
                List<Node> group = new ArrayList<>(List.of(first));
                for (int i = 0; i < group.size(); i++) {
                    group.get(i).ties().map(Tie::other).filter(seen::add).forEachOrdered(group::add);
                }
                groups.add(group);
            }
        }
        return groups;
    }

    Stream<Tie> ties() {
        return Stream.concat(children.stream(), parents.stream());
    }

    boolean isFact() {
        return Shape.isFact(face.role());
    }

    double middle() {
        return top + face.height() / 2.0;
    }
}
