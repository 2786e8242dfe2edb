package dev.asterism.desktop.modeling;

import dev.asterism.desktop.grid.Grid;
import dev.asterism.desktop.grid.GridRows;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.reference.CodeListSheet;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Column;
import dev.asterism.model.Id;
import dev.asterism.model.Table;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.text.Messages;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContextMenu;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The selected table's columns, with the commands that act on the one at the cursor. */
final class ColumnsTab extends TableTab {
    private static final Messages TEXT = Messages.of(ColumnsTab.class);

    private final ChosenMapping chosen;
    private final BranchBar branches;
    private final Grid plain;
    private final Grid tracking;
    private final VBox content;
    private Grid grid;
    private Id next = Id.random();

    ColumnsTab(Session session, ObservableValue<@Nullable Id> selected, ChosenMapping chosen) {
        super(session, selected);
        this.chosen = chosen;
        ContextMenu menu = new ContextMenu(
                Controls.item(TEXT.get("column.add"), "Shortcut+Enter", this::startAdding),
                Controls.item(TEXT.get("column.describe"), () -> current().ifPresent(this::describe)),
                Controls.item(
                        TEXT.get("column.codes"),
                        () -> current().ifPresent(column -> CodeListSheet.open(session, column))),
                Controls.item(TEXT.get("column.up"), "Alt+Up", () -> move(-1)),
                Controls.item(TEXT.get("column.down"), "Alt+Down", () -> move(1)),
                Controls.item(
                        TEXT.get("column.delete"),
                        "Shortcut+Delete",
                        () -> current().map(ColumnEdits::delete).ifPresent(session::apply)));
        plain = Controls.growing(Controls.named("columns", new Grid(session, ColumnRows.headings(false), menu)));
        tracking = Controls.growing(Controls.named("columns", new Grid(session, ColumnRows.headings(true), menu)));
        grid = plain;
        branches = Controls.styled(new BranchBar(chosen), "bar");
        content = new VBox(branches, grid);
        setContent(content, chosen.name());
    }

    @Override
    void show(Table table) {
        if (session.model().findOwner(next).isPresent()) {
            next = Id.random();
        }
        Grid fitting = TrackingCell.appliesTo(table) ? tracking : plain;
        if (!fitting.equals(grid)) {
            grid.show(Id.random(), GridRows.NONE);
            grid = fitting;
            content.getChildren().set(1, grid);
        }
        branches.show(table);
        ChosenMapping.Scope scope = chosen.in(table);
        grid.show(scope.id(), new ColumnRows(session.model(), scope, next));
    }

    void startAdding() {
        grid.focus(next);
    }

    void focus(Id column) {
        grid.focus(column);
    }

    private Optional<Column> current() {
        return table().flatMap(table -> grid.currentKey().flatMap(table::findColumn));
    }

    private void move(int places) {
        current()
                .ifPresent(column -> session.apply(ColumnEdits.move(
                        column, session.model().owner(column.id()).columns().indexOf(column) + places)));
    }

    private void describe(Column column) {
        TextPrompt.ask(
                session,
                TEXT.get("column.description", column.name()),
                column.description(),
                text -> ColumnEdits.change(column, each -> each.withDescription(text)),
                () -> {});
    }
}
