package dev.asterism.desktop.session;

import atlantafx.base.theme.Styles;
import dev.asterism.desktop.look.Controls;
import dev.asterism.model.Id;
import dev.asterism.model.edit.Edit;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A text field over one value of the model. Enter or leaving it stores the text; refused text stays, with the reason. */
public final class StoredField extends VBox {
    private final Session session;
    private final TextField field;
    private final Label problem = Controls.problem();
    private Function<String, Edit> edit = text -> new Edit("", model -> model);
    private @Nullable Id subject;
    private String stored = "";

    /** The text that was last shown or handed in; anything else is the user's unfinished typing. */
    private String settled = "";

    public StoredField(Session session, String id, String prompt) {
        super(3);
        this.session = session;
        this.field = Controls.field(id, prompt);
        getChildren().addAll(field, problem);
        field.setOnAction(event -> commit());
        field.focusedProperty().addListener((property, before, focused) -> {
            if (!focused) {
                commit();
            }
        });
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                reset();
            }
        });
    }

    /** @param owner what the value belongs to; typing that was meant for another owner is stored there first */
    public void show(Id owner, String value, Function<String, Edit> change) {
        boolean moved = !owner.equals(subject);
        if (moved) {
            commit();
        }
        boolean typing = !field.getText().equals(settled) || !problem.getText().isEmpty();
        subject = owner;
        stored = value;
        edit = change;
        if (moved || (!typing && !value.equals(field.getText()))) {
            reset();
        }
    }

    public void edit() {
        field.requestFocus();
        field.selectAll();
    }

    private void reset() {
        settled = stored;
        field.setText(stored);
        field.end();
        report("");
    }

    private void commit() {
        String text = field.getText();
        if (text.equals(settled) && problem.getText().isEmpty()) {
            return;
        }
        Id owner = subject;
        settled = text;
        BooleanSupplier untouched = () -> Objects.equals(owner, subject) && text.equals(field.getText());
        session.apply(
                edit.apply(text.strip()),
                () -> {
                    if (untouched.getAsBoolean()) {
                        reset();
                    }
                },
                message -> {
                    if (untouched.getAsBoolean() && getScene() != null) {
                        report(message);
                    } else {
                        session.sheets().warn(message);
                    }
                });
    }

    private void report(String message) {
        problem.setText(message);
        field.pseudoClassStateChanged(Styles.STATE_DANGER, !message.isEmpty());
    }
}
