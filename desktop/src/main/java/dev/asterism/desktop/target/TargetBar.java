package dev.asterism.desktop.target;

import atlantafx.base.theme.Styles;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.source.ConnectionSheet;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;

/** The chooser of the target, Run and Deploy. */
public final class TargetBar extends HBox {
    private static final Messages TEXT = Messages.of(TargetBar.class);

    private final Session session;
    private final Deployment deployment;
    private final MenuButton chooser = Controls.named("target", new MenuButton());
    private final Button deploy;

    public TargetBar(Session session, Deployment deployment) {
        super(8);
        this.session = session;
        this.deployment = deployment;
        deploy = Controls.named("deploy", Controls.button("", deployment::deploy, Styles.ACCENT));
        chooser.setMnemonicParsing(false);
        chooser.setMaxWidth(240);
        chooser.setOnShowing(event -> fillChooser());
        setAlignment(Pos.CENTER_RIGHT);
        getChildren().addAll(chooser, Controls.named("run", Controls.button(TEXT.get("run.open"), this::run)), deploy);
        session.watch(this, deployment::follow, session.target(), session.targetWrites());
        session.watch(this, this::update, session.target(), deployment.state());
        sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(javafx.stage.Window::focusedProperty)
                .addListener((property, before, focused) -> {
                    if (Boolean.TRUE.equals(focused)) {
                        deployment.recheckSandbox();
                    }
                });
    }

    public List<MenuItem> commands() {
        return List.of(
                Controls.item(TEXT.get("plan.show"), deployment::showPlan),
                Controls.item(TEXT.get("deploy"), "F9", deployment::deploy),
                Controls.item(TEXT.get("run.open"), "Shortcut+R", this::run));
    }

    private void update() {
        chooser.setText(TEXT.get("target", session.targetName()));
        int changes = deployment
                .state()
                .getValue()
                .plan()
                .map(plan -> plan.applied().size())
                .orElse(0);
        deploy.setText(
                switch (changes) {
                    case 0 -> TEXT.get("deploy");
                    case 1 -> TEXT.get("deploy.one");
                    default -> TEXT.get("deploy.many", changes);
                });
    }

    private void fillChooser() {
        List<MenuItem> items = new ArrayList<>(Controls.options(
                Warehouse.targets(session.model()),
                session.target().get(),
                Session::nameOfTarget,
                session.target()::set));
        items.add(new SeparatorMenuItem());
        items.add(Controls.item(TEXT.get("target.add"), () -> ConnectionSheet.forTarget(session, Optional.empty())));
        session.model()
                .connectionNamed(session.target().get())
                .ifPresent(connection -> items.add(Controls.item(
                        TEXT.get("target.edit", connection.name()),
                        () -> ConnectionSheet.forTarget(session, Optional.of(connection)))));
        items.add(Controls.item(
                TEXT.get("empty"),
                () -> session.dialogs()
                        .confirm(
                                TEXT.get("empty.question"),
                                TEXT.get("empty.text"),
                                TEXT.get("empty.verb"),
                                this::emptySandbox)));
        chooser.getItems().setAll(items);
    }

    private void emptySandbox() {
        session.inDatabase(
                project -> {
                    new Warehouse(project, Warehouse.SANDBOX).emptySandbox();
                    return TEXT.get("empty.done");
                },
                message -> {
                    session.wroteToTarget();
                    session.sheets().tell(message);
                },
                session.sheets()::warn);
    }

    private void run() {
        new RunSheet(session).open();
    }
}
