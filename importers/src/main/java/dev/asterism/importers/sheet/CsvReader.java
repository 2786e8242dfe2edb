package dev.asterism.importers.sheet;

import dev.asterism.model.text.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.mozilla.universalchardet.UniversalDetector;

/** Reads delimited text, as spreadsheets and database tools save it. */
final class CsvReader {
    private static final Messages TEXT = Messages.of(CsvReader.class);
    private static final int SAMPLE_RECORDS = 50;
    private static final Pattern KEPT_AS_TEXT = Pattern.compile("=\"([^\"]*)\"");

    private CsvReader() {}

    static void read(Path file, SheetCollector collector) throws IOException {
        String text = decode(file);
        CSVFormat format = Stream.of(',', ';', '\t', '|')
                .map(delimiter -> CSVFormat.EXCEL
                        .builder()
                        .setDelimiter(delimiter)
                        .setIgnoreSurroundingSpaces(delimiter != '\t')
                        .setLenientEof(false)
                        .setTrailingData(false)
                        .get())
                .max(Comparator.comparingLong(candidate -> regularity(text, candidate)))
                .orElseThrow();
        int row = 0;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                for (int column = 0; column < record.size(); column++) {
                    Matcher kept = KEPT_AS_TEXT.matcher(record.get(column));
                    collector.text(row, column, kept.matches() ? kept.group(1) : record.get(column));
                }
                row++;
            }
        } catch (UncheckedIOException quotes) {
            throw TEXT.refusal("text.quotes", row + 1).because(quotes);
        }
        collector.endSheet("");
    }

    private static String decode(Path file) throws IOException {
        Charset charset = Charset.forName(Objects.requireNonNullElse(UniversalDetector.detectCharset(file), "UTF-8"));
        try {
            return Files.readString(file, charset).replaceFirst("\\A\uFEFF", "");
        } catch (CharacterCodingException mixed) {
            throw TEXT.refusal("text.encoding", charset).because(mixed);
        }
    }

    /** The right delimiter splits many records into the same number of cells. */
    private static long regularity(String text, CSVFormat format) {
        Map<Integer, Long> delimitersByWidth = new HashMap<>();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            parser.stream()
                    .limit(SAMPLE_RECORDS)
                    .forEach(record -> delimitersByWidth.merge(record.size(), record.size() - 1L, Long::sum));
        } catch (IOException | UncheckedIOException misfit) {
            // The records before the one that does not fit still count.
        }
        return delimitersByWidth.values().stream()
                .max(Comparator.naturalOrder())
                .orElse(0L);
    }
}
