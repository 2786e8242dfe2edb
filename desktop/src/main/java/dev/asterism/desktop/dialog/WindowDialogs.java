package dev.asterism.desktop.dialog;

import atlantafx.base.theme.Styles;
import dev.asterism.desktop.look.Controls;
import dev.asterism.model.text.Messages;
import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.TextArea;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;

/** The system's file choosers, and sheets for the rest. */
public final class WindowDialogs implements Dialogs {
    private static final Messages TEXT = Messages.of(WindowDialogs.class);

    private final Sheets sheets;
    private @Nullable File lastFolder;
    private boolean showingError;

    public WindowDialogs(Sheets sheets) {
        this.sheets = sheets;
    }

    @Override
    public Optional<Path> fileToOpen(String title, FileType type) {
        return Optional.ofNullable(
                        chooser(title, type).showOpenDialog(sheets.getScene().getWindow()))
                .map(this::chosen);
    }

    @Override
    public List<Path> filesToOpen(String title, FileType type) {
        List<File> files =
                chooser(title, type).showOpenMultipleDialog(sheets.getScene().getWindow());
        return files == null ? List.of() : files.stream().map(this::chosen).toList();
    }

    @Override
    public Optional<Path> fileToSave(String title, FileType type, String proposedName) {
        FileChooser chooser = chooser(title, type);
        chooser.setInitialFileName(proposedName);
        return Optional.ofNullable(chooser.showSaveDialog(sheets.getScene().getWindow()))
                .map(this::chosen);
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return Optional.ofNullable(chooser.showDialog(sheets.getScene().getWindow()))
                .map(this::chosen);
    }

    @Override
    public void confirm(String question, String consequence, String verb, Runnable confirmed) {
        Sheet sheet = new Sheet(question, 440, Controls.paragraph(consequence));
        sheet.primary(verb, () -> {
                    sheet.close();
                    confirmed.run();
                })
                .getStyleClass()
                .setAll("button", Styles.DANGER);
        sheets.show(sheet);
    }

    @Override
    public void unexpected(Throwable failure) {
        // A fault in a layout pass comes again on every pulse.
        if (showingError) {
            return;
        }
        showingError = true;
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        TextArea details = new TextArea(trace.toString());
        details.setEditable(false);
        Sheet sheet = new Sheet(TEXT.get("error.title"), 720, Controls.paragraph(TEXT.get("error.text")), details);
        sheet.primary(TEXT.get("error.copy"), () -> Controls.copy(trace.toString()));
        sheet.finished();
        sheet.onClosed(() -> showingError = false);
        sheets.show(sheet);
    }

    private FileChooser chooser(String title, FileType type) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(type.description(), type.patterns()));
        if (lastFolder != null && lastFolder.isDirectory()) {
            chooser.setInitialDirectory(lastFolder);
        }
        return chooser;
    }

    private Path chosen(File file) {
        lastFolder = file.getParentFile();
        return file.toPath();
    }
}
