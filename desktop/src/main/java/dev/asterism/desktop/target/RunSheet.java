package dev.asterism.desktop.target;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.DateField;
import dev.asterism.desktop.look.Listing;
import dev.asterism.desktop.look.Names;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.work.Latest;
import dev.asterism.exporters.load.Jobs;
import dev.asterism.model.Table;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.run.LongRun;
import dev.asterism.warehouse.run.PlannedLoad;
import dev.asterism.warehouse.run.RunRequest;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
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
    private final CheckBox only = Controls.named("run-only", new CheckBox());
    private final Optional<Table> selected;
    private final Label question = Controls.named("long-run", Controls.problem());
    private final Button start;
    private final Listing<PlannedLoad> loads = new Listing<>("loads", "");
    private final Label summary = Controls.named("outcome", Controls.label("", "strong"));
    private final Latest planning = new Latest();
    private final Sheet sheet;

    /** @param tooLong why nothing was loaded yet, or empty */
    private record Outcome(List<PlannedLoad> loaded, String tooLong) {}

    RunSheet(Session session) {
        this.session = session;
        selected = Optional.ofNullable(session.selectedTable().get())
                .flatMap(id -> session.model().find(id, Table.class))
                .filter(Jobs::isLoaded);
        only.setMnemonicParsing(false);
        selected.ifPresent(table -> only.setText(TEXT.get("run.only", table.name())));
        Controls.show(only, selected.isPresent());
        to.setPromptText(TEXT.get("run.single"));
        loads.column(TEXT.get("run.date"), 110, load -> load.date().toString())
                .column(TEXT.get("run.table"), 340, load -> Names.of(load.table()))
                .column(TEXT.get("run.why"), 130, load -> load.reason().label());
        loads.setPrefHeight(250);
        VBox form = new VBox(
                12,
                Controls.halves(
                        Controls.captioned(TEXT.get("run.date"), from), Controls.captioned(TEXT.get("run.to"), to)),
                only,
                extractAgain);
        sheet = new Sheet(TEXT.get("run.title", session.targetName()), 680, form, summary, loads, question);
        Stream.of(from, to, only, extractAgain)
                .forEach(answer -> answer.disableProperty().bind(sheet.busy()));
        start = sheet.primary(TEXT.get("run"), this::run);
        sheet.onClosed(planning::clear);
        Stream.<ObservableValue<?>>of(
                        from.getEditor().textProperty(),
                        to.getEditor().textProperty(),
                        only.selectedProperty(),
                        extractAgain.selectedProperty())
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
                first,
                to.getEditor().getText().isBlank() ? first : to.require(),
                selected.filter(unused -> only.isSelected())
                        .map(table -> Set.of(table.id()))
                        .orElse(Set.of()),
                extractAgain.isSelected());
    }

    private void preview() {
        ask("");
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

    /** While a question shows, the button answers it. */
    private void ask(String tooLong) {
        question.setText(tooLong.isEmpty() ? "" : TEXT.get("run.ask", tooLong));
        start.setText(tooLong.isEmpty() ? TEXT.get("run") : TEXT.get("run.all"));
    }

    private void run() {
        RunRequest request =
                question.getText().isEmpty() ? request() : request().confirm();
        ask("");
        sheet.working(
                TEXT.get("run.starting"),
                session.inTarget(warehouse -> attempt(warehouse, request), this::ended, message -> {
                    session.wroteToTarget();
                    sheet.giveUp(message);
                }));
    }

    private Outcome attempt(Warehouse warehouse, RunRequest request) {
        try {
            return new Outcome(warehouse.run(request, sheet.progress()), "");
        } catch (LongRun tooLong) {
            return new Outcome(List.of(), tooLong.getMessage());
        }
    }

    private void ended(Outcome outcome) {
        if (outcome.tooLong().isEmpty()) {
            session.wroteToTarget();
            sheet.finished();
            show(outcome.loaded(), TEXT.get("run.done", outcome.loaded().size()));
        } else {
            sheet.idle();
            ask(outcome.tooLong());
        }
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
