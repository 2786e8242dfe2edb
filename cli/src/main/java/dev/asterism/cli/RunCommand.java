package dev.asterism.cli;

import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.run.LongRun;
import dev.asterism.warehouse.run.PlannedLoad;
import dev.asterism.warehouse.run.RunRequest;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

final class RunCommand extends WarehouseCommand {
    private static final Messages TEXT = Messages.of(RunCommand.class);

    private final Supplier<LocalDate> date = required("--date", "D", Readers.DATE, TEXT.get("option.date"));
    private final Supplier<Optional<LocalDate>> to = optional("--to", "D", Readers.DATE, TEXT.get("run.to"));
    private final Supplier<List<String>> only =
            names(option("--only", "TABLE", TEXT.get("run.only")).arity("1..*"));
    private final Supplier<Boolean> extractAgain = flag("--extract-again", TEXT.get("run.extractAgain"));
    private final Supplier<Boolean> dryRun = flag("--dry-run", TEXT.get("run.dryRun"));

    private final Supplier<Boolean> yes = flag("--yes", TEXT.get("run.yes"));

    RunCommand() {
        super(
                "run",
                TEXT.get("run.about"),
                "run shop.asterism --date 2026-03-05",
                "run shop.asterism --date 2026-03-01 --to 2026-03-05 --target prod --dry-run",
                "run shop.asterism --date 2026-03-05 --only ods_customer_df --extract-again");
        explain(TEXT.get("run.more"));
    }

    @Override
    void run(Model model, Warehouse warehouse, Console console) {
        Set<Id> tables =
                only.get().stream().map(name -> model.tableNamed(name).id()).collect(Collectors.toSet());
        RunRequest request =
                new RunRequest(date.get(), to.get().orElse(date.get()), tables, extractAgain.get(), yes.get());
        List<PlannedLoad> loads = dryRun.get() ? warehouse.planRun(request) : runAsking(warehouse, request, console);
        Listing<PlannedLoad> listing = new Listing<>(loads)
                .with("date", PlannedLoad::date)
                .with("table", load -> model.nameOf(load.table()).toString())
                .with("reason", load -> Listing.code(load.reason()));
        print(listing.rows(), console);
        if (loads.isEmpty()) {
            console.note(TEXT.get("run.none"));
        }
    }

    /** Only a person at a terminal is asked. */
    @SuppressWarnings("SystemConsoleNull") // Where a newer JVM gives a console without a terminal, no answer is read.
    private static List<PlannedLoad> runAsking(Warehouse warehouse, RunRequest request, Console console) {
        try {
            return warehouse.run(request, console);
        } catch (LongRun size) {
            java.io.Console terminal = System.console();
            String answer = terminal == null ? null : terminal.readLine("%s ", TEXT.get("run.ask", size.getMessage()));
            if (answer == null || !answer.strip().matches("(?i)y|yes|是")) {
                throw TEXT.refusal("run.confirm", size.getMessage()).because(size);
            }
            return warehouse.run(request.confirm(), console);
        }
    }
}
