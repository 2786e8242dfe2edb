package dev.asterism.model.query;

import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;

/** A refusal that points at a stretch of the text that was read. Offsets start at 0; the end is exclusive. */
public final class ExpressionError extends Refusal {
    private static final long serialVersionUID = 1;

    private final int start;
    private final int end;

    ExpressionError(String cause, int start, int end) {
        super(Messages.of(ExpressionError.class).get("parse.at", start + 1, cause));
        this.start = start;
        this.end = end;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }
}
