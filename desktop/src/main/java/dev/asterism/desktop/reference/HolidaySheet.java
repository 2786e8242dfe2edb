package dev.asterism.desktop.reference;

import dev.asterism.desktop.dialog.Dialogs;
import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.importers.holiday.HolidayImport;
import dev.asterism.importers.holiday.HolidayList;
import dev.asterism.model.Holidays;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Calendars;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;

/** Edits and imports a date dimension's holidays, a year at a time. Nothing is stored before Save. */
final class HolidaySheet {
    private static final Messages TEXT = Messages.of(HolidaySheet.class);

    private final Session session;
    private final ComboBox<Integer> year;
    private final Label status = Controls.named("holiday-status", Controls.paragraph(""));
    private final Button reset =
            Controls.named("holiday-reset", Controls.button(TEXT.get("holidays.reset"), this::reset));
    private final DraftGrid grid;
    private final Sheet sheet;

    /** Kept apart from the draft, so that saving leaves alone the years that someone else changed meanwhile. */
    private Function<Holidays, Holidays> changes = Function.identity();

    private Holidays draft;
    private int shown;

    HolidaySheet(Session session, Table table) {
        this.session = session;
        Origin.Calendar calendar = Calendars.calendarOf(table);
        draft = calendar.holidays();
        int first = calendar.first().getYear();
        int last = calendar.last().getYear();
        shown = Math.max(
                first,
                Math.min(last, LocalDate.now(session.model().settings().zone()).getYear()));
        year = Controls.named(
                "holiday-year",
                Controls.choice(IntStream.rangeClosed(first, last).boxed().toList(), String::valueOf));
        year.setMinWidth(110);
        grid = new DraftGrid(
                session,
                List.of(
                        new DraftGrid.Field(List.of(TEXT.get("holidays.date"), "date", "日期"), 220, List.of()),
                        new DraftGrid.Field(List.of(TEXT.get("holidays.name"), "name", "名称"), 180, List.of()),
                        new DraftGrid.Field(
                                List.of(TEXT.get("holidays.kind"), "type", "类型"), 130, HolidayList.kinds())));
        Button importing =
                Controls.named("holiday-import", Controls.button(TEXT.get("holidays.import"), this::importFiles));
        sheet = new Sheet(
                TEXT.get("holidays.title", table.name()),
                700,
                Controls.row(year, Controls.spacer(), reset, importing),
                status,
                grid);
        sheet.primary(TEXT.get("save"), () -> {
            if (keepTyping()) {
                session.submit(sheet, Calendars.changeHolidays(table, changes::apply), () -> {});
            }
        });
        show(shown);
        Controls.onChange(year.valueProperty(), () -> {
            if (year.getValue() != shown) {
                if (keepTyping()) {
                    show(year.getValue());
                } else {
                    Platform.runLater(() -> year.setValue(shown));
                }
            }
        });
    }

    void open() {
        session.sheets().show(sheet);
        grid.focus();
    }

    private void show(int chosen) {
        shown = chosen;
        year.setValue(chosen);
        grid.show(HolidayList.cellsOf(draft.in(chosen)));
        status.setText(
                !draft.knows(chosen)
                        ? TEXT.get("holidays.unknown", chosen)
                        : draft.years().contains(chosen)
                                ? TEXT.get("holidays.entered", chosen)
                                : TEXT.get("holidays.announced", chosen));
    }

    /** Takes the grid into the draft. False if it cannot be read; the sheet then says why. */
    private boolean keepTyping() {
        try {
            int typedFor = shown;
            SortedMap<LocalDate, Holidays.Day> days = HolidayList.ofCells(grid.cells());
            if (!days.equals(draft.in(typedFor))) {
                change(holidays -> holidays.withYear(typedFor, days));
            }
            sheet.fail("");
            return true;
        } catch (Refusal refusal) {
            sheet.fail(refusal.getMessage());
            return false;
        }
    }

    private void change(UnaryOperator<Holidays> change) {
        draft = change.apply(draft);
        changes = changes.andThen(change);
    }

    private void reset() {
        int forgotten = shown;
        change(holidays -> holidays.withoutYear(forgotten));
        sheet.fail("");
        show(forgotten);
    }

    private void importFiles() {
        if (!keepTyping()) {
            return;
        }
        List<Path> files = session.dialogs()
                .filesToOpen(
                        TEXT.get("holidays.import"),
                        new Dialogs.FileType(TEXT.get("holidays.files"), List.of("*.xlsx", "*.xls", "*.csv")));
        if (!files.isEmpty()) {
            sheet.working(
                    TEXT.get("holidays.reading"),
                    session.compute(model -> HolidayImport.read(files), this::imported, sheet::fail));
        }
    }

    private void imported(HolidayImport read) {
        sheet.idle();
        change(holidays -> holidays.withYearsOf(read.days()));
        show(read.years().stream().filter(year.getItems()::contains).findFirst().orElse(shown));
        status.setText(TEXT.get("holidays.imported", read.summary()));
    }
}
