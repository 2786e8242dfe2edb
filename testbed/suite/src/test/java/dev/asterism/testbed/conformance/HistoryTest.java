package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Storage;
import dev.asterism.model.TableRole;
import dev.asterism.warehouse.run.PlannedLoad;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest {
    private static final List<String> ZIPPER = List.of(
            "1 | NULL | 2026-03-01 | 2026-03-01 | false",
            "1 | NULL | 2026-03-04 | 9999-12-31 | true",
            "1 | 北京 | 2026-03-02 | 2026-03-03 | false",
            "2 | 上海 | 2026-03-01 | 9999-12-31 | true",
            "3 | 广州 | 2026-03-01 | 2026-03-02 | false",
            "3 | 广州 | 2026-03-04 | 9999-12-31 | true",
            "4 | 深圳 | 2026-03-03 | 9999-12-31 | true");

    @TempDir
    Path folder;

    @OnEveryEngine
    void aZipperKeepsEveryVersionAndSurvivesReruns(Engine engine) {
        try (Bench bench = new Bench(engine, folder, "CREATE TABLE person (id INTEGER PRIMARY KEY, city TEXT)")) {
            bench.copy("person", Storage.SNAPSHOT);
            bench.mapped("history", TableRole.ENTITY, Storage.ZIPPER, "ods_person_df")
                    .key("id", "bigint", "id")
                    .value("city", "string", "city");
            bench.deploy();
            List<String> days = List.of(
                    "INSERT INTO person VALUES (1, NULL), (2, '上海'), (3, '广州')",
                    "UPDATE person SET city = '北京' WHERE id = 1",
                    "DELETE FROM person WHERE id = 3; INSERT INTO person VALUES (4, '深圳')",
                    "UPDATE person SET city = NULL WHERE id = 1; INSERT INTO person VALUES (3, '广州')");
            for (int day = 1; day <= days.size(); day++) {
                bench.change(days.get(day - 1));
                bench.run(day);
            }
            String columns = "id, city, start_date, end_date, is_current";
            assertThat(bench.rows("history", columns)).isEqualTo(ZIPPER);

            bench.change("DELETE FROM person");
            assertThat(bench.run(2))
                    .extracting(PlannedLoad::date)
                    .containsExactly(Bench.march(2), Bench.march(3), Bench.march(4));
            assertThat(bench.rows("history", columns)).isEqualTo(ZIPPER);
        }
    }

    @OnEveryEngine
    void aPeriodEndsWithTheDateAndADayWithoutRowsEndsUpEmpty(Engine engine) {
        try (Bench bench = new Bench(
                engine,
                folder,
                "CREATE TABLE visit (buyer INTEGER, amt DECIMAL(10,2), create_time DATETIME)",
                "INSERT INTO visit VALUES (1, 100, '2026-03-01 23:59:59'), (2, 20, '2026-03-02 00:00:00'), (2, 3, '2026-03-03 12:00:00'), (3, NULL, '2026-03-03 13:00:00')")) {
            bench.copy("visit", Storage.INCREMENT);
            bench.mapped("visits", TableRole.FACT, Storage.INCREMENT, "ods_visit_di")
                    .value("buyer", "bigint", "buyer")
                    .value("amt", "decimal(10,2)", "amt");
            bench.indicator("amt_2d", "SUM(amt)，近2天");
            bench.indicator("buyers_2d", "COUNT(DISTINCT buyer)，近2天");
            bench.indicator("mean_3d", "AVG(amt)，近3天");
            bench.indicator("nothing", "SUM(amt) / COUNT(buyer) WHERE buyer > 9");
            bench.deploy();
            bench.run(1);
            assertThat(bench.run(3))
                    .filteredOn(load -> load.table().name().equals("visits"))
                    .extracting(PlannedLoad::reason)
                    .containsExactly(PlannedLoad.Reason.GAP, PlannedLoad.Reason.REQUESTED);
            assertThat(bench.query("amt_2d buyers_2d mean_3d nothing", "", 3))
                    .containsExactly("23.00 | 2 | 41.000000 | NULL");
            assertThatThrownBy(() -> bench.query("amt_2d", "", 4))
                    .hasMessage("visits is not loaded for 2026-03-04; it holds 2026-03-01..2026-03-03.");

            bench.change("DELETE FROM visit WHERE buyer > 1");
            bench.extractAgain(3);
            assertThat(bench.rows("visits", "amt, ymd")).containsExactly("100.00 | 2026-03-01", "20.00 | 2026-03-02");
        }
    }
}
