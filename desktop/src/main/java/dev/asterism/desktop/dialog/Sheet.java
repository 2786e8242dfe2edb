package dev.asterism.desktop.dialog;

import atlantafx.base.theme.Styles;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.work.Job;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Progress;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A dialog inside the window. Enter presses its primary button, and Escape dismisses it. */
public final class Sheet extends VBox {
    private static final Messages TEXT = Messages.of(Sheet.class);

    private final ProgressView progress = new ProgressView();
    private final Label problem = Controls.problem();
    private final Button dismiss = Controls.button(TEXT.get("cancel"), this::dismiss);
    private final HBox buttons = Controls.row(Controls.spacer(), dismiss);
    private final List<Runnable> closeListeners = new ArrayList<>();
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private @Nullable Job job;

    public Sheet(String title, double width, Node... body) {
        getStyleClass().add("dialog-sheet");
        setPrefWidth(width);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        getChildren().add(Controls.label(title, "heading"));
        getChildren().addAll(body);
        getChildren().addAll(progress, problem, buttons);
        dismiss.setId("dismiss");
        // A filter, since lists and tables keep Escape to themselves.
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                dismiss();
            }
        });
    }

    /** A refusal that the action throws shows in the sheet. */
    public Button primary(String text, Runnable action) {
        Button button = Controls.button(text, () -> {
            problem.setText("");
            try {
                action.run();
            } catch (Refusal refusal) {
                fail(refusal.getMessage());
            }
        });
        button.setId("confirm");
        button.getStyleClass().add(Styles.ACCENT);
        busy.addListener((property, before, now) -> button.setDisable(now));
        buttons.getChildren().add(button);
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && button.isVisible() && !dismiss.equals(event.getTarget())) {
                button.fire();
                event.consume();
            }
        });
        return button;
    }

    /** A button at the far left, away from the primary one. */
    public void aside(Button button) {
        button.disableProperty().bind(busy);
        buttons.getChildren().add(0, button);
    }

    public Progress progress() {
        return progress;
    }

    /** Until {@link #idle}, {@link #finished} or {@link #fail}, dismissing cancels the job instead of closing. */
    public void working(String what, Job started) {
        progress.start(what);
        job = started;
        problem.setText("");
        dismiss.setText(TEXT.get("cancel"));
        dismiss.requestFocus();
        busy.set(true);
    }

    public BooleanProperty busy() {
        return busy;
    }

    public void idle() {
        job = null;
        busy.set(false);
        progress.hide();
        dismiss.setText(TEXT.get("cancel"));
    }

    /** There is nothing left to cancel. */
    public void finished() {
        idle();
        dismiss.setText(TEXT.get("close"));
    }

    public void fail(String message) {
        idle();
        problem.setText(message);
    }

    /** The work has failed, and there is nothing left to cancel. */
    public void giveUp(String message) {
        finished();
        problem.setText(message);
    }

    public void onClosed(Runnable listener) {
        closeListeners.add(listener);
    }

    public void close() {
        closeListeners.forEach(Runnable::run);
        closeListeners.clear();
    }

    private void dismiss() {
        if (job == null) {
            close();
        } else {
            job.cancel();
            dismiss.setText(TEXT.get("cancelling"));
        }
    }
}
