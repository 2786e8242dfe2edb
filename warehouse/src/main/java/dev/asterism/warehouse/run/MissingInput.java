package dev.asterism.warehouse.run;

import dev.asterism.model.text.Refusal;

/** A table lacks a date that a load reads. */
final class MissingInput extends Refusal {
    private static final long serialVersionUID = 1;

    private final boolean forGood;

    MissingInput(String message, boolean forGood) {
        super(message);
        this.forGood = forGood;
    }

    /** Whether it is a snapshot that was never taken. */
    boolean isForGood() {
        return forGood;
    }
}
