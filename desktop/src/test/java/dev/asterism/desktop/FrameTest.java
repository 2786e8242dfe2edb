package dev.asterism.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.desktop.dialog.Dialogs;
import dev.asterism.desktop.dialog.WindowDialogs;
import dev.asterism.desktop.work.Workers;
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
