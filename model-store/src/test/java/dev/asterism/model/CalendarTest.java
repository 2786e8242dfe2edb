package dev.asterism.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalendarTest {
    private static final LocalDate FIRST = LocalDate.of(1900, 1, 1);
    private static final LocalDate LAST = LocalDate.of(2199, 12, 31);
    private static final Holidays.Day OFF = new Holidays.Day("元旦", false);

    private static Origin.Calendar calendar(DayOfWeek weekStart, Holidays holidays) {
        return new Origin.Calendar(FIRST, LAST, weekStart, holidays, Map.of());
    }

    private static String values(LocalDate day, Holidays holidays, String fields) {
        return Pattern.compile(" ")
                .splitAsStream(fields)
                .map(field ->
                        String.valueOf(CalendarField.valueOf(field).valueOn(day, calendar(DayOfWeek.SUNDAY, holidays))))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "2021-01-03, ISO_WEEK ISO_WEEK_YEAR ISO_WEEK_TEXT WEEKDAY_NAME, 53 2020 2020-W53 星期日",
        "2024-12-30, ISO_WEEK ISO_WEEK_YEAR YEAR DAY_OF_YEAR, 1 2025 2024 365",
        "2021-12-26, WEEK WEEK_YEAR WEEK_FIRST_DAY WEEK_LAST_DAY, 1 2022 2021-12-26 2022-01-01",
        "2024-02-10, MONTH_LAST_DAY QUARTER_FIRST_DAY QUARTER_LAST_DAY YEAR_LAST_DAY, 2024-02-29 2024-01-01 2024-03-31 2024-12-31",
        "2100-02-01, MONTH_LAST_DAY, 2100-02-28",
        "2026-03-01, KEY COMPACT_TEXT CHINESE_TEXT MONTH_TEXT QUARTER_TEXT, 20260301 20260301 2026年3月1日 2026-03 2026Q1",
        "1900-01-31, LUNAR_YEAR LUNAR_TEXT, 1900 正月初一",
        "1949-10-01, LUNAR_TEXT WEEKDAY_NAME, 八月初十 星期六",
        "2008-08-08, LUNAR_TEXT, 七月初八",
        "2024-02-09, LUNAR_YEAR LUNAR_MONTH LUNAR_DAY, 2023 12 30",
        "2027-02-06, LUNAR_YEAR LUNAR_TEXT, 2027 正月初一",
        "2023-03-22, LUNAR_MONTH IS_LEAP_MONTH LUNAR_TEXT, 2 true 闰二月初一",
        "2022-02-04, SOLAR_TERM, 立春",
        "2025-02-03, SOLAR_TERM, 立春",
        "2025-02-04, SOLAR_TERM, null",
        "2024-04-04, SOLAR_TERM HOLIDAY_NAME IS_WORKDAY, 清明 清明节 false",
        "2024-02-04, IS_WEEKEND IS_HOLIDAY IS_MAKEUP_WORKDAY IS_WORKDAY, true false true true",
        "2024-02-09, IS_HOLIDAY IS_WORKDAY, false true",
        "2025-01-28, IS_HOLIDAY HOLIDAY_NAME IS_WORKDAY, true 春节 false",
        "2015-09-03, IS_HOLIDAY, true",
        "2026-03-01, IS_HOLIDAY IS_MAKEUP_WORKDAY IS_WORKDAY, false false false",
        "2026-10-01, IS_HOLIDAY, true",
        "2027-01-01, IS_HOLIDAY HOLIDAY_NAME IS_MAKEUP_WORKDAY IS_WORKDAY IS_WEEKEND, null null null null false",
        "2001-10-01, IS_HOLIDAY IS_WORKDAY, null null"
    })
    void aDayIsAsTheAlmanacsHaveIt(LocalDate day, String fields, String expected) {
        assertThat(values(day, Holidays.ANNOUNCED, fields)).isEqualTo(expected);
    }

    /** The counts that the labour authorities publish. */
    @ParameterizedTest
    @CsvSource({"2021, 250", "2022, 249", "2023, 249", "2024, 251", "2025, 248"})
    void aYearHasItsNumberOfWorkdays(int year, int workdays) {
        assertThat(LocalDate.of(year, 1, 1)
                        .datesUntil(LocalDate.of(year + 1, 1, 1))
                        .filter(day ->
                                values(day, Holidays.ANNOUNCED, "IS_WORKDAY").equals("true")))
                .hasSize(workdays);
    }

    @Test
    void theAnnouncedYearsAreThoseThatTheLibraryHas() {
        assertThat(IntStream.rangeClosed(2002, 2040)
                        .filter(year -> !Holidays.ANNOUNCED.in(year).isEmpty())
                        .toArray())
                .isEqualTo(IntStream.rangeClosed(Holidays.FIRST_ANNOUNCED, Holidays.LAST_ANNOUNCED)
                        .toArray());
    }

    @Property(tries = 200, seed = "1")
    void everyDayOfTheRangeLiesInItsWeekAndHasALunarDate(
            @ForAll @IntRange(max = 109_572) int offset, @ForAll DayOfWeek start) {
        LocalDate day = FIRST.plusDays(offset);
        Origin.Calendar calendar = calendar(start, Holidays.ANNOUNCED);
        LocalDate first = (LocalDate) CalendarField.WEEK_FIRST_DAY.valueOn(day, calendar);
        assertThat(first.getDayOfWeek()).isEqualTo(start);
        assertThat(day).isBetween(first, first.plusDays(6));
        assertThat(CalendarField.WEEK_LAST_DAY.valueOn(day, calendar)).isEqualTo(first.plusDays(6));
        assertThat(CalendarField.WEEK.valueOn(day, calendar)).isEqualTo(CalendarField.WEEK.valueOn(first, calendar));
        assertThat((Integer) CalendarField.LUNAR_DAY.valueOn(day, calendar)).isBetween(1, 30);
    }

    @Test
    void anEnteredYearBecomesKnownAndADayBeforeNewYearLeavesItsOwnYearAlone() {
        LocalDate eve = LocalDate.of(2028, 12, 31);
        Holidays holidays = Holidays.ANNOUNCED.withYearsOf(
                Map.of(LocalDate.of(2026, 12, 31), OFF, LocalDate.of(2027, 1, 1), OFF, eve, OFF));
        assertThat(values(LocalDate.of(2027, 1, 4), holidays, "IS_HOLIDAY IS_WORKDAY"))
                .isEqualTo("false true");
        assertThat(holidays.in(2026)).containsKeys(LocalDate.of(2026, 10, 1), LocalDate.of(2026, 12, 31));
        assertThat(values(eve, holidays, "IS_HOLIDAY")).isEqualTo("true");
        assertThat(values(eve.minusDays(1), holidays, "IS_HOLIDAY")).isEqualTo("null");

        Holidays corrected = holidays.withYearsOf(Map.of(LocalDate.of(2026, 5, 1), OFF));
        assertThat(corrected.in(2026)).containsOnlyKeys(LocalDate.of(2026, 5, 1), LocalDate.of(2026, 12, 31));
        assertThat(corrected.withoutYear(2026).in(2026)).isEqualTo(Holidays.ANNOUNCED.in(2026));
    }

    @Test
    void theFingerprintFollowsTheRows() {
        assertThat(Stream.of(
                                calendar(DayOfWeek.MONDAY, Holidays.ANNOUNCED),
                                calendar(
                                        DayOfWeek.MONDAY,
                                        Holidays.ANNOUNCED.withYear(2026, Holidays.ANNOUNCED.in(2026))),
                                calendar(DayOfWeek.SUNDAY, Holidays.ANNOUNCED),
                                calendar(DayOfWeek.MONDAY, Holidays.ANNOUNCED.withYear(2027, Map.of())),
                                calendar(DayOfWeek.MONDAY, Holidays.ANNOUNCED.withYear(2026, Map.of())))
                        .map(Origin::fingerprint)
                        .distinct())
                .hasSize(4);
    }

    @Test
    void aRangePastTheLimitIsRefused() {
        assertThatThrownBy(() ->
                        new Origin.Calendar(FIRST, LAST.plusDays(1), DayOfWeek.MONDAY, Holidays.ANNOUNCED, Map.of()))
                .hasMessageContaining("1900 to 2199");
    }
}
