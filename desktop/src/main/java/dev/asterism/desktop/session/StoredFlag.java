package dev.asterism.desktop.session;

import dev.asterism.desktop.look.Controls;
import dev.asterism.model.edit.Edit;
import java.util.function.Function;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;

/** A check box over one value of the model. It is ticked once the edit is stored. */
public final class StoredFlag extends VBox {
    private final CheckBox box;
    private Function<Boolean, Edit> edit = set -> new Edit("", model -> model);

    public StoredFlag(Session session, String id, String text, String hint) {
        box = Controls.named(id, new CheckBox(text));
        box.setTooltip(new Tooltip(hint));
        box.setWrapText(true);
        box.setMinHeight(USE_PREF_SIZE);
        box.setOnAction(event -> {
            boolean wanted = box.isSelected();
            box.setSelected(!wanted);
            session.apply(edit.apply(wanted));
        });
        getChildren().add(box);
    }

    public void show(boolean stored, Function<Boolean, Edit> change) {
        edit = change;
        box.setSelected(stored);
    }
}
