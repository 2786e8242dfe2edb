package dev.asterism.desktop.frame;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Names;
import dev.asterism.desktop.session.Session;
import dev.asterism.exporters.script.Scripts;
import dev.asterism.exporters.sql.Dialect;
import dev.asterism.model.text.Messages;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;

/** Writes the DDL and the load SQL of the whole model into a folder. */
final class GenerateSheet {
    private static final Messages TEXT = Messages.of(GenerateSheet.class);

    private GenerateSheet() {}

    static void open(Session session) {
        ComboBox<Dialect> dialect = Controls.named("generate-dialect", Controls.choice(Dialect.all(), Names::of));
        Label outcome = Controls.named("outcome", Controls.paragraph("", "strong"));
        Controls.showWhile(outcome, outcome.textProperty().isNotEmpty());
        String title = TEXT.get("generate.title");
        Sheet sheet = new Sheet(
                title,
                560,
                Controls.paragraph(TEXT.get("generate.text")),
                Controls.captioned(TEXT.get("generate.dialect"), dialect),
                outcome);
        sheet.primary(
                TEXT.get("generate.verb"),
                () -> session.dialogs().folder(title).ifPresent(folder -> {
                    Dialect chosen = dialect.getValue();
                    outcome.setText("");
                    sheet.working(
                            TEXT.get("generate.working"),
                            session.compute(
                                    model -> Scripts.write(model, chosen, folder),
                                    generated -> {
                                        sheet.finished();
                                        generated.problems().forEach(sheet.progress()::note);
                                        outcome.setText(TEXT.get(
                                                        "generate.done",
                                                        folder,
                                                        generated.files().size())
                                                + (generated.problems().isEmpty()
                                                        ? ""
                                                        : "\n" + TEXT.get("generate.left")));
                                    },
                                    sheet::fail));
                }));
        session.sheets().show(sheet);
    }
}
