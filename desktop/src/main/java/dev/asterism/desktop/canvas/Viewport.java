package dev.asterism.desktop.canvas;

import dev.asterism.model.diagram.Box;
import dev.asterism.model.diagram.Point;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Which part of a diagram the view shows. "View" coordinates are the canvas's own pixels. */
final class Viewport {
    private static final double MIN_ZOOM = 0.01;
    private static final double MAX_ZOOM = 3;
    private static final int MARGIN = 28;

    /** Where the diagram's origin is in the view. Whole pixels, so that nothing shimmers during a pan. */
    private double left;

    private double top;
    private double zoom = 1;
    private double width;
    private double height;
    private boolean fitted = true;

    double zoom() {
        return zoom;
    }

    double width() {
        return width;
    }

    double height() {
        return height;
    }

    /** Whether the user has left it as {@link #fit} set it; if so, it fits again when the view's size changes. */
    boolean isFitted() {
        return fitted;
    }

    void hold() {
        fitted = false;
    }

    void resize(double newWidth, double newHeight) {
        width = newWidth;
        height = newHeight;
    }

    double x(double diagramX) {
        return Math.rint(diagramX * zoom) + Math.rint(left);
    }

    double y(double diagramY) {
        return Math.rint(diagramY * zoom) + Math.rint(top);
    }

    Point2D toView(Point point) {
        return new Point2D(x(point.x()), y(point.y()));
    }

    Rectangle2D toView(Box box) {
        return new Rectangle2D(x(box.x()), y(box.y()), x(box.right()) - x(box.x()), y(box.bottom()) - y(box.y()));
    }

    Point toDiagram(Point2D point) {
        return new Point((int) Math.round((point.getX() - left) / zoom), (int) Math.round((point.getY() - top) / zoom));
    }

    /** So many of the view's pixels, as a length on the diagram. */
    int toDiagram(double pixels) {
        return (int) Math.ceil(pixels / zoom);
    }

    Box visible() {
        return Box.between(toDiagram(Point2D.ZERO), toDiagram(new Point2D(width, height)));
    }

    Point2D middle() {
        return new Point2D(width / 2, height / 2);
    }

    void panBy(double dx, double dy) {
        left += dx;
        top += dy;
        fitted = false;
    }

    /** What is under the pivot stays there. */
    void zoomTo(double wanted, Point2D pivot) {
        double before = zoom;
        zoom = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, wanted));
        panBy((pivot.getX() - left) * (1 - zoom / before), (pivot.getY() - top) * (1 - zoom / before));
    }

    void centreOn(Point point) {
        panBy(width / 2 - point.x() * zoom - left, height / 2 - point.y() * zoom - top);
    }

    void fit(Box box) {
        if (width > 2 * MARGIN && height > 2 * MARGIN) {
            double room = Math.min((width - 2 * MARGIN) / box.width(), (height - 2 * MARGIN) / box.height());
            zoom = Math.max(MIN_ZOOM, Math.min(1, room));
            centreOn(box.center());
        }
        fitted = true;
    }

    /** Scrolls no further than it must; a box that is wholly out of sight comes to the middle. */
    void reveal(Box box) {
        Box visible = visible();
        if (width == 0 || visible.union(box).equals(visible)) {
            return;
        } else if (!visible.overlaps(box)) {
            centreOn(box.center());
        }
        Rectangle2D shown = toView(box);
        panBy(shift(shown.getMinX(), shown.getMaxX(), width), shift(shown.getMinY(), shown.getMaxY(), height));
    }

    private static double shift(double from, double to, double room) {
        return Math.max(MARGIN - from, Math.min(0, room - MARGIN - to));
    }
}
