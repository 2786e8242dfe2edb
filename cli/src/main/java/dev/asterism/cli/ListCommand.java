package dev.asterism.cli;

import dev.asterism.exporters.load.JobOrder;
import dev.asterism.exporters.load.View;
import dev.asterism.exporters.load.Views;
import dev.asterism.model.CodeList;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.SourceTable;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.indicator.Formulas;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.source.Sources;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class ListCommand extends Command {
    private static final Messages TEXT = Messages.of(ListCommand.class);

    private enum Subject {
        TABLES,
        COLUMNS,
        INDICATORS,
        JOBS
    }

    private record Member<T, C>(T table, C column) {}

    private record Judged(Indicator indicator, Optional<String> problem) {}

    private final Supplier<Subject> subject =
            parameter("tables|columns|indicators|jobs", Readers.oneOf(Subject.values()), TEXT.get("list.what"));
    private final Supplier<Path> file = projectFile();
    private final Supplier<Optional<String>> source =
            optional("--source", "NAME", Readers.STRING, TEXT.get("list.source"));
    private final Supplier<Boolean> views = flag("--views", TEXT.get("list.views"));
    private final Supplier<Format> format = format();

    ListCommand() {
        super(
                "list",
                TEXT.get("list.about"),
                "list tables shop.asterism",
                "list columns shop.asterism --source erp",
                "list indicators shop.asterism --format json");
    }

    @Override
    void run(Console console) {
        if (Set.of(Subject.INDICATORS, Subject.JOBS).contains(subject.get())
                && source.get().isPresent()) {
            throw new WrongCall(spec(), TEXT.get("list.sourceless"));
        }
        try (Project project = Project.open(file.get())) {
            Model model = project.model();
            Optional<List<SourceTable>> sourced =
                    source.get().map(name -> Sources.tablesOf(model, Sources.named(model, name)));
            Rows rows = switch (subject.get()) {
                case TABLES -> sourced.map(ListCommand::sourceTables).orElseGet(() -> tables(model, listed(model)));
                case COLUMNS -> sourced.map(ListCommand::sourceColumns).orElseGet(() -> columns(model, listed(model)));
                case INDICATORS -> indicators(model);
                case JOBS -> jobs(model);
            };
            format.get().print(rows, console);
        }
    }

    static String status(boolean computed) {
        return computed ? "computed" : "described";
    }

    private List<Table> listed(Model model) {
        return Stream.concat(
                        model.tables().stream().filter(table -> table.storage() != Storage.VIEW),
                        views.get() ? Views.of(model).stream().map(View::asTable) : Stream.empty())
                .toList();
    }

    private static Rows tables(Model model, List<Table> tables) {
        return new Listing<>(tables)
                .with("name", Table::name)
                .with("database", table -> model.nameOf(table).database())
                .with("layer", table -> model.standard().layer(table.layer()).code())
                .with("role", table -> Listing.code(table.role()))
                .with("comment", Table::comment)
                .with("storage", table -> Listing.code(table.storage()))
                .rows();
    }

    private static Rows jobs(Model model) {
        return new Listing<>(JobOrder.of(model, model.tables()))
                .with("name", job -> job.table().name())
                .with("target", job -> model.nameOf(job.table()).toString())
                .with("storage", job -> Listing.code(job.table().storage()))
                .with("period", job -> Listing.code(job.table().period()))
                .with(
                        "reads",
                        job -> job.reads().stream()
                                .map(read -> read.table().name())
                                .distinct()
                                .collect(Collectors.joining(",")))
                .rows();
    }

    private static Rows sourceTables(List<SourceTable> tables) {
        return new Listing<>(tables)
                .with("name", SourceTable::name)
                .with("database", table -> table.schema().isEmpty() ? null : table.schema())
                .with("layer", table -> null)
                .with("role", table -> null)
                .with("comment", SourceTable::comment)
                .rows();
    }

    private static Rows columns(Model model, List<Table> tables) {
        return new Listing<>(members(tables, Table::columns))
                .with("table", each -> each.table().name())
                .with("name", each -> each.column().name())
                .with("type", each -> each.column().type().toString())
                .with("comment", each -> CodeList.commentOf(model, each.column()))
                .with("key", each -> each.table().key().contains(each.column().id()))
                .with("role", each -> Listing.code(each.column().role()))
                .rows();
    }

    private static Rows sourceColumns(List<SourceTable> tables) {
        return new Listing<>(members(tables, SourceTable::columns))
                .with("table", each -> each.table().name())
                .with("name", each -> each.column().name())
                .with("type", each -> each.column().type().toString())
                .with("comment", each -> each.column().comment())
                .with("key", each -> each.table().key().contains(each.column().id()))
                .with("source_type", each -> each.column().sourceType())
                .rows();
    }

    private static <T, C> List<Member<T, C>> members(List<T> tables, Function<T, List<C>> columns) {
        return tables.stream()
                .flatMap(table -> columns.apply(table).stream().map(column -> new Member<>(table, column)))
                .toList();
    }

    private static Rows indicators(Model model) {
        List<Judged> judged = model.indicators().stream()
                .map(indicator -> new Judged(indicator, Formulas.problem(model, indicator)))
                .toList();
        return new Listing<>(judged)
                .with("code", each -> each.indicator().code())
                .with("name", each -> each.indicator().name())
                .with("kind", each -> Listing.code(each.indicator().kind()))
                .with("subject", each -> each.indicator().subject())
                .with("definition", each -> each.indicator().definition())
                .with("formula", each -> each.indicator().formula())
                .with("department", each -> each.indicator().department())
                .with("status", each -> status(each.problem().isEmpty()))
                .with("state", each -> Listing.code(each.indicator().state()))
                .with("unit", each -> each.indicator().unit())
                .with("owner", each -> each.indicator().owner())
                .with("reason", each -> each.problem().orElse(null))
                .rows();
    }
}
