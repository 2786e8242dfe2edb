package dev.asterism.importers.indicator;

import dev.asterism.importers.indicator.Preview.Remark;
import dev.asterism.importers.sheet.Row;
import dev.asterism.importers.sheet.Sheet;
import dev.asterism.importers.sheet.Spreadsheets;
import dev.asterism.model.text.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Sorts the rows of a dictionary's sheets into indicators, wrong rows, and the titles and totals around them. */
final class SheetScan {
    private static final Messages TEXT = Messages.of(SheetScan.class);
    private static final int MAX_TITLE_ROWS = 50;
    private static final int MAX_QUOTED = 30;

    private final Header.Meanings meanings;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Remark> wrong = new ArrayList<>();
    private final List<Remark> notes = new ArrayList<>();

    SheetScan(Header.Meanings meanings) {
        this.meanings = meanings;
    }

    List<Entry> entries() {
        return entries;
    }

    List<Remark> wrong() {
        return wrong;
    }

    List<Remark> notes() {
        return notes;
    }

    void addFile(Path file) {
        List<Sheet> sheets = Spreadsheets.read(file).stream()
                .filter(sheet -> !sheet.rows().isEmpty())
                .toList();
        List<Sheet> headed =
                sheets.stream().filter(sheet -> firstHeader(sheet).isPresent()).toList();
        if (headed.isEmpty()) {
            throw TEXT.refusal("header.missing", file);
        }
        // A change log may well have a column of indicator names.
        boolean namesDecide = headed.stream().anyMatch(sheet -> !Vocabulary.isOtherSheet(sheet.name()));
        for (Sheet sheet : sheets) {
            if (headed.contains(sheet) && !(namesDecide && Vocabulary.isOtherSheet(sheet.name()))) {
                addSheet(sheet);
            } else {
                notes.add(new Remark(sheet.place(sheet.rows().get(0), 0), TEXT.get("note.sheet")));
            }
        }
    }

    private OptionalInt firstHeader(Sheet sheet) {
        return IntStream.range(0, Math.min(MAX_TITLE_ROWS, sheet.rows().size()))
                .filter(at -> meanings.isHeader(sheet.rows().get(at)))
                .findFirst();
    }

    /** Blocks may be stacked on a sheet, each under a header of its own. */
    private void addSheet(Sheet sheet) {
        List<Row> rows = sheet.rows();
        int width = rows.stream().mapToInt(Row::width).max().orElse(0);
        int first = firstHeader(sheet).orElseThrow();
        rows.subList(0, first).stream()
                .filter(row -> row.filled().count() > 2 && meanings.in(row).isEmpty())
                .forEach(row -> leaveOut(sheet, row));
        for (int at = first; at < rows.size(); ) {
            List<Row> headerRows = new ArrayList<>();
            if (at == first && at > 0 && isUpperHalf(rows.get(at - 1), rows.get(at))) {
                headerRows.add(rows.get(at - 1));
            }
            headerRows.add(rows.get(at++));
            if (at < rows.size() && isLowerHalf(rows.get(at - 1), rows.get(at))) {
                headerRows.add(rows.get(at++));
            }
            Header header = new Header(sheet, headerRows, width, meanings);
            int start = at;
            while (at < rows.size() && !startsBlock(header, rows.get(at))) {
                at++;
            }
            addBlock(header, rows.subList(start, at));
        }
    }

    private static boolean isUpperHalf(Row upper, Row header) {
        return upper.index() == header.index() - 1 && upper.filled().count() > 1;
    }

    /** Under the name's header stands the same, if the two are merged, or nothing. */
    private boolean isLowerHalf(Row header, Row lower) {
        return lower.index() == header.index() + 1
                && header.filled()
                        .filter(column -> meanings.of(header.cell(column))
                                .filter(meaning -> meaning.field() == Field.NAME)
                                .isPresent())
                        .anyMatch(column -> lower.cell(column).equals(header.cell(column))
                                || (lower.cell(column).isEmpty()
                                        && meanings.in(lower).size() > 1)
                                || meanings.isHeader(lower));
    }

    private boolean startsBlock(Header header, Row row) {
        return meanings.of(row.cell(header.nameColumn())).isPresent()
                && meanings.isHeader(row)
                && meanings.in(row).size() * 2L
                        >= Math.min(row.filled().count(), header.columns().size());
    }

    private void addBlock(Header header, List<Row> rows) {
        Optional<Integer> subjects = Optional.ofNullable(header.columns().get(Field.SUBJECT));
        boolean grouped =
                subjects.filter(column -> isWrittenOncePerGroup(rows, column)).isPresent();
        String group = "";
        for (Row row : rows) {
            String subject = subjects.map(row::cell).orElse("");
            group = subject.isEmpty() && grouped ? group : subject;
            Entry entry = new Entry(header, row, group);
            if (isIndicator(entry)) {
                entries.add(entry);
                if (subject.isEmpty() && !Vocabulary.value(group).isEmpty()) {
                    notes.add(new Remark(entry.place(Field.SUBJECT), TEXT.get("note.group", group)));
                }
            }
        }
    }

    /** A team that repeats a subject on the next row means a blank cell to be blank. */
    private static boolean isWrittenOncePerGroup(List<Row> rows, int column) {
        return IntStream.range(1, rows.size())
                .noneMatch(at -> !rows.get(at).cell(column).isEmpty()
                        && rows.get(at).cell(column).equals(rows.get(at - 1).cell(column)));
    }

    /** If it is not, the row is noted or marked wrong. */
    private boolean isIndicator(Entry entry) {
        Header header = entry.header();
        Row row = entry.row();
        boolean described = !entry.value(Field.DEFINITION).isEmpty()
                || !entry.value(Field.FORMULA).isEmpty();
        long fields = header.columns().values().stream()
                .filter(column ->
                        !row.cell(column).isEmpty() && row.fault(column).isEmpty())
                .count();
        boolean nameless =
                entry.name().isEmpty() || row.fault(header.nameColumn()).isPresent();
        int first = row.filled().findFirst().orElse(header.nameColumn());
        boolean banner = row.filled().count() == 1 && row.isMergedAcross(first);
        boolean footer = !described && Vocabulary.isFooter(row.cell(first));
        if (banner || footer || (nameless && !described && fields < 2)) {
            if (fields > 0
                    || banner
                    || footer
                    || row.fault(header.nameColumn()).isPresent()
                    || row.filled().count() > 1) {
                leaveOut(header.sheet(), row);
            }
            return false;
        }
        Optional<Remark> fault = faultOf(entry);
        fault.ifPresent(wrong::add);
        return fault.isEmpty();
    }

    private static Optional<Remark> faultOf(Entry entry) {
        Header header = entry.header();
        Row row = entry.row();
        for (int column : header.columns().values()) {
            Optional<String> fault = row.fault(column);
            if (fault.isPresent()) {
                return Optional.of(new Remark(header.sheet().place(row, column), fault.get()));
            }
        }
        if (header.sheet().isText() && row.width() > header.titled()) {
            return Optional.of(new Remark(header.sheet().place(row, row.width() - 1), TEXT.get("row.wide")));
        }
        return entry.name().isEmpty()
                ? Optional.of(new Remark(entry.place(Field.NAME), TEXT.get("row.nameless")))
                : Optional.empty();
    }

    private void leaveOut(Sheet sheet, Row row) {
        int column = IntStream.range(0, row.width())
                .filter(at -> !row.cell(at).isEmpty() || row.fault(at).isPresent())
                .findFirst()
                .orElse(0);
        String text = row.cell(column).lines().findFirst().orElse("");
        String quoted = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "…" : text;
        notes.add(
                new Remark(sheet.place(row, column), row.fault(column).orElseGet(() -> TEXT.get("note.row", quoted))));
    }
}
