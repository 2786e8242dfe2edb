package dev.asterism.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.model.indicator.IndicatorQuery;
import dev.asterism.model.indicator.Questions;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.example.RetailExample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ExampleTest extends WindowFixture {
    @Test
    void theExampleOpensLoadedAfterAnInterruptedFirstStart() throws IOException {
        Path leftover = Files.createDirectories(home().folder().resolve("example-in-progress"))
                .resolve("retail.asterism");
        Files.writeString(leftover, "half a project");
        Files.createDirectories(home().folder().resolve("retail.asterism.data/stale"));

        click("#start-example");
        awaitText("#deploy-state", "Deployed to Sandbox");
        assertThat(stage.getTitle()).isEqualTo("retail - Asterism");
        assertThat(leftover).doesNotExist();

        showsSqlAndRows();
        Rows sales = computesAnIndicator();
        keepsItAsATableAndLoadsIt(sales);
        generatesAndExports();

        click("#target");
        click("Empty the sandbox...");
        awaitText("#deploy", "changes");
        assertThat(answers.confirmations).containsExactly("Empty the sandbox?");
    }

    private void showsSqlAndRows() {
        find("dim_customer");
        click("#tab-sql");
        awaitText("#sql", "STORED AS PARQUET");
        click("#show-load");
        awaitText("#sql", "INSERT OVERWRITE");
        click("#tab-data");
        awaitText("#rows", "9999-12-31");
    }

    private Rows computesAnIndicator() {
        IndicatorQuery sales = Questions.ask(
                model(),
                List.of("销售额"),
                List.of(),
                "",
                RetailExample.report(model()).date());
        Rows expected = new Warehouse(session().project(), Warehouse.SANDBOX).query(sales);
        find("销售额");
        await(() -> assertThat(lookup("#edit-indicator").query().isDisabled()).isFalse());
        click("#try");
        awaitText("#values", expected.values().toString());
        click("#tab-query");
        awaitText("#query-sql", "SELECT");
        return expected;
    }

    private void keepsItAsATableAndLoadsIt(Rows sales) {
        click("#make-table");
        fill("#new-name", "dws_total_1d");
        push(KeyCode.ENTER);
        awaitText("#deploy-state", "Not deployed");
        click("#deploy");
        awaitText("#outcome", "Deployed");
        click("#dismiss");

        LocalDate last = RetailExample.report(model()).date();
        click("#run");
        awaitText("#run-from .text-field", last.toString());
        awaitText("#loads", "dws_total_1d");
        click("#confirm");
        awaitText("#outcome", "Finished");
        click("#dismiss");
        awaitText("#rows", sales.values().get(0).get(0).toString());
    }

    private void generatesAndExports() {
        answers.paths.add(folder.resolve("sql"));
        find("Generate SQL");
        click("#confirm");
        awaitText("#outcome", "Files written");
        click("#dismiss");
        assertThat(folder.resolve("sql")).isDirectoryRecursivelyContaining("glob:**/dws_total_1d.sql");

        answers.paths.add(folder.resolve("out.xlsx"));
        find("Export indicators");
        awaitText(".notice", "out.xlsx");
        assertThat(folder.resolve("out.xlsx")).isNotEmptyFile();
    }
}
