package dev.asterism.exporters.sheet;

import dev.asterism.model.Id;
import dev.asterism.model.text.Messages;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.DataValidationHelper;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.IndexedColors;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.VerticalAlignment;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellRangeAddressList;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;

/** A list as an xlsx file: a frozen header with filters, fitted widths, and cells that are always text. */
public final class ListWorkbook<T> {
    private static final Messages TEXT = Messages.of(ListWorkbook.class);
    private static final SpreadsheetVersion LIMITS = SpreadsheetVersion.EXCEL2007;
    private static final int MAX_WIDTH = 50;
    private static final int FILTER_BUTTON_WIDTH = 4;
    /** What XML cannot hold, and text that looks like the format's escape for it. */
    private static final Pattern NEEDS_ESCAPE =
            Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4})");

    private record Field<T>(String header, Function<T, String> text, List<String> choices) {}

    private final String sheetName;
    private final List<T> items;
    private final List<Field<T>> fields = new ArrayList<>();

    public ListWorkbook(String sheetName, List<T> items) {
        this.sheetName = sheetName;
        this.items = List.copyOf(items);
    }

    public void column(String header, Function<T, String> text) {
        choice(header, text, List.of());
    }

    /** A column with a drop-down. */
    public void choice(String header, Function<T, String> text, List<String> choices) {
        fields.add(new Field<>(header, text, choices));
    }

    /** Replaces the file only once the new one is whole. */
    public void write(Path file) {
        Path target = file.toAbsolutePath();
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".xlsx") || Files.isDirectory(target)) {
            throw TEXT.refusal("file.extension", file);
        } else if (!Files.isDirectory(target.resolveSibling("."))) {
            throw TEXT.refusal("file.folder", file);
        }
        Path draft = target.resolveSibling("." + Id.random() + ".tmp");
        try (SXSSFWorkbook workbook = new SXSSFWorkbook()) {
            fill(workbook, file);
            try {
                try (OutputStream out = Files.newOutputStream(draft)) {
                    workbook.write(out);
                }
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw TEXT.refusal("file.unwritable", file, failure).because(failure);
        }
    }

    private void fill(Workbook workbook, Path file) {
        Sheet sheet = workbook.createSheet(sheetName);
        CellStyle body = textStyle(workbook);
        CellStyle header = headerStyle(workbook);
        int[] widths = new int[fields.size()];
        for (int index = 0; index <= items.size(); index++) {
            Row row = sheet.createRow(index);
            for (int column = 0; column < fields.size(); column++) {
                Field<T> field = fields.get(column);
                String text = index == 0 ? field.header() : field.text().apply(items.get(index - 1));
                String escaped = NEEDS_ESCAPE
                        .matcher(text)
                        .replaceAll(match -> String.format(
                                Locale.ROOT, "_x%04X_", (int) match.group().charAt(0)));
                if (escaped.length() > LIMITS.getMaxTextLength()) {
                    throw TEXT.refusal(
                            "cell.long",
                            file,
                            new CellReference(index, column).formatAsString(),
                            field.header(),
                            LIMITS.getMaxTextLength());
                } else if (!text.isEmpty()) {
                    Cell cell = row.createCell(column);
                    cell.setCellValue(escaped);
                    cell.setCellStyle(index == 0 ? header : body);
                    widths[column] = Math.max(widths[column], width(text));
                }
            }
        }
        for (int column = 0; column < fields.size(); column++) {
            sheet.setColumnWidth(column, (Math.min(widths[column], MAX_WIDTH) + FILTER_BUTTON_WIDTH) * 256);
            sheet.setDefaultColumnStyle(column, body);
            addDropDown(sheet, column, fields.get(column).choices());
        }
        sheet.createFreezePane(0, 1);
        sheet.setAutoFilter(new CellRangeAddress(0, items.size(), 0, fields.size() - 1));
    }

    /** A Chinese character is two digits wide. */
    private static int width(String text) {
        return text.chars()
                .limit(MAX_WIDTH)
                .map(character -> character < 0x2E80 ? 1 : 2)
                .sum();
    }

    private static void addDropDown(Sheet sheet, int column, List<String> choices) {
        if (!choices.isEmpty()) {
            DataValidationHelper helper = sheet.getDataValidationHelper();
            sheet.addValidationData(helper.createValidation(
                    helper.createExplicitListConstraint(choices.toArray(String[]::new)),
                    new CellRangeAddressList(1, LIMITS.getLastRowIndex(), column, column)));
        }
    }

    /** Formatted as text, so that a cell stays text when someone edits it. */
    private static CellStyle textStyle(Workbook workbook) {
        CellStyle style = workbook.createCellStyle();
        style.setDataFormat(workbook.createDataFormat().getFormat("@"));
        style.setWrapText(true);
        style.setVerticalAlignment(VerticalAlignment.TOP);
        return style;
    }

    private static CellStyle headerStyle(Workbook workbook) {
        Font bold = workbook.createFont();
        bold.setBold(true);
        CellStyle style = textStyle(workbook);
        style.setFont(bold);
        style.setFillForegroundColor(IndexedColors.PALE_BLUE.getIndex());
        style.setFillPattern(FillPatternType.SOLID_FOREGROUND);
        return style;
    }
}
