package dev.asterism.desktop.modeling;

import dev.asterism.desktop.look.Controls;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Standard;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.standard.Naming;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Asks what a new table is. Its physical name follows the other answers until the user types one. */
public final class TableForm extends VBox {
    private static final Messages TEXT = Messages.of(TableForm.class);

    private final Model model;
    private final Id id = Id.random();
    private final TextField businessName = Controls.field("new-business-name", "");
    private final TextField name = Controls.field("new-name", "");
    private final ComboBox<TableRole> role;
    private final ComboBox<Optional<Standard.Subject>> subject;
    private String proposal = "";

    public TableForm(Model model, List<TableRole> roles, TableRole initial) {
        super(12);
        this.model = model;
        role = Controls.named("new-role", Controls.choice(roles, TableRole::label));
        role.setValue(initial);
        subject = Controls.choice(subjects(model), TableForm::nameOf);
        getChildren()
                .addAll(
                        Controls.halves(
                                Controls.captioned(TEXT.get("business"), businessName),
                                Controls.captioned(TEXT.get("name"), name)),
                        Controls.halves(
                                Controls.captioned(TEXT.get("kind"), role),
                                Controls.captioned(TEXT.get("subject"), subject)));
        Stream.<ObservableValue<?>>of(businessName.textProperty(), role.valueProperty(), subject.valueProperty())
                .forEach(answer -> Controls.onChange(answer, this::propose));
        propose();
    }

    static List<Optional<Standard.Subject>> subjects(Model model) {
        return Stream.concat(
                        Stream.of(Optional.<Standard.Subject>empty()),
                        model.standard().subjects().stream().map(Optional::of))
                .toList();
    }

    static String nameOf(Optional<Standard.Subject> subject) {
        return subject.map(chosen -> chosen.code() + "  " + chosen.name()).orElse(TEXT.get("subject.none"));
    }

    static Table withSubject(Table table, Optional<Standard.Subject> subject) {
        return subject.map(chosen -> table.withSubject(chosen.id())).orElseGet(table::withoutSubject);
    }

    /** The table as answered so far, with the columns that its role starts with. */
    public Table draft() {
        return withSubject(
                TableEdits.draft(
                        model.standard(),
                        id,
                        role.getValue(),
                        name.getText().strip(),
                        businessName.getText().strip()),
                subject.getValue());
    }

    /** Gives the business name and the subject to the table that another edit made under the draft's id. */
    public Edit describing() {
        Table draft = draft();
        Optional<Standard.Subject> chosen = subject.getValue();
        return TableEdits.change(draft, table -> withSubject(table, chosen).withBusinessName(draft.businessName()));
    }

    private void propose() {
        if (name.getText().equals(proposal) || name.getText().isEmpty()) {
            Table draft = draft();
            String fallback = model.standard().layer(draft.layer()).code().toLowerCase(Locale.ROOT) + "_table";
            proposal = Naming.unused(
                    Naming.tableName(model.standard(), draft).orElse(fallback),
                    "_",
                    taken -> !model.tablesNamed(taken).isEmpty());
            name.setText(proposal);
        }
    }
}
