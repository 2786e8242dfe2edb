package dev.asterism.cli;

import dev.asterism.model.Model;
import dev.asterism.model.Settings;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.SettingsEdits;
import dev.asterism.model.standard.Presets;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

final class NewCommand extends Command {
    private static final Messages TEXT = Messages.of(NewCommand.class);

    private final Supplier<Path> file = projectFile();
    private final Supplier<Optional<String>> standard = optional(
            "--standard",
            "NAME",
            Readers.oneOf(Presets.NAMES, name -> name),
            TEXT.get("new.standard", String.join(", ", Presets.NAMES), Presets.DEFAULT));
    private final Supplier<Optional<String>> zone = optional("--zone", "ZONE", Readers.STRING, TEXT.get("new.zone"));
    private final Supplier<Optional<String>> stateDatabase =
            optional("--state-database", "NAME", Readers.STRING, TEXT.get("new.state", Settings.USUAL_STATE_DATABASE));

    NewCommand() {
        super(
                "new",
                TEXT.get("new.about"),
                "new shop.asterism",
                "new shop.asterism --standard simple",
                "new shop.asterism --zone Asia/Shanghai --state-database dw_meta");
    }

    @Override
    void run(Console console) {
        Model model = Presets.emptyModel(standard.get().orElse(Presets.DEFAULT));
        for (Edit setting : Stream.of(
                        zone.get().map(SettingsEdits::zone), stateDatabase.get().map(SettingsEdits::stateDatabase))
                .flatMap(Optional::stream)
                .toList()) {
            model = setting.applyTo(model);
        }
        Project.create(file.get(), model).close();
        console.note(TEXT.get("new.done", file.get()));
    }
}
