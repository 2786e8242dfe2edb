package dev.asterism.desktop.indicator;

import dev.asterism.desktop.dialog.Dialogs;
import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Listing;
import dev.asterism.desktop.session.Session;
import dev.asterism.importers.indicator.IndicatorImport;
import dev.asterism.importers.indicator.Preview;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.text.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Reads workbooks, shows what importing them would change, and imports them on request. */
final class ImportSheet {
    private static final Messages TEXT = Messages.of(ImportSheet.class);

    private record Line(String outcome, String what, String detail, String style) {}

    private record Reading(IndicatorImport found, String summary, List<Line> lines, boolean importable) {}

    private ImportSheet() {}

    static void open(Session session) {
        String title = TEXT.get("import.title");
        List<Path> files = session.dialogs()
                .filesToOpen(
                        title, new Dialogs.FileType(TEXT.get("import.files"), List.of("*.xlsx", "*.xls", "*.csv")));
        if (files.isEmpty()) {
            return;
        }
        Label summary = Controls.named("outcome", Controls.label("", "strong"));
        Listing<Line> lines = new Listing<Line>("preview", TEXT.get("import.empty"))
                .column(TEXT.get("import.outcome"), 100, Line::outcome, Line::style)
                .column(TEXT.get("import.what"), 260, Line::what)
                .column(TEXT.get("import.detail"), 560, Line::detail);
        lines.setPrefHeight(380);
        VBox preview = new VBox(8, summary, lines);
        Controls.show(preview, false);
        Sheet sheet = new Sheet(title, 980, preview);
        session.sheets().show(sheet);
        sheet.working(
                TEXT.get("import.reading"),
                session.compute(
                        model -> read(model, files),
                        reading -> {
                            sheet.idle();
                            summary.setText(reading.summary());
                            lines.getItems().setAll(reading.lines());
                            Controls.show(preview, true);
                            if (reading.importable()) {
                                sheet.primary(
                                                TEXT.get("import.verb"),
                                                () -> session.submit(
                                                        sheet,
                                                        reading.found().edit(),
                                                        () -> session.sheets().tell(reading.summary())))
                                        .requestFocus();
                            } else {
                                sheet.giveUp(TEXT.get("import.wrong"));
                            }
                        },
                        sheet::giveUp));
    }

    private static Reading read(Model model, List<Path> files) {
        IndicatorImport found = IndicatorImport.read(files);
        Preview preview = found.preview(model);
        List<Line> lines = new ArrayList<>();
        preview.wrong()
                .forEach(remark -> lines.add(
                        new Line(TEXT.get("line.wrong"), remark.place().toString(), remark.cause(), "danger")));
        preview.changed()
                .forEach(changed -> changed.cells()
                        .forEach(cell -> lines.add(new Line(
                                TEXT.get("line.changed"),
                                nameOf(changed.indicator()),
                                cell.column() + ":  " + cell.before() + "  →  " + cell.after(),
                                "warning"))));
        preview.added()
                .forEach(added -> lines.add(new Line(
                        TEXT.get("line.new"),
                        nameOf(added),
                        (added.calculation() == null ? TEXT.get("described") : TEXT.get("computed"))
                                + (added.formula().isEmpty() ? "" : "  ·  " + added.formula()),
                        "success")));
        preview.notes()
                .forEach(remark ->
                        lines.add(new Line(TEXT.get("line.note"), remark.place().toString(), remark.cause(), "")));
        preview.unchanged().forEach(same -> lines.add(new Line(TEXT.get("line.same"), nameOf(same), "", "")));
        return new Reading(found, preview.summary(), lines, preview.wrong().isEmpty());
    }

    private static String nameOf(Indicator indicator) {
        return indicator.code() + "  " + indicator.name();
    }
}
