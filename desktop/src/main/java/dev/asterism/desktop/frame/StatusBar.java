package dev.asterism.desktop.frame;

import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.text.Messages;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;

/** The project's file, whether it is saved, and how much it holds. */
final class StatusBar extends HBox {
    private static final Messages TEXT = Messages.of(StatusBar.class);

    StatusBar(Session session) {
        Label file = Controls.named("file-status", Controls.label("", "caption"));
        Label counts = Controls.named("counts", Controls.label("", "caption"));
        file.setTooltip(new Tooltip(session.project().path().toString()));
        getStyleClass().add("status-bar");
        getChildren().addAll(file, Controls.spacer(), counts);
        session.watch(
                this,
                () -> {
                    String trouble = session.trouble().getValue();
                    String state = session.unsaved().getValue().intValue() > 0 ? TEXT.get("saving") : TEXT.get("saved");
                    file.setText(
                            session.project().path().getFileName() + "  ·  " + (trouble.isEmpty() ? state : trouble));
                    int tables = session.model().tables().size();
                    int indicators = session.model().indicators().size();
                    counts.setText((tables == 1 ? TEXT.get("count.table") : TEXT.get("count.tables", tables))
                            + "  ·  "
                            + (indicators == 1
                                    ? TEXT.get("count.indicator")
                                    : TEXT.get("count.indicators", indicators)));
                },
                session.unsaved(),
                session.trouble());
    }
}
