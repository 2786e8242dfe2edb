package dev.asterism.importers.indicator;

import dev.asterism.importers.indicator.Vocabulary.Meaning;
import dev.asterism.importers.sheet.CellText;
import dev.asterism.importers.sheet.Row;
import dev.asterism.importers.sheet.Sheet;
import dev.asterism.model.standard.Naming;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** What each column under one header row means. */
final class Header {
    private static final Messages TEXT = Messages.of(Header.class);
    /** From this rank on, a header such as 名称 or Name could head any list. */
    private static final int VAGUE = 4;

    private final Sheet sheet;
    private final List<String> titles = new ArrayList<>();
    private final Map<Field, Integer> columns = new EnumMap<>(Field.class);
    private final List<Integer> others = new ArrayList<>();
    private final int titled;

    /** Reads header texts by the user's choices first, and then by the vocabulary. */
    record Meanings(Map<String, Field> chosen) {
        Optional<Meaning> of(String text) {
            Field field = chosen.isEmpty() ? null : chosen.get(CellText.fold(text));
            return field == null ? Vocabulary.header(text) : Optional.of(new Meaning(field, -1));
        }

        List<Meaning> in(Row row) {
            return row.filled()
                    .mapToObj(row::cell)
                    .flatMap(text -> of(text).stream())
                    .toList();
        }

        boolean isHeader(Row row) {
            List<Meaning> found = in(row);
            long fields = found.stream().map(Meaning::field).distinct().count();
            return found.stream().anyMatch(meaning -> meaning.field() == Field.NAME && fields >= fieldsNeeded(meaning));
        }

        private static int fieldsNeeded(Meaning name) {
            return name.rank() < 0 ? 1 : name.rank() < VAGUE ? 2 : 3;
        }
    }

    /**
     * @param rows the header's rows; in each column the lowest text counts
     * @param width that of the widest row below
     */
    Header(Sheet sheet, List<Row> rows, int width, Meanings meanings) {
        this.sheet = sheet;
        this.titled = rows.stream().mapToInt(Row::width).max().orElse(0);
        Map<Field, TreeMap<Integer, List<Integer>>> claims = new EnumMap<>(Field.class);
        for (int column = 0; column < Math.max(width, titled); column++) {
            String text = textOf(rows, column);
            Optional<Meaning> meaning = meanings.of(text).filter(each -> each.field() != Field.EXTRA);
            if (meaning.isPresent()) {
                claims.computeIfAbsent(meaning.get().field(), unused -> new TreeMap<>())
                        .computeIfAbsent(meaning.get().rank(), unused -> new ArrayList<>())
                        .add(column);
            }
            titles.add(text.isEmpty() ? "" : Naming.unused(text, " ", titles::contains));
        }
        claims.forEach((field, byRank) -> {
            List<Integer> best = byRank.firstEntry().getValue();
            if (best.size() > 1) {
                throw TEXT.refusal(
                        "header.ambiguous",
                        sheet.place(rows.get(rows.size() - 1), best.get(1)),
                        textOf(rows, best.get(0)),
                        textOf(rows, best.get(1)),
                        field.label());
            }
            columns.put(field, best.get(0));
        });
        if (!columns.containsKey(Field.NAME)) {
            throw TEXT.refusal("header.missing", sheet.file());
        }
        IntStream.range(0, titles.size())
                .filter(column ->
                        fieldAt(column) == Field.EXTRA || fieldAt(column).isFormulaPart())
                .forEach(others::add);
    }

    private static String textOf(List<Row> rows, int column) {
        return rows.stream().map(row -> row.cell(column)).reduce("", (upper, lower) -> lower.isEmpty() ? upper : lower);
    }

    Sheet sheet() {
        return sheet;
    }

    Map<Field, Integer> columns() {
        return columns;
    }

    int nameColumn() {
        return Objects.requireNonNull(columns.get(Field.NAME));
    }

    Field fieldAt(int column) {
        return columns.entrySet().stream()
                .filter(entry -> entry.getValue() == column)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(Field.EXTRA);
    }

    /** The columns that are no field of an indicator. */
    List<Integer> others() {
        return others;
    }

    /** The number of columns up to the last that has a header. */
    int titled() {
        return titled;
    }

    /** Empty for a column without a header. */
    String title(int column) {
        return titles.get(column);
    }
}
