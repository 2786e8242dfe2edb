package dev.asterism.desktop.modeling;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Table;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.text.Messages;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Names a union's new branch, and with the second one also the mapping that was there first. */
final class BranchSheet {
    private static final Messages TEXT = Messages.of(BranchSheet.class);

    private BranchSheet() {}

    static void open(Session session, Table table, ChosenMapping chosen) {
        TextField first = Controls.field("first-branch", TEXT.get("branch.firstPrompt"));
        TextField name = Controls.field("branch-name", TEXT.get("branch.prompt"));
        VBox form = new VBox(12, Controls.paragraph(TEXT.get("branch.hint"), "caption"));
        if (ChosenMapping.branches(table).isEmpty()) {
            form.getChildren().add(Controls.captioned(TEXT.get("branch.first"), first));
        }
        form.getChildren().add(Controls.captioned(TEXT.get("branch.name"), name));
        Sheet sheet = new Sheet(TEXT.get("branch.title", table.name()), 480, form);
        sheet.primary(
                TEXT.get("create"),
                () -> session.submit(
                        sheet,
                        LoadEdits.addBranch(table, first.getText(), name.getText()),
                        () -> chosen.name().set(name.getText().strip())));
        session.sheets().show(sheet);
    }
}
