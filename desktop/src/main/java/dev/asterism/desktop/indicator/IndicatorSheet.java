package dev.asterism.desktop.indicator;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.work.Latest;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.IndicatorEdits;
import dev.asterism.model.indicator.Formulas;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

/** The form of one indicator. It says at once whether the formula computes. */
final class IndicatorSheet {
    private static final Messages TEXT = Messages.of(IndicatorSheet.class);

    private final Session session;
    private final Indicator original;
    private final List<UnaryOperator<Indicator>> answers = new ArrayList<>();
    private final Label verdict = Controls.named("verdict", Controls.paragraph(""));
    private final Latest checking = new Latest();

    private IndicatorSheet(Session session, Indicator original) {
        this.session = session;
        this.original = original;
    }

    static void add(Session session) {
        Indicator blank = Indicator.of(Id.random(), 0, "", "", "");
        new IndicatorSheet(session, blank)
                .open(TEXT.get("new.title"), answered -> IndicatorEdits.add(answered.apply(blank)));
    }

    static void edit(Session session, Indicator indicator) {
        new IndicatorSheet(session, indicator)
                .open(indicator.name(), answered -> IndicatorEdits.change(indicator, answered));
    }

    private void open(String title, Function<UnaryOperator<Indicator>, Edit> edit) {
        TextInputControl code =
                text(Controls.field("indicator-code", TEXT.get("code.prompt")), Indicator::code, Indicator::withCode);
        TextInputControl formula = text(lines("indicator-formula"), Indicator::formula, Indicator::withFormula);
        Sheet sheet = new Sheet(
                title,
                680,
                Controls.halves(
                        line("indicator-name", TEXT.get("name"), Indicator::name, Indicator::withName),
                        Controls.halves(
                                Controls.captioned(TEXT.get("code"), code),
                                line(
                                        "indicator-physical",
                                        TEXT.get("physical"),
                                        Indicator::physicalName,
                                        Indicator::withPhysicalName))),
                Controls.captioned(TEXT.get("formula"), new VBox(4, formula, verdict)),
                Controls.captioned(
                        TEXT.get("definition"),
                        text(lines("indicator-definition"), Indicator::definition, Indicator::withDefinition)),
                Controls.halves(
                        line("indicator-subject", TEXT.get("subject"), Indicator::subject, Indicator::withSubject),
                        Controls.halves(
                                choice(
                                        TEXT.get("kind"),
                                        Indicator.Kind.values(),
                                        Indicator.Kind::label,
                                        original.kind(),
                                        Indicator::withKind),
                                line("indicator-unit", TEXT.get("unit"), Indicator::unit, Indicator::withUnit))),
                Controls.halves(
                        line(
                                "indicator-department",
                                TEXT.get("department"),
                                Indicator::department,
                                Indicator::withDepartment),
                        Controls.halves(
                                line("indicator-owner", TEXT.get("owner"), Indicator::owner, Indicator::withOwner),
                                choice(
                                        TEXT.get("state"),
                                        Indicator.State.values(),
                                        Indicator.State::label,
                                        original.state(),
                                        Indicator::withState))));
        sheet.primary(
                TEXT.get("save"),
                () -> session.submit(sheet, edit.apply(answered()), () -> session.reveal(original.id())));
        sheet.onClosed(checking::clear);
        Controls.onChange(formula.textProperty(), () -> check(formula.getText()));
        check(original.formula());
        session.sheets().show(sheet);
    }

    /** Only what the user changed, so that another process's edits to the rest survive. */
    private UnaryOperator<Indicator> answered() {
        List<UnaryOperator<Indicator>> changes = List.copyOf(answers);
        return indicator -> {
            Indicator changed = indicator;
            for (UnaryOperator<Indicator> change : changes) {
                changed = change.apply(changed);
            }
            return changed;
        };
    }

    private void check(String formula) {
        checking.clear();
        if (formula.isBlank()) {
            say(TEXT.get("formula.help"), "caption");
            return;
        }
        checking.set(session.compute(
                model -> Formulas.bind(model, formula),
                calculation -> say(TEXT.get("formula.computes"), "success"),
                reason -> say(TEXT.get("described.why", reason), "warning")));
    }

    private void say(String text, String style) {
        verdict.setText(text);
        verdict.getStyleClass().setAll("label", style);
    }

    private VBox line(
            String id,
            String caption,
            Function<Indicator, String> value,
            BiFunction<Indicator, String, Indicator> with) {
        return Controls.captioned(caption, text(Controls.field(id, ""), value, with));
    }

    private static TextArea lines(String id) {
        TextArea area = Controls.named(id, new TextArea());
        area.setPrefRowCount(2);
        area.setWrapText(true);
        // A text area moves on with Ctrl+Tab, and would take a plain Tab for text.
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isControlDown() && !event.isShiftDown()) {
                event.consume();
                area.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
            }
        });
        return area;
    }

    private TextInputControl text(
            TextInputControl field, Function<Indicator, String> value, BiFunction<Indicator, String, Indicator> with) {
        field.setText(value.apply(original));
        record(field.textProperty(), (indicator, text) -> with.apply(indicator, text.strip()));
        return field;
    }

    private <T> VBox choice(
            String caption, T[] values, Function<T, String> label, T value, BiFunction<Indicator, T, Indicator> with) {
        ComboBox<T> box = Controls.choice(List.of(values), label);
        box.setValue(value);
        record(box.valueProperty(), with);
        return Controls.captioned(caption, box);
    }

    private <T> void record(ObservableValue<T> answer, BiFunction<Indicator, T, Indicator> with) {
        int slot = answers.size();
        answers.add(UnaryOperator.identity());
        answer.addListener((property, before, now) -> answers.set(slot, indicator -> with.apply(indicator, now)));
    }
}
