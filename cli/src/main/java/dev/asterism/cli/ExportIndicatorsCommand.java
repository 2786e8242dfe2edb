package dev.asterism.cli;

import dev.asterism.exporters.indicator.IndicatorWorkbook;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import java.nio.file.Path;
import java.util.function.Supplier;

final class ExportIndicatorsCommand extends Command {
    private static final Messages TEXT = Messages.of(ExportIndicatorsCommand.class);

    private final Supplier<Path> file = projectFile();
    private final Supplier<Path> workbook = parameter("PATH", Readers.PATH, TEXT.get("exportIndicators.path"));

    ExportIndicatorsCommand() {
        super("indicators", TEXT.get("exportIndicators.about"), "export indicators shop.asterism indicators.xlsx");
    }

    @Override
    void run(Console console) {
        try (Project project = Project.open(file.get())) {
            IndicatorWorkbook.write(project.model(), workbook.get());
            console.note(TEXT.get(
                    "exportIndicators.done",
                    workbook.get(),
                    project.model().indicators().size()));
        }
    }
}
