package dev.asterism.desktop.modeling;

import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Names;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.session.StoredChoice;
import dev.asterism.desktop.session.StoredField;
import dev.asterism.desktop.target.DeployCard;
import dev.asterism.desktop.target.Deployment;
import dev.asterism.model.FactKind;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Relation;
import dev.asterism.model.Standard;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.RelationEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.edit.Usage;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The panel that names and places the selected table, and shows what depends on it. */
final class TableProperties extends TableTab {
    private static final Messages TEXT = Messages.of(TableProperties.class);

    private static final int USERS_SHOWN = 8;

    private final Label role = Controls.label("", "caption");
    private final Label heading = Controls.named("table-heading", Controls.paragraph("", "heading"));
    private final StoredField businessName;
    private final StoredField name;
    private final StoredField grain;
    private final StoredField owner;
    private final StoredField description;
    private final StoredChoice<Standard.Layer> layer;
    private final StoredChoice<Optional<Standard.Subject>> subject;
    private final StoredChoice<TableRole> kind;
    private final StoragePane storage;
    private final VBox relations = new VBox();
    private final VBox users = Controls.named("used-by", new VBox());
    private final DeployCard deployState;

    TableProperties(Session session, ObservableValue<@Nullable Id> selected, Deployment deployment) {
        super(session, selected);
        businessName = new StoredField(session, "business-name", "");
        name = new StoredField(session, "table-name", "");
        grain = new StoredField(session, "grain", TEXT.get("grain.prompt"));
        owner = new StoredField(session, "owner", "");
        description = new StoredField(session, "description", "");
        layer = new StoredChoice<>(session, "layer", Names::of);
        subject = new StoredChoice<>(session, "subject", TableForm::nameOf);
        kind = new StoredChoice<>(session, "table-role", TableRole::label);
        storage = new StoragePane(session);
        deployState = new DeployCard(session, deployment);
        VBox form = new VBox(
                new VBox(role, heading),
                Controls.captioned(TEXT.get("business"), businessName),
                Controls.captioned(TEXT.get("name"), name),
                Controls.halves(
                        Controls.captioned(TEXT.get("layer"), layer), Controls.captioned(TEXT.get("subject"), subject)),
                Controls.captioned(TEXT.get("grain"), grain),
                storage,
                deployState,
                Controls.halves(
                        Controls.captioned(TEXT.get("kind"), kind), Controls.captioned(TEXT.get("owner"), owner)),
                Controls.captioned(TEXT.get("description"), description),
                section(TEXT.get("relations"), relations),
                section(TEXT.get("users"), users));
        setContent(Controls.scrolling(Controls.styled(form, "form")), deployment.state());
        getStyleClass().add("side");
    }

    private static Node section(String caption, VBox lines) {
        VBox section = Controls.captioned(caption, lines);
        Controls.showWhile(section, Bindings.isNotEmpty(lines.getChildren()));
        return section;
    }

    @Override
    void show(Table table) {
        Model model = session.model();
        Standard standard = model.standard();
        role.setText(table.role().label()
                + FactKind.of(table).map(fact -> "  ·  " + fact.label()).orElse(""));
        kind.show(List.of(TableRole.values()), table.role(), change(table, Table::withRole));
        heading.setText(table.name());
        businessName.show(table.id(), table.businessName(), change(table, Table::withBusinessName));
        name.show(table.id(), table.name(), change(table, Table::withName));
        grain.show(table.id(), table.grain(), change(table, Table::withGrain));
        owner.show(table.id(), table.owner(), change(table, Table::withOwner));
        description.show(table.id(), table.description(), change(table, Table::withDescription));
        layer.show(
                standard.layers(),
                standard.layer(table.layer()),
                change(table, (each, chosen) -> each.withLayer(chosen.id())));
        subject.show(
                TableForm.subjects(model), standard.subject(table.subject()), change(table, TableForm::withSubject));
        storage.show(table);
        relations
                .getChildren()
                .setAll(model.relationsFrom(table.id()).stream().map(this::line).toList());
        showUsers(Usage.of(model, table), USERS_SHOWN);
        deployState.show(table);
    }

    private static <T> Function<T, Edit> change(Table table, BiFunction<Table, T, Table> change) {
        return value -> TableEdits.change(table, each -> change.apply(each, value));
    }

    private Node line(Relation relation) {
        String parent = session.model().table(relation.parent()).name();
        MenuButton line = new MenuButton(
                ("→ " + parent + "  " + relation.role()).strip(),
                null,
                Controls.item(TEXT.get("relation.go", parent), () -> session.reveal(relation.parent())),
                Controls.item(
                        TEXT.get("relation.name"),
                        () -> TextPrompt.ask(
                                session,
                                TEXT.get("relation.role", parent),
                                relation.role(),
                                text -> RelationEdits.nameRole(relation, text),
                                () -> {})),
                Controls.item(TEXT.get("relation.delete"), () -> session.apply(RelationEdits.delete(relation))));
        line.setMnemonicParsing(false);
        return Controls.styled(line, "tool", "inline");
    }

    private void showUsers(Usage usage, int limit) {
        int count = usage.tables().size() + usage.indicators().size();
        users.getChildren()
                .setAll(Stream.concat(
                                usage.tables().stream()
                                        .map(table -> Controls.link(table.name(), () -> session.reveal(table.id()))),
                                usage.indicators().stream()
                                        .map(each -> Controls.link(
                                                each.name() + "  " + each.physicalName(),
                                                () -> session.reveal(each.id()))))
                        .limit(limit)
                        .toList());
        if (count > limit) {
            users.getChildren()
                    .add(Controls.link(TEXT.get("users.more", count - limit), () -> showUsers(usage, count)));
        }
    }
}
