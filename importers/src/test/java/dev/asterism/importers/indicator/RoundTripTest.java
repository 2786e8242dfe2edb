package dev.asterism.importers.indicator;

import static dev.asterism.importers.indicator.Workbooks.EMPTY;
import static dev.asterism.importers.indicator.Workbooks.imported;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.exporters.indicator.IndicatorWorkbook;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Indicator.Extra;
import dev.asterism.model.Model;
import dev.asterism.model.edit.IndicatorEdits;
import dev.asterism.model.indicator.Formulas;
import dev.asterism.model.text.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoundTripTest {
    @Property(tries = 80, seed = "5")
    void exportThenImportChangesNothing(@ForAll("dictionaries") List<Indicator> dictionary, @ForAll boolean chinese)
            throws IOException {
        Model model = Workbooks.withSales();
        for (int at = 0; at < dictionary.size(); at++) {
            Indicator each = dictionary.get(at);
            model = IndicatorEdits.add(each.withId(Id.derived("i" + at)).withName(each.name() + "名" + at))
                    .applyTo(model);
        }
        model = Formulas.bindAll(model);
        Path file = Files.createTempFile("indicators", ".xlsx");
        Locale locale = Locale.getDefault();
        try {
            Locale.setDefault(chinese ? Locale.SIMPLIFIED_CHINESE : Locale.ENGLISH);
            IndicatorWorkbook.write(model, file);
            Locale.setDefault(locale);
            assertThat(imported(model, file).indicators()).isEqualTo(model.indicators());
        } finally {
            Locale.setDefault(locale);
            Files.delete(file);
        }
    }

    @Provide
    Arbitrary<List<Indicator>> dictionaries() {
        Arbitrary<String> text = Arbitraries.of(
                        "",
                        " ",
                        "无",
                        "-",
                        "=1+1",
                        "+",
                        "@a",
                        "0001",
                        "1e5",
                        "\n",
                        "\r\n",
                        "\t",
                        "\u0001",
                        "\u00a0",
                        "\u3000",
                        "_x0041_",
                        "_x0041",
                        "😀",
                        "<&\">",
                        "交易",
                        "合计",
                        "备注：",
                        "SUM(销售金额)",
                        "名0*2")
                .list()
                .ofMaxSize(2)
                .map(pieces -> String.join("", pieces));
        Arbitrary<List<Extra>> extras = Combinators.combine(
                        Arbitraries.of("序号", "业务定义", "指标编号", "过滤条件", "统计周期", "评审\n意见"), text)
                .as(Extra::new)
                .list()
                .uniqueElements(Extra::header)
                .ofMaxSize(3);
        return Combinators.combine(
                        text.list().ofSize(8),
                        Arbitraries.of(Indicator.Kind.class),
                        Arbitraries.of(Indicator.State.class),
                        extras)
                .as((texts, kind, state, extra) -> new Indicator(
                        Id.derived(""),
                        0,
                        "",
                        texts.get(0),
                        texts.get(1),
                        kind,
                        texts.get(2),
                        texts.get(3),
                        texts.get(4),
                        null,
                        texts.get(5),
                        texts.get(6),
                        texts.get(7),
                        state,
                        extra))
                .list()
                .ofMaxSize(8);
    }

    @Test
    void theWorkbookIsTidyAndAllText(@TempDir Path folder) throws IOException {
        List<String> definitions = List.of("=1+1", "+1", "-1", "@SUM(A1)");
        Model model = EMPTY.with(IntStream.range(0, definitions.size())
                .mapToObj(at -> Indicator.of(Id.derived("i" + at), at, "000" + at, "名" + at, "")
                        .withDefinition(definitions.get(at))
                        .withSubject(at == 0 ? "交易" : ""))
                .toList());
        Path file = folder.resolve("out.xlsx");
        IndicatorWorkbook.write(model, file);
        try (XSSFWorkbook workbook = new XSSFWorkbook(Files.newInputStream(file))) {
            XSSFSheet sheet = workbook.getSheetAt(0);
            assertThat(sheet.getPaneInformation().isFreezePane()).isTrue();
            assertThat(sheet.getCTWorksheet().getAutoFilter().getRef()).isEqualTo("A1:K5");
            assertThat(sheet.getDataValidations()).hasSize(2);
            sheet.forEach(
                    row -> row.forEach(cell -> assertThat(cell.getCellType()).isEqualTo(CellType.STRING)));
        }
        assertThat(imported(EMPTY, file).indicators())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("id")
                .isEqualTo(model.indicators());
    }

    @Test
    void aRefusedExportLeavesTheFolderAsItWas(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("out.xlsx"), "earlier");
        Model verbose = EMPTY.with(Indicator.of(Id.random(), 0, "1", "甲", "").withDefinition("长".repeat(40_000)));
        assertThatThrownBy(() -> IndicatorWorkbook.write(verbose, file))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("F2");
        assertThatThrownBy(() -> IndicatorWorkbook.write(EMPTY, folder.resolve("out.csv")))
                .hasMessageContaining(".xlsx");
        assertThatThrownBy(() -> IndicatorWorkbook.write(EMPTY, folder.resolve("no/out.xlsx")))
                .hasMessageContaining("folder");
        assertThat(folder.toFile().list()).containsExactly("out.xlsx");
        assertThat(file).hasContent("earlier");
    }
}
