package dev.asterism.model.diagram;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A best-first search for one line's way around the cards. It needs no grid: a step runs straight until it is level
 * with a goal, meets a card, or reaches the corner of the card that it is following.
 */
final class WaySearch {
    private static final int BEND = 60;
    private static final int LONGEST_STEP = 1500;
    private static final int MOST_STEPS = 4000;
    /** Above 1, a long way is found after far fewer steps, and is only a little longer than the best. */
    private static final double HASTE = 1.3;

    private enum Heading {
        LEFT(-1, 0),
        RIGHT(1, 0),
        UP(0, -1),
        DOWN(0, 1);

        final int dx;
        final int dy;

        Heading(int dx, int dy) {
            this.dx = dx;
            this.dy = dy;
        }

        /** Grows in this direction. */
        int along(Point point) {
            return dx * point.x() + dy * point.y();
        }

        int nearEdge(Box box) {
            return Math.min(along(new Point(box.x(), box.y())), along(new Point(box.right(), box.bottom())));
        }

        int farEdge(Box box) {
            return nearEdge(box) + (dx == 0 ? box.height() : box.width());
        }

        Point step(Point from, int length) {
            return new Point(from.x() + dx * length, from.y() + dy * length);
        }

        boolean opposes(Heading other) {
            return dx == -other.dx && dy == -other.dy;
        }
    }

    private record Pose(Point at, Heading heading) {}

    /** @param at where the line leaves its stub, which it must run through to reach {@code side} */
    private record Port(Point side, Point at, Heading outward) {}

    private record Step(Pose pose, @Nullable Step before, int cost, int estimate, int order, boolean arrived) {}

    private final Obstacles obstacles;
    private final int clearance;
    private final List<Port> starts;
    private final List<Port> goals;
    private final PriorityQueue<Step> open =
            new PriorityQueue<>(Comparator.comparingInt(Step::estimate).thenComparingInt(Step::order));
    private int queued;

    private WaySearch(Obstacles obstacles, Line line, int clearance) {
        this.obstacles = obstacles;
        this.clearance = clearance;
        starts = ports(line.child());
        goals = ports(line.parent());
    }

    /** Empty if no way keeps that far from every card. */
    static Optional<Route> find(Obstacles obstacles, Line line, int clearance) {
        return new WaySearch(obstacles, line, clearance).run();
    }

    private List<Port> ports(Line.End end) {
        return Stream.of(Heading.LEFT, Heading.RIGHT)
                .map(outward -> new Port(end.side(outward.dx), outward.step(end.side(outward.dx), clearance), outward))
                .filter(port ->
                        obstacles.isFree(Box.between(port.at(), port.at()).grown(clearance)))
                .toList();
    }

    private Optional<Route> run() {
        if (goals.isEmpty()) {
            return Optional.empty();
        }
        for (Port start : starts) {
            Step side = new Step(new Pose(start.side(), start.outward()), null, 0, 0, 0, false);
            queue(side, start.at(), start.outward(), false);
        }
        Set<Pose> seen = new HashSet<>();
        while (!open.isEmpty() && seen.size() < MOST_STEPS) {
            Step step = open.remove();
            if (step.arrived()) {
                return Optional.of(routeTo(step));
            } else if (seen.add(step.pose())) {
                expand(step);
            }
        }
        return Optional.empty();
    }

    private void expand(Step step) {
        Point at = step.pose().at();
        for (Port goal : goals) {
            if (goal.at().equals(at)) {
                queue(step, goal.side(), goal.outward() == Heading.LEFT ? Heading.RIGHT : Heading.LEFT, true);
            }
        }
        List<Box> touched = obstacles.overlapping(Box.between(at, at).grown(clearance + 1));
        for (Heading heading : Heading.values()) {
            int length = heading.opposes(step.pose().heading()) ? 0 : stepLength(at, heading, touched);
            if (length > 0) {
                queue(step, heading.step(at, length), heading, false);
            }
        }
    }

    private int stepLength(Point at, Heading heading, List<Box> touched) {
        int here = heading.along(at);
        int length = 0;
        for (Port goal : goals) {
            length = nearest(length, heading.along(goal.at()) - here);
        }
        for (Box box : touched) {
            length = nearest(length, heading.farEdge(box) + clearance - here);
        }
        length = Math.min(length, LONGEST_STEP);
        if (length > 0) {
            for (Box box : obstacles.overlapping(
                    Box.between(at, heading.step(at, length)).grown(clearance))) {
                length = Math.min(length, heading.nearEdge(box) - clearance - here);
            }
        }
        return length;
    }

    /** The shorter of two lengths, where one that is not positive stands for none. */
    private static int nearest(int length, int other) {
        return other > 0 && (length == 0 || other < length) ? other : length;
    }

    private void queue(Step before, Point to, Heading heading, boolean arrived) {
        int cost = before.cost()
                + before.pose().at().distanceTo(to)
                + (heading == before.pose().heading() ? 0 : BEND);
        int rest = Integer.MAX_VALUE;
        for (Port goal : goals) {
            rest = Math.min(rest, arrived ? 0 : to.distanceTo(goal.at()));
        }
        open.add(new Step(new Pose(to, heading), before, cost, cost + (int) (rest * HASTE), queued++, arrived));
    }

    private static Route routeTo(Step last) {
        List<Point> points = new ArrayList<>();
        for (Step step = last; step != null; step = step.before()) {
            points.add(step.pose().at());
        }
        Collections.reverse(points);
        return Route.through(points);
    }
}
