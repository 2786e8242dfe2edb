package dev.asterism.cli;

import dev.asterism.model.standard.Presets;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

final class NewCommand extends Command {
    private static final Messages TEXT = Messages.of(NewCommand.class);

    private final Supplier<Path> file = projectFile();
    private final Supplier<Optional<String>> standard = optional(
            "--standard",
            "NAME",
            Readers.oneOf(Presets.NAMES, name -> name),
            TEXT.get("new.standard", String.join(", ", Presets.NAMES), Presets.DEFAULT));

    NewCommand() {
        super("new", TEXT.get("new.about"), "new shop.asterism", "new shop.asterism --standard simple");
    }

    @Override
    void run(Console console) {
        Project.create(file.get(), Presets.emptyModel(standard.get().orElse(Presets.DEFAULT)))
                .close();
        console.note(TEXT.get("new.done", file.get()));
    }
}
