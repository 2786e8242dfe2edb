package dev.asterism.importers.sheet;

import java.nio.file.Path;
import java.util.List;

/**
 * The rows of one sheet, or of a text file. A cell that is merged over several rows stands in each of them.
 *
 * @param name empty for a text file
 */
public record Sheet(Path file, String name, List<Row> rows) {
    public Place place(Row row, int column) {
        return Place.of(file, name, row.index(), column);
    }

    public boolean isText() {
        return name.isEmpty();
    }
}
