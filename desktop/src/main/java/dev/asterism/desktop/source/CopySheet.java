package dev.asterism.desktop.source;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Id;
import dev.asterism.model.SourceTable;
import dev.asterism.model.Storage;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.Ingest;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Asks how source tables are synced, and makes their ODS tables in one undo step. */
final class CopySheet {
    private static final Messages TEXT = Messages.of(CopySheet.class);

    private CopySheet() {}

    static void open(Session session, List<SourceTable> tables) {
        ComboBox<Storage> storage = Controls.named(
                "sync", Controls.choice(List.of(Storage.SNAPSHOT, Storage.INCREMENT, Storage.ONCE), Storage::label));
        Label advice = Controls.paragraph("", "caption");
        advice.textProperty().bind(storage.valueProperty().map(CopySheet::advice));
        TextField created = Controls.field("created-column", TEXT.get("created.prompt"));
        VBox dating = Controls.captioned(TEXT.get("created"), created);
        Controls.showWhile(dating, storage.valueProperty().isEqualTo(Storage.INCREMENT));
        Label names = Controls.label(tables.stream().map(SourceTable::name).collect(Collectors.joining(", ")));
        names.setWrapText(true);
        names.setMaxHeight(100);
        Sheet sheet = new Sheet(
                TEXT.get("copy.title"), 500, names, Controls.captioned(TEXT.get("sync"), storage), advice, dating);
        sheet.primary(TEXT.get("copy.verb"), () -> {
            List<Edit> copies = tables.stream()
                    .map(table -> Ingest.copy(
                            Id.random(),
                            table,
                            storage.getValue(),
                            created.getText().strip()))
                    .toList();
            String label = copies.size() == 1 ? copies.get(0).label() : TEXT.get("copy.label", copies.size());
            session.submit(
                    sheet, Edit.all(label, copies), () -> session.sheets().tell(TEXT.get("copy.done")));
        });
        session.sheets().show(sheet);
    }

    private static String advice(Storage storage) {
        return switch (storage) {
            case SNAPSHOT -> TEXT.get("advice.snapshot");
            case INCREMENT -> TEXT.get("advice.increment");
            default -> TEXT.get("advice.once");
        };
    }
}
