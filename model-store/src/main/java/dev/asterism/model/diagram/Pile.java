package dev.asterism.model.diagram;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** The cards of one column of a layout, from top to bottom, with a gap between each two. */
final class Pile {
    static final int GAP = 50;

    private final List<Node> nodes = new ArrayList<>();

    List<Node> nodes() {
        return nodes;
    }

    void add(Node node) {
        nodes.add(node);
        nodes.sort(Comparator.comparingDouble(each -> each.top));
    }

    /** The free place for the node's top that is nearest to the wanted one. */
    double nearestFree(Node node, double wanted) {
        double best = Double.POSITIVE_INFINITY;
        double from = Double.NEGATIVE_INFINITY;
        for (int i = 0; i <= nodes.size(); i++) {
            double to = i < nodes.size() ? nodes.get(i).top - pitch(node) : Double.POSITIVE_INFINITY;
            double top = Math.max(from, Math.min(to, wanted));
            if (from <= to && Math.abs(top - wanted) < Math.abs(best - wanted)) {
                best = top;
            }
            from = i < nodes.size() ? nodes.get(i).top + pitch(nodes.get(i)) : from;
        }
        return best;
    }

    /** Orders the cards as they want to stand, and moves each as near to its wish as the others allow. */
    void settle(Function<Node, Double> wantedTop, Function<Node, Double> rank) {
        nodes.sort(Comparator.comparing(rank));
        // Cards that would collide form a run, which stands at the mean of its cards' wishes.
        Deque<Run> runs = new ArrayDeque<>();
        for (Node node : nodes) {
            Run run = new Run(1, wantedTop.apply(node), pitch(node));
            while (!runs.isEmpty() && runs.getLast().top() + runs.getLast().height() > run.top()) {
                run = runs.removeLast().followedBy(run);
            }
            runs.addLast(run);
        }
        Iterator<Node> each = nodes.iterator();
        for (Run run : runs) {
            double top = Math.floor(run.top());
            for (int i = 0; i < run.count(); i++) {
                Node node = each.next();
                node.top = top;
                top += pitch(node);
            }
        }
    }

    private static int pitch(Node node) {
        return node.face.height() + GAP;
    }

    private record Run(int count, double top, int height) {
        Run followedBy(Run next) {
            int both = count + next.count;
            return new Run(both, (count * top + next.count * (next.top - height)) / both, height + next.height);
        }
    }
}
