package dev.asterism.desktop.indicator;

import atlantafx.base.theme.Styles;
import dev.asterism.desktop.dialog.Dialogs;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Listing;
import dev.asterism.desktop.look.Names;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.session.Workspace;
import dev.asterism.desktop.work.Latest;
import dev.asterism.exporters.indicator.IndicatorWorkbook;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.IndicatorEdits;
import dev.asterism.model.indicator.Formulas;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** The indicator dictionary. */
public final class IndicatorsWorkspace implements Workspace {
    private static final Messages TEXT = Messages.of(IndicatorsWorkspace.class);

    /** @param problem why it is described, not computed; empty if it computes */
    private record Entry(Indicator indicator, Optional<String> problem) {
        String status() {
            return problem.map(reason -> TEXT.get("described.why", reason)).orElse(TEXT.get("computed"));
        }
    }

    private final Session session;
    private final TextField search = Controls.field("indicator-search", TEXT.get("search.prompt"));
    private final Listing<Entry> list = new Listing<>("indicators", "");
    private final Label summary = Controls.named("indicator-summary", Controls.label("", "caption"));
    private final BorderPane root = new BorderPane(list);
    private final Latest judging = new Latest();
    private List<Entry> entries = List.of();
    private @Nullable Id awaited;

    public IndicatorsWorkspace(Session session) {
        this.session = session;
        list.column(TEXT.get("code"), 90, entry -> entry.indicator().code())
                .column(TEXT.get("name"), 150, entry -> entry.indicator().name())
                .column(TEXT.get("kind"), 95, entry -> entry.indicator().kind().label())
                .column(TEXT.get("subject"), 80, entry -> entry.indicator().subject())
                .column(TEXT.get("formula"), 300, entry -> entry.indicator().formula())
                .column(TEXT.get("definition"), 280, entry -> entry.indicator().definition())
                .column(
                        TEXT.get("status"),
                        300,
                        Entry::status,
                        entry -> entry.problem().isEmpty() ? "success" : "warning");
        list.getStyleClass().add(atlantafx.base.theme.Tweaks.EDGE_TO_EDGE);
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.onOpen(entry -> edit());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DELETE) {
                delete();
            }
        });
        Button edit = Controls.named("edit-indicator", Controls.button(TEXT.get("edit"), this::edit));
        Button delete = Controls.named("delete-indicator", Controls.button(TEXT.get("delete"), this::delete));
        Stream.of(edit, delete)
                .forEach(button -> button.disableProperty()
                        .bind(Bindings.isEmpty(list.getSelectionModel().getSelectedItems())));
        search.setPrefWidth(300);
        root.setTop(Controls.styled(
                Controls.row(
                        search,
                        summary,
                        Controls.spacer(),
                        Controls.named(
                                "add-indicator", Controls.button(TEXT.get("add"), () -> IndicatorSheet.add(session))),
                        edit,
                        delete,
                        Controls.named("import-indicators", Controls.button(TEXT.get("import"), this::importFiles)),
                        Controls.named("export-indicators", Controls.button(TEXT.get("export"), this::export)),
                        Controls.named(
                                "try",
                                Controls.button(TEXT.get("try"), this::tryOut, Styles.ACCENT, Styles.BUTTON_OUTLINED))),
                "search-bar",
                "ruled"));
        session.watch(
                root,
                () -> judging.set(session.compute(
                        IndicatorsWorkspace::entriesOf,
                        found -> {
                            entries = found;
                            show();
                        },
                        session.sheets()::warn)));
        Controls.onChange(search.textProperty(), this::show);
    }

    @Override
    public String id() {
        return "indicators";
    }

    @Override
    public String title() {
        return TEXT.get("title");
    }

    @Override
    public Node view() {
        return root;
    }

    @Override
    public List<MenuItem> commands() {
        return List.of(
                Controls.item(TEXT.get("command.add"), () -> IndicatorSheet.add(session)),
                Controls.item(TEXT.get("command.try"), this::tryOut));
    }

    public List<MenuItem> fileCommands() {
        return List.of(
                Controls.item(TEXT.get("command.import"), this::importFiles),
                Controls.item(TEXT.get("command.export"), this::export));
    }

    @Override
    public boolean shows(Id id) {
        return session.model().find(id, Indicator.class).isPresent();
    }

    @Override
    public void reveal(Id id) {
        search.clear();
        awaited = id;
        show();
        list.requestFocus();
    }

    private static List<Entry> entriesOf(Model model) {
        return model.indicators().stream()
                .map(indicator -> new Entry(indicator, Formulas.problem(model, indicator)))
                .toList();
    }

    private void show() {
        long computed =
                entries.stream().filter(entry -> entry.problem().isEmpty()).count();
        summary.setText(TEXT.get("summary", computed, entries.size() - computed));
        list.setPlaceholder(Controls.hint(entries.isEmpty() ? TEXT.get("none") : TEXT.get("unmatched")));
        list.show(
                entries.stream().filter(this::matches).toList(),
                entry -> entry.indicator().id());
        if (entries.stream().anyMatch(entry -> entry.indicator().id().equals(awaited))) {
            list.select(entry -> entry.indicator().id().equals(awaited));
            list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 5));
            awaited = null;
        }
    }

    private boolean matches(Entry entry) {
        Indicator each = entry.indicator();
        return Names.match(
                search.getText(),
                each.code(),
                each.name(),
                each.physicalName(),
                each.subject(),
                each.formula(),
                each.definition(),
                entry.status());
    }

    private List<Indicator> selection() {
        return list.selection().stream().map(Entry::indicator).toList();
    }

    private void edit() {
        list.selected().ifPresent(entry -> IndicatorSheet.edit(session, entry.indicator()));
    }

    private void delete() {
        List<Indicator> doomed = selection();
        if (!doomed.isEmpty()) {
            String names =
                    doomed.get(0).name() + (doomed.size() == 1 ? "" : TEXT.get("delete.more", doomed.size() - 1));
            session.dialogs()
                    .confirm(
                            TEXT.get("delete.question", names),
                            TEXT.get("delete.text"),
                            TEXT.get("delete"),
                            () -> session.apply(Edit.all(
                                    TEXT.get("delete.label", names),
                                    doomed.stream().map(IndicatorEdits::delete).toList())));
        }
    }

    private void tryOut() {
        new TrySheet(session).open(selection());
    }

    private void importFiles() {
        ImportSheet.open(session);
    }

    private void export() {
        Dialogs.FileType workbooks = new Dialogs.FileType(TEXT.get("workbooks"), List.of("*.xlsx"));
        session.dialogs()
                .fileToSave(
                        TEXT.get("export.title"), workbooks, session.project().name() + "-indicators.xlsx")
                .ifPresent(file -> session.compute(
                        model -> {
                            IndicatorWorkbook.write(model, file);
                            return model.indicators().size();
                        },
                        count -> session.sheets().tell(TEXT.get("export.done", file, count)),
                        session.sheets()::warn));
    }
}
