package dev.asterism.desktop;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.dialog.Sheets;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Names;
import dev.asterism.model.standard.Presets;
import dev.asterism.model.text.Messages;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;

/** Asks for a new project's standard. */
final class NewProjectSheet {
    private static final Messages TEXT = Messages.of(NewProjectSheet.class);

    private NewProjectSheet() {}

    /** @param create gets the standard's name, and tells whether the user went through with it */
    static void open(Sheets sheets, BiConsumer<String, Sheet> create) {
        ComboBox<String> standard = Controls.named("standard", Controls.choice(Presets.NAMES, name -> name));
        Label layers = Controls.paragraph("", "caption");
        layers.textProperty()
                .bind(standard.valueProperty()
                        .map(name -> Presets.named(name).layers().stream()
                                .map(layer -> Names.of(layer) + "    " + layer.namePattern())
                                .collect(Collectors.joining("\n"))));
        Sheet sheet =
                new Sheet(TEXT.get("new.title"), 480, Controls.captioned(TEXT.get("new.standard"), standard), layers);
        sheet.primary(TEXT.get("new.verb"), () -> create.accept(standard.getValue(), sheet));
        sheets.show(sheet);
    }
}
