package dev.asterism.desktop.canvas;

import dev.asterism.model.*;
import dev.asterism.model.diagram.*;
import dev.asterism.model.edit.Edit;
import javafx.beans.property.*;
import javafx.geometry.*;
import javafx.scene.canvas.*;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import org.jspecify.annotations.Nullable;

/** One diagram, drawn on one canvas. */
public final class DiagramView extends Region {
    /** A table's id, as a string, dragged here from elsewhere in the window. */
    public static final DataFormat TABLE = new DataFormat("application/x-asterism-table");

    /** The window around the view. */
    public interface Host {
        void apply(Edit edit);

        void open(Id table);

        void create(TableRole role, int x, int y);

        void delete(Id table);
    }

    private final Canvas canvas = new Canvas();
    private final Drawing drawing = new Drawing();
    private final ObjectProperty<@Nullable Id> selectedTable = new SimpleObjectProperty<>();
    private final ReadOnlyDoubleWrapper zoom = new ReadOnlyDoubleWrapper(1);
    private final BooleanProperty dark = new SimpleBooleanProperty();
    private final ObjectProperty<Detail> detail = new SimpleObjectProperty<>(Detail.PHYSICAL_NAMES);
    private Point origin = new Point(0, 0);

    public DiagramView(Host host) {
        canvas.setManaged(false);
        getChildren().add(canvas);
        zoom.addListener(unused -> requestLayout());
        dark.addListener(unused -> requestLayout());
        setOnMouseClicked(event -> drawing.cards().stream()
                .filter(card -> cardOnScreen(card.table()).contains(event.getScreenX(), event.getScreenY()))
                .findFirst()
                .ifPresent(card -> {
                    selectedTable.set(card.table());
                    if (event.getClickCount() == 2) {
                        host.open(card.table());
                    }
                }));
    }

    public void show(Model model, Id diagram) {
        drawing.show(model, model.get(diagram, Diagram.class), detail.get());
        requestLayout();
    }

    public ObjectProperty<@Nullable Id> selectedTable() {
        return selectedTable;
    }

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
        zoom.set(zoom.get() * 1.25);
    }

    public void zoomOut() {
        zoom.set(zoom.get() / 1.25);
    }

    public void zoomToActualSize() {
        zoom.set(1);
    }

    public void fit() {
        drawing.bounds().ifPresent(this::scrollTo);
    }

    public void reveal(Id table) {
        drawing.card(table).map(Placed::box).ifPresent(this::scrollTo);
    }

    public Diagram.Card freeSpot(Id newTable) {
        return new Diagram.Card(newTable, drawing.bounds().map(Box::right).orElse(0) + 60, origin.y() + 40);
    }

    public Bounds cardOnScreen(Id table) {
        return localToScreen(inView(drawing.card(table).orElseThrow().box()));
    }

    public Point2D columnOnScreen(Id column) {
        Placed card = drawing.cards().stream()
                .filter(each -> each.face().levelOf(column) > Face.HEADER)
                .findFirst()
                .orElseThrow();
        Bounds bounds = cardOnScreen(card.table());
        return new Point2D(bounds.getCenterX(), bounds.getMinY() + card.face().levelOf(column) * zoom.get());
    }

    private void scrollTo(Box box) {
        origin = new Point(box.x() - 40, box.y() - 40);
        requestLayout();
    }

    private Bounds inView(Box box) {
        double scale = zoom.get();
        return new BoundingBox(
                (box.x() - origin.x()) * scale,
                (box.y() - origin.y()) * scale,
                box.width() * scale,
                box.height() * scale);
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, getWidth(), getHeight());
        g.setFont(Font.font("Noto Sans SC", 12 * zoom.get()));
        g.setFill(dark.get() ? Color.WHITE : Color.BLACK);
        g.setStroke(Color.GRAY);
        for (Placed card : drawing.cards()) {
            Bounds box = inView(card.box());
            g.strokeRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
            g.fillText(card.face().title(), box.getMinX() + 10, box.getMinY() + 20 * zoom.get());
            card.face()
                    .rows()
                    .forEach(row -> g.fillText(
                            row.name(),
                            box.getMinX() + 10,
                            box.getMinY() + card.face().levelOf(row.column()) * zoom.get()));
        }
    }
}
