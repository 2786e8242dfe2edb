package dev.asterism.desktop.modeling;

import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.session.StoredChoice;
import dev.asterism.desktop.session.StoredField;
import dev.asterism.desktop.session.StoredFlag;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Keeping;
import dev.asterism.model.Period;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;

/** How a table is stored, with those settings that mean something to that storage. */
final class StoragePane extends VBox {
    private static final Messages TEXT = Messages.of(StoragePane.class);

    private final Session session;
    private final StoredChoice<Storage> storage;
    private final StoredChoice<Period> period;
    private final StoredChoice<Keeping.Merge> merge;
    private final StoredField redoDays;
    private final StoredFlag keepsMissing;
    private final StoredFlag recordsChanges;
    private final Label advice = Controls.paragraph("", "caption");
    private final Label redoAdvice = Controls.paragraph("", "caption");
    private final MenuButton retention = Controls.named("keep-for", new MenuButton());
    private final Node partitions;
    private final Node redoing;
    private final Node merging;

    StoragePane(Session session) {
        super(10);
        this.session = session;
        storage = new StoredChoice<>(session, "storage", Storage::label);
        period = new StoredChoice<>(session, "period", Period::label);
        merge = new StoredChoice<>(session, "merge", Keeping.Merge::label);
        redoDays = new StoredField(session, "redo-days", "");
        keepsMissing = new StoredFlag(session, "keeps-missing", TEXT.get("missing"), TEXT.get("missing.hint"));
        recordsChanges = new StoredFlag(session, "records-changes", TEXT.get("changes"), TEXT.get("changes.hint"));
        retention.setMaxWidth(Double.MAX_VALUE);
        partitions = Controls.halves(
                Controls.captioned(TEXT.get("period"), period), Controls.captioned(TEXT.get("keep"), retention));
        redoing = Controls.captioned(TEXT.get("redo"), new VBox(3, redoDays, redoAdvice));
        merging = new VBox(8, Controls.captioned(TEXT.get("merge"), merge), keepsMissing, recordsChanges);
        getChildren()
                .addAll(
                        Controls.captioned(TEXT.get("storage"), new VBox(3, storage, advice)),
                        partitions,
                        redoing,
                        merging);
    }

    void show(Table table) {
        Keeping keeping = table.keeping();
        storage.show(List.of(Storage.values()), table.storage(), chosen -> TableEdits.storeAs(table, chosen));
        advice.setText(advice(table));
        Controls.show(partitions, table.storage().isPartitioned());
        period.show(List.of(Period.values()), keeping.period(), keep(table, Keeping::withPeriod));
        retention.setText(
                keeping.keepDays() == 0 ? TEXT.get("keep.always") : TEXT.get("keep.days", keeping.keepDays()));
        retention
                .getItems()
                .setAll(
                        Controls.item(
                                TEXT.get("keep.always"),
                                () -> session.apply(TableEdits.keep(table, each -> each.withKeepDays(0)))),
                        Controls.item(TEXT.get("keep.some"), () -> new RetentionSheet(session, table).open()));
        Controls.show(
                redoing,
                table.storage() == Storage.INCREMENT
                        && !table.period().isLongerThanADay()
                        && !table.origin().mappings().isEmpty());
        redoDays.show(
                table.id(),
                String.valueOf(keeping.redoDays()),
                keep(table, (each, typed) -> each.withRedoDays(days(typed))));
        redoAdvice.setText(keeping.redoDays() == 1 ? TEXT.get("redo.one") : TEXT.get("redo.many", keeping.redoDays()));
        Controls.show(merging, table.storage() == Storage.LATEST);
        merge.show(List.of(Keeping.Merge.values()), keeping.merge(), keep(table, Keeping::withMerge));
        keepsMissing.show(keeping.keepsMissing(), keep(table, Keeping::withKeepsMissing));
        recordsChanges.show(
                table.columnFor(ColumnRole.CHANGE_KIND).isPresent(), set -> TableEdits.recordChanges(table, set));
    }

    static int days(String typed) {
        if (!typed.matches("[1-9][0-9]{0,4}") || Integer.parseInt(typed) > Keeping.MAX_DAYS) {
            throw TEXT.refusal("days.wrong", Keeping.MAX_DAYS);
        }
        return Integer.parseInt(typed);
    }

    private static <T> Function<T, Edit> keep(Table table, BiFunction<Keeping, T, Keeping> change) {
        return value -> TableEdits.keep(table, keeping -> change.apply(keeping, value));
    }

    private static String advice(Table table) {
        String advice = switch (table.storage()) {
            case OVERWRITE -> TEXT.get("advice.overwrite");
            case SNAPSHOT -> TEXT.get("advice.snapshot");
            case INCREMENT -> TEXT.get("advice.increment");
            case LATEST -> TEXT.get("advice.latest");
            case ZIPPER -> TEXT.get("advice.zipper");
            case ONCE -> TEXT.get("advice.once");
            case VIEW -> TEXT.get("advice.view");
        };
        return table.period().isLongerThanADay() ? TEXT.get("advice.period", advice) : advice;
    }
}
