package dev.asterism.cli;

import dev.asterism.exporters.script.Scripts;
import dev.asterism.exporters.sql.Dialect;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import java.nio.file.Path;
import java.util.function.Supplier;

final class GenerateCommand extends Command {
    private static final Messages TEXT = Messages.of(GenerateCommand.class);

    private final Supplier<Path> file = projectFile();
    private final Supplier<Dialect> dialect = required(
            "--dialect",
            "D",
            name -> Readers.oneOf(Dialect.all(), Dialect::name).convert(name),
            TEXT.get("generate.dialect"));
    private final Supplier<Path> folder = required("--out", "DIR", Readers.PATH, TEXT.get("generate.out"));
    private final Supplier<Format> format = format();

    GenerateCommand() {
        super("generate", TEXT.get("generate.about"), "generate shop.asterism --dialect hive --out sql");
        explain(TEXT.get("generate.more"));
    }

    @Override
    void run(Console console) {
        try (Project project = Project.open(file.get())) {
            Scripts.Generated generated = Scripts.write(project.model(), dialect.get(), folder.get());
            format.get()
                    .print(
                            new Listing<>(generated.files())
                                    .with("file", Path::toString)
                                    .rows(),
                            console);
            generated.problems().forEach(console::note);
        }
    }
}
