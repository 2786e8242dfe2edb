package dev.asterism.desktop.reference;

import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** Says what a calendar, clock or manual table holds, and leads to where that is changed. It takes no room for other tables. */
public final class KeptRowsPane extends VBox {
    private static final Messages TEXT = Messages.of(KeptRowsPane.class);

    private final Session session;

    public KeptRowsPane(Session session) {
        super(8);
        this.session = session;
    }

    public void show(Table table) {
        Controls.show(this, table.origin().isInModel());
        if (table.origin() instanceof Origin.Calendar calendar) {
            String range = TEXT.get("origin.calendar", calendar.first(), calendar.last());
            String unknown = calendar.unknownYears().isEmpty()
                    ? ""
                    : " " + TEXT.get("origin.unknown", spans(calendar.unknownYears()));
            fill(
                    range + unknown,
                    Controls.named(
                            "edit-range",
                            Controls.button(TEXT.get("edit.range"), () -> CalendarSheet.change(session, table))),
                    Controls.named(
                            "edit-holidays",
                            Controls.button(TEXT.get("edit.holidays"), () -> new HolidaySheet(session, table).open())));
        } else if (table.origin() instanceof Origin.Manual manual) {
            Button edit = Controls.named(
                    "edit-rows", Controls.button(TEXT.get("edit.rows"), () -> RowsSheet.open(session, table)));
            edit.setDisable(table.mappedColumns().isEmpty());
            fill(TEXT.get("origin.manual", manual.rows().size()), edit);
        } else {
            fill(TEXT.get("origin.clock"));
        }
    }

    private void fill(String description, Node... buttons) {
        getChildren().setAll(Controls.named("kept-rows", Controls.paragraph(description)), Controls.row(buttons));
    }

    private static String spans(List<Integer> years) {
        return years.stream()
                .filter(year -> !years.contains(year - 1))
                .map(first -> {
                    int last = IntStream.iterate(first, year -> years.contains(year), year -> year + 1)
                            .max()
                            .orElseThrow();
                    return last == first ? String.valueOf(first) : first + "–" + last;
                })
                .collect(Collectors.joining(", "));
    }
}
