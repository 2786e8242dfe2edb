package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.CodeList;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Holidays;
import dev.asterism.model.Id;
import dev.asterism.model.Standard;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.Calendars;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.ManualTables;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.query.DataType;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

class ReferenceDataTest {
    @TempDir
    Path folder;

    @OnEveryEngine(thorough = true)
    void theCalendarLandsAndAChangeReachesItAtTheNextRun(Engine engine) {
        try (Bench bench = new Bench(
                engine,
                folder,
                "CREATE TABLE visit (at DATETIME)",
                "INSERT INTO visit VALUES ('2026-03-01 00:10:00'), ('2026-03-01 13:59:59')")) {
            Standard standard = bench.model().standard();
            Table calendar =
                    Calendars.draft(standard, Id.random(), LocalDate.of(2026, 12, 31), LocalDate.of(2027, 1, 2));
            bench.project.apply(
                    TableEdits.add(calendar).then(TableEdits.add(Calendars.draftHours(standard, Id.random()))));
            bench.copy("visit", Storage.SNAPSHOT);
            bench.mapped("visits", TableRole.FACT, Storage.OVERWRITE, "ods_visit_df")
                    .link("dim_hour", "hour(s.at)");
            bench.deploy();
            bench.run(1);
            String columns = "date_key, week_first_day, lunar_text, holiday_name, is_workday";
            assertThat(bench.rows("dim_date", columns))
                    .containsExactly(
                            "-1 | NULL | NULL | NULL | NULL",
                            "20261231 | 2026-12-28 | 十一月廿三 | NULL | true",
                            "20270101 | 2026-12-28 | 十一月廿四 | NULL | NULL",
                            "20270102 | 2026-12-28 | 十一月廿五 | NULL | NULL");
            assertThat(bench.rows("dim_hour", "hour_key, hour_span, part_of_day"))
                    .hasSize(25)
                    .contains("13 | 13:00-13:59 | 下午");
            assertThat(bench.rows("visits", "hour_key")).containsExactly("0", "13");
            assertThat(bench.run(2)).noneMatch(load -> load.table().origin().isBuiltIn());

            bench.project.apply(Calendars.changeHolidays(
                    calendar,
                    known -> known.withYear(2027, Map.of(LocalDate.of(2027, 1, 1), new Holidays.Day("元旦", false)))));
            bench.run(2);
            assertThat(bench.rows("dim_date", "date_key, holiday_name, is_workday"))
                    .contains("20270101 | 元旦 | false", "20270102 | NULL | false");
        }
    }

    @OnEveryEngine(thorough = true)
    void aManualTableKeepsItsValuesAndIsReloadedWhenTheyChange(Engine engine) {
        try (Bench bench = new Bench(engine, folder, "CREATE TABLE unused (id INTEGER)")) {
            Table table = ManualTables.draft(bench.model().standard(), Id.random(), "goal", "", List.of());
            for (String type : List.of("string", "decimal(8,2)", "date", "timestamp", "boolean", "double")) {
                table = ColumnEdits.adding(
                        table,
                        Column.of(
                                Id.random(),
                                "c" + table.columns().size(),
                                "",
                                DataType.parse(type),
                                ColumnRole.ATTRIBUTE));
            }
            bench.project.apply(TableEdits.add(table));
            fill(bench, "goal", "it's ${x};\\|1,234.5|2027/1/5|2027/1/5 8:30|是|0.25", "NULL");
            bench.deploy();
            bench.run(1);
            assertThat(bench.rows("goal", "c1, c2, c3, c4, c5, c6"))
                    .containsExactly(
                            "NULL | NULL | NULL | NULL | NULL | NULL",
                            "it's ${x};\\ | 1234.50 | 2027-01-05 | 2027-01-05 08:30:00 | true | 0.25");
            fill(bench, "goal");
            bench.run(1);
            assertThat(bench.rows("goal", "c1")).isEmpty();
        }
    }

    @OnEveryEngine(thorough = true)
    void aCodeIsTranslatedAndAnUnknownOneStopsTheLoad(Engine engine) {
        try (Bench bench = new Bench(
                engine,
                folder,
                "CREATE TABLE sale (id INTEGER PRIMARY KEY, status INTEGER)",
                "INSERT INTO sale VALUES (1, 1), (2, NULL), (3, 9)")) {
            bench.copy("sale", Storage.SNAPSHOT);
            bench.project.apply(TableEdits.add(ManualTables.draftCodeList(
                    bench.model().standard(), Id.random(), "dim_status", "", DataType.STRING)));
            fill(bench, "dim_status", "1|待支付");
            bench.project.apply(ManualTables.setCodeList(
                    bench.column("ods_sale_df", "status"),
                    CodeList.all(bench.model()).get(0)));
            bench.mapped("lenient", TableRole.FACT, Storage.OVERWRITE, "ods_sale_df")
                    .key("id", "bigint", "id")
                    .value("label", "string", "meaning_of(status, '其他')");
            bench.mapped("strict", TableRole.FACT, Storage.OVERWRITE, "ods_sale_df")
                    .key("id", "bigint", "id")
                    .value("label", "string", "meaning_of(status)")
                    .filter("meaning_of(status) <> '作废'");
            assertThat(bench.deploy().applied())
                    .anyMatch(step -> step.statements().toString().contains("(1=待支付)"));
            assertThat(bench.warehouse.plan().steps()).isEmpty();

            assertThatThrownBy(() -> bench.run(1)).hasMessageContainingAll("strict", "s.status", "code list", "id = 3");
            assertThat(bench.rows("lenient", "id, label")).containsExactly("1 | 待支付", "2 | NULL", "3 | 其他");
            fill(bench, "dim_status", "1|待支付", "9|已退款");
            bench.run(1);
            assertThat(bench.rows("strict", "id, label")).containsExactly("1 | 待支付", "3 | 已退款");
        }
    }

    @OnEveryEngine(thorough = true)
    void aCodeListIsReadFromASyncedTable(Engine engine) {
        try (Bench bench = new Bench(
                engine,
                folder,
                "CREATE TABLE dict (kind TEXT, code TEXT, label TEXT)",
                "INSERT INTO dict VALUES ('pay', 'w', '微信'), ('sex', 'w', '女')",
                "CREATE TABLE sale (pay TEXT)",
                "INSERT INTO sale VALUES ('w')")) {
            bench.copy("dict", Storage.SNAPSHOT);
            bench.copy("sale", Storage.SNAPSHOT);
            bench.project.apply(ManualTables.addCodeListFrom(
                    Id.random(),
                    "dim_pay",
                    "",
                    bench.column("ods_dict_df", "code"),
                    bench.column("ods_dict_df", "label"),
                    "kind = 'pay'"));
            bench.project.apply(ManualTables.setCodeList(
                    bench.column("ods_sale_df", "pay"),
                    CodeList.all(bench.model()).get(0)));
            bench.mapped("sales", TableRole.FACT, Storage.OVERWRITE, "ods_sale_df")
                    .value("pay", "string", "meaning_of(pay)");
            bench.deploy();
            bench.run(1);
            assertThat(bench.rows("sales", "pay")).containsExactly("微信");

            bench.change("INSERT INTO dict VALUES ('pay', 'w', '钱包')");
            assertThatThrownBy(() -> bench.run(2)).hasMessageContainingAll("dim_pay", "code = w");
            assertThat(bench.rows("sales", "pay")).containsExactly("微信");
        }
    }

    private static void fill(Bench bench, String table, String... rows) {
        bench.project.apply(ManualTables.setCells(
                bench.table(table),
                Stream.of(rows).map(row -> List.of(row.split("\\|", -1))).toList()));
    }
}
