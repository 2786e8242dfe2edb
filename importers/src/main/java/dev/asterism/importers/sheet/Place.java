package dev.asterism.importers.sheet;

import java.nio.file.Path;
import org.apache.poi.ss.util.CellReference;

/**
 * A cell of a file.
 *
 * @param sheet empty in a text file
 * @param cell as spreadsheets name it: B7
 */
public record Place(Path file, String sheet, String cell) {
    static Place of(Path file, String sheet, int row, int column) {
        return new Place(file, sheet, letters(column) + (row + 1));
    }

    public static String letters(int column) {
        return CellReference.convertNumToColString(column);
    }

    @Override
    public String toString() {
        return file.getFileName() + " " + (sheet.isEmpty() ? "" : sheet + "!") + cell;
    }
}
