package dev.asterism.desktop.modeling;

import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.reference.KeptRowsPane;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.session.StoredField;
import dev.asterism.exporters.sql.ExpressionText;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Source;
import dev.asterism.model.SourceTable;
import dev.asterism.model.Table;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.query.Expr;
import dev.asterism.model.text.Messages;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Edits the selected table's mapping, or says where else its rows come from. */
final class LoadTab extends TableTab {
    private static final Messages TEXT = Messages.of(LoadTab.class);

    private final Label description = Controls.named("origin", Controls.paragraph(""));
    private final VBox inputs = new VBox(2);
    private final Button addInput;
    private final StoredField filter;
    private final StoredField eventTime;
    private final HBox conditions;
    private final SqlEditor sql;
    private final KeptRowsPane kept;

    LoadTab(Session session, ObservableValue<@Nullable Id> selected) {
        super(session, selected);
        addInput = Controls.named(
                "add-input",
                Controls.button(
                        TEXT.get("input.add"), () -> table().ifPresent(table -> InputSheet.add(session, table))));
        filter = new StoredField(session, "load-filter", TEXT.get("filter.prompt"));
        eventTime = new StoredField(session, "event-time", TEXT.get("time.prompt"));
        conditions = Controls.halves(
                Controls.captioned(TEXT.get("filter"), filter), Controls.captioned(TEXT.get("time"), eventTime));
        kept = new KeptRowsPane(session);
        sql = new SqlEditor(session);
        HBox top = Controls.row(Controls.growing(description), addInput, sql.starter());
        setContent(sql.insteadOf(Controls.scrolling(Controls.styled(new VBox(kept, top, inputs, conditions), "form"))));
    }

    @Override
    void show(Table table) {
        Origin origin = table.origin();
        kept.show(table);
        sql.show(table);
        description.setText(origin.isInModel() ? "" : describe(origin));
        Controls.show(addInput, origin instanceof Origin.Mapping || origin instanceof Origin.Elsewhere);
        Controls.show(conditions, origin instanceof Origin.Mapping);
        inputs.getChildren().clear();
        if (origin instanceof Origin.Mapping mapping) {
            mapping.inputs().forEach(input -> inputs.getChildren().add(line(table, input)));
            filter.show(table.id(), text(mapping.filter()), typed -> LoadEdits.setFilter(table, typed));
            eventTime.show(table.id(), text(mapping.eventTime()), typed -> LoadEdits.setEventTime(table, typed));
        }
    }

    private Node line(Table table, Origin.Input input) {
        Label kind = Controls.label(input.on() == null ? "FROM" : input.optional() ? "LEFT JOIN" : "JOIN", "join-kind");
        Hyperlink name =
                Controls.link(session.model().table(input.table()).name(), () -> session.reveal(input.table()));
        Label alias = Controls.label(input.alias(), "strong");
        name.setMinWidth(USE_PREF_SIZE);
        alias.setMinWidth(USE_PREF_SIZE);
        return Controls.row(
                kind,
                name,
                alias,
                Controls.growing(Controls.label(input.on() == null ? "" : "ON  " + text(input.on()))),
                Controls.tool(TEXT.get("input.edit"), () -> InputSheet.edit(session, table, input)),
                Controls.tool(TEXT.get("remove"), () -> session.apply(LoadEdits.removeInput(table, input.alias()))));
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

    private String text(@Nullable Expr expression) {
        return expression == null ? "" : ExpressionText.of(session.model(), expression);
    }
}
