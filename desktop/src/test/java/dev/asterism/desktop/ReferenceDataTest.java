package dev.asterism.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.reference.CodeListSheet;
import dev.asterism.model.CodeList;
import dev.asterism.model.Column;
import dev.asterism.model.Origin;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.Calendars;
import dev.asterism.model.edit.ManualTables;
import java.io.IOException;
import java.nio.file.Files;
import java.time.DayOfWeek;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ReferenceDataTest extends WindowFixture {
    @Test
    void aDateDimensionIsAddedAndItsHolidaysTypedAndImported() throws IOException {
        open();
        find("New date dimension");
        fill("#calendar-first", "2027-01-01");
        fill("#calendar-last", "2300-12-31");
        click("#confirm");
        awaitText(".problem", "2199");
        fill("#calendar-last", "2027-12-31");
        choose("#week-start", 6);
        click("#confirm");
        awaitNoSheet();
        assertThat(calendar().weekStart()).isEqualTo(DayOfWeek.SUNDAY);
        click("#tab-load");
        awaitText("#kept-rows", "2027 are not known");

        click("#edit-holidays");
        awaitText("#holiday-status", "not known");
        answers.paths.add(Files.writeString(folder.resolve("h.csv"), "date,name,type\n2027/1/1,New Year,holiday\n"));
        click("#holiday-import");
        awaitText("#holiday-status", "Days off: 1");
        click("#draft #cell-1-1");
        write("2027年2月5日至7日\t春节\t调休\n");
        click("#confirm");
        awaitText(".problem", "Row 2");
        click("#draft #cell-1-3");
        write("放假");
        click("#confirm");
        awaitNoSheet();
        assertThat(calendar().unknownYears()).isEmpty();
        assertThat(calendar().holidays().in(2027)).hasSize(4);
    }

    @Test
    void aCodeListIsPastedMendedAndGivenToAColumn() {
        open(table(TableRole.FACT, "dwd_order", "status"));
        find("New code list");
        click("#confirm");
        awaitText(".heading", "Rows of dim_code");
        interact(() -> Controls.copy("代码\t含义\r\n1\t待支付\r\n1\t重复\r\n2\t\"已\n支付\"\r\n"));
        push(KeyCode.SHORTCUT, KeyCode.V);
        click("#confirm");
        awaitText(".problem", "row 2: the key (code) repeats that of row 1");
        click("#draft #cell-1-2");
        push(KeyCode.SHORTCUT, KeyCode.DELETE).push(KeyCode.DOWN);
        click("#confirm");
        awaitNoSheet();
        assertThat(ManualTables.cellsOf(model().tableNamed("dim_code")))
                .containsExactly(List.of("1", "待支付"), List.of("2", "已\n支付"));

        Column status = model().tableNamed("dwd_order").columnNamed("status").orElseThrow();
        interact(() -> CodeListSheet.open(session(), status));
        choose("#code-list", 1);
        awaitText("#code-comment", "1=待支付, 2=已 支付");
        click("#confirm");
        awaitNoSheet();
        assertThat(model().column(status.id()).meanings()).isNotNull();
    }

    @Test
    void hoursAManualTableAndAListFromATableAreAdded() {
        open(table(TableRole.SOURCE_COPY, "ods_dict", "id", "label"));
        find("New hour dimension");
        click("#confirm");
        awaitNoSheet();
        assertThat(model().tableNamed("dim_hour").origin()).isInstanceOf(Origin.Clock.class);

        find("New code list");
        choose("#codes-origin", 1);
        fill("#codes-filter", "id > 0\n");
        awaitNoSheet();
        assertThat(CodeList.all(model())).map(CodeList::label).containsExactly("dim_code.meaning");

        find("New manual table");
        fill("#manual-columns", "region, 金额\n");
        awaitText(".heading", "Rows of dwd_manual");
        write("华东\t1.5\n华北\t2");
        await(() -> assertThat(texts("#draft .grid-editor")).containsExactly("2"));
        click("#confirm");
        awaitNoSheet();
        assertThat(ManualTables.cellsOf(model().tableNamed("dwd_manual")))
                .containsExactly(List.of("华东", "1.5"), List.of("华北", "2"));
    }

    private void choose(String box, int index) {
        await(() -> assertThat(lookup(box).queryAll()).isNotEmpty());
        interact(() -> lookup(box).queryComboBox().getSelectionModel().select(index));
    }

    private Origin.Calendar calendar() {
        return Calendars.calendarOf(model().tableNamed("dim_date"));
    }
}
