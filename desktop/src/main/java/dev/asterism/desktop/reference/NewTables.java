package dev.asterism.desktop.reference;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Names;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Column;
import dev.asterism.model.Id;
import dev.asterism.model.Origin;
import dev.asterism.model.Standard;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.Calendars;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.ManualTables;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.query.DataType;
import dev.asterism.model.standard.Naming;
import dev.asterism.model.text.Messages;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The commands that add a date or hour dimension, a manual table or a code list. */
public final class NewTables {
    private static final Messages TEXT = Messages.of(NewTables.class);
    private static final int YEARS_AROUND_TODAY = 5;

    private final Session session;
    private final Function<Id, Optional<Edit>> placing;

    /** @param placing puts a new table on the open diagram, if there is one */
    public NewTables(Session session, Function<Id, Optional<Edit>> placing) {
        this.session = session;
        this.placing = placing;
    }

    public List<MenuItem> commands() {
        return List.of(
                Controls.item(TEXT.get("new.calendar"), this::calendar),
                Controls.item(TEXT.get("new.clock"), this::clock),
                Controls.item(TEXT.get("new.manual"), this::manual),
                Controls.item(TEXT.get("new.codes"), this::codeList));
    }

    private final class NameFields extends VBox {
        final TextField businessName = Controls.field("new-business-name", "");
        final TextField name = Controls.field("new-name", "");

        NameFields(Table draft) {
            businessName.setText(draft.businessName());
            name.setText(Naming.unused(
                    draft.name(),
                    "_",
                    taken -> !session.model().tablesNamed(taken).isEmpty()));
            getChildren()
                    .add(Controls.halves(
                            Controls.captioned(TEXT.get("business"), businessName),
                            Controls.captioned(TEXT.get("name"), name)));
        }

        Table of(Table table) {
            return table.withName(name.getText().strip())
                    .withBusinessName(businessName.getText().strip());
        }
    }

    private void calendar() {
        LocalDate newYear = LocalDate.now(session.model().settings().zone()).withDayOfYear(1);
        Table draft = Calendars.draft(
                standard(),
                Id.random(),
                newYear.minusYears(YEARS_AROUND_TODAY),
                newYear.plusYears(YEARS_AROUND_TODAY + 1).minusDays(1));
        NameFields names = new NameFields(draft);
        CalendarSheet form = new CalendarSheet(TEXT.get("title.calendar"), draft, names);
        offer(form.sheet, draft.id(), () -> TableEdits.add(names.of(draft)).then(form.edit(draft)));
    }

    private void clock() {
        Table draft = Calendars.draftHours(standard(), Id.random());
        NameFields names = new NameFields(draft);
        offer(
                new Sheet(TEXT.get("title.clock"), 520, names, Controls.paragraph(TEXT.get("origin.clock"), "caption")),
                draft.id(),
                () -> TableEdits.add(names.of(draft)));
    }

    private void manual() {
        Id id = Id.random();
        NameFields names =
                new NameFields(ManualTables.draft(standard(), id, prefix(TableRole.MANUAL) + "_manual", "", List.of()));
        TextField columns = Controls.field("manual-columns", TEXT.get("manual.prompt"));
        Sheet sheet = new Sheet(
                TEXT.get("title.manual"),
                520,
                names,
                Controls.captioned(TEXT.get("manual.columns"), columns),
                Controls.paragraph(TEXT.get("manual.hint"), "caption"));
        offer(
                sheet,
                id,
                () -> TableEdits.add(names.of(ManualTables.draft(
                        standard(),
                        id,
                        "",
                        "",
                        Pattern.compile("[,，、\\t]")
                                .splitAsStream(columns.getText())
                                .map(String::strip)
                                .filter(name -> !name.isEmpty())
                                .toList()))));
    }

    private void codeList() {
        Id id = Id.random();
        NameFields names = new NameFields(
                ManualTables.draftCodeList(standard(), id, prefix(TableRole.DIMENSION) + "_code", "", DataType.STRING));
        List<Optional<Table>> origins = Stream.concat(
                        Stream.of(Optional.<Table>empty()),
                        session.model().tables().stream()
                                .filter(table -> table.mappedColumns().size() > 1
                                        && !table.origin().isInModel())
                                .map(Optional::of))
                .toList();
        ComboBox<Optional<Table>> origin = Controls.named(
                "codes-origin",
                Controls.choice(origins, table -> table.map(Names::of).orElse(TEXT.get("codes.byHand"))));
        ComboBox<DataType> type = Controls.named(
                "codes-type",
                Controls.choice(List.of(DataType.STRING, DataType.BIGINT, DataType.INT), DataType::toString));
        ComboBox<Column> code = Controls.named("codes-code", Controls.choice(List.<Column>of(), Column::name));
        ComboBox<Column> meaning = Controls.named("codes-meaning", Controls.choice(List.<Column>of(), Column::name));
        TextField filter = Controls.field("codes-filter", "dict_type = 'order_status'");
        VBox typed = Controls.captioned(TEXT.get("codes.type"), type);
        VBox read = new VBox(
                12,
                Controls.halves(
                        Controls.captioned(TEXT.get("codes.code"), code),
                        Controls.captioned(TEXT.get("codes.meaning"), meaning)),
                Controls.captioned(TEXT.get("codes.filter"), filter));
        Controls.showWhile(typed, origin.valueProperty().map(Optional::isEmpty));
        Controls.showWhile(read, origin.valueProperty().map(Optional::isPresent));
        Controls.onChange(
                origin.valueProperty(),
                () -> origin.getValue().map(Table::mappedColumns).ifPresent(columns -> {
                    code.getItems().setAll(columns);
                    meaning.getItems().setAll(columns);
                    code.setValue(columns.get(0));
                    meaning.setValue(columns.get(1));
                }));
        offer(
                new Sheet(
                        TEXT.get("title.codes"),
                        520,
                        names,
                        Controls.captioned(TEXT.get("codes.origin"), origin),
                        typed,
                        read),
                id,
                () -> {
                    Table list = names.of(ManualTables.draftCodeList(standard(), id, "", "", type.getValue()));
                    return origin.getValue().isEmpty()
                            ? TableEdits.add(list)
                            : ManualTables.addCodeListFrom(
                                    id,
                                    list.name(),
                                    list.businessName(),
                                    code.getValue(),
                                    meaning.getValue(),
                                    filter.getText());
                });
    }

    /** A new manual table goes straight on to its rows. */
    private void offer(Sheet sheet, Id id, Supplier<Edit> adding) {
        sheet.primary(TEXT.get("create"), () -> {
            Edit add = adding.get();
            session.submit(sheet, placing.apply(id).map(add::then).orElse(add), () -> {
                session.reveal(id);
                Table table = session.model().table(id);
                if (table.origin() instanceof Origin.Manual
                        && !table.mappedColumns().isEmpty()) {
                    RowsSheet.open(session, table);
                }
            });
        });
        session.sheets().show(sheet);
    }

    private Standard standard() {
        return session.model().standard();
    }

    private String prefix(TableRole role) {
        return standard().layerFor(role).code().toLowerCase(Locale.ROOT);
    }
}
