package dev.asterism.cli;

import dev.asterism.model.Column;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.SourceTable;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Ingest;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.source.Sources;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

final class IngestCommand extends Command {
    private static final Messages TEXT = Messages.of(IngestCommand.class);

    private enum Sync {
        SNAPSHOT(Storage.SNAPSHOT),
        APPEND(Storage.INCREMENT),
        ONCE(Storage.ONCE);

        private final Storage storage;

        Sync(Storage storage) {
            this.storage = storage;
        }
    }

    private final Supplier<Path> file = projectFile();
    private final Supplier<List<String>> names = parameters("SOURCE.TABLE", Readers.STRING, TEXT.get("ingest.tables"));
    private final Supplier<Optional<Sync>> sync =
            optional("--sync", "snapshot|append|once", Readers.oneOf(Sync.values()), TEXT.get("ingest.sync"));
    private final Supplier<String> created = text("--created", "COLUMN", TEXT.get("ingest.created"));
    private final Supplier<Format> format = format();

    IngestCommand() {
        super(
                "ingest",
                TEXT.get("ingest.about"),
                "ingest shop.asterism erp.customer erp.product",
                "ingest shop.asterism erp.payment --sync append --created paid_at");
    }

    @Override
    void run(Console console) {
        Sync chosen = sync.get().orElse(Sync.SNAPSHOT);
        if (chosen != Sync.APPEND && !created.get().isEmpty()) {
            throw new WrongCall(spec(), TEXT.get("ingest.createdAlone"));
        }
        try (Project project = Project.open(file.get())) {
            Model before = project.model();
            List<SourceTable> sources = names.get().stream()
                    .map(name -> Sources.tableNamed(before, name))
                    .distinct()
                    .toList();
            Model model = project.apply(Ingest.copyAll(sources, chosen.storage, created.get()));
            Function<SourceTable, Table> copy =
                    source -> Ingest.existing(model, source, chosen.storage).orElseThrow();
            Listing<SourceTable> listing = new Listing<>(sources)
                    .with("source", source -> Sources.fullName(model, source))
                    .with("ods", source -> model.nameOf(copy.apply(source)).toString())
                    .with("history", source -> null)
                    .with("sync", source -> Listing.code(chosen))
                    .with(
                            "key",
                            source -> copy.apply(source).keyColumns().stream()
                                    .map(Column::name)
                                    .collect(Collectors.joining(",")))
                    .with("created", source -> createdColumn(source, copy.apply(source)));
            format.get().print(listing.rows(), console);
        }
    }

    private static @Nullable String createdColumn(SourceTable source, Table copy) {
        return source.findColumn(((Origin.Sync) copy.origin()).createdAt())
                .map(SourceTable.SourceColumn::name)
                .orElse(null);
    }
}
