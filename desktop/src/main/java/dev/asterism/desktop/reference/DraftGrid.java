package dev.asterism.desktop.reference;

import dev.asterism.desktop.grid.Cell;
import dev.asterism.desktop.grid.Grid;
import dev.asterism.desktop.grid.GridRows;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.importers.sheet.Pasted;
import dev.asterism.model.Id;
import dev.asterism.model.Origin;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.VBox;

/** Rows of text that are stored only as a whole. It takes cells pasted from a spreadsheet, and always ends with an empty row. */
final class DraftGrid extends VBox implements GridRows {
    private static final Messages TEXT = Messages.of(DraftGrid.class);

    /** Typing changes the draft, and leaves the model alone. */
    private static final Edit NOTHING = new Edit("", model -> model);

    private static final String LINE_BREAK = "↵";

    /** @param names what a pasted header row may call it; the first is its title */
    record Field(List<String> names, double width, List<String> choices) {}

    private final Session session;
    private final List<Field> fields;
    private final Grid grid;
    private final List<List<String>> rows = new ArrayList<>();
    private final List<Id> keys = new ArrayList<>();
    private final Id owner = Id.random();

    DraftGrid(Session session, List<Field> fields) {
        super(6);
        this.session = session;
        this.fields = fields;
        ContextMenu menu = new ContextMenu(
                Controls.item(TEXT.get("grid.paste"), "Shortcut+V", this::paste),
                Controls.item(TEXT.get("grid.copy"), () -> Controls.copy(Pasted.text(cells()))),
                Controls.item(TEXT.get("grid.insert"), "Shortcut+Enter", this::insertRow),
                Controls.item(TEXT.get("grid.delete"), "Shortcut+Delete", this::deleteRow),
                Controls.item(TEXT.get("grid.clear"), () -> show(List.of())));
        List<Grid.Heading> headings = new ArrayList<>(List.of(new Grid.Heading("#", 48, true)));
        fields.forEach(field -> headings.add(new Grid.Heading(field.names().get(0), field.width(), false)));
        grid = Controls.growing(new Grid(session, headings, menu));
        setId("draft");
        setPrefHeight(380);
        getChildren().addAll(grid, Controls.paragraph(TEXT.get("grid.hint"), "caption"));
    }

    void show(List<List<String>> cells) {
        rows.clear();
        keys.clear();
        cells.forEach(row -> add(rows.size(), row));
        refresh();
    }

    void focus() {
        grid.focus(keys.get(0), 1);
    }

    List<List<String>> cells() {
        return rows.subList(0, rows.size() - 1).stream().map(List::copyOf).toList();
    }

    @Override
    public List<Id> keys() {
        return keys;
    }

    @Override
    public Cell cell(int row, int column, String typing) {
        if (column == 0) {
            return Cell.fixed(String.valueOf(row + 1));
        }
        List<String> cells = rows.get(row);
        // A text field drops control characters, which would change the cell as the cursor passes.
        String shown = cells.get(column - 1).replace("\n", LINE_BREAK).replaceAll("\\p{Cntrl}", " ");
        return Cell.choice(shown, fields.get(column - 1).choices(), text -> {
            cells.set(column - 1, text.replace(LINE_BREAK, "\n"));
            endWithAnEmptyRow();
            return NOTHING;
        });
    }

    private void paste() {
        try {
            paste(Pasted.cells(Objects.toString(Clipboard.getSystemClipboard().getString(), "")));
        } catch (Refusal refusal) {
            session.sheets().warn(refusal.getMessage());
        }
    }

    private void paste(List<List<String>> pasted) {
        int left = Math.max(0, grid.currentColumn() - 1);
        int width = pasted.stream().mapToInt(List::size).max().orElse(0);
        if (left + width > fields.size()) {
            throw TEXT.refusal("grid.wide", width, fields.size() - left);
        } else if (pasted.size() > Origin.Manual.MAX_ROWS + 1) {
            throw TEXT.refusal("grid.long", Origin.Manual.MAX_ROWS);
        }
        int row = currentRow();
        boolean headed = pasted.size() > 1
                && IntStream.range(0, pasted.get(0).size())
                        .allMatch(i -> fields.get(left + i).names().stream()
                                .anyMatch(pasted.get(0).get(i)::equalsIgnoreCase));
        for (List<String> cells : pasted.subList(headed ? 1 : 0, pasted.size())) {
            if (row == rows.size()) {
                add(row, List.of());
            }
            for (int i = 0; i < cells.size(); i++) {
                rows.get(row).set(left + i, cells.get(i));
            }
            row++;
        }
        refresh();
    }

    private void insertRow() {
        int row = currentRow();
        add(row, List.of());
        refresh();
        grid.focus(keys.get(row), 1);
    }

    private void deleteRow() {
        int row = currentRow();
        rows.remove(row);
        keys.remove(row);
        refresh();
    }

    private int currentRow() {
        return grid.currentKey().map(keys::indexOf).orElse(0);
    }

    private void add(int index, List<String> cells) {
        List<String> row = new ArrayList<>(cells);
        row.addAll(Collections.nCopies(fields.size() - cells.size(), ""));
        rows.add(index, row);
        keys.add(index, Id.random());
    }

    private void endWithAnEmptyRow() {
        if (rows.isEmpty() || !rows.get(rows.size() - 1).stream().allMatch(String::isEmpty)) {
            add(rows.size(), List.of());
        }
    }

    private void refresh() {
        endWithAnEmptyRow();
        grid.show(owner, this);
    }
}
