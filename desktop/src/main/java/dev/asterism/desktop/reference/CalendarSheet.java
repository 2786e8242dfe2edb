package dev.asterism.desktop.reference;

import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.DateField;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Holidays;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Calendars;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.text.Messages;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;

/** Asks for a date dimension's range and week start. */
final class CalendarSheet {
    private static final Messages TEXT = Messages.of(CalendarSheet.class);

    private final DateField first = new DateField("calendar-first");
    private final DateField last = new DateField("calendar-last");
    private final ComboBox<DayOfWeek> weekStart = Controls.named(
            "week-start",
            Controls.choice(
                    List.of(DayOfWeek.values()),
                    day -> day.getDisplayName(java.time.format.TextStyle.FULL, Locale.getDefault())));
    final Sheet sheet;

    CalendarSheet(String title, Table table, Node... above) {
        Origin.Calendar calendar = Calendars.calendarOf(table);
        first.show(calendar.first());
        last.show(calendar.last());
        weekStart.setValue(calendar.weekStart());
        VBox body = new VBox(12, above);
        body.getChildren()
                .addAll(
                        Controls.halves(
                                Controls.captioned(TEXT.get("calendar.first"), first),
                                Controls.captioned(TEXT.get("calendar.last"), last)),
                        Controls.captioned(TEXT.get("calendar.week"), weekStart),
                        Controls.paragraph(
                                TEXT.get("calendar.hint", Holidays.FIRST_ANNOUNCED, Holidays.LAST_ANNOUNCED),
                                "caption"));
        sheet = new Sheet(title, 520, body);
    }

    static void change(Session session, Table table) {
        CalendarSheet form = new CalendarSheet(TEXT.get("calendar.title", table.name()), table);
        form.sheet.primary(TEXT.get("save"), () -> session.submit(form.sheet, form.edit(table), () -> {}));
        session.sheets().show(form.sheet);
    }

    Edit edit(Table table) {
        return Calendars.setRange(table, first.require(), last.require(), weekStart.getValue());
    }
}
