package dev.asterism.model.query;

import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;

/** A refusal that points at a stretch of the text that was read. Offsets start at 0; the end is exclusive. */
public final class ExpressionError extends Refusal {
    private static final long serialVersionUID = 1;
    private static final Messages TEXT = Messages.of(ExpressionError.class);

    private final String reason;
    private final int start;
    private final int end;

    public ExpressionError(String reason, int start, int end) {
        this(TEXT.get("parse.at", start + 1, reason), reason, start, end);
    }

    private ExpressionError(String message, String reason, int start, int end) {
        super(message);
        this.reason = reason;
        this.start = start;
        this.end = end;
    }

    /** The same, with its place given as a line and a column of the text. */
    public ExpressionError byLine(String text) {
        int column = start - text.lastIndexOf('\n', start - 1);
        return new ExpressionError(TEXT.get("parse.line", lineAt(text, start), column, reason), reason, start, end);
    }

    /** Lines start at 1. */
    public static int lineAt(String text, int offset) {
        return 1 + (int) text.chars().limit(offset).filter(each -> each == '\n').count();
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }
}
