package dev.asterism.cli;

import dev.asterism.model.Model;
import dev.asterism.model.Source;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.source.SourceImport;
import dev.asterism.warehouse.source.Sources;
import java.nio.file.Path;
import java.util.function.Supplier;

final class ImportDatabaseCommand extends Command {
    private static final Messages TEXT = Messages.of(ImportDatabaseCommand.class);

    private final Supplier<Path> file = projectFile();
    private final Supplier<String> name = parameter("NAME", Readers.STRING, TEXT.get("importDatabase.name"));

    ImportDatabaseCommand() {
        super("database", TEXT.get("importDatabase.about"), "import database shop.asterism erp");
    }

    @Override
    void run(Console console) {
        try (Project project = Project.open(file.get())) {
            Model model = project.apply(SourceImport.inspect(project, name.get()));
            Source source = Sources.named(model, name.get());
            console.note(TEXT.get(
                    "importDatabase.done",
                    source.name(),
                    Sources.tablesOf(model, source).size()));
        }
    }
}
