package dev.asterism.desktop.frame;

import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Names;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.text.Messages;
import java.util.Comparator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Finds a table, a column, an indicator or a command by either of its names. */
final class Finder extends HBox {
    private static final Messages TEXT = Messages.of(Finder.class);

    private static final int LIMIT = 12;

    private record Hit(String kind, String name, String detail, Runnable go) {
        /** Exact names come first, and columns that match only by their table's name last. */
        int distance(String text) {
            if (name.equalsIgnoreCase(text) || detail.equalsIgnoreCase(text)) {
                return name.equalsIgnoreCase(text) ? 0 : 1;
            }
            return Names.match(text, name.replaceFirst("^\\w+\\.(?=\\w)", ""), detail) ? 2 : 3;
        }
    }

    private final Session session;
    private final Supplier<Stream<MenuItem>> commands;
    private final TextField search = Controls.field("finder", TEXT.get("finder"));
    private final ListView<Hit> hits = Controls.named("hits", new ListView<>());
    private final javafx.stage.Popup popup = new javafx.stage.Popup();

    Finder(Session session, Supplier<Stream<MenuItem>> commands) {
        this.session = session;
        this.commands = commands;
        Label keys = Controls.label(KeyCombination.valueOf("Shortcut+K").getDisplayText(), "caption", "keys");
        keys.setMouseTransparent(true);
        StackPane box = new StackPane(search, keys);
        box.setAlignment(Pos.CENTER_RIGHT);
        box.setPrefWidth(420);
        getChildren().add(box);
        setAlignment(Pos.CENTER);
        hits.setFocusTraversable(false);
        hits.setFixedCellSize(30);
        hits.setPlaceholder(Controls.label(TEXT.get("finder.none"), "caption"));
        hits.setCellFactory(unused -> new Line());
        hits.setOnMouseClicked(event -> go());
        popup.getContent().add(hits);
        popup.setAutoHide(true);
        popup.setHideOnEscape(false);
        search.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        Controls.onChange(search.textProperty(), this::update);
    }

    void start() {
        search.requestFocus();
        search.selectAll();
    }

    private void onKey(KeyEvent event) {
        switch (event.getCode()) {
            case DOWN -> hits.getSelectionModel().selectNext();
            case UP -> hits.getSelectionModel().selectPrevious();
            case ENTER -> go();
            case ESCAPE, TAB -> search.clear();
            default -> {
                return;
            }
        }
        if (event.getCode() != KeyCode.TAB) {
            event.consume();
        }
    }

    private void go() {
        Hit hit = hits.getSelectionModel().getSelectedItem();
        if (hit != null) {
            search.clear();
            hit.go().run();
        }
    }

    private void update() {
        String text = search.getText().strip();
        if (text.isEmpty()) {
            hits.getItems().clear();
            popup.hide();
            return;
        }
        hits.getItems()
                .setAll(everything()
                        .filter(hit -> Names.match(text, hit.name(), hit.detail()))
                        .sorted(Comparator.comparingInt(hit -> hit.distance(text)))
                        .limit(LIMIT)
                        .toList());
        hits.getSelectionModel().selectFirst();
        hits.setPrefSize(560, Math.max(1, hits.getItems().size()) * hits.getFixedCellSize() + 12);
        Bounds field = search.localToScreen(search.getLayoutBounds());
        popup.show(search, field.getCenterX() - 280, field.getMaxY() + 4);
    }

    private Stream<Hit> everything() {
        Model model = session.model();
        String column = TEXT.get("kind.column");
        String indicator = TEXT.get("kind.indicator");
        return Stream.of(
                        model.tables().stream()
                                .map(table ->
                                        hit(table.role().label(), table.name(), table.businessName(), table.id())),
                        model.indicators().stream()
                                .map(each -> hit(
                                        indicator, each.name(), each.code() + "  " + each.physicalName(), each.id())),
                        commands.get().map(item -> new Hit(TEXT.get("kind.command"), item.getText(), "", item::fire)),
                        model.diagrams().stream()
                                .map(each -> hit(TEXT.get("kind.diagram"), each.name(), "", each.id())),
                        model.tables().stream()
                                .flatMap(table -> table.columns().stream()
                                        .map(each -> hit(
                                                column,
                                                table.name() + "." + each.name(),
                                                each.businessName(),
                                                each.id()))),
                        model.sourceTables().stream()
                                .map(each -> hit(TEXT.get("kind.source"), each.name(), each.comment(), each.id())))
                .flatMap(Function.identity());
    }

    private Hit hit(String kind, String name, String detail, Id id) {
        return new Hit(kind, name, detail, () -> session.reveal(id));
    }

    private static final class Line extends ListCell<Hit> {
        @Override
        protected void updateItem(@Nullable Hit hit, boolean empty) {
            super.updateItem(hit, empty);
            setPrefWidth(0);
            setGraphic(
                    hit == null
                            ? null
                            : Controls.row(
                                    Controls.label(hit.name()),
                                    Controls.label(hit.detail(), "caption"),
                                    Controls.spacer(),
                                    Controls.label(hit.kind(), "caption")));
        }
    }
}
