package dev.asterism.desktop.grid;

import dev.asterism.model.edit.Edit;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a grid shows in one place, and how typing there changes the model.
 *
 * @param hint stands in grey while the text is empty
 * @param choices offered in a list; for a flag there are none
 * @param edit may refuse; absent where the cell cannot be changed
 */
public record Cell(
        String text,
        String hint,
        boolean flag,
        List<String> choices,
        @Nullable Function<String, Edit> edit) {
    static final String TICK = "✓";

    public static Cell fixed(String text) {
        return new Cell(text, "", false, List.of(), null);
    }

    public static Cell text(String text, String hint, Function<String, Edit> edit) {
        return new Cell(text, hint, false, List.of(), edit);
    }

    public static Cell choice(String text, List<String> choices, Function<String, Edit> edit) {
        return new Cell(text, "", false, choices, edit);
    }

    public static Cell flag(boolean set, Function<Boolean, Edit> edit) {
        return new Cell(set ? TICK : "", "", true, List.of(), unused -> edit.apply(!set));
    }
}
