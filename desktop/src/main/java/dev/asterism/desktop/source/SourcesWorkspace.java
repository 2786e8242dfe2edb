package dev.asterism.desktop.source;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Listing;
import dev.asterism.desktop.look.Names;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.session.Workspace;
import dev.asterism.model.Connection;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Source;
import dev.asterism.model.SourceTable;
import dev.asterism.model.SourceTable.SourceColumn;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Ingest;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.connection.Connections;
import dev.asterism.warehouse.source.SourceImport;
import dev.asterism.warehouse.source.Sources;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;

/** The business systems, their tables and their columns. */
public final class SourcesWorkspace implements Workspace {
    private static final Messages TEXT = Messages.of(SourcesWorkspace.class);

    private final Session session;
    private final Listing<String> sources = new Listing<>("source-list", TEXT.get("none"));
    private final Listing<SourceTable> tables = new Listing<>("source-tables", "");
    private final Listing<SourceColumn> columns = new Listing<>("source-columns", TEXT.get("columns.none"));
    private final TextField filter = Controls.field("source-filter", TEXT.get("filter"));
    private final Button edit = Controls.button(TEXT.get("edit"), () -> connect(connection()));
    private final Button inspect = Controls.named(
            "import-tables",
            Controls.button(TEXT.get("import"), () -> sources.selected().ifPresent(this::inspect)));
    private final Button copy = Controls.named("copy-to-ods", Controls.button(TEXT.get("copy"), this::copy));
    private final BorderPane root = new BorderPane();

    public SourcesWorkspace(Session session) {
        this.session = session;
        sources.column(TEXT.get("source"), 200, name -> name);
        tables.column(
                        TEXT.get("table"),
                        170,
                        table -> table.schema().isEmpty() ? table.name() : table.schema() + "." + table.name())
                .column(TEXT.get("comment"), 130, SourceTable::comment)
                .column(TEXT.get("copies"), 220, this::copiesOf);
        tables.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        columns.column(TEXT.get("column"), 150, SourceColumn::name)
                .column(
                        TEXT.get("key"),
                        50,
                        column -> tables.selected()
                                        .filter(table -> table.key().contains(column.id()))
                                        .isPresent()
                                ? "✓"
                                : "")
                .column(TEXT.get("type.source"), 140, SourceColumn::sourceType)
                .column(TEXT.get("type"), 120, column -> column.type().toString())
                .column(TEXT.get("comment"), 130, SourceColumn::comment);
        sources.onSelection(this::showTables);
        tables.onSelection(() -> {
            columns.getItems()
                    .setAll(tables.selected().map(SourceTable::columns).orElse(List.of()));
            copy.setDisable(tables.selection().isEmpty());
        });
        tables.onOpen(table -> copy());
        copy.setDisable(true);
        Button add = Controls.named("add-source", Controls.button(TEXT.get("add"), () -> connect(Optional.empty())));
        root.setTop(Controls.styled(
                Controls.row(add, edit, inspect, Controls.spacer(), filter, copy), "search-bar", "ruled"));
        SplitPane lists = Controls.styled(new SplitPane(sources, tables, columns), "flush");
        lists.setDividerPositions(0.16, 0.56);
        root.setCenter(lists);
        session.watch(root, this::update, filter.textProperty());
    }

    @Override
    public String id() {
        return "sources";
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
        return List.of(Controls.item(TEXT.get("add"), () -> connect(Optional.empty())));
    }

    @Override
    public boolean shows(Id id) {
        return session.model().find(id, SourceTable.class).isPresent()
                || session.model().find(id, Connection.class).isPresent();
    }

    @Override
    public void reveal(Id id) {
        Model model = session.model();
        filter.clear();
        String name = model.find(id, Connection.class)
                .map(Connection::name)
                .orElseGet(() -> model.get(model.get(id, SourceTable.class).source(), Source.class)
                        .name());
        sources.select(name::equalsIgnoreCase);
        tables.select(table -> table.id().equals(id));
        tables.scrollTo(tables.getSelectionModel().getSelectedIndex());
    }

    private void update() {
        Model model = session.model();
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        model.connections().stream()
                .map(Connection::name)
                .filter(name -> !Warehouse.targets(model).contains(name))
                .forEach(names::add);
        model.sources().forEach(source -> names.add(source.name()));
        if (!names.equals(Set.copyOf(sources.getItems()))) {
            sources.show(List.copyOf(names), name -> name);
        }
        if (sources.selected().isEmpty()) {
            sources.getSelectionModel().selectFirst();
        }
        showTables();
    }

    private void showTables() {
        Model model = session.model();
        Stream.of(edit, inspect)
                .forEach(button -> button.setDisable(connection().isEmpty()));
        List<SourceTable> all = sources.selected()
                .flatMap(name -> Sources.find(model, name))
                .map(source -> Sources.tablesOf(model, source))
                .orElse(List.of());
        tables.setPlaceholder(Controls.hint(
                sources.selected().isEmpty()
                        ? TEXT.get("tables.start")
                        : all.isEmpty() ? TEXT.get("tables.none") : TEXT.get("tables.unmatched")));
        tables.show(
                all.stream()
                        .filter(table -> Names.match(filter.getText(), table.name(), table.comment()))
                        .toList(),
                SourceTable::id);
        tables.refresh();
    }

    private Optional<Connection> connection() {
        return sources.selected().flatMap(session.model()::connectionNamed);
    }

    private String copiesOf(SourceTable source) {
        return Stream.of(Storage.values())
                .flatMap(storage -> Ingest.existing(session.model(), source, storage).stream())
                .map(Table::name)
                .collect(Collectors.joining(", "));
    }

    private void connect(Optional<Connection> existing) {
        ConnectionSheet.forSource(session, existing, name -> {
            session.reveal(Connections.named(session.model(), name).id());
            if (existing.isEmpty()) {
                inspect(name);
            }
        });
    }

    private void inspect(String name) {
        Sheet sheet = new Sheet(TEXT.get("import.title", name), 480);
        session.sheets().show(sheet);
        sheet.working(
                TEXT.get("import.reading"),
                session.inDatabase(
                        project -> SourceImport.inspect(project, name),
                        found -> {
                            sheet.close();
                            session.apply(found, () -> session.sheets().tell(TEXT.get("import.done", name)));
                        },
                        sheet::giveUp));
    }

    private void copy() {
        CopySheet.open(session, tables.selection());
    }
}
