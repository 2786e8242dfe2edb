package dev.asterism.desktop.canvas;

import dev.asterism.model.diagram.Box;
import dev.asterism.model.diagram.Placed;
import dev.asterism.model.diagram.Point;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** The whole diagram in a corner, with a frame around the part in view. A press or a drag on it scrolls there. */
final class Minimap implements Gesture {
    private static final double WIDTH = 156;
    private static final double HEIGHT = 100;
    private static final double MARGIN = 14;
    private static final double PADDING = 5;

    private final Board board;
    private final Rectangle2D area;
    private final Point centre;
    private final double scale;

    private Minimap(Board board, Rectangle2D area, Box world) {
        this.board = board;
        this.area = area;
        centre = world.center();
        scale = Math.min((WIDTH - 2 * PADDING) / world.width(), (HEIGHT - 2 * PADDING) / world.height());
    }

    /** None where it would only be in the way: in a small view, or over a card when all cards are in view. */
    static Optional<Minimap> of(Board board) {
        Viewport viewport = board.viewport;
        if (board.gesture instanceof Minimap dragged) {
            return Optional.of(dragged);
        } else if (viewport.width() < 3 * WIDTH || viewport.height() < 2.5 * HEIGHT) {
            return Optional.empty();
        }
        Point2D corner = new Point2D(
                Math.floor(viewport.width() - MARGIN - WIDTH), Math.floor(viewport.height() - MARGIN - HEIGHT));
        Box covered = Box.between(viewport.toDiagram(corner), viewport.toDiagram(corner.add(WIDTH, HEIGHT)));
        Box visible = viewport.visible();
        return board.drawing
                .bounds()
                .map(visible::union)
                .filter(world -> !world.equals(visible)
                        || board.drawing.cards().stream()
                                .noneMatch(card -> card.box().overlaps(covered)))
                .map(world -> new Minimap(board, new Rectangle2D(corner.getX(), corner.getY(), WIDTH, HEIGHT), world));
    }

    boolean contains(Point2D at) {
        return area.contains(at);
    }

    @Override
    public void dragTo(Point2D at) {
        double x = Math.max(0, Math.min(WIDTH, at.getX() - area.getMinX())) - WIDTH / 2;
        double y = Math.max(0, Math.min(HEIGHT, at.getY() - area.getMinY())) - HEIGHT / 2;
        board.viewport.centreOn(new Point(centre.x() + (int) (x / scale), centre.y() + (int) (y / scale)));
    }

    @Override
    public boolean scrollsAtEdges() {
        return false;
    }

    void paintMap(Pen pen, Palette palette) {
        pen.rounded(palette.border, area, 1, 6);
        pen.rounded(palette.card, area, 0, 6);
        for (Placed card : board.drawing.cards()) {
            Palette.Tint tint = palette.of(card.face().role());
            pen.fill(board.selection.has(card.table()) ? tint.strong() : tint.block(), shrunk(card.box()));
        }
        pen.frame(palette.accent, shrunk(board.viewport.visible()), 1);
    }

    private Rectangle2D shrunk(Box box) {
        double left = within(box.x() - centre.x(), WIDTH);
        double top = within(box.y() - centre.y(), HEIGHT);
        double width = within(box.right() - centre.x(), WIDTH) - left;
        double height = within(box.bottom() - centre.y(), HEIGHT) - top;
        return new Rectangle2D(area.getMinX() + left, area.getMinY() + top, Math.max(1, width), Math.max(1, height));
    }

    private double within(int fromCentre, double size) {
        return Math.max(2, Math.min(size - 2, Math.rint(size / 2 + fromCentre * scale)));
    }
}
