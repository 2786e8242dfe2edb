package dev.asterism.importers.sheet;

import dev.asterism.model.text.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.apache.poi.ss.util.CellRangeAddress;

/** Takes the cells of one file from its reader, and refuses as soon as they pass a limit. */
final class SheetCollector {
    private static final Messages TEXT = Messages.of(SheetCollector.class);

    private final Path file;
    private final List<Sheet> sheets = new ArrayList<>();
    private final TreeMap<Integer, Row> rows = new TreeMap<>();
    private int rowCount;
    private int cellCount;

    SheetCollector(Path file) {
        this.file = file;
    }

    void text(int row, int column, String text) {
        String cleaned = CellText.clean(text);
        if (!cleaned.isEmpty()) {
            set(row(row), column, cleaned);
        }
    }

    void error(int row, int column, String error) {
        text(row, column, error);
        row(row).setFault(column, TEXT.get("cell.error", error));
    }

    void uncalculated(int row, int column) {
        set(row(row), column, "");
        row(row).setFault(column, TEXT.get("cell.uncalculated"));
    }

    /** After the cells that it covers. */
    void merge(CellRangeAddress range) {
        Row first = rows.get(range.getFirstRow());
        int column = range.getFirstColumn();
        if (first != null && !first.cell(column).isEmpty()) {
            for (Row row : rows.subMap(range.getFirstRow(), true, range.getLastRow(), true)
                    .values()) {
                set(row, column, first.cell(column));
                if (range.getLastColumn() > column) {
                    row.mergeAcross(column);
                }
            }
        }
    }

    void endSheet(String name) {
        sheets.add(new Sheet(file, name, List.copyOf(rows.values())));
        rows.clear();
    }

    List<Sheet> sheets() {
        return sheets;
    }

    private Row row(int index) {
        return rows.computeIfAbsent(index, unused -> {
            if (++rowCount > Spreadsheets.MAX_ROWS) {
                throw TEXT.refusal("limit.rows", Spreadsheets.MAX_ROWS);
            }
            return new Row(index);
        });
    }

    private void set(Row row, int column, String text) {
        cellCount += Math.max(0, column + 1 - row.width());
        if (column >= Spreadsheets.MAX_COLUMNS) {
            throw TEXT.refusal("limit.columns", Spreadsheets.MAX_COLUMNS);
        } else if (cellCount > Spreadsheets.MAX_CELLS) {
            throw TEXT.refusal("limit.cells", Spreadsheets.MAX_CELLS);
        }
        row.set(column, text);
    }
}
