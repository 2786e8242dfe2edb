package dev.asterism.desktop.source;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Listing;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.work.Latest;
import dev.asterism.exporters.sql.ExpressionText;
import dev.asterism.model.Column;
import dev.asterism.model.Model;
import dev.asterism.model.SourceTable;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.Histories;
import dev.asterism.model.edit.Ingest;
import dev.asterism.model.query.Expr;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Asks how source tables are synced and which history is kept, and makes their tables in one undo step. */
final class CopySheet {
    private static final Messages TEXT = Messages.of(CopySheet.class);

    private final Session session;
    private final List<SourceTable> tables;
    private final ComboBox<Storage> storage = Controls.named(
            "sync", Controls.choice(List.of(Storage.SNAPSHOT, Storage.INCREMENT, Storage.ONCE), Storage::label));
    private final ComboBox<Optional<Storage>> history = Controls.named(
            "history",
            Controls.choice(
                    List.of(Optional.<Storage>empty(), Optional.of(Storage.LATEST), Optional.of(Storage.ZIPPER)),
                    kept -> kept.map(Storage::label).orElse(TEXT.get("history.none"))));
    private final TextField created = Controls.field("created-column", TEXT.get("created.prompt"));
    private final TextField key = Controls.field("history-key", TEXT.get("history.keyPrompt"));
    private final TextField updated = Controls.field("history-updated", TEXT.get("history.updatedPrompt"));
    private final TextField deleted = Controls.field("history-deleted", TEXT.get("history.deletedPrompt"));
    private final Listing<Kept> histories = new Listing<>("histories", "");
    private final Latest previewing = new Latest();

    /** A history table, with what was chosen for it. */
    private record Kept(String name, String key, String updated, String deleted) {
        static Kept of(Model model, Table table) {
            Expr when = table.origin().mappings().get(0).cleaning().deletedWhen();
            return new Kept(
                    table.name(),
                    table.keyColumns().stream().map(Column::name).collect(Collectors.joining(", ")),
                    Histories.updatedColumn(table).map(Column::name).orElse("—"),
                    when == null ? "—" : ExpressionText.of(model, when));
        }
    }

    private CopySheet(Session session, List<SourceTable> tables) {
        this.session = session;
        this.tables = tables;
    }

    static void open(Session session, List<SourceTable> tables) {
        new CopySheet(session, tables).open();
    }

    private void open() {
        Label advice = Controls.paragraph("", "caption");
        advice.textProperty().bind(storage.valueProperty().map(CopySheet::advice));
        Label historyAdvice = Controls.paragraph("", "caption");
        historyAdvice
                .textProperty()
                .bind(history.valueProperty()
                        .map(kept -> kept.map(CopySheet::advice).orElse(TEXT.get("advice.none"))));
        VBox dating = Controls.captioned(TEXT.get("created"), created);
        Controls.showWhile(dating, storage.valueProperty().isEqualTo(Storage.INCREMENT));
        Label names = Controls.label(tables.stream().map(SourceTable::name).collect(Collectors.joining(", ")));
        names.setWrapText(true);
        names.setMaxHeight(60);
        Sheet sheet = new Sheet(
                TEXT.get("copy.title"),
                700,
                names,
                Controls.halves(
                        Controls.captioned(TEXT.get("sync"), new VBox(3, storage, advice)),
                        Controls.captioned(TEXT.get("history"), new VBox(3, history, historyAdvice))),
                dating,
                historyForm());
        sheet.primary(TEXT.get("copy.verb"), () -> {
            Edit edit = edit();
            Model model = session.model();
            if (edit.applyTo(model).tables().size() == model.tables().size()) {
                throw TEXT.refusal("copy.already");
            }
            session.submit(sheet, edit, () -> session.sheets().tell(TEXT.get("copy.done")));
        });
        sheet.onClosed(previewing::clear);
        session.sheets().show(sheet);
    }

    private Node historyForm() {
        histories
                .column(TEXT.get("history"), 200, Kept::name)
                .column(TEXT.get("key"), 110, Kept::key)
                .column(TEXT.get("history.updated"), 130, Kept::updated)
                .column(TEXT.get("history.deleted"), 200, Kept::deleted)
                .setPrefHeight(140);
        VBox form = new VBox(
                12,
                Controls.halves(
                        Controls.captioned(TEXT.get("key"), key),
                        Controls.captioned(TEXT.get("history.updated"), updated)),
                Controls.captioned(TEXT.get("history.deleted"), deleted),
                histories);
        Controls.showWhile(form, history.valueProperty().map(Optional::isPresent));
        Stream.of(storage, history).forEach(box -> Controls.onChange(box.valueProperty(), this::preview));
        Stream.of(created, key, updated, deleted)
                .forEach(field -> Controls.onChange(field.textProperty(), this::preview));
        return form;
    }

    private Edit edit() {
        Storage copies = storage.getValue();
        List<String> keys = Pattern.compile("[,，]")
                .splitAsStream(key.getText())
                .filter(name -> !name.isBlank())
                .toList();
        Histories.Choices choices = new Histories.Choices(keys, updated.getText(), deleted.getText());
        Edit copy = Ingest.copyAll(tables, copies, created.getText().strip());
        return history.getValue()
                .map(kept -> copy.then(Histories.addAll(tables, copies, kept, choices)))
                .orElse(copy);
    }

    private void preview() {
        Storage copies = storage.getValue();
        Edit edit = edit();
        history.getValue()
                .ifPresent(kept -> previewing.set(session.compute(
                        model -> histories(edit.applyTo(model), copies, kept),
                        rows -> histories.getItems().setAll(rows),
                        refusal -> {
                            histories.getItems().clear();
                            histories.setPlaceholder(Controls.hint(refusal));
                        })));
    }

    private List<Kept> histories(Model model, Storage copies, Storage kept) {
        return tables.stream()
                .flatMap(source -> Ingest.existing(model, source, copies).stream())
                .flatMap(copy -> Histories.existing(model, copy, kept).stream())
                .map(table -> Kept.of(model, table))
                .toList();
    }

    private static String advice(Storage storage) {
        return switch (storage) {
            case SNAPSHOT -> TEXT.get("advice.snapshot");
            case INCREMENT -> TEXT.get("advice.increment");
            case LATEST -> TEXT.get("advice.latest");
            case ZIPPER -> TEXT.get("advice.zipper");
            default -> TEXT.get("advice.once");
        };
    }
}
