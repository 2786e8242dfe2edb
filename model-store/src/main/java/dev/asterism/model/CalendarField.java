package dev.asterism.model;

import com.tyme.lunar.LunarDay;
import com.tyme.solar.SolarDay;
import com.tyme.solar.SolarTermDay;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAdjusters;
import java.time.temporal.WeekFields;
import org.jspecify.annotations.Nullable;

/** What the built-in calendar knows of a day. */
public enum CalendarField {
    /** The date as a number, such as 20260301. */
    KEY,
    DATE,
    YEAR,
    QUARTER,
    MONTH,
    DAY_OF_MONTH,
    DAY_OF_YEAR,
    ISO_WEEK,
    ISO_WEEK_YEAR,
    /** By the company's own week start. The week that holds 1 January is the first. */
    WEEK,
    WEEK_YEAR,
    /** Monday is 1. */
    DAY_OF_WEEK,
    WEEKDAY_NAME,
    IS_WEEKEND,
    WEEK_FIRST_DAY,
    WEEK_LAST_DAY,
    MONTH_FIRST_DAY,
    MONTH_LAST_DAY,
    QUARTER_FIRST_DAY,
    QUARTER_LAST_DAY,
    YEAR_FIRST_DAY,
    YEAR_LAST_DAY,
    COMPACT_TEXT,
    CHINESE_TEXT,
    ISO_WEEK_TEXT,
    MONTH_TEXT,
    QUARTER_TEXT,
    LUNAR_YEAR,
    LUNAR_MONTH,
    LUNAR_DAY,
    IS_LEAP_MONTH,
    LUNAR_TEXT,
    /** Only on the day on which the term begins. */
    SOLAR_TERM,
    IS_HOLIDAY,
    HOLIDAY_NAME,
    IS_MAKEUP_WORKDAY,
    IS_WORKDAY;

    /** Null for what the day does not have, and for holidays that are not known. */
    public @Nullable Object valueOn(LocalDate day, Origin.Calendar calendar) {
        DayOfWeek weekStart = calendar.weekStart();
        Holidays holidays = calendar.holidays();
        return switch (this) {
            case KEY -> day.getYear() * 10_000 + day.getMonthValue() * 100 + day.getDayOfMonth();
            case DATE -> day;
            case YEAR -> day.getYear();
            case QUARTER -> day.get(IsoFields.QUARTER_OF_YEAR);
            case MONTH -> day.getMonthValue();
            case DAY_OF_MONTH -> day.getDayOfMonth();
            case DAY_OF_YEAR -> day.getDayOfYear();
            case ISO_WEEK -> day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
            case ISO_WEEK_YEAR -> day.get(IsoFields.WEEK_BASED_YEAR);
            case WEEK -> day.get(WeekFields.of(weekStart, 1).weekOfWeekBasedYear());
            case WEEK_YEAR -> day.get(WeekFields.of(weekStart, 1).weekBasedYear());
            case DAY_OF_WEEK -> day.getDayOfWeek().getValue();
            case WEEKDAY_NAME -> "星期" + "一二三四五六日".charAt(day.getDayOfWeek().getValue() - 1);
            case IS_WEEKEND -> isWeekend(day);
            case WEEK_FIRST_DAY -> day.with(TemporalAdjusters.previousOrSame(weekStart));
            case WEEK_LAST_DAY -> day.with(TemporalAdjusters.nextOrSame(weekStart.minus(1)));
            case MONTH_FIRST_DAY -> Period.MONTH.firstDay(day);
            case MONTH_LAST_DAY -> day.with(TemporalAdjusters.lastDayOfMonth());
            case QUARTER_FIRST_DAY -> Period.QUARTER.firstDay(day);
            case QUARTER_LAST_DAY -> Period.QUARTER.firstDay(day).plusMonths(3).minusDays(1);
            case YEAR_FIRST_DAY -> Period.YEAR.firstDay(day);
            case YEAR_LAST_DAY -> day.with(TemporalAdjusters.lastDayOfYear());
            case COMPACT_TEXT -> DateTimeFormatter.BASIC_ISO_DATE.format(day);
            case CHINESE_TEXT -> day.getYear() + "年" + day.getMonthValue() + "月" + day.getDayOfMonth() + "日";
            case ISO_WEEK_TEXT -> DateTimeFormatter.ISO_WEEK_DATE.format(day).substring(0, "2026-W09".length());
            case MONTH_TEXT -> java.time.YearMonth.from(day).toString();
            case QUARTER_TEXT -> day.getYear() + "Q" + day.get(IsoFields.QUARTER_OF_YEAR);
            case LUNAR_YEAR -> lunar(day).getYear();
            case LUNAR_MONTH -> Math.abs(lunar(day).getMonth());
            case LUNAR_DAY -> lunar(day).getDay();
            case IS_LEAP_MONTH -> lunar(day).getMonth() < 0;
            case LUNAR_TEXT -> lunarText(lunar(day));
            case SOLAR_TERM -> termBeginning(solar(day).getTermDay());
            case IS_HOLIDAY ->
                holidays.knows(day)
                        ? holidays.on(day).filter(each -> !each.worked()).isPresent()
                        : null;
            case HOLIDAY_NAME ->
                holidays.on(day)
                        .map(Holidays.Day::name)
                        .filter(name -> !name.isEmpty())
                        .orElse(null);
            case IS_MAKEUP_WORKDAY ->
                holidays.knows(day)
                        ? holidays.on(day).filter(Holidays.Day::worked).isPresent()
                        : null;
            case IS_WORKDAY ->
                holidays.knows(day) ? holidays.on(day).map(Holidays.Day::worked).orElse(!isWeekend(day)) : null;
        };
    }

    private static boolean isWeekend(LocalDate day) {
        return day.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) > 0;
    }

    private static SolarDay solar(LocalDate day) {
        return SolarDay.fromYmd(day.getYear(), day.getMonthValue(), day.getDayOfMonth());
    }

    private static LunarDay lunar(LocalDate day) {
        return solar(day).getLunarDay();
    }

    private static String lunarText(LunarDay day) {
        return day.getLunarMonth().getName() + day.getName();
    }

    private static @Nullable String termBeginning(SolarTermDay day) {
        return day.getDayIndex() == 0 ? day.getSolarTerm().getName() : null;
    }
}
