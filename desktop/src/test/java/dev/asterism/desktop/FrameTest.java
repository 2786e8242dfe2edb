package dev.asterism.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.desktop.dialog.Dialogs;
import dev.asterism.desktop.dialog.WindowDialogs;
import dev.asterism.desktop.work.Workers;
import dev.asterism.model.Model;
import dev.asterism.model.Source;
import dev.asterism.model.TableRole;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.connection.Connections;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import javafx.application.Application;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class FrameTest extends WindowFixture {
    @Test
    void aFileThatIsNoProjectIsExplainedAndLeftAlone() throws IOException {
        open();
        Path notes = Files.writeString(folder.resolve("notes.asterism"), "not a project");
        answers.paths.add(notes);

        push(KeyCode.SHORTCUT, KeyCode.O);

        awaitText(".dialog-sheet .problem", "notes.asterism");
        assertThat(notes).hasContent("not a project");
        push(KeyCode.ESCAPE);
        awaitNoSheet();
        assertThat(stage.getTitle()).isEqualTo("shop - Asterism");
    }

    @Test
    void theLanguageAndTheThemeAreRemembered() throws Exception {
        open();
        find("Dark");
        find("中文");
        awaitText("#workspace-model", "模型");
        quit();
        Locale.setDefault(Locale.ENGLISH);

        launch();

        awaitText("#start-new", "新建项目");
        assertThat(onFx(Application::getUserAgentStylesheet)).endsWith("dark.css");
    }

    @Test
    void aSourceIsConnectedAndItsTableCopiedToOds() throws SQLException {
        String url = "jdbc:sqlite:" + folder.resolve("erp.db");
        try (java.sql.Connection erp = DriverManager.getConnection(url);
                java.sql.Statement statement = erp.createStatement()) {
            statement.execute("CREATE TABLE city (id INTEGER PRIMARY KEY, title TEXT)");
        }
        open();

        find("Add a source");
        write("erp\t" + url + "\n");
        awaitNoSheet();
        click("city");
        awaitText("#source-columns", "title");
        click("#copy-to-ods");
        click("#confirm");

        awaitText("#counts", "1 table");
        assertThat(columnsOf("ods_city_df")).containsExactly("id", "title");

        click("Edit the connection...");
        click("#delete-connection");
        awaitNoSheet();
        assertThat(model().connections()).isEmpty();
        assertThat(model().sourceTables()).hasSize(1);
    }

    @Test
    void aPostgresThatIsAddedAsASourceIsNoTarget() {
        open();

        find("Add a source");
        write("erp\tjdbc:postgresql://127.0.0.1:1/erp\n");
        awaitText(".dialog-sheet .problem", "erp");
        click("#dismiss");

        assertThat(model().sources()).extracting(Source::name).containsExactly("erp");
        assertThat(Warehouse.targets(model())).containsExactly(Warehouse.SANDBOX);
        click("Edit the connection...");
        click("#delete-connection");
        awaitNoSheet();
        assertThat(model().sources()).isEmpty();
    }

    @Test
    void deletingTheChosenTargetChoosesTheSandbox() {
        open(Connections.save("test", "jdbc:postgresql://127.0.0.1:1/dw", "", ""));
        interact(() -> session().target().set("test"));

        click("#target");
        click("Edit test...");
        click("#delete-connection");

        awaitText("#target", "Sandbox");
        assertThat(model().connections()).isEmpty();
    }

    @Test
    void projectSettingsAreCheckedAndChangeInOneStep() {
        open(table(TableRole.DIMENSION, "dim_city", "id"));
        Model before = model();

        find("Project settings");
        fill("#zone", "Asia/Atlantis\n");
        awaitText(".dialog-sheet .problem", "Asia/Atlantis");
        fill("#zone", "Asia/Urumqi");
        fill("#state-database", "dw_meta");
        fill("#database-DIM", "my dim\n");
        awaitText(".dialog-sheet .problem", "my dim");
        assertThat(model()).isEqualTo(before);
        fill("#database-DIM", "dw_dim\n");
        awaitNoSheet();

        assertThat(model().settings().zone()).hasToString("Asia/Urumqi");
        assertThat(model().settings().stateDatabase()).isEqualTo("dw_meta");
        assertThat(model().nameOf(model().tableNamed("dim_city"))).hasToString("dw_dim.dim_city");
        assertThat(session().project().undo()).isEqualTo(before);
    }

    @Test
    void aFaultInBackgroundWorkIsShownWithItsDetails() {
        open();
        Dialogs dialogs = onFx(() -> new WindowDialogs(session().sheets()));
        try (Workers workers = Workers.start(dialogs::unexpected)) {
            workers.files().run(() -> List.of().get(1), unused -> {}, message -> {});
            awaitText(".dialog-sheet .text-area", "IndexOutOfBoundsException");
        }

        click("#confirm");

        assertThat(onFx(() -> Clipboard.getSystemClipboard().getString())).contains("FrameTest");
    }
}
