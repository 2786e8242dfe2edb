package dev.asterism.warehouse.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.store.Project;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.example.RetailExample;
import dev.asterism.warehouse.example.Shop;
import java.nio.file.Path;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunTest {
    @TempDir
    Path folder;

    @Test
    void aMistypedYearIsRefused() {
        try (Project project = RetailExample.create(folder.resolve("p.asterism"))) {
            Warehouse sandbox = new Warehouse(project, Warehouse.SANDBOX);
            sandbox.deploy(Progress.NONE);
            sandbox.run(RunRequest.of(Shop.FIRST_DAY), Progress.NONE);
            RunRequest request = RunRequest.of(LocalDate.of(2206, 3, 6));
            assertThatThrownBy(() -> sandbox.planRun(request))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining("2206-03-06");
        }
    }

    @Test
    void viewsFollowTheSnapshotsThatACancelledRunHasLoaded() {
        Thread runner = Thread.currentThread();
        Progress cancelling = new Progress() {
            @Override
            public void advance(int done, int total, String what) {
                if (what.startsWith("ods_customer_df")) {
                    runner.interrupt();
                }
            }

            @Override
            public void note(String message) {}
        };
        try (Project project = RetailExample.create(folder.resolve("shop.asterism"))) {
            Warehouse sandbox = new Warehouse(project, Warehouse.SANDBOX);
            sandbox.deploy(Progress.NONE);

            assertThatThrownBy(() -> sandbox.run(RunRequest.of(Shop.FIRST_DAY), cancelling))
                    .isInstanceOf(Refusal.class);

            assertThat(Thread.interrupted()).isTrue();
            assertThat(sandbox.plan().applied()).isEmpty();
            assertThat(sandbox.sql("SELECT 1 FROM ods_customer_df_cur", false).values())
                    .isNotEmpty();
        }
    }
}
