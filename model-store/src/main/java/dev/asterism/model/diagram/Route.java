package dev.asterism.model.diagram;

import java.util.ArrayList;
import java.util.List;

/** The corners of a right-angled line, from the child's side to the parent's. It begins and ends level. */
public record Route(List<Point> points, Box bounds) {
    /** How far a line runs straight from a card, to leave room for the crow's foot. */
    public static final int STUB = 20;

    /** Drops the points that are no corners. */
    static Route through(List<Point> points) {
        List<Point> corners = new ArrayList<>();
        Box bounds = Box.between(points.get(0), points.get(0));
        for (Point point : points) {
            int last = corners.size() - 1;
            if (last > 0 && inLine(corners.get(last - 1), corners.get(last), point)) {
                corners.set(last, point);
            } else if (last < 0 || !corners.get(last).equals(point)) {
                corners.add(point);
            }
            bounds = bounds.union(Box.between(point, point));
        }
        return new Route(List.copyOf(corners), bounds);
    }

    private static boolean inLine(Point a, Point b, Point c) {
        return (a.x() == b.x() && b.x() == c.x()) || (a.y() == b.y() && b.y() == c.y());
    }

    public int stretches() {
        return points.size() - 1;
    }

    public Box stretch(int index) {
        return Box.between(points.get(index), points.get(index + 1));
    }

    public boolean crosses(Box box) {
        if (bounds.overlaps(box)) {
            for (int i = 0; i < stretches(); i++) {
                if (stretch(i).overlaps(box)) {
                    return true;
                }
            }
        }
        return false;
    }
}
