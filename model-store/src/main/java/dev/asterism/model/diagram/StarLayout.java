package dev.asterism.model.diagram;

import dev.asterism.model.Diagram;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Arranges one group of related tables in columns, since lines leave a card sideways. The facts go on a grid first,
 * those with dimensions in common side by side. Every other table then takes the free place nearest to the tables that
 * use it, which puts a shared dimension between its facts and a sub-dimension outside its dimension.
 */
final class StarLayout {
    private static final int USUAL_PITCH = 320;
    private static final int MIN_CHANNEL = 70;
    private static final int MAX_CHANNEL = 150;
    private static final int SETTLINGS = 4;
    private static final double[] FLATNESSES = {0.4, 1, 2.5};
    /** What standing in the same column as a related card costs, as a distance: its line would have to loop. */
    private static final double LOOP = 2.0 * USUAL_PITCH;

    /** The same for each dimension of its fact in that column, so that both sides fill evenly. */
    private static final double CROWDING = 140;

    private final List<Node> group;
    private final List<Node> facts;
    private final double flatness;
    private final NavigableMap<Integer, Pile> piles = new TreeMap<>();
    private final Set<Node> placed = new HashSet<>();

    /** @param flatness how much more a card minds standing above or below its place than beside it */
    private StarLayout(List<Node> group, List<Node> facts, double flatness) {
        this.group = group;
        this.facts = facts;
        this.flatness = flatness;
    }

    /** Tries several grids, and keeps the one that shows largest in a window of that shape and has short lines. */
    static Block best(List<Node> group, double aspect) {
        List<Node> facts = inChain(centres(group));
        double area = group.stream()
                .mapToDouble(node -> (node.face.height() + Pile.GAP) * (double) USUAL_PITCH)
                .sum();
        double columns = Math.sqrt(area * aspect) / USUAL_PITCH;
        int usualStride = Math.max(2, (int) Math.sqrt(area / facts.size()) / USUAL_PITCH);
        Block best = new Block(List.of(), 0, 0);
        double bestCost = Double.POSITIVE_INFINITY;
        for (int stride = usualStride; stride <= usualStride + 1; stride++) {
            int usualPerRow = (int) Math.min(facts.size(), columns / stride);
            for (int perRow = Math.max(Math.min(2, facts.size()), usualPerRow - 1);
                    perRow <= Math.min(facts.size(), usualPerRow + 2);
                    perRow++) {
                for (double flatness : FLATNESSES) {
                    StarLayout layout = new StarLayout(group, facts, flatness);
                    Block block = layout.arrange(perRow, stride, area / facts.size() / (stride * USUAL_PITCH));
                    double cost = block.room(aspect) + layout.meanLength();
                    if (cost < bestCost) {
                        best = block;
                        bestCost = cost;
                    }
                }
            }
        }
        return best;
    }

    /** The facts; failing those, the table with the most parents. */
    private static List<Node> centres(List<Node> group) {
        List<Node> facts = group.stream().filter(Node::isFact).toList();
        return facts.isEmpty()
                ? List.of(Collections.max(group, Comparator.comparingInt(node -> node.parents.size())))
                : facts;
    }

    /** Each fact is followed by the one that has most in common with it; a dimension that few use counts more. */
    private static List<Node> inChain(List<Node> facts) {
        Set<Node> left = new LinkedHashSet<>(facts);
        List<Node> chain = new ArrayList<>();
        Map<Node, Double> likeness = new HashMap<>();
        while (!left.isEmpty()) {
            Node next = Collections.max(left, Comparator.comparingDouble(node -> likeness.getOrDefault(node, 0.0)));
            left.remove(next);
            chain.add(next);
            likeness.replaceAll((node, value) -> value / 2);
            for (Node.Tie tie : next.parents) {
                List<Node.Tie> users = tie.other().children;
                users.forEach(user -> likeness.merge(user.other(), 1.0 / users.size(), Double::sum));
            }
        }
        return chain;
    }

    private Block arrange(int perRow, int stride, double rowHeight) {
        for (int i = 0; i < facts.size(); i++) {
            Node fact = facts.get(i);
            int row = i / perRow;
            // Rows run back and forth, so that neighbours in the chain stay neighbours.
            int column = stride * (row % 2 == 0 ? i % perRow : perRow - 1 - i % perRow);
            put(fact, column, pile(column).nearestFree(fact, row * rowHeight - fact.face.height() / 2.0));
        }
        Map<Node, Double> anchors = new HashMap<>();
        facts.forEach(fact -> anchors.put(fact, fact.top));
        List<Node> dimensions = facts.stream()
                .flatMap(fact -> fact.parents.stream().map(Node.Tie::other))
                .distinct()
                .sorted(Comparator.comparing((Node node) -> !isShared(node))
                        .thenComparing(node -> node.parents.isEmpty()))
                .toList();
        Set<Node> first = new HashSet<>(dimensions);
        dimensions.forEach(dimension -> placeWithParents(dimension, first));
        for (int i = 0; placed.size() < group.size(); i = (i + 1) % group.size()) {
            if (group.get(i).ties().anyMatch(tie -> placed.contains(tie.other()))) {
                placeWithParents(group.get(i), first);
            }
        }
        for (int i = 0; i < SETTLINGS; i++) {
            piles.values().forEach(pile -> settle(pile, anchors));
        }
        return toBlock();
    }

    private static boolean isShared(Node node) {
        return node.children.stream()
                        .map(Node.Tie::other)
                        .filter(Node::isFact)
                        .distinct()
                        .count()
                > 1;
    }

    /** Its sub-dimensions follow at once, before another dimension takes the place outside it. */
    private void placeWithParents(Node dimension, Set<Node> waiting) {
        Deque<Node> next = new ArrayDeque<>(List.of(dimension));
        while (!next.isEmpty()) {
            Node node = next.remove();
            if (!placed.contains(node)) {
                place(node);
                node.parents.stream()
                        .map(Node.Tie::other)
                        .filter(parent -> !waiting.contains(parent))
                        .forEach(next::add);
            }
        }
    }

    private void place(Node node) {
        List<Node> users = leads(node).stream().map(Node.Tie::other).toList();
        double wantedColumn =
                users.stream().mapToInt(user -> user.column).average().orElseThrow();
        double wantedTop = users.stream().mapToDouble(Node::middle).average().orElseThrow() - node.face.height() / 2.0;
        int outwards = users.size() == 1 && !facts.contains(users.get(0)) ? outwards(users.get(0)) : 0;
        List<Integer> siblingColumns = users.get(0).parents.stream()
                .map(Node.Tie::other)
                .filter(placed::contains)
                .map(sibling -> sibling.column)
                .toList();
        int bestColumn = 0;
        double bestTop = 0;
        double bestCost = Double.POSITIVE_INFINITY;
        for (int column = piles.firstKey() - 1, last = piles.lastKey() + 1; column <= last; column++) {
            double across = (column - wantedColumn) * USUAL_PITCH;
            if (across * across >= bestCost || across * outwards < 0) {
                continue;
            }
            int at = column;
            double top = piles.getOrDefault(column, new Pile()).nearestFree(node, wantedTop);
            double loops = users.stream().filter(user -> user.column == at).count() / (double) users.size();
            double crowd = Collections.frequency(siblingColumns, column) * CROWDING * CROWDING;
            double cost =
                    across * across + flatness * ((top - wantedTop) * (top - wantedTop) + loops * LOOP * LOOP + crowd);
            if (cost < bestCost) {
                bestColumn = column;
                bestTop = top;
                bestCost = cost;
            }
        }
        put(node, bestColumn, bestTop);
    }

    /** The ties that decide where a table stands: to its facts, or else to its other users, or else to its parents. */
    private List<Node.Tie> leads(Node node) {
        List<Node.Tie> users = node.children.stream()
                .filter(tie -> placed.contains(tie.other()))
                .toList();
        List<Node.Tie> ofFacts =
                users.stream().filter(tie -> tie.other().isFact()).toList();
        if (users.isEmpty()) {
            return node.parents.stream()
                    .filter(tie -> placed.contains(tie.other()))
                    .toList();
        }
        return ofFacts.isEmpty() ? users : ofFacts;
    }

    /** Which way is away from the dimension's users: 0 if it stands between them. */
    private int outwards(Node dimension) {
        int[] sides = leads(dimension).stream()
                .mapToInt(tie -> Integer.signum(dimension.column - tie.other().column))
                .distinct()
                .toArray();
        return sides.length == 1 ? sides[0] : 0;
    }

    private void put(Node node, int column, double top) {
        node.column = column;
        node.top = top;
        pile(column).add(node);
        placed.add(node);
    }

    private Pile pile(int column) {
        return piles.computeIfAbsent(column, unused -> new Pile());
    }

    /** Cards stand in the order of the rows that point at them, and level with those rows where there is room. */
    private void settle(Pile pile, Map<Node, Double> anchors) {
        Map<Node, Double> wanted = new HashMap<>();
        Map<Node, Double> ranks = new HashMap<>();
        for (Node node : pile.nodes()) {
            if (anchors.containsKey(node)) {
                wanted.put(node, anchors.get(node));
                ranks.put(node, node.middle());
            } else {
                List<Node.Tie> leads = leads(node);
                double level = leads.stream()
                        .mapToDouble(tie -> tie.other().top + tie.otherLevel())
                        .average()
                        .orElseThrow();
                boolean alone =
                        pile.nodes().size() == 1 || !leads.get(0).other().isFact();
                double besideMiddles = leads.stream()
                                .mapToDouble(tie -> tie.other().middle())
                                .average()
                                .orElseThrow()
                        - node.face.height() / 2.0;
                wanted.put(node, alone ? level - leads.get(0).ownLevel() : besideMiddles);
                ranks.put(
                        node,
                        leads.stream().anyMatch(tie -> tie.other().column == node.column) ? node.middle() : level);
            }
        }
        pile.settle(node -> wanted.getOrDefault(node, node.top), node -> ranks.getOrDefault(node, node.top));
    }

    private Block toBlock() {
        double top = group.stream().mapToDouble(node -> node.top).min().orElseThrow();
        List<Diagram.Card> cards = new ArrayList<>();
        int left = 0;
        int width = 0;
        int height = 0;
        for (Map.Entry<Integer, Pile> entry : piles.entrySet()) {
            List<Node> nodes = entry.getValue().nodes();
            for (Node node : nodes) {
                int y = (int) (node.top - top);
                cards.add(new Diagram.Card(node.table, left, y));
                width = Math.max(width, left + node.face.width());
                height = Math.max(height, y + node.face.height());
            }
            left = width + channelAfter(entry.getKey());
        }
        return new Block(cards, width, height);
    }

    /** Wider where more lines have to pass side by side. */
    private int channelAfter(int column) {
        long lines = Stream.of(piles.get(column), piles.get(column + 1))
                .filter(Objects::nonNull)
                .flatMap(pile -> pile.nodes().stream())
                .flatMap(node ->
                        node.parents.stream().filter(tie -> node.column <= column != tie.other().column <= column))
                .count();
        return (int) Math.min(MAX_CHANNEL, MIN_CHANNEL + lines * 7);
    }

    private double meanLength() {
        return group.stream()
                .flatMapToDouble(node -> node.parents.stream()
                        .mapToDouble(tie -> Math.abs(node.middle() - tie.other().middle())
                                + (node.column == tie.other().column
                                        ? LOOP
                                        : Math.abs(node.column - tie.other().column) * USUAL_PITCH)))
                .average()
                .orElse(0);
    }
}
