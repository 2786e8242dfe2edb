package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.model.Storage;
import dev.asterism.model.TableRole;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.run.RunRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run that dies between any two of its steps is finished by the next. The logic is the same on every engine. */
class CrashTest {
    private static final Map<String, String> TABLES = new TreeMap<>(Map.of(
            "dim_buyer", "buyer_key, buyer_id, city, start_date, end_date",
            "dwd_sale", "id, buyer_key, amt, ymd",
            "dws_city", "city, amt_3d, ymd"));

    @TempDir
    Path folder;

    private Bench threeDays(String... corrections) {
        Bench bench = new Bench(
                Engine.DUCKDB,
                folder,
                "CREATE TABLE buyer (id INTEGER, city TEXT)",
                "CREATE TABLE sale (id INTEGER, buyer INTEGER, amt INTEGER, create_time DATETIME)",
                "INSERT INTO buyer VALUES (1, 'a'), (2, 'b')",
                "INSERT INTO sale VALUES (1, 1, 1, '2026-03-01'), (2, 1, 10, '2026-03-02'), (3, 2, 100, '2026-03-03')");
        bench.change(corrections);
        bench.copy("buyer", Storage.SNAPSHOT);
        bench.copy("sale", Storage.INCREMENT);
        bench.mapped("dim_buyer", TableRole.DIMENSION, Storage.ZIPPER, "ods_buyer_df")
                .value("buyer_id", "", "id")
                .value("city", "string", "city");
        bench.mapped("dwd_sale", TableRole.FACT, Storage.INCREMENT, "ods_sale_di")
                .key("id", "bigint", "id")
                .link("dim_buyer", "buyer")
                .value("amt", "int", "amt");
        bench.aggregate("dws_city", "amt_3d", "SUM(amt)，近3天", "dim_buyer.city");
        bench.deploy();
        for (int day = 1; day <= 3; day++) {
            bench.change("UPDATE buyer SET city = 'day" + day + "' WHERE id = 1");
            bench.run(day);
        }
        return bench;
    }

    private static List<List<String>> contents(Bench bench) {
        return TABLES.entrySet().stream()
                .map(table -> bench.rows(table.getKey(), table.getValue()))
                .toList();
    }

    @Test
    void aCorrectionOfAPastDateEndsAsACleanRunWouldWhereverItDies() throws IOException {
        String correction = "UPDATE sale SET amt = 20 WHERE id = 2";
        List<List<String>> clean;
        try (Bench bench = threeDays(correction)) {
            clean = contents(bench);
        }
        try (Bench bench = threeDays()) {
            bench.change(correction);
            Path sandbox = bench.project.dataFolder().resolve("sandbox.duckdb");
            byte[] before = Files.readAllBytes(sandbox);
            RunRequest again = new RunRequest(Bench.march(2), Bench.march(2), Set.of(), true);
            int crashes = 0;
            while (Dying.dies(bench, again, crashes)) {
                if (bench.rows("ods_sale_di", "amt").contains("20")) {
                    assertRightOrRefused(bench);
                    // Any date will do: the target knows what is left.
                    bench.run(3);
                } else {
                    bench.extractAgain(2);
                }
                assertThat(contents(bench)).as("after step %d", crashes).isEqualTo(clean);
                Files.write(sandbox, before);
                crashes++;
            }
            assertThat(contents(bench)).isEqualTo(clean);
            assertThat(crashes).isGreaterThan(30);
        }
    }

    private static void assertRightOrRefused(Bench bench) {
        try {
            assertThat(bench.query("amt_3d", "", 3)).containsExactly("121");
        } catch (Refusal refusal) {
            assertThat(refusal).hasMessageContaining("is not up to date");
        }
    }
}
