package dev.asterism.desktop.grid;

import atlantafx.base.theme.Styles;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Id;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.text.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.InputEvent;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * A spreadsheet over part of the model. The cell at the cursor is always a real text field with its text selected, so
 * typing replaces the value and input methods work from the first key.
 */
public final class Grid extends VBox {
    /** @param flag a column of ticks, which keeps its width */
    public record Heading(String title, double width, boolean flag) {}

    /** Where a run of Tabs began. Enter goes back to that column, and from the last row, which adds, to the new last. */
    private record Run(int column, boolean inLastRow) {}

    private final Session session;
    private final List<Heading> headings;
    private final TextField editor = Controls.styled(new TextField(), "grid-editor");
    private final Button arrow = Controls.button("", this::offerChoices, "grid-arrow");
    private final ContextMenu choices = new ContextMenu();
    private final Label problem = Controls.problem();
    private final GridSurface surface;
    private final ContextMenu menu;

    /** What was typed while an edit was being stored. It is played back once the cursor has moved on. */
    private final Deque<InputEvent> typedAhead = new ArrayDeque<>();

    private GridRows rows = GridRows.NONE;
    private Id subject = Id.random();
    private int row;
    private int column;

    /** The cell as it was when the editor took its text. */
    private Cell opened = Cell.fixed("");

    /** Left and Right move the caret, not the cursor. */
    private boolean inText;

    private @Nullable Run tabbing;
    private boolean storing;
    private Runnable afterStoring = () -> {};

    public Grid(Session session, List<Heading> headings, ContextMenu menu) {
        this.session = session;
        this.headings = headings;
        this.menu = menu;
        this.surface = Controls.growing(new GridSurface(headings, new View(), editor, arrow));
        getStyleClass().add("grid");
        getChildren().addAll(surface, problem);
        arrow.setFocusTraversable(false);
        arrow.setGraphic(Controls.styled(new Region(), "chevron"));
        // Not set as the editor's own menu, whose shortcuts would work all over the window.
        surface.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
            event.consume();
        });
        editor.addEventFilter(KeyEvent.ANY, this::onInput);
        editor.addEventFilter(InputMethodEvent.ANY, this::onInput);
        editor.setOnMousePressed(event -> {
            inText = true;
            if (opened.flag() && event.isPrimaryButtonDown()) {
                store("", () -> {});
            }
        });
        Controls.onChange(editor.textProperty(), surface::requestLayout);
        editor.focusedProperty().addListener((property, before, focused) -> {
            if (!focused && !storing) {
                commit(() -> {});
            }
        });
    }

    /** @param owner what the rows belong to; typing that was meant for another owner is stored there first */
    public void show(Id owner, GridRows newRows) {
        boolean moved = !owner.equals(subject);
        if (moved && !storing) {
            commit(() -> {});
        }
        int found = currentKey().map(newRows.keys()::indexOf).orElse(-1);
        subject = owner;
        rows = newRows;
        if (moved) {
            afterStoring = () -> {};
            moveTo(0, 0);
        } else if (found < 0) {
            moveTo(row, column);
        } else if (isTyping() || storing) {
            row = found;
            surface.requestLayout();
        } else {
            moveTo(found, column);
        }
    }

    public Optional<Id> currentKey() {
        return row < rows.keys().size() ? Optional.of(rows.keys().get(row)) : Optional.empty();
    }

    public int currentColumn() {
        return column;
    }

    public void focus(Id key) {
        focus(key, 0);
    }

    public void focus(Id key, int atColumn) {
        editor.requestFocus();
        commit(() -> moveTo(rows.keys().indexOf(key), atColumn));
    }

    private boolean isTyping() {
        return !editor.getText().equals(opened.text());
    }

    private void moveTo(int newRow, int newColumn) {
        if (newRow != row || newColumn != column) {
            tabbing = null;
        }
        row = Math.max(0, Math.min(newRow, rows.keys().size() - 1));
        column = Math.max(0, Math.min(newColumn, headings.size() - 1));
        opened = rows.cell(row, column, "");
        inText = false;
        editor.setText(opened.text());
        editor.setPromptText(opened.hint());
        editor.setEditable(opened.edit() != null && !opened.flag());
        editor.setAlignment(headings.get(column).flag() ? Pos.CENTER : Pos.CENTER_LEFT);
        editor.setAccessibleText(headings.get(column).title());
        if (editor.isEditable()) {
            editor.selectRange(editor.getLength(), 0);
        }
        arrow.setVisible(!opened.choices().isEmpty());
        report("");
        surface.showCursor();
    }

    private void onInput(InputEvent event) {
        if (storing) {
            typedAhead.add((InputEvent) event.copyFor(editor, editor));
            event.consume();
        } else if (event instanceof KeyEvent key && key.getEventType() == KeyEvent.KEY_PRESSED && onKey(key)) {
            event.consume();
        }
    }

    /** False leaves the key to the text field. */
    private boolean onKey(KeyEvent key) {
        int direction = key.isShiftDown() ? -1 : 1;
        Run run = tabbing != null ? tabbing : new Run(column, row == rows.keys().size() - 1);
        boolean caretKeys = editor.isEditable() && (inText || isTyping());
        if (key.isShortcutDown() || key.isAltDown()) {
            Optional<MenuItem> command = menu.getItems().stream()
                    .filter(item -> item.getAccelerator() != null
                            && item.getAccelerator().match(key))
                    .findFirst();
            command.ifPresent(item -> commit(item::fire));
            return command.isPresent();
        }
        switch (key.getCode()) {
            case ENTER ->
                commit(() ->
                        moveTo(run.inLastRow() && direction > 0 ? rows.keys().size() : row + direction, run.column()));
            case TAB ->
                commit(() -> {
                    boolean sameRow = column + direction >= 0 && column + direction < headings.size();
                    int next = Math.max(0, row * headings.size() + column + direction);
                    moveTo(next / headings.size(), next % headings.size());
                    tabbing = sameRow ? run : null;
                });
            case UP -> commit(() -> moveTo(row - 1, column));
            case DOWN -> commit(() -> moveTo(row + 1, column));
            case PAGE_UP -> commit(() -> moveTo(row - surface.rowsInView(), column));
            case PAGE_DOWN -> commit(() -> moveTo(row + surface.rowsInView(), column));
            case ESCAPE -> moveTo(row, column);
            case F2 -> {
                inText = true;
                editor.end();
            }
            case F4 -> offerChoices();
            case SPACE -> {
                if (opened.flag()) {
                    store("", () -> {});
                }
            }
            case LEFT, RIGHT, HOME, END -> {
                if (!caretKeys) {
                    int distance = key.getCode().isArrowKey() ? 1 : headings.size();
                    boolean back = key.getCode() == KeyCode.LEFT || key.getCode() == KeyCode.HOME;
                    moveTo(row, column + (back ? -distance : distance));
                }
                return !caretKeys;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void offerChoices() {
        editor.requestFocus();
        choices.getItems()
                .setAll(Controls.options(opened.choices(), opened.text(), text -> text, text -> store(text, () -> {})));
        choices.show(editor, Side.BOTTOM, 0, 0);
    }

    private void commit(Runnable then) {
        if (storing) {
            afterStoring = then;
        } else if (!isTyping()) {
            then.run();
        } else if (opened.text().isEmpty() && editor.getText().isBlank()) {
            moveTo(row, column);
            then.run();
        } else {
            store(editor.getText().strip(), then);
        }
    }

    private void store(String text, Runnable then) {
        Function<String, Edit> edit = opened.edit();
        if (edit == null || storing) {
            return;
        }
        Id owner = subject;
        Consumer<String> refused = message -> {
            storing = false;
            typedAhead.clear();
            if (owner.equals(subject) && getScene() != null) {
                report(message);
            } else {
                session.sheets().warn(message);
            }
        };
        try {
            session.apply(edit.apply(text), this::stored, refused);
            storing = true;
            afterStoring = then;
        } catch (Refusal refusal) {
            refused.accept(refusal.getMessage());
        }
    }

    private void stored() {
        storing = false;
        moveTo(row, column);
        afterStoring.run();
        while (!storing && !typedAhead.isEmpty()) {
            editor.fireEvent(typedAhead.remove());
            if (!problem.getText().isEmpty()) {
                typedAhead.clear();
            }
        }
    }

    private void report(String message) {
        problem.setText(message);
        editor.pseudoClassStateChanged(Styles.STATE_DANGER, !message.isEmpty());
        surface.showCursor();
    }

    private final class View implements GridSurface.Source {
        @Override
        public int rowCount() {
            return rows.keys().size();
        }

        @Override
        public int cursorRow() {
            return row;
        }

        @Override
        public int cursorColumn() {
            return column;
        }

        @Override
        public Cell cell(int atRow, int atColumn) {
            return rows.cell(
                    atRow,
                    atColumn,
                    atRow == row && column == 0 && isTyping() ? editor.getText().strip() : "");
        }

        @Override
        public void pressed(int atRow, int atColumn, MouseEvent event) {
            Id key = rows.keys().get(atRow);
            editor.requestFocus();
            commit(() -> {
                moveTo(rows.keys().indexOf(key), atColumn);
                if (opened.flag() && event.isPrimaryButtonDown()) {
                    store("", () -> {});
                }
            });
        }
    }
}
