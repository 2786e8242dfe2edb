package dev.asterism.desktop.dialog;

import atlantafx.base.theme.Styles;
import dev.asterism.desktop.look.Controls;
import dev.asterism.warehouse.Progress;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;

/** Shows how long work is going. Its notes stay after the work has ended. */
final class ProgressView extends VBox implements Progress {
    private final ProgressBar bar = new ProgressBar(0);
    private final Label status = Controls.label("", "status");
    private final TextArea notes = Controls.named("notes", new TextArea());

    ProgressView() {
        super(6);
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.getStyleClass().add(Styles.SMALL);
        notes.setEditable(false);
        notes.setWrapText(true);
        notes.setPrefRowCount(3);
        notes.setMinHeight(USE_PREF_SIZE);
        Controls.showWhile(notes, notes.textProperty().isNotEmpty());
        Stream.of(bar, status)
                .forEach(part -> Controls.showWhile(part, status.textProperty().isNotEmpty()));
        Controls.showWhile(this, status.visibleProperty().or(notes.visibleProperty()));
        getChildren().addAll(bar, status, notes);
    }

    void start(String what) {
        notes.clear();
        show(ProgressBar.INDETERMINATE_PROGRESS, what);
    }

    void hide() {
        show(0, "");
    }

    @Override
    public void advance(int done, int total, String what) {
        Platform.runLater(() -> show((double) done / Math.max(1, total), done + " / " + total + "   " + what));
    }

    @Override
    public void note(String message) {
        Platform.runLater(() -> notes.appendText(notes.getLength() == 0 ? message : "\n" + message));
    }

    private void show(double fraction, String text) {
        bar.setProgress(fraction);
        status.setText(text);
    }
}
