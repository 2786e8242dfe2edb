package dev.asterism.desktop.modeling;

import atlantafx.base.theme.Styles;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.Names;
import dev.asterism.desktop.look.SqlView;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.work.Latest;
import dev.asterism.exporters.script.Scripts;
import dev.asterism.exporters.sql.Dialect;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The selected table's DDL or load, in either dialect. */
final class SqlTab extends TableTab {
    private static final Messages TEXT = Messages.of(SqlTab.class);

    private final SqlView sql = new SqlView("sql");
    private final Label message = Controls.named("sql-message", Controls.hint(""));
    private final ToggleButton ddl = Controls.named("show-ddl", new ToggleButton(TEXT.get("sql.ddl")));
    private final ToggleButton load = Controls.named("show-load", new ToggleButton(TEXT.get("sql.load")));
    private final ToggleButton first = Controls.named("show-first-load", new ToggleButton(TEXT.get("sql.first")));
    private final ObjectProperty<ToggleButton> shown = new SimpleObjectProperty<>(ddl);
    private final ComboBox<Dialect> dialect = Controls.named("dialect", Controls.choice(Dialect.all(), Names::of));
    private final Latest generating = new Latest();
    private final Latest generatingFirst = new Latest();

    SqlTab(Session session, ObservableValue<@Nullable Id> selected) {
        super(session, selected);
        List.of(ddl, load, first).forEach(part -> part.setOnAction(event -> choose(part)));
        choose(ddl);
        first.setTooltip(new Tooltip(TEXT.get("sql.firstHint")));
        Controls.show(first, false);
        Button copy = Controls.named("copy-sql", Controls.tool(TEXT.get("sql.copy"), () -> {
            Controls.copy(sql.text());
            session.sheets().tell(TEXT.get("sql.copied"));
        }));
        copy.disableProperty().bind(message.textProperty().isNotEmpty());
        message.setMouseTransparent(true);
        HBox parts = new HBox(
                Controls.styled(ddl, Styles.LEFT_PILL),
                Controls.styled(load, Styles.RIGHT_PILL),
                Controls.styled(first, Styles.RIGHT_PILL));
        parts.setFillHeight(false);
        HBox bar = Controls.styled(Controls.row(parts, dialect, Controls.spacer(), copy), "bar");
        setContent(new VBox(bar, Controls.growing(new StackPane(sql, message))), shown, dialect.valueProperty());
    }

    @Override
    void show(Table table) {
        Model model = session.model();
        Dialect chosen = dialect.getValue();
        generatingFirst.set(session.compute(
                unused -> Scripts.firstLoad(model, table, chosen),
                this::offerFirst,
                refusal -> offerFirst(Optional.empty())));
        if (first.isSelected()) {
            generating.clear();
            return;
        }
        boolean ofLoad = load.isSelected();
        generating.set(session.compute(
                unused -> ofLoad ? Scripts.load(model, table, chosen) : Optional.of(Scripts.ddl(model, table, chosen)),
                text -> display(text.orElse(""), text.isPresent() ? "" : TEXT.get("sql.none")),
                refusal -> display("", refusal)));
    }

    private void choose(ToggleButton part) {
        List.of(ddl, load, first).forEach(each -> each.setSelected(each.equals(part)));
        shown.set(part);
    }

    private void offerFirst(Optional<String> text) {
        Controls.show(first, text.isPresent());
        load.getStyleClass().removeAll(Styles.CENTER_PILL, Styles.RIGHT_PILL);
        load.getStyleClass().add(text.isPresent() ? Styles.CENTER_PILL : Styles.RIGHT_PILL);
        if (first.isSelected()) {
            text.ifPresentOrElse(found -> display(found, ""), () -> choose(load));
        }
    }

    private void display(String text, String instead) {
        sql.show(text);
        message.setText(instead);
    }
}
