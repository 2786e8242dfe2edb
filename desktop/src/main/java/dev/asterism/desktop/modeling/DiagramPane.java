package dev.asterism.desktop.modeling;

import dev.asterism.desktop.canvas.DiagramView;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.TableRole;
import dev.asterism.model.diagram.Detail;
import dev.asterism.model.diagram.Shape;
import dev.asterism.model.text.Messages;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The open diagram, under its toolbar. */
final class DiagramPane extends BorderPane {
    private static final Messages TEXT = Messages.of(DiagramPane.class);

    private final Session session;
    private final DiagramView view;
    private final ObjectProperty<@Nullable Id> open = new SimpleObjectProperty<>();
    private final Label name = Controls.named("diagram-name", Controls.label("", "strong"));
    private final Label shape = Controls.named("shape", Controls.label("", "badge"));
    private final Label hint = Controls.hint("");

    DiagramPane(Session session, DiagramView view, Consumer<TableRole> create) {
        this.session = session;
        this.view = view;
        MenuButton detail = Controls.named("detail", Controls.styled(new MenuButton(), "tool"));
        detail.textProperty().bind(view.detail().map(Detail::label));
        detail.getItems()
                .setAll(Controls.options(
                        List.of(Detail.values()), view.detail().get(), Detail::label, view.detail()::set));
        MenuButton zoom = Controls.named("zoom", Controls.styled(new MenuButton(), "tool"));
        zoom.textProperty().bind(view.zoom().map(scale -> Math.round(scale.doubleValue() * 100) + "%"));
        zoom.getItems().setAll(zoomCommands());
        // The View menu holds the shortcuts.
        zoom.getItems().forEach(item -> item.setAccelerator(null));
        Stream.of(detail, zoom, shape).forEach(control -> control.setMinWidth(USE_PREF_SIZE));
        HBox tools = Controls.row(
                Controls.named("add-fact", Controls.tool(TEXT.get("tool.fact"), () -> create.accept(TableRole.FACT))),
                Controls.named(
                        "add-dimension",
                        Controls.tool(TEXT.get("tool.dimension"), () -> create.accept(TableRole.DIMENSION))),
                Controls.named("arrange", Controls.tool(TEXT.get("tool.arrange"), view::arrange)),
                detail,
                zoom);
        tools.setSpacing(0);
        tools.disableProperty().bind(view.visibleProperty().not());
        setTop(Controls.styled(Controls.row(name, shape, Controls.spacer(), tools), "bar"));
        hint.setMouseTransparent(true);
        StackPane stack = new StackPane(view, hint);
        stack.setMinSize(0, 0);
        setCenter(stack);
        session.watch(this, this::update, open);
    }

    /** The first diagram stands in for one that has been deleted. */
    Optional<Diagram> diagram() {
        Model model = session.model();
        return Optional.ofNullable(open.get())
                .flatMap(id -> model.find(id, Diagram.class))
                .or(() -> model.diagrams().stream()
                        .max(Comparator.comparingInt(each -> each.cards().size())));
    }

    void open(Id diagram) {
        open.set(diagram);
    }

    /** Scrolls to the table, on another diagram if the open one does not show it. */
    void reveal(Id table) {
        Stream.concat(diagram().stream(), session.model().diagrams().stream())
                .filter(diagram -> diagram.shows(table))
                .findFirst()
                .ifPresent(diagram -> {
                    open(diagram.id());
                    view.reveal(table);
                });
    }

    List<MenuItem> zoomCommands() {
        return List.of(
                Controls.item(TEXT.get("zoom.in"), "Shortcut+Equals", view::zoomIn),
                Controls.item(TEXT.get("zoom.out"), "Shortcut+Minus", view::zoomOut),
                Controls.item(TEXT.get("zoom.actual"), view::zoomToActualSize),
                Controls.item(TEXT.get("zoom.fit"), "Shortcut+0", view::fit));
    }

    void update() {
        Optional<Diagram> diagram = diagram();
        Shape kind = diagram.map(each -> Shape.of(session.model(), each)).orElse(Shape.NONE);
        name.setText(diagram.map(Diagram::name).orElse(""));
        shape.setText(kind.label());
        Controls.show(shape, kind != Shape.NONE);
        view.setVisible(diagram.isPresent());
        hint.setText(diagram.isPresent() ? "" : TEXT.get("diagram.none"));
        diagram.ifPresent(each -> {
            view.show(session.model(), each.id());
            open.set(each.id());
        });
    }
}
