package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Storage;
import dev.asterism.model.TableRole;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** A load that would store a wrong value stops, names the row, and leaves the earlier data. */
class GuardTest {
    @TempDir
    Path folder;

    @OnEveryEngine
    void aRepeatedKeyStopsTheLoadAndALaterGoodDayLoads(Engine engine) {
        try (Bench bench = new Bench(
                engine,
                folder,
                "CREATE TABLE shop (id INTEGER, size TEXT)",
                "INSERT INTO shop VALUES (1, '5'), (2, '6')")) {
            bench.copy("shop", Storage.SNAPSHOT);
            bench.mapped("dim_shop", TableRole.DIMENSION, Storage.OVERWRITE, "ods_shop_df")
                    .value("shop_id", "", "id")
                    .value("size", "int", "size");
            bench.deploy();
            bench.run(1);

            bench.change("INSERT INTO shop VALUES (2, '7')");
            assertThatThrownBy(() -> bench.run(2))
                    .hasMessage(
                            "dim_shop 2026-03-02: Not published, because several rows have the same shop_id (shop_id = 2).");
            assertThat(bench.rows("dim_shop", "shop_id, size")).containsExactly("1 | 5", "2 | 6", "NULL | NULL");

            bench.change("DELETE FROM shop WHERE size = '6'", "UPDATE shop SET size = '5000000000' WHERE id = 1");
            assertThatThrownBy(() -> bench.run(3))
                    .hasMessageContaining("a value for size cannot be converted")
                    .hasMessageContaining("shop_id = 1");

            bench.change("UPDATE shop SET size = '8' WHERE id = 1");
            bench.run(4);
            assertThat(bench.rows("dim_shop", "shop_id, size")).containsExactly("1 | 8", "2 | 7", "NULL | NULL");
        }
    }
}
