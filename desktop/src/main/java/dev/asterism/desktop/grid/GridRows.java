package dev.asterism.desktop.grid;

import dev.asterism.model.Id;
import java.util.List;

/** The rows of a {@link Grid}, as of one model. */
public interface GridRows {
    GridRows NONE = new GridRows() {
        @Override
        public List<Id> keys() {
            return List.of();
        }

        @Override
        public Cell cell(int row, int column, String typing) {
            return Cell.fixed("");
        }
    };

    /** One for each row. The cursor stays with its key when rows move. */
    List<Id> keys();

    /** @param typing the unfinished text in the first cell of that row, or empty */
    Cell cell(int row, int column, String typing);
}
