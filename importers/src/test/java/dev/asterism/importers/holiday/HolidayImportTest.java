package dev.asterism.importers.holiday;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.importers.sheet.Pasted;
import dev.asterism.model.Holidays;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HolidayImportTest {
    @TempDir
    Path folder;

    private HolidayImport read(String text) throws IOException {
        return HolidayImport.read(List.of(Files.writeString(folder.resolve("h.csv"), text)));
    }

    @Test
    void datesAreReadAsPeopleSpellThem() throws IOException {
        HolidayImport read = read("""
                2027年放假安排,,
                节日,日期,类型
                元旦,2026年12月31日至1月2日,放假
                春节,2027年2月5日（周五）至7日,休
                春节,2027/2/20,补班
                劳动节,20270501,Holiday
                劳动节,２０２７．５．８,Make-up workday
                """);
        assertThat(HolidayList.cellsOf(read.days()))
                .map(row -> String.join(" ", row))
                .containsExactly(
                        "2026-12-31 元旦 holiday",
                        "2027-01-01 元旦 holiday",
                        "2027-01-02 元旦 holiday",
                        "2027-02-05 春节 holiday",
                        "2027-02-06 春节 holiday",
                        "2027-02-07 春节 holiday",
                        "2027-02-20 春节 workday",
                        "2027-05-01 劳动节 holiday",
                        "2027-05-08 劳动节 workday");
        assertThat(read.years()).containsExactly(2027);
        assertThat(HolidayList.ofCells(HolidayList.cellsOf(read.days()))).isEqualTo(read.days());
    }

    @Test
    void aWorkbookMayHaveDateCellsAnEndColumnAndYesOrNo() throws IOException {
        Path file = folder.resolve("h.xlsx");
        try (XSSFWorkbook book = new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(file)) {
            var sheet = book.createSheet();
            var header = sheet.createRow(0);
            var row = sheet.createRow(1);
            var style = book.createCellStyle();
            style.setDataFormat((short) 14);
            for (int i = 0; i < 2; i++) {
                header.createCell(i).setCellValue(List.of("开始日期", "结束日期").get(i));
                row.createCell(i).setCellValue(LocalDate.of(2027, 10, 1 + 6 * i));
                row.getCell(i).setCellStyle(style);
            }
            header.createCell(2).setCellValue("是否上班");
            row.createCell(2).setCellValue("否");
            book.write(out);
        }
        assertThat(HolidayImport.read(List.of(file)).days().values())
                .hasSize(7)
                .containsOnly(new Holidays.Day("", false));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2027-02-30,休|h.csv A3: \"2027-02-30\" is not a date",
                "2027-02-07,调休|h.csv B3: \"调休\" does not say",
                "2027-01-01,班|h.csv A3: 2027-01-01 is listed both",
                "2027-02-01~2028-02-01,休|at most 31 days"
            })
    void aBadRowIsNamed(String row, String message) {
        assertThatThrownBy(() -> read("日期,类型\n2027-01-01,休\n" + row)).hasMessageContaining(message);
    }

    @Test
    void aListThatDoesNotSayWhichDaysAreWorkedIsRefused() {
        assertThatThrownBy(() -> read("日期,名称\n2027-01-01,元旦\n")).hasMessageContaining("header row");
    }

    @Test
    void pastedCellsKeepLineBreaksQuotesAndGaps() {
        List<List<String>> cells = List.of(List.of("a\nb", "", "5\" disk"), List.of("", "x"));
        assertThat(Pasted.cells("\"a\nb\"\t\t5\" disk\r\n\tx\r\n")).isEqualTo(cells);
        assertThat(Pasted.cells(Pasted.text(cells))).isEqualTo(cells);
        assertThat(Pasted.cells("\"open")).hasSize(1);
    }
}
