package dev.asterism.importers.indicator;

import dev.asterism.importers.indicator.Preview.Remark;
import dev.asterism.importers.sheet.CellText;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.indicator.Formulas;
import dev.asterism.model.text.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Indicator dictionaries that have been read, ready to be previewed and applied. An import never deletes. */
public final class IndicatorImport {
    private static final Messages TEXT = Messages.of(IndicatorImport.class);

    private final List<Path> files;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Remark> wrong;
    private final List<Remark> notes;

    private IndicatorImport(List<Path> files, SheetScan scan) {
        this.files = List.copyOf(files);
        this.wrong = new ArrayList<>(scan.wrong());
        this.notes = new ArrayList<>(scan.notes());
        Map<String, Entry> codes = new HashMap<>();
        Map<String, Entry> names = new HashMap<>();
        for (Entry entry : scan.entries()) {
            if (isFirst(entry, Field.CODE, codes) && isFirst(entry, Field.NAME, names)) {
                entries.add(entry);
            }
        }
    }

    /** Refuses a file that cannot be read, or whose headers are missing or ambiguous. */
    public static IndicatorImport read(List<Path> files) {
        return read(files, Map.of());
    }

    /** @param headers what the columns with these headers mean, whatever they would be taken for */
    public static IndicatorImport read(List<Path> files, Map<String, Field> headers) {
        Map<String, Field> chosen = new HashMap<>();
        headers.forEach((header, field) -> chosen.put(CellText.fold(header), field));
        SheetScan scan = new SheetScan(new Header.Meanings(chosen));
        files.forEach(scan::addFile);
        return new IndicatorImport(files, scan);
    }

    public Preview preview(Model model) {
        Merge merge = new Merge(model, entries);
        Model after = Formulas.settle(model, model.with(merge.indicators()));
        List<Indicator> added = new ArrayList<>();
        List<Preview.Changed> changed = new ArrayList<>();
        List<Indicator> unchanged = new ArrayList<>();
        for (Indicator merged : merge.indicators()) {
            Indicator now = after.get(merged.id(), Indicator.class);
            Optional<List<Preview.Cell>> cells =
                    model.find(now.id(), Indicator.class).map(old -> differences(old, now));
            if (cells.isEmpty()) {
                added.add(now);
            } else if (cells.get().isEmpty()) {
                unchanged.add(now);
            } else {
                changed.add(new Preview.Changed(now, cells.get()));
            }
        }
        return new Preview(
                added,
                changed,
                unchanged,
                Stream.concat(wrong.stream(), merge.wrong().stream()).toList(),
                notes);
    }

    /** One undo step. If any row is wrong it refuses: at once, or when applied if the row clashes with the model. */
    public Edit edit() {
        refuseAny(wrong);
        String names =
                files.stream().map(file -> String.valueOf(file.getFileName())).collect(Collectors.joining(", "));
        return new Edit(TEXT.get("import.label", names), model -> {
            Merge merge = new Merge(model, entries);
            refuseAny(merge.wrong());
            return model.with(merge.indicators());
        });
    }

    private static void refuseAny(List<Remark> wrong) {
        if (!wrong.isEmpty()) {
            throw TEXT.refusal("import.wrong", wrong.get(0), wrong.size());
        }
    }

    /** A row that repeats an earlier one exactly is only noted. */
    private boolean isFirst(Entry entry, Field field, Map<String, Entry> seen) {
        String value = entry.value(field);
        Entry first = value.isEmpty() ? null : seen.putIfAbsent(Merge.key(value), entry);
        if (first == null) {
            return true;
        }
        Indicator blank = Indicator.of(Id.derived(value), 0, "", "", "");
        if (first.applyTo(blank, false).equals(entry.applyTo(blank, false))) {
            notes.add(new Remark(entry.place(field), TEXT.get("note.repeat", first.place(field))));
        } else {
            wrong.add(new Remark(entry.place(field), TEXT.get("row.twice", field.label(), value, first.place(field))));
        }
        return false;
    }

    private static List<Preview.Cell> differences(Indicator old, Indicator now) {
        if (old.equals(now)) {
            return List.of();
        }
        Map<String, String> extras = new HashMap<>();
        old.extra().forEach(extra -> extras.put(extra.header(), extra.value()));
        return Stream.concat(
                        Stream.of(Field.values())
                                .map(field -> new Preview.Cell(field.label(), field.of(old), field.of(now))),
                        now.extra().stream()
                                .map(extra -> new Preview.Cell(
                                        extra.header(), extras.getOrDefault(extra.header(), ""), extra.value())))
                .filter(cell -> !cell.before().equals(cell.after()))
                .toList();
    }
}
