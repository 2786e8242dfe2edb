package dev.asterism.desktop.indicator;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Checklist;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.DateField;
import dev.asterism.desktop.look.RowsView;
import dev.asterism.desktop.look.SqlView;
import dev.asterism.desktop.look.Tabs;
import dev.asterism.desktop.modeling.TableForm;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.work.Latest;
import dev.asterism.model.Indicator;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.Aggregates;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.indicator.IndicatorQuery;
import dev.asterism.model.indicator.Questions;
import dev.asterism.model.query.Expr;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Warehouse;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Asks the target for indicators by groupings on a date, and can keep the question as a table. */
final class TrySheet {
    private static final Messages TEXT = Messages.of(TrySheet.class);

    private final Session session;
    private final Checklist<Indicator> indicators =
            new Checklist<>("try-indicators", TEXT.get("search"), TEXT.get("try.none"), Indicator::name);
    private final Checklist<Questions.Grouping> groupings =
            new Checklist<>("try-groupings", TEXT.get("search"), TEXT.get("try.ungrouped"), Questions.Grouping::label);
    private final DateField date = new DateField("try-date");
    private final TextField where = Controls.field("try-where", TEXT.get("try.all"));
    private final RowsView values = new RowsView("values");
    private final SqlView sql = new SqlView("query-sql");
    private final Latest dating = new Latest();
    private final Latest writing = new Latest();
    private final Latest asking = new Latest();
    private final PauseTransition pause = new PauseTransition(javafx.util.Duration.millis(250));
    private final Sheet sheet;

    TrySheet(Session session) {
        this.session = session;
        VBox choices = new VBox(
                10,
                Controls.growing(Controls.captioned(TEXT.get("title"), Controls.growing(indicators))),
                Controls.growing(Controls.captioned(TEXT.get("try.by"), Controls.growing(groupings))));
        choices.setMinWidth(320);
        choices.setMaxWidth(320);
        Tabs results = Controls.growing(Controls.styled(new Tabs(), "framed"))
                .add("tab-values", TEXT.get("try.values"), values)
                .add("tab-query", TEXT.get("try.sql"), sql);
        Button keep = Controls.named("make-table", Controls.button(TEXT.get("keep"), this::makeTable));
        keep.disableProperty().bind(indicators.ticked().map(List::isEmpty));
        date.setPrefWidth(150);
        HBox question = Controls.row(
                Controls.captioned(TEXT.get("try.date"), date),
                Controls.growing(Controls.captioned(TEXT.get("try.where"), where)),
                keep);
        question.setAlignment(Pos.BOTTOM_LEFT);
        HBox body = new HBox(14, choices, Controls.growing(new VBox(10, question, results)));
        body.setPrefHeight(520);
        body.setMinHeight(300);
        sheet = new Sheet(TEXT.get("try.title", session.targetName()), 1060, body);
        sheet.primary(TEXT.get("try.ask"), this::ask);
        sheet.finished();
        sheet.onClosed(this::stop);
        sheet.onClosed(dating::clear);
        pause.setOnFinished(event -> ask());
        Controls.onChange(
                indicators.ticked(),
                () -> groupings.offer(
                        Questions.groupings(session.model(), indicators.ticked().get())));
        Stream.<ObservableValue<?>>of(
                        indicators.ticked(),
                        groupings.ticked(),
                        date.getEditor().textProperty(),
                        where.textProperty())
                .forEach(answer -> Controls.onChange(answer, this::changed));
    }

    void open(List<Indicator> chosen) {
        List<Indicator> computed = session.model().indicators().stream()
                .filter(each -> each.calculation() != null)
                .toList();
        indicators.ticked().set(chosen.stream().filter(computed::contains).toList());
        indicators.offer(computed);
        values.say(TEXT.get("try.working"));
        session.sheets().show(sheet);
        LocalDate yesterday = LocalDate.now(session.model().settings().zone()).minusDays(1);
        dating.set(session.inTarget(Warehouse::lastLoadedDate, last -> date.show(last.orElse(yesterday)), values::say));
        pause.stop();
    }

    /** The sandbox answers by itself; a server's queries cost too much to run at every tick. */
    private void changed() {
        stop();
        sql.show("");
        if (session.targetIsSandbox()) {
            pause.playFromStart();
        } else {
            values.say(TEXT.get("try.press"));
        }
    }

    private void stop() {
        pause.stop();
        asking.clear();
        writing.clear();
    }

    private void ask() {
        stop();
        if (indicators.ticked().get().isEmpty()) {
            values.say(TEXT.get("try.tick"));
            return;
        }
        try {
            IndicatorQuery query = Questions.ask(
                    session.model(),
                    indicators.ticked().get().stream().map(Indicator::name).toList(),
                    groupings.ticked().get().stream()
                            .map(Questions.Grouping::label)
                            .toList(),
                    where.getText(),
                    date.require());
            values.say(TEXT.get("try.working"));
            writing.set(session.inTarget(
                    warehouse -> warehouse.querySql(query), sql::show, reason -> sql.show("-- " + reason)));
            asking.set(session.inTarget(
                    warehouse -> warehouse.query(query),
                    rows -> values.show(rows, TEXT.get("try.empty")),
                    values::say));
        } catch (Refusal refusal) {
            values.say(refusal.getMessage());
        }
    }

    private void makeTable() {
        TableForm form = new TableForm(
                session.model(), List.of(TableRole.AGGREGATE, TableRole.APPLICATION), TableRole.AGGREGATE);
        Sheet naming = new Sheet(TEXT.get("keep.title"), 520, Controls.paragraph(TEXT.get("keep.text")), form);
        naming.primary(TEXT.get("create"), () -> {
            Table named = form.draft();
            List<Expr.Attribute> by = groupings.ticked().get().stream()
                    .map(Questions.Grouping::attribute)
                    .toList();
            Edit add = Aggregates.add(
                    named.id(), named.role(), named.name(), indicators.ticked().get(), by);
            session.submit(naming, add.then(form.describing()), () -> {
                sheet.close();
                session.reveal(named.id());
            });
        });
        session.sheets().show(naming);
    }
}
