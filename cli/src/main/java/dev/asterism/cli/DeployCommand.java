package dev.asterism.cli;

import dev.asterism.model.Model;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.deploy.Plan;

final class DeployCommand extends WarehouseCommand {
    private static final Messages TEXT = Messages.of(DeployCommand.class);

    DeployCommand() {
        super("deploy", TEXT.get("deploy.about"), "deploy shop.asterism", "deploy shop.asterism --target prod");
        explain(TEXT.get("deploy.more"));
    }

    @Override
    void run(Model model, Warehouse warehouse, Console console) {
        Plan plan = warehouse.deploy(console);
        print(PlanCommand.rowsOf(plan.applied()), console);
        for (Plan.Step step : plan.leftAlone()) {
            console.note(TEXT.get("deploy.left", step.object(), step.action().label(), step.detail())
                    .strip());
        }
        if (plan.steps().isEmpty()) {
            console.note(TEXT.get("plan.none"));
        }
    }
}
