package dev.asterism.desktop;

import dev.asterism.desktop.dialog.Dialogs;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;

/** Answers the window's dialogs as a test has told it to. */
final class Answers implements Dialogs {
    final Deque<Path> paths = new ConcurrentLinkedDeque<>();
    final List<String> confirmations = new CopyOnWriteArrayList<>();
    final List<Throwable> errors = new CopyOnWriteArrayList<>();

    @Override
    public Optional<Path> fileToOpen(String title, FileType type) {
        return folder(title);
    }

    @Override
    public List<Path> filesToOpen(String title, FileType type) {
        return folder(title).stream().toList();
    }

    @Override
    public Optional<Path> fileToSave(String title, FileType type, String proposedName) {
        return folder(title);
    }

    @Override
    public Optional<Path> folder(String title) {
        return Optional.ofNullable(paths.poll());
    }

    @Override
    public void confirm(String question, String consequence, String verb, Runnable confirmed) {
        confirmations.add(question);
        confirmed.run();
    }

    @Override
    public void unexpected(Throwable failure) {
        errors.add(failure);
    }
}
