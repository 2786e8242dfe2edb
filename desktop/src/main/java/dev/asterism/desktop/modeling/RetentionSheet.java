package dev.asterism.desktop.modeling;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Listing;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.work.Latest;
import dev.asterism.model.Table;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.time.LocalDate;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** Asks how many days a table keeps. They can be saved only once the partitions that would go are shown. */
final class RetentionSheet {
    private static final Messages TEXT = Messages.of(RetentionSheet.class);
    private static final int PROPOSED_DAYS = 365;

    private final Session session;
    private final Table table;
    private final TextField days = Controls.field("keep-days", "");
    private final Label outcome = Controls.named("outcome", Controls.paragraph("", "strong"));
    private final Listing<LocalDate> going = new Listing<>("expiring", "");
    private final Latest inspecting = new Latest();
    private final Sheet sheet;
    private final Button save;

    RetentionSheet(Session session, Table table) {
        this.session = session;
        this.table = table;
        going.column(TEXT.get("keep.going"), 400, LocalDate::toString).setPrefHeight(170);
        sheet = new Sheet(
                TEXT.get("keep.title", table.name()),
                500,
                Controls.captioned(TEXT.get("keep.count"), days),
                Controls.paragraph(TEXT.get("keep.hint"), "caption"),
                outcome,
                going);
        save = sheet.primary(TEXT.get("keep.verb"), () -> {
            int count = typed();
            session.submit(sheet, TableEdits.keep(table, keeping -> keeping.withKeepDays(count)), () -> {});
        });
        sheet.onClosed(inspecting::clear);
        Controls.onChange(days.textProperty(), this::preview);
    }

    void open() {
        int kept = table.keeping().keepDays();
        days.setText(String.valueOf(kept == 0 ? PROPOSED_DAYS : kept));
        session.sheets().show(sheet);
    }

    private int typed() {
        return StoragePane.days(days.getText().strip());
    }

    private void preview() {
        inspecting.clear();
        save.setDisable(true);
        going.getItems().clear();
        try {
            int count = typed();
            outcome.setText(TEXT.get("data.reading"));
            inspecting.set(
                    session.inTarget(warehouse -> warehouse.expiring(table, count), this::show, outcome::setText));
        } catch (Refusal wrong) {
            outcome.setText(wrong.getMessage());
        }
    }

    private void show(List<LocalDate> dates) {
        String target = session.targetName();
        going.getItems().setAll(dates);
        outcome.setText(dates.isEmpty() ? TEXT.get("keep.none", target) : TEXT.get("keep.drops", target, dates.size()));
        save.setDisable(false);
    }
}
