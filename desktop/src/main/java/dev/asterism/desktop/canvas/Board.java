package dev.asterism.desktop.canvas;

import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.diagram.Box;
import dev.asterism.model.diagram.Detail;
import dev.asterism.model.diagram.Drawing;
import dev.asterism.model.diagram.Face;
import dev.asterism.model.diagram.Line;
import dev.asterism.model.diagram.Linking;
import dev.asterism.model.diagram.Placed;
import dev.asterism.model.diagram.Point;
import dev.asterism.model.edit.DiagramEdits;
import dev.asterism.model.edit.RelationEdits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** What the view shows and what the user is doing to it: the state that gestures change and painters read. */
final class Board {
    /** Below this zoom a card's rows are too small to read, and are neither drawn nor dragged. */
    static final double ROWS_ZOOM = 0.45;

    private static final double HANDLE_OFFSET = 13;
    private static final double HANDLE_REACH = 13;
    private static final double LINE_REACH = 5;

    final DiagramView.Host host;
    final Selection selection = new Selection();
    final Drawing drawing = new Drawing();
    Viewport viewport = new Viewport();

    @Nullable
    Gesture gesture;
    /** Where the pointer is while it is over the view. */
    @Nullable
    Point2D pointer;

    private final Map<Id, Viewport> viewports = new HashMap<>();
    private @Nullable Model model;
    private @Nullable Diagram diagram;
    private Detail detail = Detail.PHYSICAL_NAMES;
    private boolean fitNextShow;

    Board(DiagramView.Host host) {
        this.host = host;
    }

    void show(Model newModel, Diagram newDiagram, Detail newDetail) {
        boolean switched = diagram == null || !diagram.id().equals(newDiagram.id());
        model = newModel;
        diagram = newDiagram;
        detail = newDetail;
        drawing.show(newModel, newDiagram, newDetail);
        if (selection.dropDeleted(newModel) || switched) {
            gesture = null;
        }
        if (switched) {
            Viewport before = viewport;
            viewport = viewports.computeIfAbsent(newDiagram.id(), unused -> new Viewport());
            resize(before.width(), before.height());
        } else if (fitNextShow && viewport.isFitted()) {
            fit();
        }
        fitNextShow = false;
    }

    void show(Detail newDetail) {
        if (isShowing()) {
            show(model(), diagram(), newDetail);
        }
    }

    boolean isShowing() {
        return diagram != null;
    }

    Model model() {
        return Objects.requireNonNull(model);
    }

    Diagram diagram() {
        return Objects.requireNonNull(diagram);
    }

    void resize(double width, double height) {
        viewport.resize(width, height);
        if (viewport.isFitted()) {
            fit();
        }
    }

    void fit() {
        drawing.bounds().ifPresent(viewport::fit);
    }

    void arrange() {
        fit();
        fitNextShow = true;
        host.apply(DiagramEdits.arrange(diagram(), detail, viewport.width() / viewport.height()));
    }

    /** The cards move at once, so that a held arrow key loses no step while an edit is being saved. */
    void place(List<Diagram.Card> cards) {
        drawing.move(cards);
        host.apply(DiagramEdits.place(diagram(), cards));
    }

    /** Puts a table from elsewhere in the window under the pointer; a dimension dropped on a fact is linked to it. */
    void drop(Id id, Point2D at) {
        Table table = model().table(id);
        Point point = viewport.toDiagram(at);
        Optional<Table> fact = cardAt(at)
                .map(card -> model().table(card.table()))
                .filter(target -> Linking.isDimensionAndFact(table.role(), target.role()));
        viewport.hold();
        if (fact.isEmpty()) {
            place(List.of(new Diagram.Card(
                    id, Move.onGrid(point.x() - Face.NAME_INSET), Move.onGrid(point.y() - Face.HEADER / 2))));
        } else {
            Point spot = drawing.freeSpot(viewport.visible());
            List<Diagram.Card> added =
                    diagram().shows(id) ? List.of() : List.of(new Diagram.Card(id, spot.x(), spot.y()));
            host.apply(Linking.ofCards(Id.random(), table, fact.get()).then(DiagramEdits.place(diagram(), added)));
        }
        selection.set(List.of(id));
    }

    void selectAll() {
        selection.set(drawing.cards().stream().map(Placed::table).toList());
    }

    /** Deletes the selected relation from the model, or takes the selected cards off the diagram. */
    void removeSelected() {
        List<Id> tables = selectedCards().stream().map(Placed::table).toList();
        Optional<Line> line = selectedLine();
        if (line.isPresent()) {
            host.apply(RelationEdits.delete(line.get().relation()));
        } else if (!tables.isEmpty()) {
            selection.set(List.of());
            host.apply(DiagramEdits.remove(diagram(), tables));
        }
    }

    Optional<Line> selectedLine() {
        return drawing.lines().stream().filter(selection::has).findFirst();
    }

    List<Placed> selectedCards() {
        return selection.tables().stream()
                .flatMap(table -> drawing.card(table).stream())
                .toList();
    }

    Optional<Placed> cardAt(Point2D at) {
        return drawing.cardAt(viewport.toDiagram(at));
    }

    Optional<Face.Row> rowAt(Placed card, Point2D at) {
        Point point = viewport.toDiagram(at);
        return viewport.zoom() >= ROWS_ZOOM && card.box().contains(point) ? card.rowAt(point) : Optional.empty();
    }

    Optional<Line> lineAt(Point2D at) {
        Point point = viewport.toDiagram(at);
        Box reach = Box.between(point, point).grown(viewport.toDiagram(LINE_REACH));
        return drawing.lines().stream()
                .filter(line -> drawing.knownRoute(line).orElseGet(line::direct).crosses(reach))
                .findFirst();
    }

    /** The middle of the connector beside a card's header, from which a relation is dragged. */
    Point2D handleOf(Placed card) {
        return viewport.toView(new Point(card.box().right(), card.box().y() + Face.HEADER / 2))
                .add(HANDLE_OFFSET, 0);
    }

    Optional<Placed> handleAt(Point2D at) {
        if (viewport.zoom() < ROWS_ZOOM || cardAt(at).isPresent()) {
            return Optional.empty();
        }
        return cardAt(at.subtract(HANDLE_OFFSET + HANDLE_REACH, 0))
                .filter(card -> Math.abs(handleOf(card).getY() - at.getY()) <= HANDLE_REACH);
    }
}
