package dev.asterism.cli;

import dev.asterism.model.Model;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.deploy.Plan;
import java.util.List;

final class PlanCommand extends WarehouseCommand {
    private static final Messages TEXT = Messages.of(PlanCommand.class);

    PlanCommand() {
        super("plan", TEXT.get("plan.about"), "plan shop.asterism", "plan shop.asterism --target prod --format json");
    }

    static Rows rowsOf(List<Plan.Step> steps) {
        return new Listing<>(steps)
                .with("action", step -> Listing.code(step.action()))
                .with("object", Plan.Step::object)
                .with("detail", Plan.Step::detail)
                .rows();
    }

    @Override
    void run(Model model, Warehouse warehouse, Console console) {
        Plan plan = warehouse.plan();
        print(rowsOf(plan.steps()), console);
        if (plan.steps().isEmpty()) {
            console.note(TEXT.get("plan.none"));
        }
    }
}
