package dev.asterism.warehouse.example;

import dev.asterism.model.Connection;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.indicator.IndicatorQuery;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.run.RunRequest;
import dev.asterism.warehouse.source.SourceImport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A small retail warehouse with its source, to look at and to try things on. */
public final class RetailExample {
    static final String SOURCE = "shop";

    private static final Messages TEXT = Messages.of(RetailExample.class);
    private static final String SOURCE_FILE = "shop.db";

    private RetailExample() {}

    /** Never overwrites a file. */
    public static Project create(Path file) {
        Connection shop = new Connection(
                Id.derived("retail/connection"),
                SOURCE,
                "jdbc:sqlite:" + Connection.DATA_FOLDER + "/" + SOURCE_FILE,
                "",
                "");
        Project project = Project.create(
                file, RetailModel.complete(inspected(RetailModel.empty().with(shop))));
        openShop(project, Shop.FIRST_DAY);
        return project;
    }

    /** In a scratch project, so that the example begins with nothing to undo. */
    private static Model inspected(Model model) {
        try {
            Path folder = Files.createTempDirectory("asterism");
            try (Project scratch = Project.create(folder.resolve("scratch"), model)) {
                openShop(scratch, Shop.FIRST_DAY.minusDays(1));
                return SourceImport.inspect(scratch, SOURCE).applyTo(model);
            } finally {
                try (Stream<Path> files = Files.walk(folder)) {
                    for (Path each : files.sorted(Comparator.reverseOrder()).toList()) {
                        Files.delete(each);
                    }
                }
            }
        } catch (IOException failure) {
            throw TEXT.refusal("unwritable", System.getProperty("java.io.tmpdir", ""), Refusal.describe(failure))
                    .because(failure);
        }
    }

    /** Deploys, then lives through the shop's days: each day the source changes and the warehouse is run. */
    public static void load(Project project, String target, Progress progress) {
        Warehouse warehouse = new Warehouse(project, target);
        List<LocalDate> days =
                Shop.FIRST_DAY.datesUntil(Shop.LAST_DAY.plusDays(1)).toList();
        warehouse.plan().leftAlone().stream().findFirst().ifPresent(step -> {
            throw TEXT.refusal("taken", step.object(), step.detail());
        });
        warehouse.deploy(Progress.NONE);
        progress.advance(1, days.size() + 1, TEXT.get("deployed", target));
        LocalDate resume = warehouse.lastLoadedDate().orElse(Shop.FIRST_DAY);
        for (LocalDate day : days) {
            openShop(project, day);
            if (!day.isBefore(resume)) {
                warehouse.run(RunRequest.of(day), Progress.NONE);
            }
            progress.advance(days.indexOf(day) + 2, days.size() + 1, TEXT.get("loaded", day));
        }
    }

    /** The computed indicators, on the last day. */
    public static IndicatorQuery report(Model model) {
        List<Indicator> computed = model.indicators().stream()
                .filter(indicator -> indicator.calculation() != null)
                .toList();
        return new IndicatorQuery(computed, List.of(), Exprs.TRUE, Shop.LAST_DAY);
    }

    /** Makes the project's source hold the shop as it is found after the day. Returns its file. */
    public static Path openShop(Project project, LocalDate day) {
        Path file = project.dataFolder().resolve(SOURCE_FILE);
        Shop.advanceTo(file, day);
        return file;
    }
}
