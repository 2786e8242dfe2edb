package dev.asterism.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.desktop.canvas.DiagramView;
import dev.asterism.model.Indicator;
import dev.asterism.model.diagram.Shape;
import dev.asterism.model.store.Project;
import dev.asterism.warehouse.Warehouse;
import java.nio.file.Path;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class StarFromScratchTest extends WindowFixture {
    private static final Path WORKBOOK = Path.of(
            System.getProperty("asterism.checkout"),
            "importers/src/test/resources/dev/asterism/importers/indicator/clean.xlsx");

    @Test
    void aStarIsDrawnGivenIndicatorsAndDeployed() {
        Path file = folder.resolve("shop.asterism");
        answers.paths.add(file);
        click("#start-new");
        click("#confirm");
        awaitText("#file-status", "shop.asterism");
        assertThat(stage.getTitle()).isEqualTo("shop - Asterism");

        draw("#add-fact", "销售明细", "dwd_sale_di");
        write("销售金额\tsale_amt").push(KeyCode.ENTER);
        await(() -> assertThat(columnsOf("dwd_sale_di")).containsExactly("sale_amt"));
        draw("#add-dimension", "门店", "dim_store");
        write("门店名称\tstore_name\n城市\tcity\n");
        await(() -> assertThat(columnsOf("dim_store")).containsExactly("store_id", "store_name", "city"));

        DiagramView view = lookup((Node node) -> node instanceof DiagramView).query();
        push(KeyCode.SHORTCUT, KeyCode.DIGIT0);
        Point2D key = onFx(() -> view.columnOnScreen(
                model().tableNamed("dim_store").referencedKey().get(0).id()));
        Bounds fact =
                onFx(() -> view.cardOnScreen(model().tableNamed("dwd_sale_di").id()));
        drag(key).dropTo(fact.getCenterX(), fact.getMinY() + 10);
        await(() -> assertThat(columnsOf("dwd_sale_di")).containsExactly("store_key", "sale_amt"));
        awaitText("#shape", Shape.STAR.label());

        click("#workspace-indicators");
        answers.paths.add(WORKBOOK);
        click("#import-indicators");
        awaitText("#preview", "销售额");
        assertThat(model().indicators()).isEmpty();
        click("#confirm");
        awaitText("#indicators", "销售额");
        assertThat(model().indicators())
                .filteredOn(each -> each.calculation() != null)
                .extracting(Indicator::name)
                .contains("销售额");

        awaitText("#deploy", "changes");
        click("#deploy");
        awaitText("#outcome", "Deployed");
        awaitText("#step-sql", "CREATE TABLE");
        click("#dismiss");
        await(() -> assertThat(texts("#deploy")).containsExactly("Deploy"));

        quit();
        try (Project project = Project.open(file)) {
            Warehouse sandbox = new Warehouse(project, Warehouse.SANDBOX);
            assertThat(sandbox.sql("SELECT * FROM dwd.dwd_sale_di", false).columns())
                    .contains("store_key", "sale_amt");
            assertThat(sandbox.sql("SELECT * FROM dim.dim_store", false).columns())
                    .contains("store_key", "store_name");
        }
    }

    private void draw(String button, String businessName, String name) {
        click(button);
        write(businessName);
        fill("#new-name", name);
        push(KeyCode.ENTER);
        awaitText("#table-heading", name);
        awaitNoSheet();
    }
}
