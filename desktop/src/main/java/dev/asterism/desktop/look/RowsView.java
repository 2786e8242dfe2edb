package dev.asterism.desktop.look;

import dev.asterism.warehouse.Rows;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.css.PseudoClass;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** The rows of a table or a query, or a message in their place. Ctrl+C copies the selected ones. */
public final class RowsView extends TableView<List<@Nullable Object>> {
    private static final PseudoClass NULL = PseudoClass.getPseudoClass("null");
    private static final int ROWS_MEASURED = 20;

    public RowsView(String id) {
        setId(id);
        getStyleClass().add("rows-view");
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        setOnKeyPressed(event -> {
            if (event.isShortcutDown() && event.getCode() == KeyCode.C) {
                Controls.copy(getSelectionModel().getSelectedItems().stream()
                        .map(row -> row.stream().map(RowsView::text).collect(Collectors.joining("\t")))
                        .collect(Collectors.joining("\n")));
            }
        });
        Controls.growing(this);
    }

    public void say(String message) {
        getItems().clear();
        getColumns().clear();
        setPlaceholder(Controls.hint(message));
    }

    public void show(Rows rows, String whenEmpty) {
        say(whenEmpty);
        for (int index = 0; index < rows.columns().size(); index++) {
            getColumns().add(column(rows, index));
        }
        getItems().setAll(rows.values());
    }

    private static TableColumn<List<@Nullable Object>, Optional<Object>> column(Rows rows, int index) {
        TableColumn<List<@Nullable Object>, Optional<Object>> column =
                new TableColumn<>(rows.columns().get(index));
        List<Object> sample = rows.values().stream()
                .limit(ROWS_MEASURED)
                .flatMap(row -> Stream.ofNullable(row.get(index)))
                .toList();
        Text widest = new Text(column.getText()
                + sample.stream().map(value -> "\n" + text(value)).collect(Collectors.joining()));
        widest.setFont(Font.font(Look.FONT, FontWeight.BOLD, 13));
        column.setPrefWidth(Math.min(360, Math.max(40, widest.getLayoutBounds().getWidth()) + 30));
        column.setSortable(false);
        if (sample.stream().anyMatch(Number.class::isInstance)) {
            column.getStyleClass().add("numeric");
        }
        column.setCellValueFactory(cell ->
                new ReadOnlyObjectWrapper<>(Optional.ofNullable(cell.getValue().get(index))));
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(Optional<Object> value, boolean empty) {
                super.updateItem(value, empty);
                setText(empty ? "" : text(value.orElse(null)));
                pseudoClassStateChanged(NULL, !empty && value.isEmpty());
            }
        });
        return column;
    }

    private static String text(@Nullable Object value) {
        return value == null ? "NULL" : Rows.text(value);
    }
}
