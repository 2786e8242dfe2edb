package dev.asterism.desktop.canvas;

import dev.asterism.model.Id;
import dev.asterism.model.diagram.Face;
import dev.asterism.model.diagram.Placed;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.input.ZoomEvent;
import org.jspecify.annotations.Nullable;

/** Turns the mouse and the keyboard into gestures, selections and edits. */
final class Controls {
    /** A hand shakes this far during a click. */
    private static final double DRAG_THRESHOLD = 4;

    private static final double ZOOM_PER_PIXEL = 1.004;
    private static final double SCROLL_STEP = 60;
    private static final double EDGE_SCROLL = 20;

    private final DiagramView view;
    private final Board board;
    private final Runnable repaint;
    private Point2D pressedAt = Point2D.ZERO;
    private boolean dragging;
    private boolean spaceDown;

    Controls(DiagramView view, Board board, Runnable repaint) {
        this.view = view;
        this.board = board;
        this.repaint = repaint;
    }

    void install() {
        Menus menus = new Menus(view, board, repaint);
        on(MouseEvent.MOUSE_PRESSED, event -> {
            menus.hide();
            press(event);
        });
        on(MouseEvent.MOUSE_DRAGGED, this::drag);
        on(MouseEvent.MOUSE_RELEASED, this::release);
        on(MouseEvent.MOUSE_MOVED, event -> hover(pointOf(event)));
        on(MouseEvent.MOUSE_EXITED, event -> board.pointer = null);
        on(ScrollEvent.SCROLL, this::scroll);
        on(ZoomEvent.ZOOM, event -> zoomBy(event.getZoomFactor(), new Point2D(event.getX(), event.getY())));
        on(KeyEvent.KEY_PRESSED, event -> {
            if (event.isShortcutDown() ? shortcut(event.getCode()) : key(event)) {
                event.consume();
            }
        });
        on(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.SPACE) {
                holdSpace(false);
            }
        });
        on(ContextMenuEvent.CONTEXT_MENU_REQUESTED, menus::show);
        on(
                DragEvent.DRAG_OVER,
                event -> draggedTable(event).ifPresent(table -> event.acceptTransferModes(TransferMode.ANY)));
        on(DragEvent.DRAG_DROPPED, this::drop);
        view.focusedProperty().addListener((property, old, focused) -> holdSpace(false));
    }

    private <T extends Event> void on(EventType<T> type, Consumer<T> handler) {
        view.addEventHandler(type, event -> {
            if (board.isShowing()) {
                handler.accept(event);
                repaint.run();
            }
        });
    }

    private static Point2D pointOf(MouseEvent event) {
        return new Point2D(event.getX(), event.getY());
    }

    private void press(MouseEvent event) {
        view.requestFocus();
        cancel();
        board.viewport.hold();
        pressedAt = pointOf(event);
        boolean primary = event.getButton() == MouseButton.PRIMARY && !event.isPopupTrigger();
        if (event.getButton() == MouseButton.MIDDLE || (primary && spaceDown)) {
            board.gesture = new Pan(board.viewport, pressedAt);
            view.setCursor(Cursor.CLOSED_HAND);
        } else if (primary) {
            board.gesture = begin(pressedAt, isAdding(event));
        }
    }

    private static boolean isAdding(MouseEvent event) {
        return event.isShortcutDown() || event.isShiftDown();
    }

    private @Nullable Gesture begin(Point2D at, boolean adding) {
        Optional<Minimap> minimap = Minimap.of(board).filter(map -> map.contains(at));
        if (minimap.isPresent()) {
            minimap.get().dragTo(at);
            return minimap.get();
        }
        Optional<Placed> card = board.cardAt(at);
        if (card.isPresent()) {
            return grab(card.get(), at, adding);
        }
        Optional<Placed> handle = board.handleAt(at);
        if (handle.isPresent()) {
            return new Connect(board, handle.get(), null);
        } else if (!adding) {
            board.lineAt(at).ifPresentOrElse(board.selection::set, () -> board.selection.set(List.of()));
        }
        return new RubberBand(board, at);
    }

    private @Nullable Gesture grab(Placed card, Point2D at, boolean adding) {
        if (adding) {
            board.selection.toggle(card.table());
        } else if (!board.selection.has(card.table())) {
            board.selection.set(List.of(card.table()));
        }
        if (!board.selection.has(card.table())) {
            return null;
        }
        Optional<Face.Row> row = board.rowAt(card, at);
        return row.isPresent() && board.selectedCards().size() == 1
                ? new Connect(board, card, row.get())
                : new Move(board, card, at);
    }

    private void drag(MouseEvent event) {
        Point2D at = pointOf(event);
        Gesture gesture = board.gesture;
        dragging |= at.distance(pressedAt) > DRAG_THRESHOLD;
        if (gesture != null && dragging) {
            if (gesture.scrollsAtEdges()) {
                board.viewport.panBy(beyond(at.getX(), view.getWidth()), beyond(at.getY(), view.getHeight()));
            }
            gesture.dragTo(at);
        }
    }

    private static double beyond(double position, double size) {
        return Math.max(-EDGE_SCROLL, Math.min(EDGE_SCROLL, Math.max(0, Math.min(size, position)) - position));
    }

    private void release(MouseEvent event) {
        Gesture gesture = board.gesture;
        board.gesture = null;
        if (gesture != null && dragging) {
            gesture.finish();
        } else if ((gesture instanceof Move || gesture instanceof Connect) && !isAdding(event)) {
            board.cardAt(pressedAt).map(Placed::table).ifPresent(table -> {
                board.selection.set(List.of(table));
                if (event.getClickCount() == 2) {
                    board.host.open(table);
                }
            });
        }
        hover(pointOf(event));
    }

    private void cancel() {
        if (board.gesture != null) {
            board.gesture.cancel();
        }
        board.gesture = null;
        dragging = false;
    }

    private void hover(Point2D at) {
        board.pointer = at;
        view.setCursor(spaceDown ? Cursor.OPEN_HAND : cursorAt(at));
    }

    private Cursor cursorAt(Point2D at) {
        return board.cardAt(at)
                .map(card -> board.rowAt(card, at).isPresent() ? Cursor.DEFAULT : Cursor.MOVE)
                .or(() -> board.handleAt(at).map(card -> Cursor.CROSSHAIR))
                .or(() -> board.lineAt(at).map(line -> Cursor.HAND))
                .orElse(Cursor.DEFAULT);
    }

    private void holdSpace(boolean down) {
        if (spaceDown != down) {
            spaceDown = down;
            view.setCursor(down ? Cursor.OPEN_HAND : Cursor.DEFAULT);
        }
    }

    private void scroll(ScrollEvent event) {
        if (event.isShortcutDown()) {
            zoomBy(Math.pow(ZOOM_PER_PIXEL, event.getDeltaY()), new Point2D(event.getX(), event.getY()));
        } else if (event.isShiftDown()) {
            // Some platforms have turned the wheel sideways already, and some have not.
            board.viewport.panBy(event.getDeltaX() + event.getDeltaY(), 0);
        } else {
            board.viewport.panBy(event.getDeltaX(), event.getDeltaY());
        }
        event.consume();
    }

    private void zoomBy(double factor, Point2D pivot) {
        board.viewport.zoomTo(board.viewport.zoom() * factor, pivot);
    }

    private boolean shortcut(KeyCode code) {
        switch (code) {
            case A -> board.selectAll();
            case DIGIT0, NUMPAD0 -> view.fit();
            case EQUALS, PLUS, ADD -> view.zoomIn();
            case MINUS, SUBTRACT -> view.zoomOut();
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean key(KeyEvent event) {
        if (board.gesture != null) {
            if (event.getCode() == KeyCode.ESCAPE) {
                cancel();
            }
            return true;
        }
        int step = event.isShiftDown() ? 1 : Move.GRID;
        switch (event.getCode()) {
            case SPACE -> holdSpace(true);
            case ESCAPE -> board.selection.set(List.of());
            case ENTER -> Optional.ofNullable(board.selection.lead().get()).ifPresent(board.host::open);
            case DELETE, BACK_SPACE -> board.removeSelected();
            case LEFT -> nudge(-step, 0);
            case RIGHT -> nudge(step, 0);
            case UP -> nudge(0, -step);
            case DOWN -> nudge(0, step);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** With no card selected, the arrow keys scroll. */
    private void nudge(int dx, int dy) {
        List<Placed> cards = board.selectedCards();
        if (cards.isEmpty()) {
            board.viewport.panBy(-Integer.signum(dx) * SCROLL_STEP, -Integer.signum(dy) * SCROLL_STEP);
        } else {
            board.place(cards.stream().map(card -> card.movedBy(dx, dy)).toList());
        }
    }

    private static Optional<Id> draggedTable(DragEvent event) {
        return event.getDragboard().getContent(DiagramView.TABLE) instanceof String id
                ? Optional.of(new Id(id))
                : Optional.empty();
    }

    private void drop(DragEvent event) {
        draggedTable(event).ifPresent(table -> {
            board.drop(table, new Point2D(event.getX(), event.getY()));
            view.requestFocus();
            event.setDropCompleted(true);
            event.consume();
        });
    }
}
