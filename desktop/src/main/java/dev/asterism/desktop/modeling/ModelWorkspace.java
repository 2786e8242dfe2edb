package dev.asterism.desktop.modeling;

import dev.asterism.desktop.canvas.DiagramView;
import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Tabs;
import dev.asterism.desktop.reference.NewTables;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.session.Workspace;
import dev.asterism.desktop.target.Deployment;
import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.DiagramEdits;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.edit.Usage;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The tree, the diagram, and the editors of the selected table. */
public final class ModelWorkspace implements Workspace {
    private static final Messages TEXT = Messages.of(ModelWorkspace.class);

    private final Session session;
    private final DiagramView view = new DiagramView(new CanvasHost());
    private final ObjectProperty<@Nullable Id> selected = view.selectedTable();
    private final DiagramPane diagrams;
    private final ColumnsTab columns;
    private final Tabs editors = new Tabs();
    private final SplitPane root;

    public ModelWorkspace(Session session, Deployment deployment, ObservableValue<Boolean> dark) {
        this.session = session;
        view.dark().bind(dark);
        diagrams = new DiagramPane(session, view, this::create);
        session.selectedTable().bind(selected);
        ChosenMapping mapping = new ChosenMapping();
        columns = new ColumnsTab(session, selected, mapping);
        editors.add("tab-columns", TEXT.get("tab.columns"), columns)
                .add("tab-load", TEXT.get("tab.load"), new LoadTab(session, selected, mapping))
                .add("tab-sql", TEXT.get("tab.sql"), new SqlTab(session, selected))
                .add("tab-data", TEXT.get("tab.data"), new DataTab(session, selected));
        MenuButton add = Controls.named("tree-add", Controls.styled(new MenuButton("+"), "no-arrow"));
        add.getItems().setAll(Controls.item(TEXT.get("table.new"), () -> create(TableRole.FACT)), newDiagram());
        add.getItems().addAll(1, referenceTables());
        add.setMinWidth(Region.USE_PREF_SIZE);
        SplitPane middle = new SplitPane(diagrams, editors);
        middle.setOrientation(Orientation.VERTICAL);

        middle.setDividerPositions(0.66);
        editors.setMinHeight(110);
        ModelTree tree = new ModelTree(session, selected, new TreeHost(), add);
        TableProperties properties = new TableProperties(session, selected, deployment);
        root = new SplitPane(tree, middle, properties);
        Controls.keepSize(root, tree, 236);
        Controls.keepSize(root, properties, 284);
        diagrams.diagram().stream()
                .flatMap(diagram -> diagram.cards().stream())
                .filter(card -> session.model().table(card.table()).role() == TableRole.FACT)
                .max(Comparator.comparingInt(
                        card -> session.model().relationsFrom(card.table()).size()))
                .ifPresent(card -> selected.set(card.table()));
    }

    @Override
    public String id() {
        return "model";
    }

    @Override
    public String title() {
        return TEXT.get("title");
    }

    @Override
    public Node view() {
        return root;
    }

    @Override
    public List<MenuItem> commands() {
        List<MenuItem> commands = new ArrayList<>(List.of(
                Controls.item(TEXT.get("fact.new"), () -> create(TableRole.FACT)),
                Controls.item(TEXT.get("dimension.new"), () -> create(TableRole.DIMENSION)),
                newDiagram(),
                Controls.item(TEXT.get("diagram.arrange"), view::arrange)));
        commands.addAll(2, referenceTables());
        return commands;
    }

    private List<MenuItem> referenceTables() {
        return new NewTables(
                        session,
                        id -> diagrams.diagram()
                                .map(diagram -> DiagramEdits.place(diagram, List.of(view.freeSpot(id)))))
                .commands();
    }

    public List<MenuItem> zoomCommands() {
        return diagrams.zoomCommands();
    }

    @Override
    public boolean shows(Id id) {
        Model model = session.model();
        return Stream.of(model.find(id, Table.class), model.find(id, Diagram.class), model.findOwner(id))
                .anyMatch(Optional::isPresent);
    }

    @Override
    public void reveal(Id id) {
        Model model = session.model();
        model.find(id, Diagram.class).ifPresent(diagram -> diagrams.open(id));
        model.find(id, Table.class).ifPresent(table -> {
            diagrams.reveal(id);
            selected.set(id);
        });
        model.findOwner(id).ifPresent(table -> {
            reveal(table.id());
            editors.choose(columns);
            columns.focus(id);
        });
    }

    private void edit(Id table) {
        selected.set(table);
        editors.choose(columns);
        columns.startAdding();
    }

    private void create(TableRole role) {
        create(role, view::freeSpot);
    }

    private void create(TableRole role, Function<Id, Diagram.Card> place) {
        TableForm form = new TableForm(session.model(), List.of(TableRole.values()), role);
        Sheet sheet = new Sheet(TEXT.get("table.title"), 520, form);
        sheet.primary(TEXT.get("create"), () -> {
            Table table = form.draft();
            Edit add = TableEdits.add(table);
            Edit placed = diagrams.diagram()
                    .map(diagram -> add.then(DiagramEdits.place(diagram, List.of(place.apply(table.id())))))
                    .orElse(add);
            session.submit(sheet, placed, () -> {
                session.reveal(table.id());
                edit(table.id());
            });
        });
        session.sheets().show(sheet);
    }

    private void delete(Table table) {
        Usage usage = Usage.of(session.model(), table);
        List<String> users = Stream.concat(
                        usage.tables().stream().map(Table::name),
                        usage.indicators().stream().map(Indicator::name))
                .toList();
        String used = users.isEmpty()
                ? ""
                : TEXT.get("delete.used", users.size(), users.stream().limit(20).collect(Collectors.joining(", ")))
                        + "\n\n";
        session.dialogs()
                .confirm(
                        TEXT.get("delete.question", table.name()),
                        used + TEXT.get("delete.text"),
                        TEXT.get("delete"),
                        () -> session.apply(TableEdits.delete(table)));
    }

    private MenuItem newDiagram() {
        return Controls.item(TEXT.get("diagram.new"), () -> {
            Id id = Id.random();
            TextPrompt.ask(
                    session,
                    TEXT.get("diagram.name"),
                    "",
                    name -> DiagramEdits.add(id, name),
                    () -> session.reveal(id));
        });
    }

    private final class CanvasHost implements DiagramView.Host {
        @Override
        public void apply(Edit edit) {
            session.apply(edit, diagrams::update, message -> {
                diagrams.update();
                session.sheets().warn(message);
            });
        }

        @Override
        public void open(Id table) {
            edit(table);
        }

        @Override
        public void create(TableRole role, int x, int y) {
            ModelWorkspace.this.create(role, table -> new Diagram.Card(table, x, y));
        }

        @Override
        public void delete(Id table) {
            ModelWorkspace.this.delete(session.model().table(table));
        }
    }

    private final class TreeHost implements ModelTree.Host {
        @Override
        public void choose(Id id) {
            reveal(id);
        }

        @Override
        public void open(Id table) {
            edit(table);
        }

        @Override
        public List<MenuItem> menu(Id id) {
            Model model = session.model();
            if (id.equals(ModelTree.DIAGRAMS)) {
                return List.of(newDiagram());
            }
            return model.find(id, Table.class)
                    .map(this::menuOf)
                    .or(() -> model.find(id, Diagram.class).map(this::menuOf))
                    .orElseGet(() -> List.of(Controls.item(
                            TEXT.get("table.new"),
                            () -> create(model.standard().layer(id).roles().stream()
                                    .findFirst()
                                    .orElse(TableRole.AGGREGATE)))));
        }

        private List<MenuItem> menuOf(Table table) {
            Optional<Diagram> without = diagrams.diagram().filter(diagram -> !diagram.shows(table.id()));
            MenuItem place = Controls.item(
                    TEXT.get("table.place"),
                    () -> without.ifPresent(diagram -> session.apply(
                            DiagramEdits.place(diagram, List.of(view.freeSpot(table.id()))),
                            () -> reveal(table.id()))));
            place.setDisable(without.isEmpty());
            return List.of(place, Controls.item(TEXT.get("table.delete"), () -> delete(table)));
        }

        private List<MenuItem> menuOf(Diagram diagram) {
            return List.of(
                    newDiagram(),
                    Controls.item(
                            TEXT.get("diagram.rename"),
                            () -> TextPrompt.ask(
                                    session,
                                    TEXT.get("diagram.name"),
                                    diagram.name(),
                                    name -> DiagramEdits.rename(diagram, name),
                                    () -> {})),
                    Controls.item(TEXT.get("diagram.delete"), () -> session.apply(DiagramEdits.delete(diagram))));
        }
    }
}
