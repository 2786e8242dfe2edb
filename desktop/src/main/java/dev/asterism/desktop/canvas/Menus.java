package dev.asterism.desktop.canvas;

import dev.asterism.model.Id;
import dev.asterism.model.TableRole;
import dev.asterism.model.diagram.Line;
import dev.asterism.model.diagram.Placed;
import dev.asterism.model.diagram.Point;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;

/** The context menus of a card, a line and the ground. */
final class Menus {
    private static final Messages TEXT = Messages.of(Menus.class);

    private final ContextMenu menu = new ContextMenu();
    private final DiagramView view;
    private final Board board;
    private final Runnable repaint;

    Menus(DiagramView view, Board board, Runnable repaint) {
        this.view = view;
        this.board = board;
        this.repaint = repaint;
    }

    /** The keyboard's menu key asks about the selection, and the mouse about what it points at. */
    void show(ContextMenuEvent event) {
        boolean keyboard = event.isKeyboardTrigger();
        Point2D at = keyboard ? board.viewport.middle() : new Point2D(event.getX(), event.getY());
        Optional<Placed> card = keyboard ? board.selectedCards().stream().findFirst() : board.cardAt(at);
        Optional<Line> line = keyboard ? board.selectedLine() : board.lineAt(at);
        menu.getItems()
                .setAll(card.map(this::ofCard).or(() -> line.map(this::ofLine)).orElseGet(() -> ofGround(at)));
        Point2D onScreen = view.localToScreen(at);
        menu.show(view, onScreen.getX(), onScreen.getY());
        event.consume();
    }

    void hide() {
        menu.hide();
    }

    private List<MenuItem> ofCard(Placed card) {
        Id table = card.table();
        if (!board.selection.has(table)) {
            board.selection.set(List.of(table));
        }
        int count = board.selectedCards().size();
        if (count > 1) {
            return List.of(item(TEXT.get("menu.removeAll", count), board::removeSelected));
        }
        return List.of(
                item(TEXT.get("menu.open"), () -> board.host.open(table)),
                item(TEXT.get("menu.remove"), board::removeSelected),
                new SeparatorMenuItem(),
                item(TEXT.get("menu.delete"), () -> board.host.delete(table)));
    }

    private List<MenuItem> ofLine(Line line) {
        board.selection.set(line);
        return List.of(item(TEXT.get("menu.unlink"), board::removeSelected));
    }

    private List<MenuItem> ofGround(Point2D at) {
        Point point = board.viewport.toDiagram(at);
        int x = Move.onGrid(point.x());
        int y = Move.onGrid(point.y());
        List<MenuItem> items = new ArrayList<>(List.of(
                item(TEXT.get("menu.fact"), () -> board.host.create(TableRole.FACT, x, y)),
                item(TEXT.get("menu.dimension"), () -> board.host.create(TableRole.DIMENSION, x, y))));
        if (!board.drawing.cards().isEmpty()) {
            items.addAll(List.of(
                    new SeparatorMenuItem(),
                    item(TEXT.get("menu.selectAll"), board::selectAll),
                    item(TEXT.get("menu.arrange"), board::arrange),
                    item(TEXT.get("menu.fit"), board::fit)));
        }
        return items;
    }

    private MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setOnAction(event -> {
            action.run();
            repaint.run();
        });
        return item;
    }
}
