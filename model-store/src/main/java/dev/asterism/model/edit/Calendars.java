package dev.asterism.model.edit;

import dev.asterism.model.CalendarField;
import dev.asterism.model.ClockField;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Holidays;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Standard;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.query.DataType;
import dev.asterism.model.text.Messages;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Makes and changes the date and hour dimensions. */
public final class Calendars {
    private static final Messages TEXT = Messages.of(Calendars.class);
    private static final String UNKNOWN = "未公布的年份为 NULL";

    private Calendars() {}

    /** {@code dim_date}, with a row for each day from the first to the last. Its weeks start on Monday. */
    public static Table draft(Standard standard, Id id, LocalDate first, LocalDate last) {
        Table table = keyed(standard, id, "dim_date", "日期");
        Map<Id, CalendarField> fields = new HashMap<>();
        for (CalendarField field : CalendarField.values()) {
            Column column = field == CalendarField.KEY
                    ? table.referencedKey().get(0)
                    : column(Id.derived(id + "/" + field), field);
            table = field == CalendarField.KEY ? table : ColumnEdits.adding(table, column);
            fields.put(column.id(), field);
        }
        return table.withKey(List.of(Id.derived(id + "/" + CalendarField.DATE)))
                .withGrain("一天")
                .withOrigin(new Origin.Calendar(first, last, DayOfWeek.MONDAY, Holidays.ANNOUNCED, fields));
    }

    /** {@code dim_hour}, with a row for each hour of the day. The hour is its own surrogate key. */
    public static Table draftHours(Standard standard, Id id) {
        Table table = keyed(standard, id, "dim_hour", "小时");
        Map<Id, ClockField> fields =
                new HashMap<>(Map.of(table.referencedKey().get(0).id(), ClockField.HOUR));
        for (ClockField field : ClockField.values()) {
            Column column = column(Id.derived(id + "/" + field), field);
            table = ColumnEdits.adding(table, column);
            fields.put(column.id(), field);
        }
        return table.withKey(List.of(Id.derived(id + "/" + ClockField.HOUR)))
                .withGrain("一天中的一小时")
                .withOrigin(new Origin.Clock(fields));
    }

    /** The model's date dimensions. */
    public static List<Table> in(Model model) {
        return model.tables().stream()
                .filter(table -> table.origin() instanceof Origin.Calendar)
                .toList();
    }

    public static Origin.Calendar calendarOf(Table table) {
        if (table.origin() instanceof Origin.Calendar calendar) {
            return calendar;
        }
        throw TEXT.refusal("calendar.other", table.name());
    }

    public static Edit setRange(Table table, LocalDate first, LocalDate last, DayOfWeek weekStart) {
        return TableEdits.change(table, current -> {
            Origin.Calendar old = calendarOf(current);
            return current.withOrigin(new Origin.Calendar(first, last, weekStart, old.holidays(), old.fields()));
        });
    }

    public static Edit changeHolidays(Table table, UnaryOperator<Holidays> change) {
        return Edit.of(TEXT.get("calendar.holidays", table.name()), table.id(), Table.class, current -> {
            Origin.Calendar old = calendarOf(current);
            return current.withOrigin(new Origin.Calendar(
                    old.first(), old.last(), old.weekStart(), change.apply(old.holidays()), old.fields()));
        });
    }

    private static Table keyed(Standard standard, Id id, String name, String businessName) {
        Table table = TableEdits.draft(standard, id, TableRole.DIMENSION, name, businessName);
        Column key = table.referencedKey().get(0).withType(DataType.INT);
        return table.withColumns(
                        List.of(key, table.columnFor(ColumnRole.LOAD_TIME).orElseThrow()))
                .withStorage(Storage.ONCE);
    }

    private static Column column(Id id, CalendarField field) {
        return switch (field) {
            case KEY -> throw new IllegalArgumentException("The key is the table's surrogate key");
            case DATE -> attribute(id, "calendar_date", "自然日", DataType.DATE);
            case YEAR -> attribute(id, "year_no", "年", DataType.INT);
            case QUARTER -> attribute(id, "quarter_no", "季度", DataType.INT);
            case MONTH -> attribute(id, "month_no", "月", DataType.INT);
            case DAY_OF_MONTH -> attribute(id, "day_of_month", "日", DataType.INT);
            case DAY_OF_YEAR -> attribute(id, "day_of_year", "年内第几天", DataType.INT);
            case ISO_WEEK -> attribute(id, "week_of_year", "ISO 周", DataType.INT);
            case ISO_WEEK_YEAR -> attribute(id, "iso_week_year", "ISO 周所属年", DataType.INT);
            case WEEK -> attribute(id, "company_week", "公司周", DataType.INT).withDescription("含 1 月 1 日的周为第 1 周");
            case WEEK_YEAR -> attribute(id, "company_week_year", "公司周所属年", DataType.INT);
            case DAY_OF_WEEK -> attribute(id, "day_of_week", "星期", DataType.INT).withDescription("1 为周一，7 为周日");
            case WEEKDAY_NAME -> attribute(id, "weekday_name", "星期名称", DataType.STRING);
            case IS_WEEKEND -> attribute(id, "is_weekend", "是否周末", DataType.BOOLEAN);
            case WEEK_FIRST_DAY -> attribute(id, "week_first_day", "公司周首日", DataType.DATE);
            case WEEK_LAST_DAY -> attribute(id, "week_last_day", "公司周末日", DataType.DATE);
            case MONTH_FIRST_DAY -> attribute(id, "month_first_day", "月首日", DataType.DATE);
            case MONTH_LAST_DAY -> attribute(id, "month_last_day", "月末日", DataType.DATE);
            case QUARTER_FIRST_DAY -> attribute(id, "quarter_first_day", "季首日", DataType.DATE);
            case QUARTER_LAST_DAY -> attribute(id, "quarter_last_day", "季末日", DataType.DATE);
            case YEAR_FIRST_DAY -> attribute(id, "year_first_day", "年首日", DataType.DATE);
            case YEAR_LAST_DAY -> attribute(id, "year_last_day", "年末日", DataType.DATE);
            case COMPACT_TEXT -> text(id, "compact_text", "八位日期", "20260301");
            case CHINESE_TEXT -> text(id, "chinese_text", "中文日期", "2026年3月1日");
            case ISO_WEEK_TEXT -> text(id, "iso_week_text", "年周", "2026-W09");
            case MONTH_TEXT -> text(id, "month_text", "年月", "2026-03");
            case QUARTER_TEXT -> text(id, "quarter_text", "年季", "2026Q1");
            case LUNAR_YEAR -> attribute(id, "lunar_year", "农历年", DataType.INT);
            case LUNAR_MONTH -> attribute(id, "lunar_month", "农历月", DataType.INT);
            case LUNAR_DAY -> attribute(id, "lunar_day", "农历日", DataType.INT);
            case IS_LEAP_MONTH -> attribute(id, "is_leap_month", "是否闰月", DataType.BOOLEAN);
            case LUNAR_TEXT -> text(id, "lunar_text", "农历日期", "正月十三");
            case SOLAR_TERM ->
                attribute(id, "solar_term", "节气", DataType.STRING).withDescription("仅交节当天有值");
            case IS_HOLIDAY ->
                attribute(id, "is_holiday", "是否法定假期", DataType.BOOLEAN).withDescription(UNKNOWN);
            case HOLIDAY_NAME ->
                attribute(id, "holiday_name", "节假日名称", DataType.STRING).withDescription("假期及其调休上班日有值");
            case IS_MAKEUP_WORKDAY ->
                attribute(id, "is_makeup_workday", "是否调休上班", DataType.BOOLEAN).withDescription(UNKNOWN);
            case IS_WORKDAY ->
                attribute(id, "is_workday", "是否工作日", DataType.BOOLEAN).withDescription(UNKNOWN);
        };
    }

    private static Column column(Id id, ClockField field) {
        return switch (field) {
            case HOUR -> attribute(id, "hour_no", "时", DataType.INT).withDescription("0 到 23");
            case TEXT -> text(id, "hour_text", "两位小时", "08");
            case SPAN -> text(id, "hour_span", "小时区间", "08:00-08:59");
            case HALF_OF_DAY ->
                attribute(id, "half_of_day", "上下午", DataType.STRING).withDescription("AM 或 PM");
            case PART_OF_DAY ->
                attribute(id, "part_of_day", "时段", DataType.STRING).withDescription("凌晨、上午、下午、晚上，各 6 小时");
        };
    }

    private static Column text(Id id, String name, String businessName, String example) {
        return attribute(id, name, businessName, DataType.STRING).withDescription("如 " + example);
    }

    private static Column attribute(Id id, String name, String businessName, DataType type) {
        return Column.of(id, name, businessName, type, ColumnRole.ATTRIBUTE);
    }
}
