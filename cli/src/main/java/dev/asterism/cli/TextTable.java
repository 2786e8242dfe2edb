package dev.asterism.cli;

import dev.asterism.warehouse.Rows;
import java.io.PrintWriter;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows in aligned columns, as wide as a terminal draws them. */
final class TextTable {
    private static final String GAP = "  ";

    /** One long value does not push every row's later columns off the screen; it is still printed whole. */
    private static final int MAX_WIDTH = 60;

    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    /** First and last code points of Unicode's wide blocks: Hangul, CJK, full-width forms and emoji. */
    private static final int[][] WIDE = {
        {0x1100, 0x115F},
        {0x2E80, 0x303E},
        {0x3041, 0xA4CF},
        {0xAC00, 0xD7A3},
        {0xF900, 0xFAFF},
        {0xFE30, 0xFE6F},
        {0xFF01, 0xFF60},
        {0xFFE0, 0xFFE6},
        {0x1F300, 0x1FAFF},
        {0x20000, 0x3FFFD}
    };

    private TextTable() {}

    /** Prints nothing at all for no rows. Columns of numbers stand to the right. */
    static void print(Rows rows, PrintWriter out) {
        if (rows.values().isEmpty()) {
            return;
        }
        int[] widths = new int[rows.columns().size()];
        boolean[] numeric = new boolean[widths.length];
        for (int column = 0; column < widths.length; column++) {
            widths[column] = width(cell(rows.columns().get(column)));
            for (List<?> row : rows.values()) {
                widths[column] = Math.max(widths[column], Math.min(width(cell(row.get(column))), MAX_WIDTH));
                numeric[column] |= row.get(column) instanceof Number;
            }
        }
        out.println(line(rows.columns(), widths, numeric));
        out.println(line(IntStream.of(widths).mapToObj("-"::repeat).toList(), widths, numeric));
        rows.values().forEach(row -> out.println(line(row, widths, numeric)));
    }

    /** With control characters spelled out, so that data can neither break a line nor steer the terminal. */
    static String visible(String text) {
        return CONTROL.matcher(text)
                .replaceAll(control -> Matcher.quoteReplacement(
                        switch (control.group()) {
                            case "\n" -> "\\n";
                            case "\r" -> "\\r";
                            case "\t" -> "\\t";
                            default ->
                                String.format("\\x%02x", (int) control.group().charAt(0));
                        }));
    }

    private static String line(List<?> values, int[] widths, boolean[] numeric) {
        StringJoiner line = new StringJoiner(GAP);
        for (int column = 0; column < widths.length; column++) {
            String text = cell(values.get(column));
            String padding = " ".repeat(Math.max(0, widths[column] - width(text)));
            line.add(numeric[column] ? padding + text : text + padding);
        }
        return line.toString().stripTrailing();
    }

    private static String cell(@Nullable Object value) {
        return value == null ? "NULL" : visible(Rows.text(value));
    }

    private static int width(String text) {
        return text.codePoints().map(TextTable::width).sum();
    }

    private static int width(int codePoint) {
        int type = Character.getType(codePoint);
        if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
            return 0;
        }
        for (int[] block : WIDE) {
            if (codePoint >= block[0] && codePoint <= block[1]) {
                return 2;
            }
        }
        return 1;
    }
}
