package dev.asterism.importers.sheet;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.crypt.Decryptor;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaError;

/** Reads the format of Excel 97, whose sheets are small enough to hold whole. */
final class XlsReader {
    private XlsReader() {}

    static void read(Path file, SheetCollector collector) throws IOException {
        try (POIFSFileSystem container = new POIFSFileSystem(file.toFile(), true)) {
            // An encrypted xlsx comes in this container too.
            if (container.getRoot().hasEntry(Decryptor.DEFAULT_POIFS_ENTRY)) {
                throw new EncryptedDocumentException(file.toString());
            }
            try (HSSFWorkbook workbook = new HSSFWorkbook(container, false)) {
                CellText numbers = new CellText(workbook.getInternalWorkbook().isUsing1904DateWindowing());
                workbook.forEach(sheet -> {
                    sheet.forEach(row -> row.forEach(cell -> collect(cell, numbers, collector)));
                    sheet.getMergedRegions().forEach(collector::merge);
                    collector.endSheet(sheet.getSheetName());
                });
            }
        }
    }

    private static void collect(Cell cell, CellText numbers, SheetCollector collector) {
        int row = cell.getRowIndex();
        int column = cell.getColumnIndex();
        CellStyle style = cell.getCellStyle();
        switch (cell.getCellType() == CellType.FORMULA ? cell.getCachedFormulaResultType() : cell.getCellType()) {
            case STRING -> collector.text(row, column, cell.getStringCellValue());
            case BOOLEAN -> collector.text(row, column, cell.getBooleanCellValue() ? "TRUE" : "FALSE");
            case ERROR ->
                collector.error(
                        row,
                        column,
                        FormulaError.forInt(cell.getErrorCellValue()).getString());
            case NUMERIC ->
                collector.text(
                        row,
                        column,
                        numbers.formatRawCellContents(
                                cell.getNumericCellValue(), style.getDataFormat(), style.getDataFormatString()));
            default -> {}
        }
    }
}
