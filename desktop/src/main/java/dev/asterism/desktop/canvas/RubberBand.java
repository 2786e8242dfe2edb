package dev.asterism.desktop.canvas;

import dev.asterism.model.Id;
import dev.asterism.model.diagram.Box;
import dev.asterism.model.diagram.Placed;
import dev.asterism.model.diagram.Point;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Adds every card that it touches to the selection. */
final class RubberBand implements Gesture {
    private final Board board;
    private final Point start;
    private Box band;

    RubberBand(Board board, Point2D at) {
        this.board = board;
        start = board.viewport.toDiagram(at);
        band = Box.between(start, start);
    }

    @Override
    public void dragTo(Point2D at) {
        band = Box.between(start, board.viewport.toDiagram(at));
    }

    @Override
    public void finish() {
        Stream<Id> touched = board.drawing.cards().stream().filter(this::marks).map(Placed::table);
        board.selection.set(Stream.concat(board.selection.tables().stream(), touched)
                .distinct()
                .toList());
    }

    @Override
    public boolean marks(Placed card) {
        return card.box().overlaps(band);
    }

    @Override
    public void paint(Pen pen, Palette palette) {
        Rectangle2D area = board.viewport.toView(band);
        pen.fill(palette.wash, area);
        pen.frame(palette.accent, area, 1);
    }
}
