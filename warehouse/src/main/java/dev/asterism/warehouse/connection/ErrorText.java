package dev.asterism.warehouse.connection;

import java.util.Objects;
import java.util.regex.Pattern;

/** Cuts an engine's error down to the line that says what went wrong. */
final class ErrorText {
    private static final int MAX_LENGTH = 500;
    private static final String CAUSED_BY = "Caused by: ";
    private static final Pattern STACK_FRAME = Pattern.compile("\\R\\s+(?:at |\\.\\.\\. \\d+ more)");
    private static final Pattern NOISE = Pattern.compile(
            "Error while (?:compiling|processing) statement: |FAILED: |^ERROR: |\\s+Where: PL/pgSQL.*"
                    + "|Error running query: |\\(conn=\\d+\\) |; Query ID: \\S+|\\b(?:[a-z]\\w*\\.){2,}[\\w$]*(?:Exception|Error): ");

    private ErrorText() {}

    static String of(Throwable failure) {
        // Hive's own message is often only a return code; the cause is in a chain, or in a trace within the text.
        Throwable root = root(failure);
        String text =
                Objects.requireNonNullElse(root.getMessage(), Objects.requireNonNullElse(failure.getMessage(), ""));
        int cause = text.lastIndexOf(CAUSED_BY);
        String innermost = STACK_FRAME.split(cause < 0 ? text : text.substring(cause + CAUSED_BY.length()), 2)[0];
        String line = NOISE.matcher(innermost).replaceAll("").strip().replaceAll("\\s+", " ");
        if (line.isEmpty()) {
            return root.getClass().getSimpleName();
        }
        return line.length() > MAX_LENGTH ? line.substring(0, MAX_LENGTH) + "…" : line;
    }

    static Throwable root(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null && root.getCause().getMessage() != null) {
            root = root.getCause();
        }
        return root;
    }
}
