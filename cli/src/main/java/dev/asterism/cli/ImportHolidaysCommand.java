package dev.asterism.cli;

import dev.asterism.importers.holiday.HolidayImport;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

final class ImportHolidaysCommand extends Command {
    private static final Messages TEXT = Messages.of(ImportHolidaysCommand.class);

    private final Supplier<Path> file = projectFile();
    private final Supplier<List<Path>> workbooks = parameters("FILE", Readers.PATH, TEXT.get("importHolidays.files"));
    private final Supplier<Boolean> dryRun = flag("--dry-run", TEXT.get("importHolidays.dryRun"));
    private final Supplier<Format> format = format();

    ImportHolidaysCommand() {
        super("holidays", TEXT.get("importHolidays.about"), "import holidays shop.asterism holidays-2027.xlsx");
        explain(TEXT.get("importHolidays.more"));
    }

    @Override
    void run(Console console) {
        try (Project project = Project.open(file.get())) {
            HolidayImport read = HolidayImport.read(workbooks.get());
            if (dryRun.get()) {
                read.edit().applyTo(project.model());
            } else {
                project.apply(read.edit());
            }
            format.get()
                    .print(
                            new Listing<>(List.copyOf(read.days().entrySet()))
                                    .with("date", Map.Entry::getKey)
                                    .with("name", day -> day.getValue().name())
                                    .with("type", day -> day.getValue().worked() ? "workday" : "holiday")
                                    .rows(),
                            console);
            console.note(dryRun.get() ? TEXT.get("importIndicators.rehearsed", read.summary()) : read.summary());
        }
    }
}
