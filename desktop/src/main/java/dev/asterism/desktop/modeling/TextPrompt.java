package dev.asterism.desktop.modeling;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.text.Messages;
import java.util.function.Function;
import javafx.scene.control.TextField;

/** Asks for one line of text, and stores it. */
final class TextPrompt {
    private static final Messages TEXT = Messages.of(TextPrompt.class);

    private TextPrompt() {}

    static void ask(Session session, String title, String initial, Function<String, Edit> edit, Runnable stored) {
        TextField field = Controls.field("answer", "");
        field.setText(initial);
        Sheet sheet = new Sheet(title, 420, field);
        sheet.primary(
                TEXT.get("save"),
                () -> session.submit(sheet, edit.apply(field.getText().strip()), stored));
        session.sheets().show(sheet);
    }
}
