package dev.asterism.desktop.modeling;

import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Id;
import dev.asterism.model.Table;
import dev.asterism.model.text.Messages;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A view of the selected table. It is kept up to date while it is in the scene. */
abstract class TableTab extends StackPane {
    private static final Messages TEXT = Messages.of(TableTab.class);

    final Session session;
    private final ObservableValue<@Nullable Id> selected;

    TableTab(Session session, ObservableValue<@Nullable Id> selected) {
        this.session = session;
        this.selected = selected;
    }

    abstract void show(Table table);

    /** @param alsoOn what the view depends on, besides the model and the selection */
    final void setContent(Node content, ObservableValue<?>... alsoOn) {
        Label hint = Controls.hint(TEXT.get("select"));
        getChildren().setAll(content, hint);
        Runnable update = () -> {
            content.setVisible(table().isPresent());
            hint.setVisible(table().isEmpty());
            table().ifPresent(this::show);
        };
        session.watch(
                this,
                update,
                Stream.concat(Stream.of(selected), Stream.of(alsoOn)).toArray(ObservableValue[]::new));
    }

    final Optional<Table> table() {
        return Optional.ofNullable(selected.getValue())
                .flatMap(id -> session.model().find(id, Table.class));
    }
}
