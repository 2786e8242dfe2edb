package dev.asterism.desktop.target;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Listing;
import dev.asterism.desktop.look.SqlView;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.deploy.Plan;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** Inspects the target, shows the plan with each step's SQL, and applies it. */
final class DeploySheet {
    private static final Messages TEXT = Messages.of(DeploySheet.class);

    private final Session session;
    private final Deployment deployment;
    private final Listing<Plan.Step> steps = new Listing<>("plan", "");
    private final SqlView sql = new SqlView("step-sql");
    private final Label reason = Controls.hint("");
    private final Label outcome = Controls.named("outcome", Controls.paragraph("", "strong"));
    private final Label leftAlone = Controls.named("left-alone", Controls.paragraph("", "state-card", "pending"));
    private final HBox body;
    private final Sheet sheet;
    private final Button apply;

    DeploySheet(Session session, Deployment deployment) {
        this.session = session;
        this.deployment = deployment;
        steps.column(
                        TEXT.get("step"),
                        150,
                        step -> step.action().label(),
                        step -> step.action().isApplied() ? "" : "warning")
                .column(TEXT.get("object"), 250, Plan.Step::object);
        steps.onSelection(() -> {
            sql.show(steps.selected().stream()
                    .flatMap(step -> step.statements().stream())
                    .map(text -> text + ";\n")
                    .collect(Collectors.joining("\n")));
            reason.setText(steps.selected().map(Plan.Step::detail).orElse(""));
        });
        reason.setMouseTransparent(true);
        steps.setMinWidth(390);
        steps.setMaxWidth(390);
        body = new HBox(8, steps, Controls.growing(Controls.styled(new StackPane(sql, reason), "framed")));
        body.setPrefHeight(340);
        Controls.show(body, false);
        Controls.showWhile(outcome, outcome.textProperty().isNotEmpty());
        Controls.showWhile(leftAlone, leftAlone.textProperty().isNotEmpty());
        sheet = new Sheet(
                TEXT.get("deploy.title", session.targetName()), 1020, body, outcome, Controls.growing(leftAlone));
        apply = sheet.primary(TEXT.get("deploy"), this::apply);
        Controls.show(apply, false);
    }

    void open(boolean applyAtOnce) {
        session.sheets().show(sheet);
        sheet.working(
                TEXT.get("inspecting"),
                session.inTarget(
                        Warehouse::plan,
                        plan -> {
                            deployment.learn(plan);
                            show(plan);
                            if (plan.applied().isEmpty()) {
                                outcome.setText(
                                        plan.steps().isEmpty() ? TEXT.get("deploy.same") : TEXT.get("deploy.nothing"));
                            } else if (applyAtOnce) {
                                apply();
                            } else {
                                Controls.show(apply, true);
                            }
                        },
                        sheet::giveUp));
    }

    private void apply() {
        Controls.show(apply, false);
        sheet.working(
                TEXT.get("deploying"),
                session.inTarget(
                        warehouse -> warehouse.deploy(sheet.progress()),
                        plan -> {
                            show(plan);
                            outcome.setText(
                                    TEXT.get("deploy.done", plan.applied().size()));
                            session.wroteToTarget();
                            deployment.learn(new Plan(plan.leftAlone()));
                        },
                        message -> {
                            session.wroteToTarget();
                            sheet.giveUp(message);
                            Controls.show(apply, true);
                        }));
    }

    private void show(Plan plan) {
        sheet.finished();
        Controls.show(body, !plan.steps().isEmpty());
        steps.getItems()
                .setAll(Stream.concat(plan.leftAlone().stream(), plan.applied().stream())
                        .toList());
        steps.getItems().stream()
                .filter(step -> step.table() != null)
                .findFirst()
                .ifPresent(steps.getSelectionModel()::select);
        leftAlone.setText(
                plan.leftAlone().isEmpty()
                        ? ""
                        : TEXT.get("deploy.left", plan.leftAlone().size()));
    }
}
