package dev.asterism.cli;

import dev.asterism.model.Model;
import dev.asterism.model.store.Project;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.Warehouse;
import java.nio.file.Path;
import java.util.function.Supplier;

/** A command that works on one of a project's targets. */
abstract class WarehouseCommand extends Command {
    private final Supplier<Path> file = projectFile();
    private final Supplier<String> target = target();
    private final Supplier<Format> format = format();

    WarehouseCommand(String name, String about, String... examples) {
        super(name, about, examples);
    }

    abstract void run(Model model, Warehouse warehouse, Console console);

    @Override
    final void run(Console console) {
        try (Project project = Project.open(file.get())) {
            run(project.model(), new Warehouse(project, target.get()), console);
        }
    }

    final void print(Rows rows, Console console) {
        format.get().print(rows, console);
    }
}
