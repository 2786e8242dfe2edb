package dev.asterism.importers.holiday;

import dev.asterism.importers.sheet.CellText;
import dev.asterism.model.Holidays;
import dev.asterism.model.Origin;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.model.text.SpelledDates;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Collects holidays and make-up workdays from lines of three texts: the dates, a name and a kind. */
public final class HolidayList {
    private static final Messages TEXT = Messages.of(HolidayList.class);
    private static final int MAX_DAYS_IN_A_LINE = 31;
    private static final Pattern REMARK = Pattern.compile("[(（][^()（）]*[)）]");
    private static final Pattern UNTIL = Pattern.compile("[至到~～—–]+| - | to ");
    private static final Pattern SHORT_END = Pattern.compile("(?:(\\d{1,2}) *[-/.月] *)?(\\d{1,2}) *[日号]?");

    // 调休 is in neither: people use it both for the day off and for the day that is worked.
    private static final Set<String> OFF = Set.of(
            "休", "假", "休息", "休息日", "放假", "休假", "假期", "假日", "节假日", "法定假日", "法定节假日", "补休", "调休放假", "holiday", "off",
            "dayoff");
    private static final Set<String> WORKED =
            Set.of("班", "上班", "补班", "工作日", "调休上班", "调休补班", "调休工作日", "work", "workday", "makeup", "makeupworkday");

    private final SortedMap<LocalDate, Holidays.Day> days = new TreeMap<>();

    /** The days of a grid's rows, as {@link #cellsOf} lays them out. A bad row is named by its number. */
    public static SortedMap<LocalDate, Holidays.Day> ofCells(List<List<String>> rows) {
        HolidayList list = new HolidayList();
        for (int i = 0; i < rows.size(); i++) {
            List<String> row = rows.get(i);
            if (!row.stream().allMatch(String::isBlank)) {
                Refusal.at(TEXT.get("row", i + 1), () -> list.add(row.get(0), "", row.get(1), isWorked(row.get(2))));
            }
        }
        return list.days();
    }

    public static List<List<String>> cellsOf(SortedMap<LocalDate, Holidays.Day> days) {
        return days.entrySet().stream()
                .map(day -> List.of(
                        day.getKey().toString(),
                        day.getValue().name(),
                        kinds().get(day.getValue().worked() ? 1 : 0)))
                .toList();
    }

    /** What a grid offers for a day off, then for a day that is worked. */
    public static List<String> kinds() {
        return List.of(TEXT.get("kind.off"), TEXT.get("kind.worked"));
    }

    static boolean isWorked(String kind) {
        String word = CellText.fold(kind);
        if (!OFF.contains(word) && !WORKED.contains(word)) {
            throw TEXT.refusal("kind.unknown", kind);
        }
        return WORKED.contains(word);
    }

    /**
     * @param dates one date, or a span such as 2027年2月5日至12日
     * @param until the span's last date, where that has a cell of its own
     */
    HolidayList add(String dates, String until, String name, boolean worked) {
        String[] ends = UNTIL.split(REMARK.matcher(dates).replaceAll(""), 2);
        LocalDate first = date(ends[0]);
        String end = ends.length > 1 ? ends[1] : REMARK.matcher(until).replaceAll("");
        LocalDate last = end.isBlank() ? first : lastOf(first, end.strip());
        if (last.isBefore(first) || !last.isBefore(first.plusDays(MAX_DAYS_IN_A_LINE))) {
            throw TEXT.refusal("span", first, last, MAX_DAYS_IN_A_LINE);
        }
        first.datesUntil(last.plusDays(1)).forEach(date -> {
            Holidays.Day earlier = days.putIfAbsent(date, new Holidays.Day(name.strip(), worked));
            if (earlier != null && earlier.worked() != worked) {
                throw TEXT.refusal("both", date);
            }
        });
        return this;
    }

    SortedMap<LocalDate, Holidays.Day> days() {
        return days;
    }

    private static LocalDate lastOf(LocalDate first, String text) {
        Matcher parts = SHORT_END.matcher(text);
        if (!parts.matches()) {
            return date(text);
        }
        int month = parts.group(1) == null ? first.getMonthValue() : Integer.parseInt(parts.group(1));
        int year = first.getYear() + (month < first.getMonthValue() ? 1 : 0);
        return date(year + "-" + month + "-" + parts.group(2));
    }

    private static LocalDate date(String text) {
        return SpelledDates.read(text)
                .filter(date ->
                        date.getYear() >= Origin.Calendar.FIRST_YEAR && date.getYear() <= Origin.Calendar.LAST_YEAR)
                .orElseThrow(() -> TEXT.refusal("date", text.strip()));
    }
}
