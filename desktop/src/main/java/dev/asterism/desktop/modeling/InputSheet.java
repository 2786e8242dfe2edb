package dev.asterism.desktop.modeling;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Names;
import dev.asterism.desktop.session.Session;
import dev.asterism.exporters.sql.ExpressionText;
import dev.asterism.model.Column;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.standard.Naming;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Adds a table to a mapping, or changes how it is joined. */
final class InputSheet {
    private static final Messages TEXT = Messages.of(InputSheet.class);

    private final ComboBox<Table> input;
    private final TextField alias = Controls.field("input-alias", "");
    private final ComboBox<Boolean> optional =
            Controls.choice(List.of(false, true), left -> left ? TEXT.get("join.left") : TEXT.get("join.inner"));
    private final TextField on = Controls.field("input-on", TEXT.get("join.prompt"));
    private final Sheet sheet;

    private InputSheet(Session session, ChosenMapping.Scope scope, String title, boolean joined) {
        List<Table> others = session.model().tables().stream()
                .filter(other -> !other.id().equals(scope.table().id()))
                .toList();
        if (others.isEmpty()) {
            throw TEXT.refusal("input.none");
        }
        input = Controls.named("input-table", Controls.choice(others, Names::of));
        Label columns = Controls.label("", "caption");
        columns.setWrapText(true);
        columns.setMaxHeight(90);
        columns.textProperty()
                .bind(input.valueProperty()
                        .map(chosen ->
                                chosen.columns().stream().map(Column::name).collect(Collectors.joining(", "))));
        VBox join = new VBox(
                12, Controls.captioned(TEXT.get("join.kind"), optional), Controls.captioned(TEXT.get("join.on"), on));
        Controls.show(join, joined);
        sheet = new Sheet(
                title,
                560,
                Controls.captioned(TEXT.get("input.table"), input),
                columns,
                Controls.captioned(TEXT.get("input.alias"), alias),
                join);
        sheet.primary(TEXT.get("save"), () -> {
            if (!alias.isDisabled()
                    && aliases(scope).contains(alias.getText().strip().toLowerCase(Locale.ROOT))) {
                throw TEXT.refusal("input.taken", alias.getText());
            }
            session.submit(
                    sheet,
                    scope.aim(LoadEdits.putInput(
                            scope.table(), alias.getText(), input.getValue().id(), optional.getValue(), on.getText())),
                    () -> {});
        });
    }

    static void add(Session session, ChosenMapping.Scope scope) {
        List<String> taken = aliases(scope);
        InputSheet form = new InputSheet(
                session, scope, TEXT.get("input.new", scope.table().name()), !taken.isEmpty());
        form.alias.setText(Naming.unused(Character.toString('a' + taken.size() % 26), "", taken::contains));
        session.sheets().show(form.sheet);
    }

    static void edit(Session session, ChosenMapping.Scope scope, Origin.Input input) {
        InputSheet form = new InputSheet(
                session, scope, TEXT.get("input.title", scope.table().name()), input.on() != null);
        form.input.setValue(session.model().table(input.table()));
        form.alias.setText(input.alias());
        // The mapping's expressions name the alias, and columns of that very table.
        form.alias.setDisable(true);
        form.input.setDisable(true);
        form.optional.setValue(input.optional());
        form.on.setText(input.on() == null ? "" : ExpressionText.of(session.model(), input.on()));
        session.sheets().show(form.sheet);
    }

    private static List<String> aliases(ChosenMapping.Scope scope) {
        return scope.inputs().stream().map(Origin.Input::alias).toList();
    }
}
