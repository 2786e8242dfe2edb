package dev.asterism.cli;

import dev.asterism.exporters.sql.ExpressionText;
import dev.asterism.model.Column;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.SourceTable;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.Histories;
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
    private final Supplier<Optional<Storage>> history = optional(
            "--history",
            "latest|zipper",
            Readers.oneOf(new Storage[] {Storage.LATEST, Storage.ZIPPER}),
            TEXT.get("ingest.history"));
    private final Supplier<List<String>> key = names(option("--key", "COLUMN", TEXT.get("ingest.key")));
    private final Supplier<String> updated = text("--updated", "COLUMN", TEXT.get("ingest.updated"));
    private final Supplier<String> deleted = text("--deleted", "CONDITION", TEXT.get("ingest.deleted"));
    private final Supplier<Format> format = format();

    IngestCommand() {
        super(
                "ingest",
                TEXT.get("ingest.about"),
                "ingest shop.asterism erp.customer erp.product",
                "ingest shop.asterism erp.member --history zipper --deleted \"status = 9\"",
                "ingest shop.asterism erp.payment --sync append --created paid_at");
    }

    @Override
    void run(Console console) {
        Sync chosen = sync.get().orElse(Sync.SNAPSHOT);
        if (chosen != Sync.APPEND && !created.get().isEmpty()) {
            throw new WrongCall(spec(), TEXT.get("ingest.createdAlone"));
        }
        Histories.Choices choices = new Histories.Choices(key.get(), updated.get(), deleted.get());
        if (history.get().isEmpty() && !choices.equals(Histories.Choices.BY_NAME)) {
            throw new WrongCall(spec(), TEXT.get("ingest.historyAlone"));
        }
        try (Project project = Project.open(file.get())) {
            Model before = project.model();
            List<SourceTable> sources = names.get().stream()
                    .map(name -> Sources.tableNamed(before, name))
                    .distinct()
                    .toList();
            Edit copies = Ingest.copyAll(sources, chosen.storage, created.get());
            Model model = project.apply(history.get()
                    .map(storage -> copies.then(Histories.addAll(sources, chosen.storage, storage, choices)))
                    .orElse(copies));
            Function<SourceTable, Table> copy =
                    source -> Ingest.existing(model, source, chosen.storage).orElseThrow();
            Function<SourceTable, Optional<Table>> kept =
                    source -> history.get().flatMap(storage -> Histories.existing(model, copy.apply(source), storage));
            Listing<SourceTable> listing = new Listing<>(sources)
                    .with("source", source -> Sources.fullName(model, source))
                    .with("ods", source -> model.nameOf(copy.apply(source)).toString())
                    .with(
                            "history",
                            source -> kept.apply(source)
                                    .map(table -> model.nameOf(table).toString())
                                    .orElse(null))
                    .with("sync", source -> Listing.code(chosen))
                    .with(
                            "key",
                            source -> kept.apply(source).orElse(copy.apply(source)).keyColumns().stream()
                                    .map(Column::name)
                                    .collect(Collectors.joining(",")))
                    .with("created", source -> createdColumn(source, copy.apply(source)))
                    .with(
                            "updated",
                            source -> kept.apply(source)
                                    .flatMap(Histories::updatedColumn)
                                    .map(Column::name)
                                    .orElse(null))
                    .with(
                            "deleted",
                            source -> kept.apply(source)
                                    .map(table -> table.origin()
                                            .mappings()
                                            .get(0)
                                            .cleaning()
                                            .deletedWhen())
                                    .map(when -> ExpressionText.of(model, when))
                                    .orElse(null));
            format.get().print(listing.rows(), console);
        }
    }

    private static @Nullable String createdColumn(SourceTable source, Table copy) {
        return source.findColumn(((Origin.Sync) copy.origin()).createdAt())
                .map(SourceTable.SourceColumn::name)
                .orElse(null);
    }
}
