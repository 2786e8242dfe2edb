package dev.asterism.desktop.frame;

import dev.asterism.desktop.indicator.IndicatorsWorkspace;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Tabs;
import dev.asterism.desktop.modeling.ModelWorkspace;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.session.Workspace;
import dev.asterism.desktop.source.SourcesWorkspace;
import dev.asterism.desktop.target.Deployment;
import dev.asterism.desktop.target.TargetBar;
import dev.asterism.model.store.LogEntry;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;

/** The window of an open project: the top bar, the workspaces and the status bar. */
public final class Frame extends BorderPane {
    private static final Messages TEXT = Messages.of(Frame.class);

    private static final KeyCombination UNDO = KeyCombination.valueOf("Shortcut+Z");
    private static final List<KeyCombination> REDO =
            List.of(KeyCombination.valueOf("Shortcut+Y"), KeyCombination.valueOf("Shortcut+Shift+Z"));

    private final Session session;
    private final MenuBar menus = new MenuBar();
    private final Tabs tabs = Controls.styled(new Tabs(), "workspaces");
    private final Finder finder;
    private final ModelWorkspace modeling;
    private final IndicatorsWorkspace indicators;
    private final List<Workspace> workspaces;

    public Frame(Session session, Projects projects, Appearance appearance) {
        this.session = session;
        Deployment deployment = new Deployment(session);
        TargetBar targets = new TargetBar(session, deployment);
        finder = new Finder(session, () -> menus.getMenus().stream().flatMap(Frame::commandsIn));
        modeling = new ModelWorkspace(session, deployment, appearance.dark());
        indicators = new IndicatorsWorkspace(session);
        workspaces = List.of(modeling, indicators, new SourcesWorkspace(session));
        workspaces.forEach(workspace -> tabs.add("workspace-" + workspace.id(), workspace.title(), workspace.view()));
        session.onReveal(id -> workspaces.stream()
                .filter(workspace -> workspace.shows(id))
                .findFirst()
                .ifPresent(workspace -> {
                    tabs.choose(workspace.view());
                    workspace.reveal(id);
                }));
        menus.getMenus()
                .addAll(List.of(
                        fileMenu(projects, targets),
                        editMenu(),
                        viewMenu(appearance),
                        menu(
                                TEXT.get("help"),
                                List.of(List.of(Controls.item(
                                        TEXT.get("about"),
                                        () -> session.sheets().show(Brand.about())))))));
        menus.setMinWidth(USE_PREF_SIZE);
        setTop(Controls.styled(
                Controls.row(Brand.label(24, "brand"), menus, Controls.growing(finder), targets), "top-bar"));
        setCenter(tabs);
        setBottom(new StatusBar(session));
        addEventFilter(KeyEvent.KEY_PRESSED, this::undoOrRedo);
    }

    /** A text field keeps these keys only while it has typing of its own to undo. */
    private void undoOrRedo(KeyEvent event) {
        boolean typing =
                event.getTarget() instanceof TextInputControl field && (field.isUndoable() || field.isRedoable());
        if (!typing && UNDO.match(event)) {
            session.undo();
            event.consume();
        } else if (!typing && REDO.stream().anyMatch(keys -> keys.match(event))) {
            session.redo();
            event.consume();
        }
    }

    private Menu fileMenu(Projects projects, TargetBar targets) {
        return menu(
                TEXT.get("file"),
                List.of(
                        List.of(
                                Controls.item(TEXT.get("new"), "Shortcut+N", projects::create),
                                Controls.item(TEXT.get("open"), "Shortcut+O", projects::open),
                                Controls.item(TEXT.get("example"), projects::openExample)),
                        List.of(Controls.item(TEXT.get("settings"), () -> new SettingsSheet().open(session))),
                        indicators.fileCommands(),
                        List.of(Controls.item(TEXT.get("generate"), () -> GenerateSheet.open(session))),
                        targets.commands(),
                        List.of(Controls.item(TEXT.get("quit"), "Shortcut+Q", projects::quit))));
    }

    private Menu editMenu() {
        MenuItem undo = Controls.named("undo", Controls.item("", "Shortcut+Z", session::undo));
        MenuItem redo = Controls.named("redo", Controls.item("", "Shortcut+Y", session::redo));
        session.watch(this, () -> {
            Optional<String> last = session.project().nextUndo().map(LogEntry::label);
            Optional<String> next = session.project().nextRedo().map(LogEntry::label);
            undo.setText(last.map(label -> TEXT.get("undo.edit", label)).orElse(TEXT.get("undo")));
            redo.setText(next.map(label -> TEXT.get("redo.edit", label)).orElse(TEXT.get("redo")));
            undo.setDisable(last.isEmpty());
            redo.setDisable(next.isEmpty());
        });
        List<List<MenuItem>> groups = new ArrayList<>();
        groups.add(List.of(undo, redo));
        groups.add(List.of(Controls.item(TEXT.get("find"), "Shortcut+K", finder::start)));
        workspaces.forEach(workspace -> groups.add(workspace.commands()));
        return menu(TEXT.get("edit"), groups);
    }

    private Menu viewMenu(Appearance appearance) {
        List<MenuItem> pages = new ArrayList<>();
        for (Workspace workspace : workspaces) {
            pages.add(Controls.item(
                    workspace.title(), "Shortcut+" + (pages.size() + 1), () -> tabs.choose(workspace.view())));
        }
        return menu(
                TEXT.get("view"),
                List.of(
                        pages,
                        Controls.options(
                                List.of(false, true),
                                appearance.dark().get(),
                                dark -> dark ? TEXT.get("dark") : TEXT.get("light"),
                                appearance.dark()::set),
                        Controls.options(
                                List.of(Appearance.Language.values()),
                                appearance.language().get(),
                                TEXT::label,
                                appearance.language()::set),
                        modeling.zoomCommands()));
    }

    private static Menu menu(String title, List<List<MenuItem>> groups) {
        Menu menu = new Menu(title);
        for (List<MenuItem> group : groups) {
            if (!menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            menu.getItems().addAll(group);
        }
        return menu;
    }

    private static Stream<MenuItem> commandsIn(Menu menu) {
        return menu.getItems().stream().filter(item -> item.getOnAction() != null && !item.isDisable());
    }
}
