package dev.asterism.model.text;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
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

    /** Why a file operation failed, in words. For the usual causes, Java's own message is only the path. */
    public static String describe(Exception failure) {
        Messages text = Messages.of(Refusal.class);
        if (failure instanceof AccessDeniedException) {
            return text.get("file.denied");
        } else if (failure instanceof NoSuchFileException missing) {
            return text.get("file.missing", String.valueOf(missing.getFile()));
        } else if (failure instanceof FileAlreadyExistsException taken) {
            return text.get("file.taken", String.valueOf(taken.getFile()));
        }
        return String.valueOf(failure.getMessage());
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
