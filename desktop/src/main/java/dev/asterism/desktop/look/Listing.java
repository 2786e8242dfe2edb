package dev.asterism.desktop.look;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.ListChangeListener;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** A read-only table of text, whose columns share its width. */
public final class Listing<T> extends TableView<T> {
    public Listing(String id, String whenEmpty) {
        setId(id);
        setPlaceholder(Controls.hint(whenEmpty));
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        Controls.growing(this);
    }

    public Listing<T> column(String title, double width, Function<T, String> text) {
        return column(title, width, text, row -> "");
    }

    /** @param style a style class for the row's cell, or empty */
    public Listing<T> column(String title, double width, Function<T, String> text, Function<T, String> style) {
        TableColumn<T, T> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setReorderable(false);
        column.setComparator(Comparator.comparing(text));
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(unused -> new TableCell<>() {
            private final Tooltip whole = new Tooltip();

            @Override
            protected void updateItem(@Nullable T row, boolean empty) {
                super.updateItem(row, empty);
                String shown = row == null ? "" : text.apply(row);
                setText(shown.replace('\n', ' '));
                whole.setText(shown);
                setTooltip(shown.isEmpty() ? null : whole);
                getStyleClass().setAll("cell", "table-cell", row == null ? "" : style.apply(row));
            }
        });
        getColumns().add(column);
        return this;
    }

    /** Keeps the order that the user chose, and the selection of the rows whose key is still there. */
    public void show(List<T> rows, Function<T, ?> key) {
        Set<?> selected = selection().stream().map(key).collect(Collectors.toSet());
        getSelectionModel().clearSelection();
        getItems().setAll(rows);
        sort();
        select(row -> selected.contains(key.apply(row)));
    }

    public void select(Predicate<T> wanted) {
        getSelectionModel().clearSelection();
        IntStream.range(0, getItems().size())
                .filter(index -> wanted.test(getItems().get(index)))
                .forEach(getSelectionModel()::select);
    }

    public List<T> selection() {
        return List.copyOf(getSelectionModel().getSelectedItems());
    }

    public Optional<T> selected() {
        return selection().stream().findFirst();
    }

    public void onSelection(Runnable listener) {
        getSelectionModel().getSelectedItems().addListener((ListChangeListener<T>) change -> listener.run());
    }

    /** On a double click or Enter. */
    public void onOpen(Consumer<T> open) {
        setRowFactory(unused -> {
            TableRow<T> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !row.isEmpty()) {
                    open.accept(row.getItem());
                }
            });
            return row;
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                selected().ifPresent(open);
                event.consume();
            }
        });
    }
}
