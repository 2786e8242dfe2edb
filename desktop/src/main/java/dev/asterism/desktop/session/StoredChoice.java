package dev.asterism.desktop.session;

import dev.asterism.desktop.look.Controls;
import dev.asterism.model.edit.Edit;
import java.util.List;
import java.util.function.Function;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A drop-down list over one value of the model. After a refusal it shows the stored value again. */
public final class StoredChoice<T> extends VBox {
    private final ComboBox<T> box;
    private Function<T, Edit> edit = value -> new Edit("", model -> model);
    private Runnable showStored = () -> {};
    private boolean updating;
    private @Nullable T settled;

    public StoredChoice(Session session, String id, Function<T, String> text) {
        box = Controls.named(id, Controls.choice(List.of(), text));
        getChildren().add(box);
        // Not while the list is open: the arrow keys pass over values that would each change the model.
        Runnable store = () -> {
            T chosen = box.getValue();
            if (!updating && !box.isShowing() && chosen != null && !chosen.equals(settled)) {
                settled = chosen;
                session.apply(edit.apply(chosen), () -> {}, message -> {
                    showStored.run();
                    session.sheets().warn(message);
                });
            }
        };
        Controls.onChange(box.valueProperty(), store);
        Controls.onChange(box.showingProperty(), store);
    }

    public void show(List<T> values, T stored, Function<T, Edit> change) {
        edit = change;
        showStored = () -> {
            updating = true;
            if (!box.getItems().equals(values)) {
                box.getItems().setAll(values);
            }
            settled = stored;
            box.setValue(stored);
            updating = false;
        };
        showStored.run();
    }
}
