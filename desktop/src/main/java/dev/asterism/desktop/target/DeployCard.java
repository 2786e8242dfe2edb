package dev.asterism.desktop.target;

import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Table;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.deploy.Plan;
import java.util.Optional;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Says whether one table is on the chosen target as the model has it. */
public final class DeployCard extends VBox {
    private static final Messages TEXT = Messages.of(DeployCard.class);

    private final Session session;
    private final Deployment deployment;
    private final Label title = Controls.named("deploy-state", Controls.paragraph("", "strong"));
    private final Label detail = Controls.paragraph("", "caption");
    private final Hyperlink showPlan;

    public DeployCard(Session session, Deployment deployment) {
        this.session = session;
        this.deployment = deployment;
        this.showPlan = Controls.link(TEXT.get("card.plan"), deployment::showPlan);
        Controls.showWhile(detail, detail.textProperty().isNotEmpty());
        getChildren().addAll(title, detail, showPlan);
    }

    public void show(Table table) {
        Deployment.State state = deployment.state().getValue();
        String target = session.targetName();
        Optional<Plan.Step> step = state.plan().stream()
                .flatMap(plan -> plan.steps().stream())
                .filter(each -> table.id().equals(each.table()))
                .findFirst();
        if (state.plan().isEmpty()) {
            say("unknown", TEXT.get("card.unknown", target), state.problem());
        } else if (step.isEmpty()) {
            say("deployed", TEXT.get("card.deployed", target), "");
        } else if (step.get().action().isApplied()) {
            say("pending", TEXT.get("card.pending", target), "");
        } else {
            say("pending", TEXT.get("card.differs", target), step.get().detail());
        }
    }

    private void say(String style, String headline, String more) {
        getStyleClass().setAll("state-card", style);
        title.setText(headline);
        detail.setText(more);
        Controls.show(showPlan, !style.equals("deployed"));
    }
}
