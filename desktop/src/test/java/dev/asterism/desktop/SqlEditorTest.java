package dev.asterism.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.model.Origin;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.TableEdits;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class SqlEditorTest extends WindowFixture {
    @Test
    void wrongSqlIsShownAtItsPlaceAndSurvivesARestart() throws Exception {
        Path file = open(
                table(TableRole.FACT, "dwd_sale", "amt"), table(TableRole.SOURCE_COPY, "ods_line", "qty", "price"));
        find("dwd_sale");
        click("#tab-load");
        click("#write-sql");
        awaitText("#load-sql", "SELECT amt");

        fill("#load-sql", "SELECT qty * prize\nFROM ods_line");
        click("#sql-apply");
        awaitText("#sql-problem", "line 1, column 14");
        await(() -> assertThat(lookup("#load-sql .code-area").<CodeArea>query().getSelectedText())
                .isEqualTo("prize"));
        write("pric");
        quit();

        launch();
        open(file);
        find("dwd_sale");
        click("#tab-load");
        awaitText("#load-sql", "qty * pric\n");
        click("#sql-problem");
        write("price").push(KeyCode.SHORTCUT, KeyCode.ENTER);
        awaitText("#sql-status", "amt");

        interact(() -> session()
                .apply(TableEdits.change(model().tableNamed("ods_line"), table -> table.withName("ods_item"))));
        awaitText("#load-sql", "SELECT qty * price\nFROM ods_item");
        click("#sql-remove");
        await(() -> assertThat(model().tableNamed("dwd_sale").origin()).isInstanceOf(Origin.Elsewhere.class));
    }
}
