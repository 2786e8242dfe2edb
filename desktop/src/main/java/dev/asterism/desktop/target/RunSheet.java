package dev.asterism.desktop.target;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.DateField;
import dev.asterism.desktop.look.Listing;
import dev.asterism.desktop.look.Names;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.work.Latest;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.run.PlannedLoad;
import dev.asterism.warehouse.run.RunRequest;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Asks for the business dates, shows what they would load, and loads it. */
final class RunSheet {
    private static final Messages TEXT = Messages.of(RunSheet.class);

    private final Session session;
    private final DateField from = new DateField("run-from");
    private final DateField to = new DateField("run-to");
    private final CheckBox extractAgain = Controls.named("extract-again", new CheckBox(TEXT.get("run.again")));
    private final Listing<PlannedLoad> loads = new Listing<>("loads", "");
    private final Label summary = Controls.named("outcome", Controls.label("", "strong"));
    private final Latest planning = new Latest();
    private final Sheet sheet;

    RunSheet(Session session) {
        this.session = session;
        to.setPromptText(TEXT.get("run.single"));
        loads.column(TEXT.get("run.date"), 110, load -> load.date().toString())
                .column(TEXT.get("run.table"), 340, load -> Names.of(load.table()))
                .column(TEXT.get("run.why"), 130, load -> load.reason().label());
        loads.setPrefHeight(250);
        VBox form = new VBox(
                12,
                Controls.halves(
                        Controls.captioned(TEXT.get("run.date"), from), Controls.captioned(TEXT.get("run.to"), to)),
                extractAgain);
        sheet = new Sheet(TEXT.get("run.title", session.targetName()), 680, form, summary, loads);
        Stream.of(from, to, extractAgain)
                .forEach(answer -> answer.disableProperty().bind(sheet.busy()));
        sheet.primary(TEXT.get("run"), this::run);
        sheet.onClosed(planning::clear);
        Stream.<ObservableValue<?>>of(
                        from.getEditor().textProperty(), to.getEditor().textProperty(), extractAgain.selectedProperty())
                .forEach(answer -> Controls.onChange(answer, this::preview));
    }

    void open() {
        session.sheets().show(sheet);
        say(TEXT.get("inspecting"));
        LocalDate yesterday = LocalDate.now(session.model().settings().zone()).minusDays(1);
        planning.set(session.inTarget(
                Warehouse::lastLoadedDate, last -> from.show(RunRequest.proposedDate(last, yesterday)), this::say));
    }

    private RunRequest request() {
        LocalDate first = from.require();
        return new RunRequest(
                first, to.getEditor().getText().isBlank() ? first : to.require(), Set.of(), extractAgain.isSelected());
    }

    private void preview() {
        planning.clear();
        try {
            RunRequest request = request();
            say(TEXT.get("inspecting"));
            planning.set(session.inTarget(
                    warehouse -> warehouse.planRun(request),
                    planned -> show(planned, TEXT.get("run.planned", planned.size())),
                    this::say));
        } catch (Refusal unfinished) {
            say(unfinished.getMessage());
        }
    }

    private void run() {
        RunRequest request = request();
        sheet.working(
                TEXT.get("run.starting"),
                session.inTarget(
                        warehouse -> warehouse.run(request, sheet.progress()),
                        loaded -> {
                            session.wroteToTarget();
                            sheet.finished();
                            show(loaded, TEXT.get("run.done", loaded.size()));
                        },
                        message -> {
                            session.wroteToTarget();
                            sheet.giveUp(message);
                        }));
    }

    private void show(List<PlannedLoad> list, String headline) {
        say(TEXT.get("run.nothing"));
        loads.getItems().setAll(list);
        summary.setText(headline);
    }

    private void say(String message) {
        summary.setText("");
        loads.getItems().clear();
        loads.setPlaceholder(Controls.hint(message));
    }
}
