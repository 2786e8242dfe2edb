package dev.asterism.desktop.dialog;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The questions that the window asks outside its own forms. Tests answer them in the user's place. */
public interface Dialogs {
    /** @param patterns such as {@code *.xlsx} */
    record FileType(String description, List<String> patterns) {}

    Optional<Path> fileToOpen(String title, FileType type);

    /** Empty if the user chose none. */
    List<Path> filesToOpen(String title, FileType type);

    Optional<Path> fileToSave(String title, FileType type, String proposedName);

    Optional<Path> folder(String title);

    /** Asks before something is deleted. */
    void confirm(String question, String consequence, String verb, Runnable confirmed);

    /** Shows an error that is a fault of the program. */
    void unexpected(Throwable failure);
}
