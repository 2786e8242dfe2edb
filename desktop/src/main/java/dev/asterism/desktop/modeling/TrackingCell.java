package dev.asterism.desktop.modeling;

import dev.asterism.desktop.grid.Cell;
import dev.asterism.desktop.look.Names;
import dev.asterism.model.Column;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.text.Messages;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The cell that says what a change of a column's value does. Each choice reads "name: what it does". */
final class TrackingCell {
    private static final Messages TEXT = Messages.of(TrackingCell.class);

    private TrackingCell() {}

    /** A fixed column stops the load of any other table, so it must stay in reach there. */
    static boolean appliesTo(Table table) {
        return table.storage().merges()
                || table.columns().stream().anyMatch(column -> column.tracking() == Column.Tracking.FIXED);
    }

    static Cell of(Table table, Column column) {
        if (column.role().isManaged() || table.key().contains(column.id())) {
            return Cell.fixed("");
        }
        Map<String, Edit> choices = new LinkedHashMap<>();
        for (Column.Tracking tracking : Column.Tracking.values()) {
            choices.putIfAbsent(
                    choice(table, tracking), ColumnEdits.change(column, each -> each.withTracking(tracking)));
        }
        if (table.columns().stream().noneMatch(each -> column.id().equals(each.previousOf()))) {
            choices.put(TEXT.get("tracking.previous"), ColumnEdits.keepPrevious(column));
        }
        return Cell.choice(
                name(choice(table, column.tracking())),
                List.copyOf(choices.keySet()),
                typed -> choices.entrySet().stream()
                        .filter(choice -> choice.getKey().equals(typed) || Names.match(typed, name(choice.getKey())))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElseThrow(() -> TEXT.refusal(
                                "tracking.unknown",
                                typed,
                                choices.keySet().stream()
                                        .map(TrackingCell::name)
                                        .collect(Collectors.joining(", ")))));
    }

    private static String name(String choice) {
        return choice.replaceFirst("[:：].*", "");
    }

    private static String choice(Table table, Column.Tracking tracking) {
        boolean zipper = table.storage() == Storage.ZIPPER;
        return switch (tracking) {
            case VERSIONED -> zipper ? TEXT.get("tracking.versioned") : TEXT.get("tracking.taken");
            case OVERWRITTEN -> zipper ? TEXT.get("tracking.overwritten") : TEXT.get("tracking.taken");
            case FIXED -> TEXT.get("tracking.fixed");
            case UNTRACKED -> zipper ? TEXT.get("tracking.noVersion") : TEXT.get("tracking.noUpdate");
        };
    }
}
