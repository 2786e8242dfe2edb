package dev.asterism.desktop.modeling;

import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.session.StoredField;
import dev.asterism.desktop.session.StoredFlag;
import dev.asterism.exporters.sql.ExpressionText;
import dev.asterism.model.Cleaning;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.query.Expr;
import dev.asterism.model.text.Messages;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One mapping's inputs, conditions and cleaning. */
final class MappingPane extends VBox {
    private static final Messages TEXT = Messages.of(MappingPane.class);

    private final Session session;
    private final VBox inputs = new VBox(2);
    private final StoredField filter;
    private final StoredField eventTime;
    private final StoredField order;
    private final StoredField deletedWhen;
    private final StoredFlag dropsEmpty;
    private final StoredFlag dropsInvalid;
    private final StoredFlag stripsControl;

    MappingPane(Session session) {
        super(8);
        this.session = session;
        filter = new StoredField(session, "load-filter", TEXT.get("filter.prompt"));
        eventTime = new StoredField(session, "event-time", TEXT.get("time.prompt"));
        order = new StoredField(session, "load-order", TEXT.get("order.prompt"));
        deletedWhen = new StoredField(session, "deleted-when", TEXT.get("deleted.prompt"));
        dropsEmpty = new StoredFlag(session, "drops-empty", TEXT.get("drop.empty"), TEXT.get("drop.emptyHint"));
        dropsInvalid = new StoredFlag(session, "drops-invalid", TEXT.get("drop.invalid"), TEXT.get("drop.invalidHint"));
        stripsControl = new StoredFlag(session, "strips-control", TEXT.get("strip"), TEXT.get("strip.hint"));
        getChildren()
                .addAll(
                        inputs,
                        Controls.halves(
                                Controls.captioned(TEXT.get("filter"), filter),
                                Controls.captioned(TEXT.get("time"), eventTime)),
                        Controls.halves(
                                Controls.captioned(TEXT.get("order"), order),
                                Controls.captioned(TEXT.get("deleted"), deletedWhen)),
                        new HBox(20, dropsEmpty, dropsInvalid, stripsControl));
    }

    void show(ChosenMapping.Scope scope) {
        Controls.show(this, !scope.inputs().isEmpty());
        inputs.getChildren()
                .setAll(scope.inputs().stream().map(input -> line(scope, input)).toList());
        if (!(scope.origin() instanceof Origin.Mapping mapping)) {
            return;
        }
        Table table = scope.table();
        Cleaning cleaning = mapping.cleaning();
        filter.show(scope.id(), text(mapping.filter()), typed -> scope.aim(LoadEdits.setFilter(table, typed)));
        eventTime.show(scope.id(), text(mapping.eventTime()), typed -> scope.aim(LoadEdits.setEventTime(table, typed)));
        order.show(
                scope.id(),
                ExpressionText.of(session.model(), cleaning.order()),
                typed -> scope.aim(LoadEdits.setOrder(table, typed)));
        deletedWhen.show(
                scope.id(), text(cleaning.deletedWhen()), typed -> scope.aim(LoadEdits.setDeletedWhen(table, typed)));
        boolean empty = cleaning.dropsEmpty();
        boolean invalid = cleaning.dropsInvalid();
        boolean control = cleaning.stripsControl();
        dropsEmpty.show(empty, set -> scope.aim(LoadEdits.setDropping(table, set, invalid, control)));
        dropsInvalid.show(invalid, set -> scope.aim(LoadEdits.setDropping(table, empty, set, control)));
        stripsControl.show(control, set -> scope.aim(LoadEdits.setDropping(table, empty, invalid, set)));
    }

    private Node line(ChosenMapping.Scope scope, Origin.Input input) {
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
                Controls.tool(TEXT.get("input.edit"), () -> InputSheet.edit(session, scope, input)),
                Controls.tool(
                        TEXT.get("remove"),
                        () -> session.apply(scope.aim(LoadEdits.removeInput(scope.table(), input.alias())))));
    }

    private String text(@Nullable Expr expression) {
        return expression == null ? "" : ExpressionText.of(session.model(), expression);
    }
}
