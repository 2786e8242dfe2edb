package dev.asterism.desktop.look;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A searchable list in which the user ticks any number of entries. */
public final class Checklist<T> extends VBox {
    private final TextField search;
    private final ListView<T> list;
    private final Function<T, String> text;
    private final ObjectProperty<List<T>> ticked = new SimpleObjectProperty<>(List.of());
    private List<T> entries = List.of();

    public Checklist(String id, String prompt, String whenEmpty, Function<T, String> text) {
        super(6);
        this.text = text;
        search = Controls.field(id + "-search", prompt);
        list = Controls.named(id, Controls.growing(new ListView<>()));
        list.setFixedCellSize(26);
        list.setPlaceholder(Controls.hint(whenEmpty));
        list.setCellFactory(unused -> new Line());
        list.setOnKeyPressed(event -> {
            T entry = list.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.SPACE && entry != null) {
                toggle(entry);
            }
        });
        Controls.onChange(search.textProperty(), this::filter);
        getChildren().addAll(search, list);
    }

    /** In the order of ticking. */
    public ObjectProperty<List<T>> ticked() {
        return ticked;
    }

    /** Entries that are still offered stay ticked. */
    public void offer(List<T> offered) {
        entries = offered;
        ticked.set(ticked.get().stream().filter(offered::contains).toList());
        filter();
    }

    private void filter() {
        list.getItems()
                .setAll(entries.stream()
                        .filter(entry -> Names.match(search.getText(), text.apply(entry)))
                        .toList());
    }

    private void toggle(T entry) {
        List<T> next = new ArrayList<>(ticked.get());
        if (!next.remove(entry)) {
            next.add(entry);
        }
        ticked.set(next);
    }

    private final class Line extends ListCell<T> {
        private final CheckBox box = new CheckBox();

        Line() {
            setPrefWidth(0);
            box.setMnemonicParsing(false);
            box.setFocusTraversable(false);
            box.setMouseTransparent(true);
            box.selectedProperty()
                    .bind(Bindings.createBooleanBinding(
                            () -> getItem() != null && ticked.get().contains(getItem()), ticked, itemProperty()));
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(Checklist.this::toggle));
        }

        @Override
        protected void updateItem(@Nullable T entry, boolean empty) {
            super.updateItem(entry, empty);
            box.setText(entry == null ? "" : text.apply(entry));
            setGraphic(entry == null ? null : box);
        }
    }
}
