package dev.asterism.importers.indicator;

import static dev.asterism.importers.indicator.Workbooks.EMPTY;
import static dev.asterism.importers.indicator.Workbooks.preview;
import static dev.asterism.importers.indicator.Workbooks.sample;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.importers.sheet.Spreadsheets;
import dev.asterism.model.Indicator;
import dev.asterism.model.text.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.crypt.EncryptionMode;
import org.apache.poi.poifs.crypt.Encryptor;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFormatPadsACodeButNeverRounds(boolean xlsx) throws IOException {
        Workbook workbook = WorkbookFactory.create(xlsx);
        Sheet sheet = Workbooks.sheet(workbook, "s", "指标编码|指标名称|a|b|c|d", "|甲||||");
        number(sheet.getRow(1).getCell(0), 1, "0000");
        number(sheet.getRow(1).getCell(2), 1.11, "0.0");
        number(sheet.getRow(1).getCell(3), 46082, "m/d/yy");
        number(sheet.getRow(1).getCell(4), 0.125, "0%");
        number(sheet.getRow(1).getCell(5), 202603010001.0, "General");
        Indicator only = preview(EMPTY, Workbooks.save(workbook, folder.resolve("in.xls")))
                .added()
                .get(0);
        assertThat(only.code()).isEqualTo("0001");
        assertThat(only.extra())
                .extracting(Indicator.Extra::value)
                .containsExactly("1.11", "2026-03-01", "12.5%", "202603010001");
    }

    @ParameterizedTest
    @CsvSource({"true,true", "true,false", "false,true"})
    void aFormulaFilledDownMakesNoIndicators(boolean xlsx, boolean calculated) throws IOException {
        Workbook workbook = WorkbookFactory.create(xlsx);
        Sheet sheet = Workbooks.sheet(workbook, "s", "指标名称|业务口径|序号", "甲|a", "乙|b");
        for (int row = 1; row < 500; row++) {
            (row < 3 ? sheet.getRow(row) : sheet.createRow(row))
                    .createCell(2)
                    .setCellFormula("IF(A" + (row + 1) + "=\"\",\"\",1)");
        }
        if (calculated) {
            workbook.getCreationHelper().createFormulaEvaluator().evaluateAll();
        }
        Preview preview = preview(EMPTY, Workbooks.save(workbook, folder.resolve("in.xls")));
        assertThat(preview.summary()).isEqualTo("2 new, 0 changed, 0 unchanged, 0 wrong");
        assertThat(preview.notes()).isEmpty();
    }

    @Test
    void aCellWithNoTrustedValueIsWrong() throws IOException {
        Workbook workbook = WorkbookFactory.create(true);
        Sheet sheet = Workbooks.sheet(workbook, "s", "指标名称|计算公式", "甲", "乙");
        sheet.getRow(1).createCell(1).setCellErrorValue(FormulaError.NAME.getCode());
        sheet.getRow(2).createCell(1).setCellFormula("A2");
        assertThat(preview(EMPTY, Workbooks.save(workbook, folder.resolve("in.xlsx")))
                        .wrong())
                .satisfiesExactly(
                        first -> assertThat(first.toString()).contains("s!B2", "#NAME?"),
                        second -> assertThat(second.toString()).contains("s!B3", "no saved value"));
    }

    @Test
    void anUnquotedDelimiterDoesNotShiftCells() throws IOException {
        Path file = Files.writeString(folder.resolve("in.csv"), "指标名称,计算公式,责任部门\n甲,round(乙,2),销售部\n");
        assertThat(preview(EMPTY, file).wrong()).singleElement().asString().contains("in.csv D2", "more cells");
    }

    @Test
    void aFileThatCannotBeReadIsOneLine() throws IOException, GeneralSecurityException {
        refuses(folder.resolve("none.xlsx"), "no such file");
        refuses(Files.createFile(folder.resolve("empty.xlsx")), "empty");
        for (String name : List.of("clean.xlsx", "excel-97.xls")) {
            byte[] whole = Files.readAllBytes(sample(name));
            refuses(Files.write(folder.resolve(name), Arrays.copyOf(whole, whole.length / 2)), "damaged");
        }
        refuses(Files.writeString(folder.resolve("open.csv"), "指标名称,业务口径\n甲,\"a\n乙,b\n"), "Row 2");
        refuses(Files.writeString(folder.resolve("other.csv"), "name,description\na,b\n"), "No header row");
        refuses(encrypted(), "encrypted");
    }

    @Test
    void aFilePastALimitNamesIt() throws IOException {
        refuses(Files.writeString(folder.resolve("long.csv"), "a\n".repeat(Spreadsheets.MAX_ROWS + 1)), "200000 rows");
        refuses(
                Files.writeString(folder.resolve("wide.csv"), "a,".repeat(Spreadsheets.MAX_COLUMNS + 1)),
                "500 columns");
        try (RandomAccessFile large =
                new RandomAccessFile(folder.resolve("large.xlsx").toFile(), "rw")) {
            large.setLength((Spreadsheets.MAX_FILE_MB + 1L) << 20);
        }
        refuses(folder.resolve("large.xlsx"), "50 MB");
    }

    private Path encrypted() throws IOException, GeneralSecurityException {
        Path file = folder.resolve("locked.xlsx");
        try (POIFSFileSystem container = new POIFSFileSystem();
                OutputStream out = Files.newOutputStream(file)) {
            Encryptor encryptor = new EncryptionInfo(EncryptionMode.standard).getEncryptor();
            encryptor.confirmPassword("example");
            try (OutputStream data = encryptor.getDataStream(container)) {
                Files.copy(sample("clean.xlsx"), data);
            }
            container.writeFilesystem(out);
        }
        return file;
    }

    private static void refuses(Path file, String cause) {
        assertThatThrownBy(() -> IndicatorImport.read(List.of(file)))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(cause);
    }

    private static void number(Cell cell, double value, String format) {
        Workbook workbook = cell.getSheet().getWorkbook();
        CellStyle style = workbook.createCellStyle();
        style.setDataFormat(workbook.createDataFormat().getFormat(format));
        cell.setCellValue(value);
        cell.setCellStyle(style);
    }
}
