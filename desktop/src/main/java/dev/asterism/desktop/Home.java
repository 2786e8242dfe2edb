package dev.asterism.desktop;

import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.example.RetailExample;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The user's data folder, which holds the settings and the example. */
record Home(Path folder) {
    private static final Messages TEXT = Messages.of(Home.class);

    private static final String EXAMPLE = "retail" + Project.EXTENSION;

    static Home of(Map<String, String> environment, String system, Path userHome) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
        Path usual;
        if (system.startsWith("Windows")) {
            usual = variable.apply("LOCALAPPDATA")
                    .orElse(userHome.resolve("AppData/Local"))
                    .resolve("Asterism");
        } else {
            usual = variable.apply("XDG_DATA_HOME")
                    .filter(Path::isAbsolute)
                    .map(data -> data.resolve("asterism"))
                    .orElse(userHome.resolve(
                            system.startsWith("Mac")
                                    ? "Library/Application Support/Asterism"
                                    : ".local/share/asterism"));
        }
        return new Home(variable.apply("ASTERISM_HOME").orElse(usual).toAbsolutePath());
    }

    Path settings() {
        return folder.resolve("designer.properties");
    }

    /** Makes it if it is not there. It is made aside and moved into place, so that a half-made one is never opened. */
    Project openExample(Progress progress) {
        Path example = folder.resolve(EXAMPLE);
        if (!Files.exists(example)) {
            try {
                Files.createDirectories(folder);
                try (FileChannel lock = FileChannel.open(
                        folder.resolve("example.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    // A second window waits here, and then finds the example made.
                    lock.lock();
                    if (!Files.exists(example)) {
                        make(example, progress);
                    }
                }
            } catch (IOException failure) {
                throw TEXT.refusal("example.unwritable", folder, failure).because(failure);
            }
        }
        return Project.open(example);
    }

    private void make(Path example, Progress progress) throws IOException {
        Path scratch = folder.resolve("example-in-progress");
        deleteTree(scratch);
        Path draft = Files.createDirectory(scratch).resolve(EXAMPLE);
        try (Project project = RetailExample.create(draft)) {
            RetailExample.load(project, Warehouse.SANDBOX, progress);
        }
        deleteTree(Project.dataFolderOf(example));
        Files.move(Project.dataFolderOf(draft), Project.dataFolderOf(example));
        Files.move(draft, example);
        deleteTree(scratch);
    }

    private static void deleteTree(Path root) throws IOException {
        if (Files.exists(root)) {
            try (Stream<Path> paths = Files.walk(root)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
