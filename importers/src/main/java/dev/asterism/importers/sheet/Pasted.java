package dev.asterism.importers.sheet;

import dev.asterism.model.text.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Cells as spreadsheets put them on the clipboard: tabs between them, and quotes around one that has a line break. */
public final class Pasted {
    private static final Messages TEXT = Messages.of(Pasted.class);
    private static final CSVFormat FORMAT =
            CSVFormat.EXCEL.builder().setDelimiter('\t').get();

    private Pasted() {}

    public static List<List<String>> cells(String text) {
        try (CSVParser parser = CSVParser.parse(text, FORMAT)) {
            List<List<String>> rows = new ArrayList<>();
            for (CSVRecord record : parser) {
                if (rows.size() == Spreadsheets.MAX_ROWS || record.size() > Spreadsheets.MAX_COLUMNS) {
                    throw TEXT.refusal("limit.pasted", Spreadsheets.MAX_ROWS, Spreadsheets.MAX_COLUMNS);
                }
                rows.add(record.stream().map(CellText::clean).toList());
            }
            return rows;
        } catch (IOException | UncheckedIOException impossible) {
            // The format forgives every misplaced quote, and the text is in memory.
            throw new IllegalStateException(impossible);
        }
    }

    public static String text(List<List<String>> rows) {
        return rows.stream().map(row -> FORMAT.format(row.toArray())).collect(Collectors.joining("\n"));
    }
}
