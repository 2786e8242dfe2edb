package dev.asterism.cli;

import dev.asterism.importers.indicator.IndicatorImport;
import dev.asterism.importers.indicator.Preview;
import dev.asterism.model.Indicator;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Rows;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class ImportIndicatorsCommand extends Command {
    private static final Messages TEXT = Messages.of(ImportIndicatorsCommand.class);

    private record Outcome(Indicator indicator, String change, String detail) {}

    private final Supplier<Path> file = projectFile();
    private final Supplier<List<Path>> workbooks = parameters("FILE", Readers.PATH, TEXT.get("importIndicators.files"));
    private final Supplier<Boolean> dryRun = flag("--dry-run", TEXT.get("importIndicators.dryRun"));
    private final Supplier<Format> format = format();

    ImportIndicatorsCommand() {
        super(
                "indicators",
                TEXT.get("importIndicators.about"),
                "import indicators shop.asterism indicators.xlsx",
                "import indicators shop.asterism trade.xlsx stock.csv --dry-run");
        explain(TEXT.get("importIndicators.more"));
    }

    @Override
    void run(Console console) {
        try (Project project = Project.open(file.get())) {
            IndicatorImport read = IndicatorImport.read(workbooks.get());
            Preview preview = read.preview(project.model());
            if (!dryRun.get()) {
                project.apply(read.edit());
            }
            format.get().print(rowsOf(preview), console);
            Stream.concat(preview.notes().stream(), preview.wrong().stream())
                    .forEach(remark -> console.note(remark.toString()));
            if (!preview.wrong().isEmpty()) {
                throw new Refusal(preview.summary());
            }
            console.note(dryRun.get() ? TEXT.get("importIndicators.rehearsed", preview.summary()) : preview.summary());
        }
    }

    private static Rows rowsOf(Preview preview) {
        List<Outcome> outcomes = new ArrayList<>();
        preview.added().forEach(indicator -> outcomes.add(new Outcome(indicator, "added", "")));
        preview.changed()
                .forEach(changed -> outcomes.add(new Outcome(changed.indicator(), "changed", detailOf(changed))));
        return new Listing<>(outcomes)
                .with("code", each -> each.indicator().code())
                .with("name", each -> each.indicator().name())
                .with("change", Outcome::change)
                .with("status", each -> ListCommand.status(each.indicator().calculation() != null))
                .with("detail", Outcome::detail)
                .rows();
    }

    private static String detailOf(Preview.Changed changed) {
        return changed.cells().stream()
                .map(cell -> cell.column() + ": " + cell.before() + " → " + cell.after())
                .collect(Collectors.joining("; "));
    }
}
