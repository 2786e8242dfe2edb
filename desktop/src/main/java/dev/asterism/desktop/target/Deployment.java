package dev.asterism.desktop.target;

import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.work.Latest;
import dev.asterism.model.Model;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.deploy.Plan;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** How the chosen target differs from the model. The sandbox is inspected after each edit, a server only on request. */
public final class Deployment {
    /** @param plan absent until the target has been inspected for the present tables */
    public record State(String target, Optional<Plan> plan, String problem) {}

    private final Session session;
    private final ObjectProperty<State> state;
    private final PauseTransition pause = new PauseTransition(javafx.util.Duration.millis(300));
    private final Latest inspecting = new Latest();
    private List<Object> inspected = List.of();

    public Deployment(Session session) {
        this.session = session;
        this.state = new SimpleObjectProperty<>(new State(session.target().get(), Optional.empty(), ""));
        pause.setOnFinished(event -> {
            if (session.targetIsSandbox()) {
                inspecting.set(
                        session.inTarget(Warehouse::plan, this::learn, problem -> set(Optional.empty(), problem)));
            }
        });
    }

    public ObservableValue<State> state() {
        return state;
    }

    /** Shows the plan, and leaves applying it to the user. */
    public void showPlan() {
        new DeploySheet(session, this).open(false);
    }

    public void deploy() {
        new DeploySheet(session, this).open(true);
    }

    /** Does nothing after an edit that no table feels, such as moving a card. */
    void follow() {
        Model model = session.model();
        List<Object> now = List.of(
                model.tables(),
                model.standard(),
                model.connections(),
                session.target().get(),
                session.targetWrites().getValue());
        if (!now.equals(inspected)) {
            inspected = now;
            inspecting.clear();
            if (!session.targetIsSandbox() || !state.get().target().equals(Warehouse.SANDBOX)) {
                set(Optional.empty(), "");
            }
            pause.playFromStart();
        }
    }

    /** Another process may have deployed meanwhile. */
    void recheckSandbox() {
        pause.playFromStart();
    }

    void learn(Plan plan) {
        set(Optional.of(plan), "");
    }

    private void set(Optional<Plan> plan, String problem) {
        state.set(new State(session.target().get(), plan, problem));
    }
}
