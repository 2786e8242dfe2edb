package dev.asterism.desktop.reference;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.CodeList;
import dev.asterism.model.Column;
import dev.asterism.model.Model;
import dev.asterism.model.edit.ManualTables;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;

/** Chooses the code list of a column, and shows the comment that it gives. */
public final class CodeListSheet {
    private static final Messages TEXT = Messages.of(CodeListSheet.class);

    private CodeListSheet() {}

    public static void open(Session session, Column column) {
        Model model = session.model();
        Optional<CodeList> current = Optional.ofNullable(column.meanings()).map(id -> CodeList.of(model, id));
        List<Optional<CodeList>> lists = Stream.concat(
                        Stream.of(Optional.<CodeList>empty(), current),
                        CodeList.all(model).stream().map(Optional::of))
                .distinct()
                .toList();
        ComboBox<Optional<CodeList>> list = Controls.named(
                "code-list",
                Controls.choice(lists, each -> each.map(CodeList::label).orElse(TEXT.get("codes.none"))));
        list.setValue(current);
        Label comment = Controls.named("code-comment", Controls.paragraph(""));
        comment.textProperty()
                .bind(list.valueProperty()
                        .map(chosen -> CodeList.commentOf(
                                model,
                                chosen.map(each -> column.withMeanings(
                                                each.meaning().id()))
                                        .orElseGet(column::withoutMeanings))));
        Sheet sheet = new Sheet(
                TEXT.get("codes.title", column.name()),
                520,
                list,
                Controls.captioned(TEXT.get("codes.comment"), comment),
                Controls.paragraph(
                        lists.size() == 1 ? TEXT.get("codes.first") : TEXT.get("codes.hint", column.name()),
                        "caption"));
        sheet.primary(
                TEXT.get("save"),
                () -> session.submit(
                        sheet, ManualTables.setCodeList(column, list.getValue().orElse(null)), () -> {}));
        session.sheets().show(sheet);
    }
}
