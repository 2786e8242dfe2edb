package dev.asterism.cli;

import static dev.asterism.cli.Call.asterism;
import static dev.asterism.cli.Call.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.store.Project;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From an empty project and a user's own database to rows in the sandbox, and what can go wrong on the way. */
class OwnSourceTest {
    @TempDir
    Path folder;

    private Path project;

    @BeforeEach
    void connectToASource() throws SQLException {
        project = folder.resolve("我的 数仓.asterism");
        execute("""
                CREATE TABLE Customer (Id INTEGER PRIMARY KEY, city TEXT);
                CREATE TABLE payment (id INTEGER PRIMARY KEY, amt DECIMAL(18,2), create_time DATETIME);
                INSERT INTO Customer VALUES (1, '上海'), (2, ''), (3, NULL);
                INSERT INTO payment VALUES (1, 9.9, '2026-03-01 23:59:59.5'), (2, 5, '2026-03-02T00:00:00')""");
        asterism("new", project).succeeded();
        asterism("connect", project, "erp", "jdbc:sqlite:" + folder.resolve("erp.db"))
                .succeeded();
        asterism("import", "database", project, "erp").succeeded();
    }

    private void execute(String script) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("erp.db"));
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(script);
        }
    }

    private List<String> csv(String statement) {
        return asterism("sql", project, statement, "--format", "csv")
                .succeeded()
                .out()
                .lines()
                .skip(1)
                .toList();
    }

    private static String closedPort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return "127.0.0.1:" + socket.getLocalPort();
        }
    }

    @Test
    void listsTheSourceAndItsCopies() {
        assertThat(rows("list", "tables", project, "--source", "erp"))
                .extracting("name")
                .containsExactly("Customer", "payment");
        assertThat(rows("list", "columns", project, "--source", "erp").get(3))
                .containsAllEntriesOf(Map.of("table", "payment", "name", "amt", "type", "decimal(18,2)"));
        List<Map<String, Object>> ingested = rows("ingest", project, "erp.customer");
        assertThat(ingested.get(0))
                .containsAllEntriesOf(Map.of("source", "erp.Customer", "ods", "ods.ods_customer_df", "key", "id"))
                .containsEntry("history", null);
        assertThat(rows("ingest", project, "erp.customer")).isEqualTo(ingested);
        assertThat(asterism("list", "tables", project, "--format", "csv").out().lines())
                .containsExactly(
                        "name,database,layer,role,comment,storage",
                        "ods_customer_df,ods,ODS,source_copy,\"\",snapshot");
        assertThat(rows("list", "columns", project))
                .extracting("name")
                .containsExactly("id", "city", "etl_insert_time", "ymd");
    }

    @Test
    void ingestsIntoAHistoryAndSaysWhatItChose() throws SQLException {
        execute("""
                CREATE TABLE member (id INTEGER PRIMARY KEY, city TEXT, start_date TEXT, is_delete INTEGER, update_time DATETIME);
                CREATE TABLE note (text TEXT);
                INSERT INTO member VALUES (1, '上海', 'x', 0, '2026-03-01'), (2, '广州', 'x', 0, '2026-03-01'), (3, '深圳', 'x', 0, '2026-03-01')""");
        asterism("import", "database", project, "erp").succeeded();
        assertThat(rows("ingest", project, "erp.member", "--history", "zipper").get(0))
                .containsAllEntriesOf(Map.of(
                        "history",
                        "his.his_member_zip",
                        "key",
                        "id",
                        "updated",
                        "update_time",
                        "deleted",
                        "s.is_delete <> 0"));
        assertThat(rows("ingest", project, "erp.member", "--history", "latest"))
                .extracting("history")
                .containsExactly("his.his_member");
        assertThat(asterism("ingest", project, "erp.note", "--history", "latest")
                        .err())
                .contains("needs a key");
        assertThat(rows("list", "jobs", project))
                .extracting("reads")
                .containsExactly("", "ods_member_df", "ods_member_df");
        rows("deploy", project);
        rows("run", project, "--date", "2026-03-01");
        execute(
                "UPDATE member SET update_time = '2026-03-02'; UPDATE member SET is_delete = 1 WHERE id = 2; DELETE FROM member WHERE id = 3");
        rows("run", project, "--date", "2026-03-02");
        assertThat(csv("select id, dw_start_date, end_date from his.his_member_zip order by id"))
                .containsExactly("1,2026-03-01,9999-12-31", "2,2026-03-01,2026-03-01", "3,2026-03-01,2026-03-01");
        assertThat(csv("select id, update_time from his.his_member")).containsExactly("1,2026-03-02 00:00:00");
    }

    @Test
    void aLongRunNeedsAYes() {
        rows("ingest", project, "erp.payment", "--sync", "append");
        rows("deploy", project);
        rows("run", project, "--date", "2026-03-01");
        assertThat(asterism("run", project, "--date", "2026-04-03").err())
                .contains("32 dates")
                .contains("--yes");
        assertThat(rows("run", project, "--date", "2026-04-03", "--yes")).hasSize(33);
    }

    @Test
    void deploysRunsAndRereadsOnlyWhenAsked() throws SQLException {
        rows("ingest", project, "erp.customer");
        assertThat(rows("ingest", project, "erp.payment", "--sync", "append"))
                .extracting("created")
                .containsExactly("create_time");
        List<Map<String, Object>> plan = rows("plan", project);
        assertThat(plan).extracting("object").contains("ods.ods_customer_df", "ods.ods_payment_di");
        assertThat(rows("deploy", project)).isEqualTo(plan);
        assertThat(asterism("plan", project).succeeded().out()).isEmpty();

        assertThat(rows("run", project, "--date", "2026-03-01", "--dry-run")).hasSize(2);
        assertThat(csv("select count(*) from ods.ods_customer_df")).containsExactly("0");
        assertThat(asterism("run", project, "--date", "2026-03-01", "--to", "2026-03-02")
                        .succeeded()
                        .err())
                .contains("[1/");
        assertThat(csv("select id, city from ods.ods_customer_df order by id")).containsExactly("1,上海", "2,\"\"", "3,");
        assertThat(csv("select amt, create_time, ymd from ods.ods_payment_di order by id"))
                .containsExactly("9.90,2026-03-01 23:59:59.5,2026-03-01", "5.00,2026-03-02 00:00:00,2026-03-02");

        execute("UPDATE payment SET amt = 6 WHERE id = 2");
        rows("run", project, "--date", "2026-03-02");
        assertThat(csv("select sum(amt) from ods.ods_payment_di")).containsExactly("14.90");
        assertThat(rows("run", project, "--date", "2026-03-02", "--only", "ods_payment_di", "--extract-again"))
                .extracting("table")
                .containsExactly("ods.ods_payment_di");
        assertThat(csv("select sum(amt) from ods.ods_payment_di")).containsExactly("15.90");
    }

    @Test
    void deployReportsATableThatItDidNotMakeAndSucceeds() {
        rows("ingest", project, "erp.customer");
        asterism("sql", project, "create schema ods").failed(1, "--write");
        rows("sql", project, "create schema ods", "--write");
        rows("sql", project, "create table ods.ods_customer_df as select 7 as mine", "--write");
        assertThat(asterism("deploy", project).succeeded().err()).contains("ods.ods_customer_df", "left alone");
        assertThat(csv("select mine from ods.ods_customer_df")).containsExactly("7");
    }

    @Test
    void generateReportsAnUnfinishedLoadAndWritesTheRest() {
        rows("ingest", project, "erp.customer");
        try (Project open = Project.open(project)) {
            Model model = open.model();
            Table fact = TableEdits.draft(model.standard(), Id.derived("fact"), TableRole.FACT, "dwd_unfinished", "");
            open.apply(TableEdits.add(fact)
                    .then(LoadEdits.putInput(
                            fact, "c", model.tableNamed("ods_customer_df").id(), false, "")));
        }
        Call generate = asterism("generate", project, "--dialect", "hive", "--out", folder.resolve("sql"))
                .succeeded();
        assertThat(generate.err()).contains("dwd_unfinished");
        assertThat(folder.resolve("sql")).isDirectoryRecursivelyContaining("glob:**.sql");
    }

    @Test
    void aPasswordInAUrlIsNeitherSavedNorShown() throws IOException {
        Call connect = asterism("connect", project, "crm", "jdbc:mysql://127.0.0.1/crm?password=s3cret")
                .succeeded();
        assertThat(connect.err()).contains("--password-env").doesNotContain("s3cret");
        assertThat(new String(Files.readAllBytes(project), StandardCharsets.ISO_8859_1))
                .contains("127.0.0.1/crm")
                .doesNotContain("s3cret");
    }

    @Test
    void wrongInputIsOneLineAndChangesNothing() throws IOException {
        String host = closedPort();
        asterism("connect", project, "prod", "jdbc:hive2://" + host).succeeded();
        asterism("connect", project, "crm", "jdbc:postgresql://" + host + "/crm")
                .succeeded();
        byte[] before = Files.readAllBytes(project);

        asterism("list", "tables", folder.resolve("missing.asterism")).failed(1, "missing.asterism");
        asterism("plan", folder.resolve("erp.db")).failed(1, "erp.db");
        asterism("new", project).failed(1, "数仓.asterism");
        asterism("demo", project).failed(1, "数仓.asterism");
        asterism("import", "indicators", project, folder.resolve("missing.xlsx"))
                .failed(1, "missing.xlsx");
        asterism("import", "database", project, "crm").failed(1, "crm", host, "refused");
        asterism("import", "database", project, "nobody").failed(1, "nobody");
        asterism("deploy", project, "--target", "prod").failed(1, "prod", host, "refused");
        asterism("plan", project, "--target", "erp").failed(1, "erp", "sandbox, crm, prod");
        asterism("ingest", project, "erp.payment", "erp.customer", "--sync", "append")
                .failed(1, "Customer", "create_time");
        asterism("ingest", project, "erp.orders").failed(1, "orders");
        asterism("run", project, "--date", "2026-03-02", "--to", "2026-03-01").failed(1, "before");
        asterism("sql", project, "select * from nowhere").failed(1, "nowhere");

        assertThat(project).hasBinaryContent(before);
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("erp.db", project.getFileName().toString());
    }

    @Test
    void aDemoThatCannotReachItsServerLeavesNothingBehind(@TempDir Path empty) throws IOException {
        String host = closedPort();
        asterism("demo", empty.resolve("shop.asterism"), "--url", "jdbc:hive2://" + host)
                .failed(1, host);
        asterism("demo", empty.resolve("shop.asterism"), "--url", "jdbc:mysql://" + host)
                .failed(1, "jdbc:hive2://");
        assertThat(empty).isEmptyDirectory();
    }

    @Test
    void aStatementMayBeginWithAComment() {
        assertThat(csv("-- one\nselect 1")).containsExactly("1");
        asterism("sql", project, "select 1", "--wirte").failed(2, "--wirte");
    }

    @Test
    void showsAStackTraceOnlyOnRequest() {
        assertThat(asterism("ingest", project, "erp.orders", "--debug").err()).contains("\tat dev.asterism.");
    }

    @Test
    void aSandboxIsHeldByAnotherProcessUntilThatIsCancelled() throws Exception {
        Path messages = folder.resolve("messages");
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Duser.language=en",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "sql",
                        project.toString(),
                        "create table endless as select sum(range % 7) from range(100000000000000)",
                        "--write")
                .redirectError(messages.toFile())
                .start();
        try {
            Call glance;
            do {
                Thread.sleep(200);
                glance = asterism("sql", project, "select 1");
            } while (glance.status() == 0 && other.isAlive());
            glance.failed(1, "sandbox", "another process");
            other.destroy();
            assertThat(other.waitFor(8, TimeUnit.SECONDS)).isTrue();
        } finally {
            other.destroyForcibly();
        }
        assertThat(messages).hasContent("Cancelled.");
        asterism("sql", project, "select * from endless").failed(1, "endless");
    }
}
