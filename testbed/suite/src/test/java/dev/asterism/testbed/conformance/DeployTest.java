package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Column;
import dev.asterism.model.Storage;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.deploy.Plan;
import dev.asterism.warehouse.deploy.Plan.Action;
import dev.asterism.warehouse.engine.Session;
import dev.asterism.warehouse.engine.Target;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeployTest {
    @TempDir
    Path folder;

    private Bench bench(Engine engine) {
        Bench bench = new Bench(
                engine, folder, "CREATE TABLE a (id INTEGER, x INTEGER, y INTEGER)", "CREATE TABLE b (id INTEGER)");
        bench.copy("a", Storage.SNAPSHOT);
        return bench;
    }

    @OnEveryEngine
    void aTableThatDiffersIsReportedAndLeftAlone(Engine engine) {
        try (Bench bench = bench(engine)) {
            assertThat(bench.deploy().steps())
                    .extracting(Plan.Step::action)
                    .containsExactly(Action.CREATE_DATABASE, Action.CREATE_TABLE, Action.CREATE_VIEW);
            Column x = bench.column("ods_a_df", "x");
            Column y = bench.column("ods_a_df", "y");
            assertDiffers(
                    bench,
                    ColumnEdits.change(x, column -> column.withType(DataType.STRING)),
                    "column x is bigint in the target");
            assertDiffers(bench, ColumnEdits.move(x, 0), "the columns are in another order");
            assertDiffers(
                    bench,
                    TableEdits.storeAs(bench.table("ods_a_df"), Storage.INCREMENT),
                    "its partitions hold: snapshot by day");
            assertDiffers(bench, ColumnEdits.delete(y), "column y is not in the model");
            assertDiffers(
                    bench,
                    ColumnEdits.change(x, column -> column.withName("y"))
                            .then(ColumnEdits.change(y, column -> column.withName("x"))),
                    "column y was deployed as x");
            assertDiffers(
                    bench,
                    TableEdits.change(bench.table("ods_a_df"), table -> table.withName("ods_c")),
                    "it was deployed as ");
            assertThat(bench.warehouse.plan().steps()).isEmpty();
        }
    }

    private static void assertDiffers(Bench bench, Edit edit, String detail) {
        bench.project.apply(edit);
        assertThat(bench.deploy().steps()).singleElement().satisfies(step -> {
            assertThat(step.action()).isEqualTo(Action.DIFFERS);
            assertThat(step.detail()).contains(detail);
        });
        assertThatThrownBy(() -> bench.run(1)).isInstanceOf(Refusal.class);
        bench.project.undo();
    }

    @OnEveryEngine
    void whatAsterismDidNotMakeIsNeitherChangedNorLoaded(Engine engine) {
        try (Bench bench = bench(engine)) {
            bench.copy("b", Storage.ONCE);
            bench.deploy();
            TableName theirs = bench.model().nameOf(bench.table("ods_b"));
            bench.warehouse.sql("DROP TABLE " + theirs, true);
            bench.warehouse.sql("CREATE TABLE " + theirs + " (id bigint, etl_insert_time timestamp)", true);
            assertThat(bench.deploy().steps()).extracting(Plan.Step::action).containsExactly(Action.FOREIGN);
            assertThatThrownBy(() -> bench.run(1)).hasMessageContaining("Asterism did not make");

            TableName staging = bench.model().ownTable(bench.table("ods_a_df"), "0");
            bench.warehouse.sql("CREATE TABLE " + staging + " (id bigint)", true);
            assertThatThrownBy(() -> bench.run(1, 1, "ods_a_df"))
                    .hasMessageContaining(staging + " was not made by Asterism");
            assertThat(bench.warehouse
                            .sql("SELECT * FROM " + staging + ";", false)
                            .columns())
                    .containsExactly("id");
        }
    }

    @OnEveryEngine
    void aStatementChangesNothingUnlessAllowed(Engine engine) {
        try (Bench bench = bench(engine)) {
            bench.deploy();
            TableName table = bench.model().nameOf(bench.table("ods_a_df"));
            for (String statement : List.of(
                    "DROP TABLE " + table,
                    "WITH w AS (SELECT 1) INSERT INTO " + table + " SELECT * FROM w",
                    "/* select */ TRUNCATE TABLE " + table)) {
                assertThatThrownBy(() -> bench.warehouse.sql(statement, false)).hasMessageContaining("--write");
            }
            assertThatThrownBy(() -> bench.warehouse.sql("SELECT 1; DROP TABLE " + table, false))
                    .hasMessageContaining("one statement");
            assertThat(Bench.lines(bench.warehouse.sql("SELECT 'a; insert' AS x", false)))
                    .containsExactly("a; insert");
            assertThatThrownBy(() -> bench.warehouse.sql("SELECT nope FROM " + table, false))
                    .hasMessageContaining("nope");
        }
    }

    @Test
    void oneWriterAtATimeWorksOnAServer() {
        try (Bench bench = bench(Engine.HIVE4)) {
            Target target = Warehouse.targetNamed(bench.project, bench.target);
            try (Session session = target.connect(Target.Access.WRITE);
                    Target.Lock unused = target.lock(session)) {
                assertThatThrownBy(bench::deploy).hasMessageContaining("is deploying or loading this project");
            }
            String abandoned = "asterism.lock_" + bench.model().settings().id() + "_0";
            bench.warehouse.sql(
                    "CREATE TABLE " + abandoned
                            + " (x int) TBLPROPERTIES ('asterism.expires' = '2020-01-01T00:00:00Z')",
                    true);
            assertThat(bench.deploy().applied()).hasSize(3);
            assertThat(bench.warehouse.sql("SHOW TABLES IN asterism", false).values())
                    .noneMatch(row -> String.valueOf(row)
                            .contains(bench.model().settings().id().value()));
        }
    }
}
