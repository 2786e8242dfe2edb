package dev.asterism.desktop.modeling;

import dev.asterism.desktop.canvas.DiagramView;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Names;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Standard;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.text.Messages;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The diagrams, and the tables by layer. */
final class ModelTree extends VBox {
    private static final Messages TEXT = Messages.of(ModelTree.class);

    /** What the tree asks of the workspace. */
    interface Host {
        /** A diagram or a table. */
        void choose(Id id);

        void open(Id table);

        /** For a diagram, a layer, a table or the heading of the diagrams. */
        List<MenuItem> menu(Id id);
    }

    /** @param count the tables of a layer; empty for other entries */
    private record Entry(
            Id id, String text, String count, @Nullable Table table) {}

    static final Id DIAGRAMS = Id.derived("tree/diagrams");

    private final Session session;
    private final Host host;
    private final ObservableValue<@Nullable Id> selected;
    private final TextField filter = Controls.field("tree-filter", TEXT.get("tree.filter"));
    private final TreeView<Entry> tree = Controls.named("tree", Controls.growing(new TreeView<>(new TreeItem<>())));
    private final Set<Id> folded = new HashSet<>();
    private Map<Entry, List<Entry>> shown = Map.of();

    ModelTree(Session session, ObservableValue<@Nullable Id> selected, Host host, MenuButton add) {
        this.session = session;
        this.selected = selected;
        this.host = host;
        getStyleClass().add("side");
        getChildren().addAll(Controls.styled(Controls.row(Controls.growing(filter), add), "search-bar"), tree);
        folded.add(session.model().standard().layerFor(TableRole.SOURCE_COPY).id());
        tree.setShowRoot(false);
        tree.setCellFactory(unused -> new Line());
        tree.setOnKeyReleased(event -> {
            if (event.getCode().isNavigationKey()) {
                current().ifPresent(entry -> host.choose(entry.id()));
            }
        });
        tree.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                current().filter(entry -> entry.table() != null).ifPresent(entry -> host.open(entry.id()));
            }
        });
        ContextMenu menu = new ContextMenu();
        tree.setOnContextMenuRequested(event -> current().ifPresent(entry -> {
            menu.getItems().setAll(host.menu(entry.id()));
            menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
        }));
        session.watch(this, this::update, filter.textProperty(), selected);
    }

    private Optional<Entry> current() {
        return Optional.ofNullable(tree.getSelectionModel().getSelectedItem()).map(TreeItem::getValue);
    }

    private void update() {
        Map<Entry, List<Entry>> groups = groups();
        if (!groups.equals(shown)) {
            shown = groups;
            tree.getSelectionModel().clearSelection();
            tree.getRoot()
                    .getChildren()
                    .setAll(groups.entrySet().stream()
                            .map(group -> branch(group.getKey(), group.getValue()))
                            .toList());
        }
        Optional<TreeItem<Entry>> wanted = tree.getRoot().getChildren().stream()
                .flatMap(group -> group.getChildren().stream())
                .filter(item -> item.getValue().id().equals(selected.getValue()))
                .findFirst();
        if (wanted.isPresent()) {
            wanted.get().getParent().setExpanded(true);
            select(wanted.get());
        } else if (current().filter(entry -> entry.table() != null).isPresent()) {
            tree.getSelectionModel().clearSelection();
        }
    }

    private void select(TreeItem<Entry> item) {
        boolean moved = !item.equals(tree.getSelectionModel().getSelectedItem());
        tree.getSelectionModel().select(item);
        // The tree's own scrollTo would put the row at the top even when it is in view.
        if (moved && tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            tree.layout();
            flow.scrollTo(tree.getRow(item));
        }
    }

    private Map<Entry, List<Entry>> groups() {
        Model model = session.model();
        String search = filter.getText();
        Map<Entry, List<Entry>> groups = new LinkedHashMap<>();
        groups.put(
                new Entry(DIAGRAMS, TEXT.get("tree.diagrams"), "", null),
                model.diagrams().stream()
                        .filter(diagram -> Names.match(search, diagram.name()))
                        .map(diagram -> new Entry(diagram.id(), diagram.name(), "", null))
                        .toList());
        for (Standard.Layer layer : model.standard().layers()) {
            List<Entry> tables = model.tables().stream()
                    .filter(table -> table.layer().equals(layer.id()) && Names.match(search, Names.of(table)))
                    .map(table -> new Entry(table.id(), table.name(), "", table))
                    .toList();
            groups.put(new Entry(layer.id(), Names.of(layer), String.valueOf(tables.size()), null), tables);
        }
        groups.values().removeIf(entries -> entries.isEmpty() && !search.isBlank());
        return groups;
    }

    private TreeItem<Entry> branch(Entry heading, List<Entry> entries) {
        TreeItem<Entry> branch = new TreeItem<>(heading);
        entries.forEach(entry -> branch.getChildren().add(new TreeItem<>(entry)));
        branch.setExpanded(!folded.contains(heading.id()) || !filter.getText().isBlank());
        Controls.onChange(branch.expandedProperty(), () -> {
            if (branch.isExpanded()) {
                folded.remove(heading.id());
            } else {
                folded.add(heading.id());
            }
        });
        return branch;
    }

    private final class Line extends TreeCell<Entry> {
        Line() {
            // Or a long name would bring a horizontal scroll bar.
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                Entry entry = getItem();
                if (entry == null || event.getButton() != MouseButton.PRIMARY) {
                    return;
                } else if (event.getClickCount() == 2 && entry.table() != null) {
                    host.open(entry.id());
                } else {
                    host.choose(entry.id());
                }
            });
            setOnDragDetected(event -> {
                if (getItem() != null && getItem().table() != null) {
                    startDragAndDrop(TransferMode.ANY)
                            .setContent(Map.of(DiagramView.TABLE, getItem().id().value()));
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setGraphic(null);
            setTooltip(null);
            if (entry == null) {
                return;
            }
            boolean heading = entry.id().equals(DIAGRAMS) || !entry.count().isEmpty();
            Label text = Controls.growing(Controls.label(entry.text(), heading ? "strong" : "plain"));
            if (entry.table() != null) {
                text.setGraphic(Names.mark(entry.table().role()));
                setTooltip(new Tooltip(Names.of(entry.table())));
            }
            HBox line = Controls.row(text, Controls.label(entry.count(), "caption"));
            line.prefWidthProperty().bind(widthProperty().subtract(heading ? 40 : 44));
            setGraphic(line);
        }
    }
}
