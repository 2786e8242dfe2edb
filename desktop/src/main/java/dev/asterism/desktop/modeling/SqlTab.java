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
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The selected table's DDL or load, in either dialect. */
final class SqlTab extends TableTab {
    private static final Messages TEXT = Messages.of(SqlTab.class);

    private final SqlView sql = new SqlView("sql");
    private final Label message = Controls.named("sql-message", Controls.hint(""));
    private final ToggleButton load = Controls.named("show-load", new ToggleButton(TEXT.get("sql.load")));
    private final ComboBox<Dialect> dialect = Controls.named("dialect", Controls.choice(Dialect.all(), Names::of));
    private final Latest generating = new Latest();

    SqlTab(Session session, ObservableValue<@Nullable Id> selected) {
        super(session, selected);
        ToggleButton ddl = Controls.named("show-ddl", new ToggleButton(TEXT.get("sql.ddl")));
        ddl.setSelected(true);
        ddl.setOnAction(event -> load.setSelected(!ddl.isSelected()));
        load.setOnAction(event -> ddl.setSelected(!load.isSelected()));
        Button copy = Controls.named("copy-sql", Controls.tool(TEXT.get("sql.copy"), () -> {
            Controls.copy(sql.text());
            session.sheets().tell(TEXT.get("sql.copied"));
        }));
        copy.disableProperty().bind(message.textProperty().isNotEmpty());
        message.setMouseTransparent(true);
        HBox parts = new HBox(Controls.styled(ddl, Styles.LEFT_PILL), Controls.styled(load, Styles.RIGHT_PILL));
        parts.setFillHeight(false);
        HBox bar = Controls.styled(Controls.row(parts, dialect, Controls.spacer(), copy), "bar");
        setContent(
                new VBox(bar, Controls.growing(new StackPane(sql, message))),
                load.selectedProperty(),
                dialect.valueProperty());
    }

    @Override
    void show(Table table) {
        Model model = session.model();
        Dialect chosen = dialect.getValue();
        boolean ofLoad = load.isSelected();
        generating.set(session.compute(
                unused -> ofLoad ? Scripts.load(model, table, chosen) : Optional.of(Scripts.ddl(model, table, chosen)),
                text -> display(text.orElse(""), text.isPresent() ? "" : TEXT.get("sql.none")),
                refusal -> display("", refusal)));
    }

    private void display(String text, String instead) {
        sql.show(text);
        message.setText(instead);
    }
}
