package dev.asterism.desktop.modeling;

import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.look.RowsView;
import dev.asterism.desktop.session.Session;
import dev.asterism.desktop.work.Latest;
import dev.asterism.model.Column;
import dev.asterism.model.Id;
import dev.asterism.model.Sensitivity;
import dev.asterism.model.Table;
import dev.asterism.model.text.Messages;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The selected table's first rows on the chosen target. */
final class DataTab extends TableTab {
    private static final Messages TEXT = Messages.of(DataTab.class);

    private static final int LIMIT = 200;

    private final RowsView rows = new RowsView("rows");
    private final Label summary = Controls.label("", "caption");
    private final Latest reading = new Latest();

    /** What the rows were read for. An edit alone does not read them again. */
    private List<Object> shown = List.of();

    DataTab(Session session, ObservableValue<@Nullable Id> selected) {
        super(session, selected);
        Button refresh = Controls.tool(TEXT.get("data.refresh"), () -> table().ifPresent(this::read));
        HBox bar = Controls.styled(Controls.row(summary, Controls.spacer(), refresh), "bar");
        setContent(new VBox(bar, rows), session.target(), session.targetWrites());
    }

    @Override
    void show(Table table) {
        List<Id> masked = table.columns().stream()
                .filter(column -> Sensitivity.isMasked(session.model(), column))
                .map(Column::id)
                .toList();
        List<Object> wanted = List.of(
                table.id(),
                masked,
                session.target().get(),
                session.targetWrites().getValue());
        if (!wanted.equals(shown)) {
            shown = wanted;
            read(table);
        }
    }

    private void read(Table table) {
        String target =
                session.targetName() + (table.storage().isPartitioned() ? "  ·  " + TEXT.get("data.newest") : "");
        summary.setText(session.targetName());
        rows.say(TEXT.get("data.reading"));
        reading.set(session.inTarget(
                warehouse -> warehouse.rows(table, LIMIT),
                found -> {
                    int count = found.values().size();
                    summary.setText(
                            count < LIMIT
                                    ? TEXT.get("data.all", target, count)
                                    : TEXT.get("data.first", target, count));
                    rows.show(found, TEXT.get("data.empty"));
                },
                rows::say));
    }
}
