package dev.asterism.model.text;

import java.util.function.Supplier;

/** A failure that the user can mend. Its message is one line that names the place and the cause. */
public class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String line;

    public Refusal(String message) {
        this.line = message.strip().replaceAll("\\s*\\R\\s*", " ");
    }

    @Override
    public String getMessage() {
        return line;
    }

    public Refusal because(Throwable cause) {
        initCause(cause);
        return this;
    }

    /** Runs the work, and puts the place in front of whatever it refuses. */
    public static <T> T at(String place, Supplier<T> work) {
        try {
            return work.get();
        } catch (Refusal refusal) {
            throw new Refusal(place + ": " + refusal.getMessage()).because(refusal);
        }
    }
}
