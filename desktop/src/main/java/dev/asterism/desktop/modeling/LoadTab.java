package dev.asterism.desktop.modeling;

import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.reference.KeptRowsPane;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.work.Latest;
import dev.asterism.exporters.script.Scripts;
import dev.asterism.exporters.sql.Dialect;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Source;
import dev.asterism.model.SourceTable;
import dev.asterism.model.Table;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.text.Messages;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Edits the selected table's mapping, or says where else its rows come from. */
final class LoadTab extends TableTab {
    private static final Messages TEXT = Messages.of(LoadTab.class);

    private final Label description = Controls.named("origin", Controls.paragraph(""));
    private final Label problem = Controls.named("load-problem", Controls.problem());
    private final Latest checking = new Latest();
    private final ChosenMapping chosen;
    private final Button addInput;
    private final Button mapByName;
    private final Button addBranch;
    private final BranchBar branches;
    private final MappingPane mapping;
    private final SqlEditor sql;
    private final KeptRowsPane kept;

    LoadTab(Session session, ObservableValue<@Nullable Id> selected, ChosenMapping chosen) {
        super(session, selected);
        this.chosen = chosen;
        addInput = tool("add-input", TEXT.get("input.add"), scope -> InputSheet.add(session, scope));
        addInput.getStyleClass().remove("tool");
        mapByName = tool(
                "map-by-name", TEXT.get("map"), scope -> session.apply(scope.aim(LoadEdits.mapByName(scope.table()))));
        addBranch =
                tool("add-branch", TEXT.get("branch.add"), scope -> BranchSheet.open(session, scope.table(), chosen));
        branches = new BranchBar(
                chosen,
                tool("rename-branch", TEXT.get("diagram.rename"), this::renameBranch),
                tool(
                        "remove-branch",
                        TEXT.get("branch.remove"),
                        scope -> session.apply(LoadEdits.removeBranch(
                                scope.table(), scope.branch().orElseThrow()))));
        mapping = new MappingPane(session);
        kept = new KeptRowsPane(session);
        sql = new SqlEditor(session);
        Controls.showWhile(description, problem.textProperty().isEmpty());
        VBox state = Controls.growing(new VBox(description, problem));
        state.setAlignment(Pos.CENTER_LEFT);
        HBox top = Controls.row(state, addBranch, mapByName, addInput, sql.starter());
        VBox form = Controls.styled(new VBox(kept, branches, top, mapping), "form", "dense");
        setContent(sql.insteadOf(Controls.named("load-scroll", Controls.scrolling(form))), chosen.name());
    }

    private Button tool(String id, String text, Consumer<ChosenMapping.Scope> action) {
        return Controls.named(
                id, Controls.tool(text, () -> table().map(chosen::in).ifPresent(action)));
    }

    @Override
    void show(Table table) {
        ChosenMapping.Scope scope = chosen.in(table);
        Origin origin = scope.origin();
        kept.show(table);
        sql.show(table);
        description.setText(origin.isInModel() ? "" : describe(origin));
        Controls.show(addInput, origin instanceof Origin.Mapping || origin instanceof Origin.Elsewhere);
        Controls.show(mapByName, !scope.inputs().isEmpty());
        Controls.show(addBranch, origin instanceof Origin.Mapping);
        branches.show(table);
        mapping.show(scope);
        Model model = session.model();
        Dialect dialect = Dialect.all().get(0);
        checking.set(session.compute(
                unused -> Scripts.load(model, table, dialect).orElseGet(() -> Scripts.ddl(model, table, dialect)),
                text -> problem.setText(""),
                refusal -> problem.setText(TEXT.get("load.problem", refusal))));
    }

    private void renameBranch(ChosenMapping.Scope scope) {
        String name = scope.branch().orElseThrow();
        int index = ChosenMapping.branches(scope.table()).stream()
                .map(Origin.Branch::name)
                .toList()
                .indexOf(name);
        TextPrompt.ask(
                session,
                TEXT.get("branch.rename"),
                name,
                typed -> LoadEdits.renameBranch(scope.table(), name, typed),
                () -> table().flatMap(table -> ChosenMapping.branches(table).stream()
                                .skip(index)
                                .findFirst())
                        .ifPresent(branch -> chosen.name().set(branch.name())));
    }

    private String describe(Origin origin) {
        Model model = session.model();
        if (origin instanceof Origin.Mapping) {
            return TEXT.get("origin.mapping");
        } else if (origin instanceof Origin.Sync sync) {
            SourceTable from = model.get(sync.sourceTable(), SourceTable.class);
            String copy = TEXT.get(
                    "origin.sync",
                    from.name(),
                    model.get(from.source(), Source.class).name());
            return copy
                    + from.findColumn(sync.createdAt())
                            .map(column -> "\n" + TEXT.get("origin.created", column.name()))
                            .orElse("");
        } else if (origin instanceof Origin.Indicators) {
            return TEXT.get("origin.indicators");
        }
        return origin instanceof Origin.Elsewhere ? TEXT.get("origin.elsewhere") : TEXT.get("origin.other");
    }
}
