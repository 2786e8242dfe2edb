package dev.asterism.desktop.modeling;

import atlantafx.base.theme.Styles;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.SqlView;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Column;
import dev.asterism.model.Origin;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.SqlEdits;
import dev.asterism.model.query.ExpressionError;
import dev.asterism.model.sql.SqlText;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Edits a load that is hand-written SQL. Leaving the text stores it; what cannot be read is stored as a draft. */
final class SqlEditor extends HBox {
    private static final Messages TEXT = Messages.of(SqlEditor.class);
    private static final List<Integer> USUAL_DAYS = List.of(0, 1, 3, 7, 30);

    private final Session session;
    private final SqlView text = new SqlView("load-sql");
    private final Label problem = Controls.named("sql-problem", Controls.problem());
    private final Label status = Controls.named("sql-status", Controls.paragraph("", "caption"));
    private final Button starter;
    private final ComboBox<Integer> keep = Controls.named(
            "sql-keep",
            Controls.choice(USUAL_DAYS, days -> days == 0 ? TEXT.get("sql.drop") : TEXT.get("sql.keep", days)));
    private @Nullable Table table;

    /** The text that was last shown or handed in; anything else is the user's unfinished typing. */
    private String settled = "";

    SqlEditor(Session session) {
        this.session = session;
        starter = Controls.named("write-sql", Controls.button(TEXT.get("sql.write"), () -> edit(SqlEdits::start)));
        text.edit(() -> status.setText(TEXT.get("sql.typing")), () -> {
            if (isTyping()) {
                save(() -> {});
            }
        });
        text.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && event.isShortcutDown()) {
                event.consume();
                save(this::point);
            }
        });
        problem.setOnMouseClicked(event -> point());
        keep.setOnAction(event -> stored().filter(sql -> keep.getValue() != null && sql.keepDays() != keep.getValue())
                .ifPresent(sql -> edit(current -> SqlEdits.keepIntermediates(current, keep.getValue()))));
        HBox buttons = Controls.row(
                Controls.spacer(),
                Controls.named(
                        "sql-remove",
                        Controls.button(TEXT.get("sql.remove"), () -> edit(current -> SqlEdits.setText(current, "")))),
                Controls.named(
                        "sql-apply", Controls.button(TEXT.get("sql.apply"), () -> save(this::point), Styles.ACCENT)));
        VBox side = Controls.styled(new VBox(buttons, keep, status), "form");
        side.setPrefWidth(290);
        side.setMinWidth(USE_PREF_SIZE);
        VBox.setMargin(problem, new Insets(6, 14, 8, 14));
        getChildren().addAll(Controls.growing(new VBox(text, problem)), side);
    }

    /** The button that chooses hand-written SQL for a table that has no load. */
    Node starter() {
        return starter;
    }

    /** The form, in whose place this editor stands while the table is loaded by hand-written SQL. */
    Node insteadOf(Node form) {
        form.visibleProperty().bind(visibleProperty().not());
        return new StackPane(form, this);
    }

    void show(Table next) {
        boolean moved = table == null || !table.id().equals(next.id());
        if (moved && isTyping()) {
            save(() -> {});
        }
        boolean typing = !moved && isTyping();
        table = next;
        Controls.show(starter, next.origin() instanceof Origin.Elsewhere && next.storage() != Storage.VIEW);
        setVisible(stored().isPresent());
        if (!typing) {
            text.show(stored().map(sql -> SqlText.newest(session.model(), sql)).orElse(""));
            settled = text.text();
            stored().ifPresent(sql -> report(next, sql));
        }
    }

    private void report(Table shown, Origin.Sql sql) {
        keep.setValue(sql.keepDays());
        problem.setText(refusal().map(Refusal::getMessage).orElse(""));
        if (!sql.draft().isEmpty()) {
            status.setText(sql.text().isEmpty() ? TEXT.get("sql.unfinished") : TEXT.get("sql.draft"));
        } else {
            status.setText(TEXT.get(
                    "sql.fills",
                    SqlText.columnsToFill(shown).stream().map(Column::name).collect(Collectors.joining(", "))));
        }
    }

    private boolean isTyping() {
        return stored().isPresent() && !text.text().equals(settled);
    }

    /** Text that was cleared to make room for other text is no reason to end the load. */
    private void save(Runnable saved) {
        Table owner = table;
        if (owner != null && !text.text().isBlank()) {
            settled = text.text();
            session.apply(SqlEdits.save(owner, settled), () -> {
                Optional.ofNullable(table)
                        .flatMap(shown -> session.model().find(shown.id(), Table.class))
                        .ifPresent(this::show);
                saved.run();
            });
        }
    }

    private void point() {
        if (refusal().orElse(null) instanceof ExpressionError error) {
            text.point(error.start(), error.end());
        }
    }

    private Optional<Refusal> refusal() {
        return Optional.ofNullable(table).flatMap(shown -> SqlText.problem(session.model(), shown, text.text()));
    }

    private Optional<Origin.Sql> stored() {
        return table != null && table.origin() instanceof Origin.Sql sql ? Optional.of(sql) : Optional.empty();
    }

    private void edit(Function<Table, Edit> change) {
        Optional.ofNullable(table).map(change).ifPresent(session::apply);
    }
}
