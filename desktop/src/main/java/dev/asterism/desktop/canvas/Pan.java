package dev.asterism.desktop.canvas;

import javafx.geometry.Point2D;

/** Drags the ground itself. */
final class Pan implements Gesture {
    private final Viewport viewport;
    private Point2D last;

    Pan(Viewport viewport, Point2D start) {
        this.viewport = viewport;
        last = start;
    }

    @Override
    public void dragTo(Point2D at) {
        viewport.panBy(at.getX() - last.getX(), at.getY() - last.getY());
        last = at;
    }

    @Override
    public boolean scrollsAtEdges() {
        return false;
    }
}
