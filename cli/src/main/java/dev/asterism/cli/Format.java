package dev.asterism.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import dev.asterism.model.standard.Naming;
import dev.asterism.warehouse.Rows;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The ways to print rows. The table is for people; CSV and JSON hold every value exactly. */
enum Format {
    TABLE,
    CSV,
    JSON;

    private static final Pattern NEEDS_QUOTES = Pattern.compile("^$|^\\s|\\s$|[\",\\r\\n]");

    void print(Rows rows, Console console) {
        PrintWriter out = console.out();
        switch (this) {
            case TABLE -> TextTable.print(rows, out);
            case CSV -> {
                if (!rows.columns().isEmpty()) {
                    out.println(csvLine(rows.columns()));
                }
                rows.values().forEach(row -> out.println(csvLine(row)));
            }
            case JSON -> printJson(rows, out);
        }
    }

    /** NULL is nothing at all, and the empty text is a pair of quotes. */
    private static String csvLine(List<?> values) {
        StringJoiner line = new StringJoiner(",");
        for (Object value : values) {
            String text = value == null ? "" : Rows.text(value);
            line.add(
                    value != null && NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text);
        }
        return line.toString();
    }

    private static void printJson(Rows rows, PrintWriter out) {
        // A reader keeps only one value per key, and a join may well select two columns of one name.
        List<String> keys = new ArrayList<>();
        for (String column : rows.columns()) {
            keys.add(Naming.unused(
                    column,
                    "_",
                    key -> keys.contains(key)
                            || (!key.equals(column) && rows.columns().contains(key))));
        }
        try (JsonGenerator json =
                new JsonFactory().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            json.setPrettyPrinter(new RowPerLine());
            json.writeStartArray();
            for (List<?> row : rows.values()) {
                json.writeStartObject();
                for (int index = 0; index < keys.size(); index++) {
                    json.writeFieldName(keys.get(index));
                    writeValue(json, row.get(index));
                }
                json.writeEndObject();
            }
            json.writeEndArray();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        out.println();
    }

    private static void writeValue(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value == null) {
            json.writeNull();
        } else if (value instanceof Boolean truth) {
            json.writeBoolean(truth);
        } else if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            json.writeNumber(Rows.text(number));
        } else {
            json.writeString(Rows.text(value));
        }
    }

    private static final class RowPerLine extends MinimalPrettyPrinter {
        private static final long serialVersionUID = 1;

        @Override
        public void writeStartObject(JsonGenerator json) throws IOException {
            json.writeRaw("\n  {");
        }

        @Override
        public void writeEndArray(JsonGenerator json, int rows) throws IOException {
            json.writeRaw(rows == 0 ? "]" : "\n]");
        }
    }
}
