package dev.asterism.model.diagram;

import dev.asterism.model.Relation;
import java.util.List;

/** A relation between two cards, before a way is found for it. A composite key is drawn from its first column. */
public record Line(Relation relation, End child, End parent) {
    /** Either side of the box, at that height. */
    public record End(Box box, int y) {
        Point side(int direction) {
            return new Point(direction < 0 ? box.x() : box.right(), y);
        }
    }

    static Line between(Relation relation, Placed child, Placed parent) {
        End from = new End(child.box(), child.box().y() + child.face().exitOf(relation));
        End to = new End(parent.box(), parent.box().y() + parent.face().entryOf(relation));
        return new Line(relation, from, from.equals(to) ? new End(to.box(), to.y() - Face.ROW * 3 / 4) : to);
    }

    /** Holds both cards, and so all of the line but its detours. */
    public Box span() {
        return child.box().union(parent.box());
    }

    /** The plainest right-angled way, whatever stands in it. */
    public Route direct() {
        int gapAfter = parent.box().x() - child.box().right();
        int gapBefore = child.box().x() - parent.box().right();
        int direction = gapAfter >= gapBefore ? 1 : -1;
        Point from = child.side(direction);
        boolean apart = Math.max(gapAfter, gapBefore) >= Route.STUB;
        Point to = parent.side(apart ? -direction : direction);
        int lane = apart
                ? (from.x() + to.x()) / 2
                : direction * (Math.max(direction * from.x(), direction * to.x()) + Route.STUB);
        return Route.through(List.of(from, new Point(lane, from.y()), new Point(lane, to.y()), to));
    }
}
