package dev.asterism.warehouse.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Connection;
import dev.asterism.model.Id;
import dev.asterism.model.standard.Presets;
import dev.asterism.model.store.Project;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JdbcTest {
    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void create() {
        project = Project.create(folder.resolve("my shop.asterism"), Presets.emptyModel(Presets.DEFAULT));
    }

    @AfterEach
    void close() {
        project.close();
    }

    private static Connection to(String url) {
        return new Connection(Id.derived("shop"), "shop", url, "", "");
    }

    @Test
    void opensAFileInTheDataFolderAndHoldsItReadOnly() throws Exception {
        Files.createFile(Files.createDirectory(project.dataFolder()).resolve("源 100%.db"));
        Connection shop = to("jdbc:sqlite:{data}/源 100%.db");
        try (java.sql.Connection open = Jdbc.open(project, shop, false);
                Statement statement = open.createStatement()) {
            statement.execute("CREATE TABLE t (a)");
        }
        try (java.sql.Connection open = Jdbc.open(project, shop, true);
                Statement statement = open.createStatement()) {
            assertThatThrownBy(() -> statement.execute("DROP TABLE t")).hasMessageContaining("readonly");
        }
    }

    @Test
    void neverCreatesAMissingFile() {
        Path missing = folder.resolve("missing.db");
        assertThatThrownBy(() -> Jdbc.open(project, to("jdbc:sqlite:" + missing), false))
                .hasMessage("Connection shop: The database file " + missing + " does not exist.");
        assertThat(missing).doesNotExist();
    }

    @Test
    void namesAnUnsetPasswordVariable() {
        Connection shop = to("jdbc:mysql://127.0.0.1/db").withPasswordVariable("ASTERISM_UNSET");
        assertThatThrownBy(() -> Jdbc.open(project, shop, true))
                .hasMessageContainingAll("shop", "ASTERISM_UNSET", "not set");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hive2", "mysql", "mariadb", "postgresql"})
    void givesUpOnAServerThatIsSilentOrGone(String scheme) throws IOException {
        String host;
        Connection shop;
        try (ServerSocket silent = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            host = "127.0.0.1:" + silent.getLocalPort();
            shop = to("jdbc:" + scheme + "://" + host + "/db");
            assertThatThrownBy(() -> Jdbc.open(project, shop, true, Duration.ofMillis(300)))
                    .hasMessageStartingWith("Cannot connect to shop at " + host + ": no answer");
        }
        assertThatThrownBy(() -> Jdbc.open(project, shop, true))
                .hasMessageStartingWith("Cannot connect to shop at " + host + ": Connection refused");
    }

    @Test
    void describesHivesErrorsByTheirCause() {
        assertThat(
                        Jdbc.describe(
                                new SQLException(
                                        "Error while compiling statement: FAILED: SemanticException [Error 10001]: Line 1:14 Table not found 't'")))
                .isEqualTo("SemanticException [Error 10001]: Line 1:14 Table not found 't'");
        assertThat(Jdbc.describe(new SQLException("""
                        Error while processing statement: FAILED: Execution Error, return code 2. Vertex failed
                        \tat org.apache.tez.Task.run(Task.java:1)
                        Caused by: org.apache.hadoop.hive.ql.metadata.HiveException: Hive Runtime Error
                        \tat org.apache.hadoop.Map.run(Map.java:2)
                        Caused by: java.io.IOException: Disk quota exceeded
                        \tat org.apache.hadoop.Disk.write(Disk.java:3)
                        \t... 16 more"""))).isEqualTo("Disk quota exceeded");
    }
}
