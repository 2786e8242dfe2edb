package dev.asterism.desktop.canvas;

import dev.asterism.model.diagram.Box;
import dev.asterism.model.diagram.Point;
import dev.asterism.model.diagram.Route;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;

/** Draws lines for one frame: a crow's foot at the many end, and a bar at the one end. */
record LinePainter(Pen pen, Viewport viewport) {
    private static final double FOOT_LENGTH = 11;
    private static final double FOOT_SPREAD = 5;
    private static final double BAR_DISTANCE = 8;

    void paint(Route route, Color colour, double thickness) {
        List<Point> points = route.points();
        double before = Math.floor(thickness / 2);
        for (int i = 0; i < route.stretches(); i++) {
            Box stretch = route.stretch(i);
            double left = Math.max(-thickness, viewport.x(stretch.x()));
            double top = Math.max(-thickness, viewport.y(stretch.y()));
            double right = Math.min(viewport.width() + thickness, viewport.x(stretch.right()));
            double bottom = Math.min(viewport.height() + thickness, viewport.y(stretch.bottom()));
            if (left <= right && top <= bottom) {
                pen.fill(colour, left - before, top - before, right - left + thickness, bottom - top + thickness);
            }
        }
        if (viewport.zoom() >= Board.ROWS_ZOOM && points.size() > 1) {
            paintFoot(points.get(0), points.get(1), colour, thickness);
            paintBar(points.get(points.size() - 1), points.get(points.size() - 2), colour, thickness);
        }
    }

    private void paintFoot(Point end, Point next, Color colour, double thickness) {
        if (viewport.visible().grown(Route.STUB).contains(end)) {
            Point2D heel = viewport.toView(end).add(0, thickness % 2 / 2);
            Point2D fork = heel.add(Integer.signum(next.x() - end.x()) * FOOT_LENGTH * viewport.zoom(), 0);
            double weight = Math.min(thickness, 1.5);
            pen.stroke(colour, weight, fork, heel.add(0, -FOOT_SPREAD * viewport.zoom()));
            pen.stroke(colour, weight, fork, heel.add(0, FOOT_SPREAD * viewport.zoom()));
        }
    }

    private void paintBar(Point end, Point next, Color colour, double thickness) {
        double x = viewport.x(end.x() + Integer.signum(next.x() - end.x()) * BAR_DISTANCE);
        double spread = Math.rint(FOOT_SPREAD * viewport.zoom());
        pen.fill(
                colour, x, viewport.y(end.y()) - spread - Math.floor(thickness / 2), thickness, 2 * spread + thickness);
    }
}
