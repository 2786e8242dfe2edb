package dev.asterism.warehouse.deploy;

import dev.asterism.model.Id;
import dev.asterism.model.text.Messages;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a deploy would do, and what it would leave alone. It has no steps once the target matches the model. */
public record Plan(List<Step> steps) {
    public Plan {
        steps = List.copyOf(steps);
    }

    public enum Action {
        CREATE_DATABASE,
        CREATE_TABLE,
        CREATE_VIEW,
        REPLACE_VIEW,
        /** A view whose mapping is unfinished or wrong, or whose inputs are not there. */
        BLOCKED,
        /** Asterism made the table, and the model has changed since. */
        DIFFERS,
        /** The name is taken by a table that Asterism did not make for this one. */
        FOREIGN;

        public boolean isApplied() {
            return this == CREATE_DATABASE || this == CREATE_TABLE || this == CREATE_VIEW || this == REPLACE_VIEW;
        }

        public String label() {
            return Messages.of(Plan.class).label(this);
        }
    }

    /**
     * @param table absent for a database, and for a generated view
     * @param object the database, or the table with its database
     * @param detail why it is left alone, or empty
     * @param statements what applying it runs
     */
    public record Step(Action action, @Nullable Id table, String object, String detail, List<String> statements) {
        public Step {
            statements = List.copyOf(statements);
        }
    }

    public List<Step> applied() {
        return steps.stream().filter(step -> step.action().isApplied()).toList();
    }

    public List<Step> leftAlone() {
        return steps.stream().filter(step -> !step.action().isApplied()).toList();
    }
}
