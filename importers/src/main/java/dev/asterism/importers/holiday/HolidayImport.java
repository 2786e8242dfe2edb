package dev.asterism.importers.holiday;

import dev.asterism.importers.sheet.CellText;
import dev.asterism.importers.sheet.Row;
import dev.asterism.importers.sheet.Sheet;
import dev.asterism.importers.sheet.Spreadsheets;
import dev.asterism.model.Holidays;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Calendars;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The holidays and make-up workdays of workbooks or text files. One bad row refuses them all. */
public record HolidayImport(SortedMap<LocalDate, Holidays.Day> days) {
    private static final Messages TEXT = Messages.of(HolidayImport.class);
    private static final Set<String> YES = Set.of("是", "1", "y", "yes", "true");
    private static final Set<String> NO = Set.of("否", "0", "n", "no", "false");

    private enum Heading {
        DATE("日期 开始日期 起始日期 时间 date dates day start startdate from"),
        UNTIL("结束日期 截止日期 end enddate to until"),
        NAME("名称 节日 节日名称 节假日 节假日名称 假期 假期名称 name holiday holidayname"),
        KIND("类型 类别 安排 班休 休班 kind type"),
        IS_OFF("是否放假 是否休息 是否节假日 isholiday isoffday"),
        IS_WORKED("是否上班 是否工作日 是否补班 isworkday iswork");

        private final String words;

        Heading(String words) {
            this.words = " " + words + " ";
        }
    }

    public static HolidayImport read(List<Path> files) {
        HolidayList list = new HolidayList();
        for (Path file : files) {
            int rows = 0;
            for (Sheet sheet : Spreadsheets.read(file)) {
                rows += read(sheet, list);
            }
            if (rows == 0) {
                throw TEXT.refusal("none", file);
            }
        }
        return new HolidayImport(list.days());
    }

    /** The years that the import makes known, and replaces. */
    public List<Integer> years() {
        return Holidays.yearsCovered(days.keySet());
    }

    /** Gives the days to each of the model's date dimensions. */
    public Edit edit() {
        return new Edit(TEXT.get("edit"), model -> {
            if (Calendars.in(model).isEmpty()) {
                throw TEXT.refusal("calendar.none");
            }
            Model next = model;
            for (Table calendar : Calendars.in(model)) {
                next = Calendars.changeHolidays(calendar, old -> old.withYearsOf(days))
                        .applyTo(next);
            }
            return next;
        });
    }

    public String summary() {
        long worked = days.values().stream().filter(Holidays.Day::worked).count();
        String years = years().stream().map(String::valueOf).collect(Collectors.joining(", "));
        return TEXT.get("summary", days.size() - worked, worked, years.isEmpty() ? "-" : years);
    }

    /** Returns how many rows stood under a header. */
    private static int read(Sheet sheet, HolidayList list) {
        Map<Heading, Integer> header = Map.of();
        int rows = 0;
        for (Row row : sheet.rows()) {
            Map<Heading, Integer> found = headerIn(row);
            if (!found.isEmpty()) {
                header = found;
            } else if (!header.isEmpty()
                    && header.values().stream()
                            .anyMatch(column -> !row.cell(column).isEmpty())) {
                add(sheet, row, header, list);
                rows++;
            }
        }
        return rows;
    }

    private static Map<Heading, Integer> headerIn(Row row) {
        Map<Heading, Integer> header = new EnumMap<>(Heading.class);
        row.filled()
                .forEach(column -> Stream.of(Heading.values())
                        .filter(heading -> heading.words.contains(" " + CellText.fold(row.cell(column)) + " "))
                        .forEach(heading -> header.putIfAbsent(heading, column)));
        return header.containsKey(Heading.DATE) && kindIn(header).isPresent() ? header : Map.of();
    }

    private static Optional<Heading> kindIn(Map<Heading, Integer> header) {
        return Stream.of(Heading.IS_OFF, Heading.IS_WORKED, Heading.KIND)
                .filter(header::containsKey)
                .findFirst();
    }

    private static void add(Sheet sheet, Row row, Map<Heading, Integer> header, HolidayList list) {
        Function<Heading, String> cell = heading ->
                Optional.ofNullable(header.get(heading)).map(row::cell).orElse("");
        Function<Heading, String> place =
                heading -> sheet.place(row, header.getOrDefault(heading, 0)).toString();
        header.forEach((heading, column) -> row.fault(column).ifPresent(fault -> {
            throw new Refusal(place.apply(heading) + ": " + fault);
        }));
        Heading kind = kindIn(header).orElseThrow();
        boolean worked = Refusal.at(
                place.apply(kind),
                () -> kind == Heading.KIND
                        ? HolidayList.isWorked(cell.apply(kind))
                        : isYes(cell.apply(kind)) == (kind == Heading.IS_WORKED));
        Refusal.at(
                place.apply(Heading.DATE),
                () -> list.add(cell.apply(Heading.DATE), cell.apply(Heading.UNTIL), cell.apply(Heading.NAME), worked));
    }

    private static boolean isYes(String text) {
        String word = CellText.fold(text);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw TEXT.refusal("answer", text);
        }
        return YES.contains(word);
    }
}
