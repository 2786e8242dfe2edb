package dev.asterism.desktop.canvas;

import dev.asterism.model.Column;
import dev.asterism.model.Id;
import dev.asterism.model.Table;
import dev.asterism.model.diagram.Box;
import dev.asterism.model.diagram.Face;
import dev.asterism.model.diagram.Linking;
import dev.asterism.model.diagram.Placed;
import dev.asterism.model.diagram.Point;
import dev.asterism.model.edit.Edit;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** Drags a new relation from a card's connector, or from one of its rows, to another card. */
final class Connect implements Gesture {
    private final Board board;
    private final Placed card;
    private final Table table;
    private final @Nullable Column column;
    private @Nullable Point2D pointer;
    private @Nullable Offer offer;

    Connect(Board board, Placed card, Face.@Nullable Row row) {
        this.board = board;
        this.card = card;
        table = board.model().table(card.table());
        column = row == null ? null : table.column(row.column());
    }

    @Override
    public void dragTo(Point2D at) {
        pointer = at;
        offer = board.cardAt(at)
                .filter(target -> !target.table().equals(table.id()))
                .map(target -> new Offer(target, linkTo(board.model().table(target.table())), at))
                .orElse(null);
    }

    private Edit linkTo(Table target) {
        return column == null
                ? Linking.ofCards(Id.random(), table, target)
                : Linking.ofColumn(Id.random(), table, column, target);
    }

    @Override
    public void finish() {
        if (offer != null) {
            board.host.apply(offer.edit());
        }
    }

    @Override
    public boolean marks(Placed other) {
        return offer != null && offer.target().table().equals(other.table());
    }

    @Override
    public void paint(Pen pen, Palette palette) {
        if (pointer != null) {
            Box box = card.box();
            int side = board.viewport.toDiagram(pointer).x() < box.center().x() ? box.x() : box.right();
            Point2D from = column == null
                    ? board.handleOf(card)
                    : board.viewport.toView(new Point(side, card.levelOf(column.id())));
            Offer.paintRubberLine(pen, palette, from, pointer);
        }
        if (offer != null) {
            offer.paint(pen, palette, board.viewport);
        }
    }
}
