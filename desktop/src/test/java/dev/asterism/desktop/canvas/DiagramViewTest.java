package dev.asterism.desktop.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.javafx.scene.input.DragboardHelper;
import com.sun.javafx.tk.Toolkit;
import dev.asterism.desktop.look.Look;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Standard;
import dev.asterism.model.TableRole;
import dev.asterism.model.diagram.Detail;
import dev.asterism.model.diagram.Face;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.query.DataType;
import dev.asterism.model.standard.Presets;
import dev.asterism.model.text.Refusal;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.animation.AnimationTimer;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Scene;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxRobotInterface;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

class DiagramViewTest extends ApplicationTest {
    private static final Id DIAGRAM = Id.derived("diagram");
    private static final Id SALE = Id.derived("sale");
    private static final Id STORE = Id.derived("store");
    private static final Id REGION = Id.derived("region");
    private static final Id SHOP_NO = Id.derived("shop_no");

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final List<String> edits = new CopyOnWriteArrayList<>();
    private volatile Model model;
    private DiagramView view;

    private final class Window implements DiagramView.Host {
        @Override
        public void apply(Edit edit) {
            try {
                model = edit.applyTo(model);
                edits.add(edit.label());
            } catch (Refusal refusal) {
                requests.add(refusal.getMessage());
            }
            view.show(model, DIAGRAM);
        }

        @Override
        public void open(Id table) {
            requests.add("open " + model.table(table).name());
        }

        @Override
        public void create(TableRole role, int x, int y) {
            requests.add("create " + role + " " + x + " " + y);
        }

        @Override
        public void delete(Id table) {
            requests.add("delete " + model.table(table).name());
        }
    }

    @Override
    public void start(Stage stage) {
        Look.install(false);
        Model empty = Presets.emptyModel(Presets.DEFAULT);
        Standard standard = empty.standard();
        model = empty.with(
                ColumnEdits.adding(
                        TableEdits.draft(standard, SALE, TableRole.FACT, "dwd_sale", "销售"),
                        Column.of(SHOP_NO, "shop_no", "门店号", DataType.STRING, ColumnRole.ATTRIBUTE)),
                TableEdits.draft(standard, STORE, TableRole.DIMENSION, "dim_store", "门店"),
                TableEdits.draft(standard, REGION, TableRole.DIMENSION, "dim_region", "区域"),
                new Diagram(
                        DIAGRAM,
                        "Sales",
                        List.of(
                                new Diagram.Card(SALE, 400, 0),
                                new Diagram.Card(STORE, 0, 0),
                                new Diagram.Card(REGION, 0, 200))));
        view = new DiagramView(new Window());
        view.show(model, DIAGRAM);
        stage.setScene(new Scene(view, 1000, 700));
        stage.show();
    }

    @Test
    void clicksSelectAndOpen() {
        clickOn(header(SALE));
        assertThat(view.selectedTable().get()).isEqualTo(SALE);
        type(KeyCode.ENTER);
        doubleClickOn(header(STORE));
        clickOn(ground());

        assertThat(view.selectedTable().get()).isNull();
        assertThat(requests).containsExactly("open dwd_sale", "open dim_store");
        assertThat(edits).isEmpty();
    }

    @Test
    void aMoveSnapsToTheGridAndIsOneEdit() {
        drag(header(SALE)).moveBy(20, 30).moveBy(13, 38).drop();

        assertThat(cards()).contains(new Diagram.Card(SALE, 430, 70));
        assertThat(edits).hasSize(1);
    }

    @Test
    void aMoveSnapsToAnotherCardsEdge() {
        clickOn(header(REGION)).press(KeyCode.SHIFT).type(KeyCode.DOWN, 3).release(KeyCode.SHIFT);

        drag(header(SALE)).dropBy(0, 199);

        assertThat(cards()).contains(new Diagram.Card(REGION, 0, 203), new Diagram.Card(SALE, 400, 203));
    }

    @Test
    void escapeCancelsAMove() {
        Bounds before = view.cardOnScreen(SALE);

        drag(header(SALE)).moveBy(80, 80).type(KeyCode.ESCAPE).drop();

        assertThat(view.cardOnScreen(SALE)).isEqualTo(before);
        assertThat(edits).isEmpty();
    }

    @Test
    void aRubberBandSelectsCardsThatThenMoveTogether() {
        drag(ground()).dropTo(header(REGION));
        drag(header(STORE)).dropBy(50, 40);

        assertThat(cards())
                .containsExactly(
                        new Diagram.Card(SALE, 400, 0),
                        new Diagram.Card(STORE, 50, 40),
                        new Diagram.Card(REGION, 50, 240));
        assertThat(edits).hasSize(1);
    }

    @Test
    void cardsPickedWithTheShortcutKeyAreNudgedAndTakenOffTogether() {
        clickOn(header(SALE)).press(KeyCode.SHORTCUT).clickOn(header(STORE)).release(KeyCode.SHORTCUT);

        type(KeyCode.RIGHT);
        assertThat(cards()).contains(new Diagram.Card(SALE, 410, 0), new Diagram.Card(STORE, 10, 0));
        type(KeyCode.DELETE);

        assertThat(cards()).containsExactly(new Diagram.Card(REGION, 0, 200));
        assertThat(model.tables()).hasSize(3);
    }

    @Test
    void aColumnDraggedToACardBecomesAForeignKey() {
        drag(view.columnOnScreen(SHOP_NO)).dropTo(header(STORE));

        assertThat(links()).containsExactly("dwd_sale.shop_no -> dim_store");
        assertThat(model.column(SHOP_NO).type()).isEqualTo(DataType.BIGINT);
    }

    @Test
    void aDimensionsKeyDraggedToAFactAddsTheForeignKey() {
        drag(view.columnOnScreen(model.table(STORE).referencedKey().get(0).id()))
                .dropTo(view.columnOnScreen(SHOP_NO));

        assertThat(links()).containsExactly("dwd_sale.store_key -> dim_store");
    }

    @Test
    void theConnectorLinksASubDimension() {
        Bounds store = view.cardOnScreen(STORE);

        drag(new Point2D(store.getMaxX() + 12, store.getMinY() + 22)).dropTo(header(REGION));

        assertThat(links()).containsExactly("dim_store.region_key -> dim_region");
    }

    @Test
    void aDimensionDroppedOnAFactIsLinkedAndStaysWhereItWas() {
        Bounds before = view.cardOnScreen(STORE);

        drag(header(STORE)).dropTo(header(SALE));
        drag(header(STORE)).dropTo(header(SALE));

        assertThat(links()).containsExactly("dwd_sale.store_key -> dim_store", "dwd_sale.store_key_2 -> dim_store");
        assertThat(view.cardOnScreen(STORE)).isEqualTo(before);
        assertThat(edits).hasSize(2);
    }

    @Test
    void aDragThatCannotLinkChangesNothing() {
        drag(view.columnOnScreen(SHOP_NO)).dropTo(ground());
        drag(view.columnOnScreen(model.table(SALE)
                        .columnFor(ColumnRole.PARTITION)
                        .orElseThrow()
                        .id()))
                .dropTo(header(STORE));

        assertThat(edits).isEmpty();
        assertThat(requests).singleElement().asString().contains("dwd_sale.ymd");
    }

    @Test
    void aClickedLineIsDeletedWithoutItsColumn() {
        drag(view.columnOnScreen(SHOP_NO)).dropTo(header(STORE));

        clickOn(view.columnOnScreen(SHOP_NO).subtract(200, 0)).type(KeyCode.DELETE);

        assertThat(edits).hasSize(2);
        assertThat(links()).isEmpty();
        assertThat(cards()).hasSize(3);
        assertThat(model.findOwner(SHOP_NO)).isPresent();
    }

    @Test
    void theWheelScrollsAndDragsPan() {
        Point2D start = header(SALE);

        moveTo(ground()).scroll(VerticalDirection.DOWN);
        Point2D scrolled = header(SALE).subtract(start);
        assertThat(scrolled.getX()).isZero();
        assertThat(scrolled.getY()).isNotZero();
        press(KeyCode.SHIFT).scroll(VerticalDirection.DOWN).release(KeyCode.SHIFT);
        assertThat(header(SALE)).isEqualTo(start.add(scrolled.getY(), scrolled.getY()));

        start = header(SALE);
        drag(start, MouseButton.MIDDLE).dropBy(30, 20);
        press(KeyCode.SPACE).drag(header(SALE)).dropBy(30, 20).release(KeyCode.SPACE);
        assertThat(header(SALE)).isEqualTo(start.add(60, 40));
        assertThat(edits).isEmpty();
    }

    @Test
    void zoomingKeepsWhatIsUnderThePointerAndFitComesBack() {
        Point2D column = view.columnOnScreen(SHOP_NO);

        clickOn(column).press(KeyCode.SHORTCUT).scroll(3, VerticalDirection.UP).release(KeyCode.SHORTCUT);
        assertThat(view.zoom().get()).isNotEqualTo(1);
        assertThat(view.columnOnScreen(SHOP_NO).distance(column)).isLessThan(2);

        push(new KeyCodeCombination(KeyCode.DIGIT0, KeyCombination.SHORTCUT_DOWN));
        assertThat(view.zoom().get()).isEqualTo(1);
        assertThat(view.columnOnScreen(SHOP_NO)).isEqualTo(column);
    }

    @Test
    void theMinimapAndRevealScroll() {
        Point2D start = header(STORE);

        clickOn(onScreen().getMaxX() - 30, onScreen().getMaxY() - 64);
        assertThat(header(STORE).getX()).isLessThan(start.getX() - 300);

        interact(() -> view.reveal(STORE));
        assertThat(onScreen().contains(view.cardOnScreen(STORE))).isTrue();
    }

    @Test
    void eachDiagramKeepsItsViewport() {
        Diagram wide = new Diagram(
                Id.derived("wide"), "Wide", List.of(new Diagram.Card(SALE, -900, 0), new Diagram.Card(STORE, 900, 0)));
        interact(view::zoomIn);
        Bounds before = view.cardOnScreen(SALE);

        interact(() -> view.show(model.with(wide), wide.id()));
        assertThat(view.zoom().get()).isCloseTo(0.47, within(0.01));
        interact(() -> view.show(model, DIAGRAM));

        assertThat(view.cardOnScreen(SALE)).isEqualTo(before);
    }

    @Test
    void contextMenusActOnWhatIsUnderThePointer() {
        menuAt(header(STORE)).clickOn("Delete from the model");
        menuAt(header(REGION)).clickOn("Take off this diagram");
        Bounds store = view.cardOnScreen(STORE);
        menuAt(new Point2D(store.getMinX() + 300, store.getMinY() + 150)).clickOn("New fact here");
        menuAt(ground()).clickOn("Arrange");

        assertThat(requests).containsExactly("delete dim_store", "create FACT 300 150");
        assertThat(edits).containsExactly("Take tables off Sales", "Arrange Sales");
        assertThat(cards()).extracting(Diagram.Card::table).containsExactly(SALE, STORE);
    }

    @Test
    void aTableFromTheTreeLandsWhereItIsDropped() {
        clickOn(header(REGION)).type(KeyCode.DELETE);
        Point2D target = header(SALE).add(0, 250);

        dropFromTree(REGION, target);

        assertThat(view.cardOnScreen(REGION).contains(target)).isTrue();
        assertThat(view.selectedTable().get()).isEqualTo(REGION);
    }

    @Test
    void aDimensionFromTheTreeDroppedOnAFactIsLinkedAndPlacedInView() {
        clickOn(header(REGION)).type(KeyCode.DELETE);

        dropFromTree(REGION, header(SALE));

        assertThat(links()).containsExactly("dwd_sale.region_key -> dim_region");
        Bounds region = view.cardOnScreen(REGION);
        assertThat(onScreen().contains(region)).isTrue();
        assertThat(List.of(SALE, STORE))
                .noneMatch(other -> view.cardOnScreen(other).intersects(region));
    }

    @Test
    void theThemeAndTheDetailChangeThePicture() {
        assertThat(groundBrightness()).isGreaterThan(0.8);

        interact(() -> {
            view.dark().set(true);
            view.detail().set(Detail.TITLES_ONLY);
        });

        assertThat(groundBrightness()).isLessThan(0.3);
        assertThat(view.cardOnScreen(SALE).getHeight()).isEqualTo(Face.HEADER);
    }

    /** Monocle sends no menu request after a right click, as a desktop does. */
    private FxRobotInterface menuAt(Point2D at) {
        Point2D local = view.screenToLocal(at);
        return rightClickOn(at)
                .interact(() -> view.fireEvent(new ContextMenuEvent(
                        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                        local.getX(),
                        local.getY(),
                        at.getX(),
                        at.getY(),
                        false,
                        null)));
    }

    /** Monocle's own drag and drop fails from the second drag in a JVM on. */
    private void dropFromTree(Id table, Point2D at) {
        Point2D local = view.screenToLocal(at);
        interact(() -> {
            Dragboard dragged =
                    DragboardHelper.createDragboard(Toolkit.getToolkit().createLocalClipboard());
            dragged.setContent(Map.of(DiagramView.TABLE, table.value()));
            view.fireEvent(new DragEvent(
                    DragEvent.DRAG_DROPPED,
                    dragged,
                    local.getX(),
                    local.getY(),
                    at.getX(),
                    at.getY(),
                    TransferMode.COPY,
                    null,
                    view,
                    null));
        });
    }

    private double groundBrightness() {
        // The frame is drawn on the next pulse, and timers run in the order in which they were started.
        CompletableFuture<Color> colour = new CompletableFuture<>();
        interact(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                colour.complete(view.snapshot(null, null).getPixelReader().getColor(5, 5));
            }
        }.start());
        return WaitForAsyncUtils.waitFor(colour).getBrightness();
    }

    private Point2D header(Id table) {
        Bounds card = view.cardOnScreen(table);
        return new Point2D(card.getCenterX(), card.getMinY() + 12);
    }

    private Bounds onScreen() {
        return view.localToScreen(view.getLayoutBounds());
    }

    private Point2D ground() {
        return view.localToScreen(60, 60);
    }

    private List<Diagram.Card> cards() {
        return model.get(DIAGRAM, Diagram.class).cards();
    }

    private List<String> links() {
        return model.relations().stream()
                .map(relation -> model.table(relation.child()).name() + "."
                        + model.column(relation.childColumns().get(0)).name() + " -> "
                        + model.table(relation.parent()).name())
                .toList();
    }
}
