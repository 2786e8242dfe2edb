package dev.asterism.desktop.canvas;

import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.diagram.Box;
import dev.asterism.model.diagram.Linking;
import dev.asterism.model.diagram.Placed;
import dev.asterism.model.diagram.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/**
 * Moves the selected cards, snapping the grabbed one to other cards' edges or else to the grid. A dimension dropped on a
 * fact goes back to its place, and is linked to the fact.
 */
final class Move implements Gesture {
    static final int GRID = 10;
    private static final double SNAP_PIXELS = 6;

    private final Board board;
    private final Placed grabbed;
    private final List<Placed> cards;
    private final Point start;
    private final List<Box> guides = new ArrayList<>();
    private Point shift = new Point(0, 0);
    private @Nullable Offer offer;

    Move(Board board, Placed grabbed, Point2D at) {
        this.board = board;
        this.grabbed = grabbed;
        cards = board.selectedCards();
        start = board.viewport.toDiagram(at);
    }

    static int onGrid(int position) {
        return Math.floorDiv(position + GRID / 2, GRID) * GRID;
    }

    @Override
    public void dragTo(Point2D at) {
        Point pointer = board.viewport.toDiagram(at);
        Box visible = board.viewport.visible();
        List<Placed> others = board.drawing.cards().stream()
                .filter(card -> card.box().overlaps(visible) && !board.selection.has(card.table()))
                .toList();
        offer = others.stream()
                .filter(card -> cards.size() == 1 && card.box().contains(pointer))
                .filter(card -> Linking.isDimensionAndFact(
                        grabbed.face().role(), card.face().role()))
                .findFirst()
                .map(fact -> new Offer(
                        fact,
                        Linking.ofCards(
                                Id.random(),
                                board.model().table(grabbed.table()),
                                board.model().table(fact.table())),
                        at))
                .orElse(null);
        guides.clear();
        Box from = grabbed.box();
        Point corner =
                snapped(new Point(from.x() + pointer.x() - start.x(), from.y() + pointer.y() - start.y()), others);
        // While the drop would link, the card waits at home, where it hides nothing of the fact.
        moveBy(offer == null ? new Point(corner.x() - from.x(), corner.y() - from.y()) : new Point(0, 0));
    }

    private Point snapped(Point wanted, List<Placed> others) {
        Optional<Point> column = alignedWith(wanted, others, Point::x);
        Optional<Point> row = alignedWith(wanted, others, Point::y);
        Point corner = new Point(
                column.map(Point::x).orElse(onGrid(wanted.x())),
                row.map(Point::y).orElse(onGrid(wanted.y())));
        column.ifPresent(other -> guides.add(Box.between(corner, other)));
        row.ifPresent(other -> guides.add(Box.between(corner, other)));
        return corner;
    }

    /** The nearest top left corner of a card that is almost level with the wanted one on that axis. */
    private Optional<Point> alignedWith(Point wanted, List<Placed> others, ToIntFunction<Point> axis) {
        int reach = Math.min(3 * GRID, board.viewport.toDiagram(SNAP_PIXELS));
        return others.stream()
                .map(card -> new Point(card.box().x(), card.box().y()))
                .filter(corner -> Math.abs(axis.applyAsInt(corner) - axis.applyAsInt(wanted)) <= reach)
                .min(Comparator.comparingInt(wanted::distanceTo));
    }

    private void moveBy(Point newShift) {
        if (!newShift.equals(shift)) {
            shift = newShift;
            board.drawing.move(moved());
        }
    }

    private List<Diagram.Card> moved() {
        return cards.stream().map(card -> card.movedBy(shift.x(), shift.y())).toList();
    }

    @Override
    public void finish() {
        if (offer != null) {
            board.host.apply(offer.edit());
        } else if (shift.x() != 0 || shift.y() != 0) {
            board.place(moved());
        }
    }

    @Override
    public void cancel() {
        moveBy(new Point(0, 0));
    }

    @Override
    public void paint(Pen pen, Palette palette) {
        if (offer != null) {
            Offer.paintRubberLine(pen, palette, board.viewport.toView(start), offer.pointer());
            offer.paint(pen, palette, board.viewport);
            return;
        }
        for (Box guide : guides) {
            Rectangle2D line = board.viewport.toView(guide);
            pen.fill(palette.guide, line.getMinX() - 1, line.getMinY() - 1, line.getWidth() + 1, line.getHeight() + 1);
        }
    }
}
