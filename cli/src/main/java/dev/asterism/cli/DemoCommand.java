package dev.asterism.cli;

import dev.asterism.model.Indicator;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.indicator.IndicatorQuery;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.connection.Vendor;
import dev.asterism.warehouse.example.RetailExample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

final class DemoCommand extends Command {
    private static final Messages TEXT = Messages.of(DemoCommand.class);
    private static final Map<Vendor, String> TARGETS = Map.of(Vendor.HIVE, "hive", Vendor.POSTGRES, "postgres");

    private final Supplier<Path> file = projectFile();
    private final Supplier<Optional<String>> url = optional("--url", "JDBC_URL", Readers.STRING, TEXT.get("demo.url"));
    private final Login login = new Login(this);
    private final Supplier<Format> format = format();

    DemoCommand() {
        super(
                "demo",
                TEXT.get("demo.about"),
                "demo shop.asterism",
                "demo shop.asterism --url jdbc:hive2://127.0.0.1:10000");
        explain(TEXT.get("demo.more"));
    }

    @Override
    void run(Console console) {
        String target = url.get().map(DemoCommand::targetName).orElse(Warehouse.SANDBOX);
        Optional<Edit> connection = url.get().map(given -> login.saving(target, given, console));
        Project project = RetailExample.create(file.get());
        try (project) {
            connection.ifPresent(project::apply);
            RetailExample.load(project, target, console);
            IndicatorQuery report = RetailExample.report(project.model());
            List<?> values =
                    new Warehouse(project, target).query(report).values().get(0);
            console.note(TEXT.get("demo.done", file.get(), report.date()));
            Listing<Indicator> listing = new Listing<>(report.indicators())
                    .with("code", Indicator::code)
                    .with("name", Indicator::name)
                    .with("value", indicator -> values.get(report.indicators().indexOf(indicator)));
            format.get().print(listing.rows(), console);
        } catch (RuntimeException failure) {
            discard(project, console);
            throw failure;
        }
    }

    private static String targetName(String url) {
        return Optional.ofNullable(TARGETS.get(Vendor.of(url))).orElseThrow(() -> TEXT.refusal("demo.notWarehouse"));
    }

    /** So that the same call can be tried again. Creating the project made sure that neither was there before. */
    private static void discard(Project project, Console console) {
        try (Stream<Path> data = Files.walk(project.dataFolder())) {
            for (Path path : data.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
            Files.delete(project.path());
        } catch (IOException stuck) {
            console.note(TEXT.get("demo.left", project.path(), stuck));
        }
    }
}
