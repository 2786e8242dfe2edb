package dev.asterism.model.diagram;

/** A place on a diagram, in pixels at 100%. */
public record Point(int x, int y) {
    /** Along the axes, as a line runs. */
    public int distanceTo(Point other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }
}
