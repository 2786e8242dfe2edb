package dev.asterism.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.exporters.sql.ExpressionText;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Origin;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.query.DataType;
import dev.asterism.model.store.Project;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class EditingTest extends WindowFixture {
    @Test
    void theGridWorksByKeyboardAndKeepsARefusedValue() {
        open(table(TableRole.FACT, "dwd_sale", "qty", "amt"));
        find("dwd_sale.qty");

        write("数量\t\tnumber\t");
        awaitText("#columns .problem", "number");
        assertThat(texts("#columns .grid-editor")).containsExactly("number");
        assertThat(column("qty").type()).isEqualTo(DataType.BIGINT);

        push(KeyCode.ESCAPE).write("int\tm\t").type(KeyCode.RIGHT, KeyCode.SPACE);
        await(() -> assertThat(column("qty"))
                .extracting(Column::businessName, Column::type, Column::role, Column::required)
                .containsExactly("数量", DataType.INT, ColumnRole.MEASURE, true));

        push(KeyCode.ALT, KeyCode.DOWN);
        await(() -> assertThat(columnsOf("dwd_sale")).containsExactly("amt", "qty"));
        push(KeyCode.SHORTCUT, KeyCode.DELETE);
        await(() -> assertThat(columnsOf("dwd_sale")).containsExactly("amt"));

        push(KeyCode.SHORTCUT, KeyCode.ENTER).write("平均放款金额\n首次登录时间");
        click("#grain");
        await(() -> assertThat(columnsOf("dwd_sale")).containsExactly("amt", "avg_loan_amt", "fst_login_time"));
        assertThat(column("fst_login_time").type()).isEqualTo(DataType.TIMESTAMP);
    }

    @Test
    void aMappingIsTypedIn() {
        open(table(TableRole.FACT, "dwd_sale", "amt"), table(TableRole.SOURCE_COPY, "ods_line", "qty", "price"));
        find("dwd_sale");
        click("#tab-load");
        click("#add-input");
        click("#confirm");
        awaitNoSheet();
        fill("#load-filter", "a.quantity > 0\n");
        awaitText(".problem", "a.quantity");
        fill("#load-filter", "a.qty > 0\n");

        find("dwd_sale.amt");
        push(KeyCode.END).write("qty * price\n");

        awaitText("#cell-0-7", "a.qty * a.price");
        Origin.Mapping mapping = (Origin.Mapping) model().tableNamed("dwd_sale").origin();
        assertThat(ExpressionText.of(model(), mapping.filter())).isEqualTo("a.qty > 0");
    }

    @Test
    void typingIsStoredOnQuitAndUndoneAfterARestart() throws Exception {
        Path file = open(table(TableRole.FACT, "dwd_sale"));
        find("dwd_sale");
        fill("#grain", "一行一单");
        quit();

        launch();
        open(file);
        assertThat(model().tableNamed("dwd_sale").grain()).isEqualTo("一行一单");
        find("dwd_sale");
        push(KeyCode.SHORTCUT, KeyCode.Z);
        await(() -> assertThat(texts("#grain")).containsExactly(""));
        push(KeyCode.SHORTCUT, KeyCode.Y);
        awaitText("#grain", "一行一单");
    }

    @Test
    void anotherProcessesEditAppearsAndLeavesTypingAlone() {
        Path file = open(table(TableRole.FACT, "dwd_sale"));
        find("dwd_sale");
        fill("#owner", "sales");

        try (Project other = Project.open(file)) {
            other.apply(TableEdits.change(other.model().tableNamed("dwd_sale"), table -> table.withName("dwd_order")));
        }

        awaitText("#table-heading", "dwd_order");
        push(KeyCode.ENTER);
        await(() -> assertThat(model().tableNamed("dwd_order").owner()).isEqualTo("sales"));
    }

    @Test
    void anIndicatorIsAddedWithItsVerdictAndDeleted() {
        open(table(TableRole.FACT, "dwd_sale", "amt"));
        click("#workspace-indicators");
        click("#add-indicator");
        write("销售额");
        fill("#indicator-formula", "sum(price)");
        awaitText("#verdict", "price");
        fill("#indicator-formula", "sum(amt)");
        awaitText("#verdict", "computes");
        click("#confirm");
        awaitText("#indicator-summary", "1 computed");

        click("#delete-indicator");
        awaitText("#counts", "0 indicators");
        assertThat(answers.confirmations).containsExactly("Delete 销售额?");
    }

    private Column column(String name) {
        return model().tableNamed("dwd_sale").columnNamed(name).orElseThrow();
    }
}
