package dev.asterism.desktop.canvas;

import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.TableRole;
import dev.asterism.model.diagram.Detail;
import dev.asterism.model.diagram.Placed;
import dev.asterism.model.diagram.Point;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.text.Messages;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** One diagram, drawn on one canvas. It changes nothing itself: it hands edits to its host, and shows what comes back. */
public final class DiagramView extends Region {
    /** A table's id, as a string, dragged here from elsewhere in the window. */
    public static final DataFormat TABLE = new DataFormat("application/x-asterism-table");

    private static final Messages TEXT = Messages.of(DiagramView.class);
    private static final double ZOOM_STEP = 1.25;

    /** The window around the view. */
    public interface Host {
        /** Tells the user of a refusal, and calls {@link #show} afterwards either way. */
        void apply(Edit edit);

        /** The user wants to edit the table. */
        void open(Id table);

        /** The user wants a new table, with its card's top left corner there. */
        void create(TableRole role, int x, int y);

        /** The user wants the table deleted from the model. */
        void delete(Id table);
    }

    private final Canvas canvas = new Canvas();
    private final Pen pen = new Pen(canvas.getGraphicsContext2D());
    private final Board board;
    private final ReadOnlyDoubleWrapper zoom = new ReadOnlyDoubleWrapper(1);
    private final BooleanProperty dark = new SimpleBooleanProperty();
    private final ObjectProperty<Detail> detail = new SimpleObjectProperty<>(Detail.PHYSICAL_NAMES);

    /** Runs only while a frame is owed, so that many changes between two pulses cost one frame. */
    private final AnimationTimer frames = new AnimationTimer() {
        @Override
        public void handle(long now) {
            paint();
        }
    };

    public DiagramView(Host host) {
        board = new Board(host);
        canvas.setManaged(false);
        getChildren().add(canvas);
        setMinSize(0, 0);
        setPrefSize(800, 500);
        setFocusTraversable(true);
        setAccessibleText(TEXT.get("view"));
        new Controls(this, board, this::repaint).install();
        dark.addListener((property, old, value) -> repaint());
        selectedTable().addListener((property, old, value) -> repaint());
        detail.addListener((property, old, value) -> {
            board.show(value);
            repaint();
        });
    }

    /** Call it after every edit. Each diagram keeps its own viewport, and is fitted when it is first shown. */
    public void show(Model model, Id diagram) {
        board.show(model, model.get(diagram, Diagram.class), detail.get());
        repaint();
    }

    /** Of several selected tables, the one picked last. It may be set to a table that is not on the diagram. */
    public ObjectProperty<@Nullable Id> selectedTable() {
        return board.selection.lead();
    }

    /** 1 is actual size. */
    public ReadOnlyDoubleProperty zoom() {
        return zoom.getReadOnlyProperty();
    }

    public BooleanProperty dark() {
        return dark;
    }

    public ObjectProperty<Detail> detail() {
        return detail;
    }

    public void zoomIn() {
        zoomTo(zoom.get() * ZOOM_STEP);
    }

    public void zoomOut() {
        zoomTo(zoom.get() / ZOOM_STEP);
    }

    public void zoomToActualSize() {
        zoomTo(1);
    }

    /** Shows every card, at no more than actual size. */
    public void fit() {
        board.fit();
        repaint();
    }

    /** Hands the host an edit that arranges the diagram for this view's proportions, and fits the result. */
    public void arrange() {
        board.arrange();
        repaint();
    }

    /** Scrolls the table's card into view, if the diagram has one. */
    public void reveal(Id table) {
        board.drawing.card(table).ifPresent(card -> board.viewport.reveal(card.box()));
        repaint();
    }

    /** Overlaps nothing, and is in view if the view has room. */
    public Diagram.Card freeSpot(Id newTable) {
        Point spot = board.drawing.freeSpot(board.viewport.visible());
        return new Diagram.Card(newTable, spot.x(), spot.y());
    }

    /** A card is moved by its header, at the top; a drag from one of its rows makes a relation. */
    public Bounds cardOnScreen(Id table) {
        Rectangle2D area =
                board.viewport.toView(board.drawing.card(table).orElseThrow().box());
        return localToScreen(new BoundingBox(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight()));
    }

    /** The middle of the column's row, or of its card's header if the row is not shown. */
    public Point2D columnOnScreen(Id column) {
        Placed card = board.drawing.card(board.model().owner(column).id()).orElseThrow();
        return localToScreen(board.viewport.toView(new Point(card.box().center().x(), card.levelOf(column))));
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            board.resize(getWidth(), getHeight());
            repaint();
            paint();
        }
    }

    private void zoomTo(double wanted) {
        board.viewport.zoomTo(wanted, board.viewport.middle());
        repaint();
    }

    private void repaint() {
        zoom.set(board.viewport.zoom());
        frames.start();
    }

    private void paint() {
        if (new Painter(pen, dark.get() ? Palette.DARK : Palette.LIGHT, board).paint()) {
            frames.stop();
        }
    }
}
