package dev.asterism.desktop.reference;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Table;
import dev.asterism.model.edit.ManualTables;
import dev.asterism.model.query.DataType;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.stream.Stream;

/** Edits the rows of a manual table. */
final class RowsSheet {
    private static final Messages TEXT = Messages.of(RowsSheet.class);

    private RowsSheet() {}

    static void open(Session session, Table table) {
        DraftGrid grid = new DraftGrid(
                session,
                table.mappedColumns().stream()
                        .map(column -> new DraftGrid.Field(
                                Stream.of(
                                                column.name() + " (" + column.type() + ")",
                                                column.name(),
                                                column.businessName())
                                        .filter(name -> !name.isEmpty())
                                        .toList(),
                                150,
                                column.type().equals(DataType.BOOLEAN) ? List.of("true", "false") : List.of()))
                        .toList());
        grid.show(ManualTables.cellsOf(table));
        Sheet sheet = new Sheet(
                TEXT.get("rows.title", table.name()),
                Math.min(1040, 400 + 130 * table.mappedColumns().size()),
                grid);
        sheet.primary(
                TEXT.get("save"), () -> session.submit(sheet, ManualTables.setCells(table, grid.cells()), () -> {}));
        session.sheets().show(sheet);
        grid.focus();
    }
}
