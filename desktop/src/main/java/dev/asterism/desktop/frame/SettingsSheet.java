package dev.asterism.desktop.frame;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Names;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Settings;
import dev.asterism.model.Standard.Layer;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.SettingsEdits;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Changes the project's time zone and the names of its databases, as one undo step. */
final class SettingsSheet {
    private static final Messages TEXT = Messages.of(SettingsSheet.class);

    /** A field that was left alone makes no edit, and so keeps what another process stored meanwhile. */
    private record Entry(TextField field, String before, Function<String, Edit> change) {
        Optional<Edit> edit() {
            return Optional.of(field.getText().strip())
                    .filter(text -> !text.equals(before))
                    .map(change);
        }
    }

    private final List<Entry> entries = new ArrayList<>();

    void open(Session session) {
        Settings settings = session.model().settings();
        VBox zone = entry("zone", TEXT.get("settings.zone"), settings.zone().getId(), SettingsEdits::zone);
        VBox state = entry(
                "state-database", TEXT.get("settings.state"), settings.stateDatabase(), SettingsEdits::stateDatabase);
        FlowPane layers = new FlowPane(8, 8);
        layers.setPrefWrapLength(560);
        for (Layer layer : session.model().standard().layers()) {
            VBox database = entry(
                    "database-" + layer.code(),
                    Names.of(layer),
                    layer.database(),
                    name -> SettingsEdits.layerDatabase(layer.id(), name));
            database.setPrefWidth(180);
            layers.getChildren().add(database);
        }
        String title = TEXT.get("settings.title");
        Sheet sheet = new Sheet(
                title,
                610,
                Controls.halves(zone, state),
                Controls.paragraph(TEXT.get("settings.text"), "caption"),
                Controls.label(TEXT.get("settings.layers"), "strong"),
                layers,
                Controls.paragraph(TEXT.get("settings.moves"), "caption"));
        sheet.primary(TEXT.get("settings.save"), () -> {
            List<Edit> edits =
                    entries.stream().flatMap(entry -> entry.edit().stream()).toList();
            session.submit(sheet, Edit.all(title, edits), () -> {});
        });
        session.sheets().show(sheet);
    }

    private VBox entry(String id, String caption, String value, Function<String, Edit> change) {
        TextField field = Controls.field(id, "");
        field.setText(value);
        entries.add(new Entry(field, value, change));
        return Controls.captioned(caption, field);
    }
}
