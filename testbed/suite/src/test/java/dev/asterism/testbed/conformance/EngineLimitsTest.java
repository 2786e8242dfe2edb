package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.exporters.script.Scripts;
import dev.asterism.model.Storage;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.engine.Session;
import dev.asterism.warehouse.engine.Target;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.io.TempDir;

/** Where one engine cannot do what the others can, it says so and changes nothing. */
class EngineLimitsTest {
    @TempDir
    Path folder;

    @OnEveryEngine(thorough = true)
    void nulIsStoredOrStopsTheLoad(Engine engine) {
        try (Bench bench = loaded(engine, "TEXT", "'a'")) {
            bench.change("UPDATE t SET v = 'a' || char(0) || 'b'");
            if (engine == Engine.POSTGRES) {
                assertStops(bench, () -> bench.run(2), "A value of v holds the character NUL");
            } else {
                bench.run(2);
                assertThat(bench.rows("ods_t_df", "v")).containsExactly("a", "a\0b");
            }
        }
    }

    @OnEveryEngine(thorough = true)
    void aTimeThatTheServersZoneSkipsIsStoredOrStopsTheLoad(Engine engine) {
        try (Bench bench = loaded(engine, "DATETIME", "'1500-01-01 01:00:00'")) {
            bench.change("UPDATE t SET v = '1988-04-17 02:30:00'");
            if (engine == Engine.HIVE4 || engine == Engine.SPARK) {
                assertStops(bench, () -> bench.run(2), "summer time");
            } else {
                bench.run(2);
                assertThat(bench.rows("ods_t_df", "v")).containsExactly("1500-01-01 01:00:00", "1988-04-17 02:30:00");
            }
        }
    }

    @OnEveryEngine(thorough = true)
    void suchATimeInTextIsCastOrStopsTheLoad(Engine engine) {
        try (Bench bench = loaded(engine, "TEXT", "'1988-04-17 02:30:00'")) {
            bench.mapped("moment", TableRole.ENTITY, Storage.OVERWRITE, "ods_t_df")
                    .value("v", "timestamp", "v");
            bench.deploy();
            if (engine == Engine.HIVE4 || engine == Engine.SPARK) {
                assertStops(bench, () -> bench.run(1), "cannot be converted");
            } else {
                bench.run(1);
                assertThat(bench.rows("moment", "v")).containsExactly("1988-04-17 02:30:00");
            }
        }
    }

    @OnEveryEngine(thorough = true)
    void aViewThatChangesItsColumnsLeavesAStrangersViewOnItAlone(Engine engine) {
        try (Bench bench = loaded(engine, "TEXT", "'a'")) {
            bench.mapped("ours", TableRole.FACT, Storage.VIEW, "ods_t_df")
                    .value("v", "string", "v")
                    .value("w", "int", "1");
            bench.deploy();
            TableName ours = bench.model().nameOf(bench.table("ours"));
            bench.warehouse.sql("CREATE VIEW " + ours + "_theirs AS SELECT v FROM " + ours, true);
            bench.project.apply(ColumnEdits.delete(bench.column("ours", "w")));
            if (engine == Engine.POSTGRES) {
                assertThatThrownBy(bench::deploy).hasMessageContaining("ours_theirs, which Asterism did not make");
            } else {
                assertThat(bench.deploy().applied()).hasSize(1);
            }
            assertThat(Bench.lines(bench.warehouse.sql("SELECT v FROM " + ours + "_theirs", false)))
                    .containsExactly("a");
        }
    }

    @OnEveryEngine(thorough = true)
    void aGeneratedLoadStopsAtItsGuardAndWithoutItsDate(Engine engine) {
        try (Bench bench = loaded(engine, "TEXT", "'5'")) {
            bench.mapped("number", TableRole.ENTITY, Storage.OVERWRITE, "ods_t_df")
                    .value("v", "int", "v");
            bench.deploy();
            bench.run(1);
            bench.change("UPDATE t SET v = 'five'");
            assertThatThrownBy(() -> bench.run(2)).hasMessageContaining("cannot be converted");

            String script = Scripts.load(bench.model(), bench.table("number"), bench.warehouse.dialect())
                    .orElseThrow();
            Client client = new Client(engine, bench.project, bench.target);
            assertThatThrownBy(() -> client.run(Client.assignments(script, Bench.march(2)), script))
                    .hasMessageMatching("(?s).*(unfit v|ASSERT_TRUE).*");
            assertThatThrownBy(() -> client.run(List.of(), script)).isInstanceOf(Refusal.class);
            assertThat(bench.rows("number", "v")).containsExactly("5");
        }
    }

    @OnEveryEngine(thorough = true)
    void aSecondWriterIsTurnedAwayUntilTheFirstIsDone(Engine engine) {
        try (Bench bench = loaded(engine, "TEXT", "'a'")) {
            Target target = Warehouse.targetNamed(bench.project, bench.target);
            try (Session session = target.connect(Target.Access.WRITE);
                    Target.Lock lock = target.lock(session)) {
                // The sandbox's lock is its file's, and keeps out only other processes.
                if (engine != Engine.DUCKDB) {
                    assertThatThrownBy(bench::deploy).hasMessageContaining("is deploying or loading");
                }
                lock.requireHeld();
            }
            assertThat(bench.deploy().steps()).isEmpty();
        }
    }

    private Bench loaded(Engine engine, String type, String value) {
        Bench bench =
                new Bench(engine, folder, "CREATE TABLE t (v " + type + ")", "INSERT INTO t VALUES (" + value + ")");
        bench.copy("t", Storage.SNAPSHOT);
        bench.deploy();
        bench.run(1);
        return bench;
    }

    private static void assertStops(Bench bench, ThrowingCallable load, String cause) {
        List<String> before = bench.rows("ods_t_df", "v");
        assertThatThrownBy(load).isInstanceOf(Refusal.class).hasMessageContaining(cause);
        assertThat(bench.rows("ods_t_df", "v")).hasSize(1).isEqualTo(before);
    }
}
