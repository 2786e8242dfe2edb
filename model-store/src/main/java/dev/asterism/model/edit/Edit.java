package dev.asterism.model.edit;

import dev.asterism.model.Element;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One undo step. The project applies the change to its newest model, which may hold another process's edits; so a
 * change looks things up by id, and alters only what the user meant.
 *
 * @param label what the user did, as the Undo menu shows it
 * @param reason why, if the user said
 */
public record Edit(String label, String reason, UnaryOperator<Model> change) {
    public Edit(String label, UnaryOperator<Model> change) {
        this(label, "", change);
    }

    /** Changes one element. */
    public static <T extends Element> Edit of(String label, Id id, Class<T> type, UnaryOperator<T> change) {
        return new Edit(label, model -> model.with(change.apply(model.get(id, type))));
    }

    /** The edits in turn, as one step. */
    public static Edit all(String label, List<Edit> edits) {
        return new Edit(label, model -> {
            Model edited = model;
            for (Edit edit : edits) {
                edited = edit.applyTo(edited);
            }
            return edited;
        });
    }

    /** Both edits as one step, under this one's label. */
    public Edit then(Edit next) {
        return new Edit(label, reason, model -> next.applyTo(applyTo(model)));
    }

    public Model applyTo(Model model) {
        return change.apply(model);
    }
}
