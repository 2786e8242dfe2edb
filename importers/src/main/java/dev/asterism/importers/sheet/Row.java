package dev.asterism.importers.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A row that holds something. Its cells are text without outer spaces; columns count from 0. */
public final class Row {
    private final int index;
    private final ArrayList<String> cells = new ArrayList<>();
    private Map<Integer, String> faults = Map.of();
    private int mergedAcross = -1;

    Row(int index) {
        this.index = index;
    }

    /** Counts from 0. */
    public int index() {
        return index;
    }

    public int width() {
        return cells.size();
    }

    /** Empty for a column that the row does not reach. */
    public String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    public IntStream filled() {
        return IntStream.range(0, width()).filter(column -> !cell(column).isEmpty());
    }

    /** Why the cell's value cannot be trusted: it is a formula's error, or a formula that was never calculated. */
    public Optional<String> fault(int column) {
        return Optional.ofNullable(faults.get(column));
    }

    /** Whether the cell is merged with those to its right, as titles are. */
    public boolean isMergedAcross(int column) {
        return mergedAcross == column;
    }

    void set(int column, String text) {
        while (cells.size() <= column) {
            cells.add("");
        }
        cells.set(column, text);
    }

    void setFault(int column, String cause) {
        faults = faults.isEmpty() ? new HashMap<>() : faults;
        faults.put(column, cause);
    }

    void mergeAcross(int column) {
        mergedAcross = mergedAcross < 0 ? column : Math.min(column, mergedAcross);
    }
}
