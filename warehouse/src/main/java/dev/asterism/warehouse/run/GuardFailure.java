package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Fault;
import dev.asterism.model.text.Refusal;

/** A job's guard has found rows that may not be published. */
final class GuardFailure extends Refusal {
    private static final long serialVersionUID = 1;

    private final Fault.Kind kind;

    GuardFailure(Fault.Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    Fault.Kind kind() {
        return kind;
    }
}
