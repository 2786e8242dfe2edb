package dev.asterism.desktop.canvas;

import dev.asterism.model.diagram.Placed;
import javafx.geometry.Point2D;

/** One drag, from its press to its release. Points are in the view's pixels. */
interface Gesture {
    void dragTo(Point2D at);

    /** Called only after a {@link #dragTo}: a press and a release in one place is a click. */
    default void finish() {}

    default void cancel() {}

    /** Whether the view scrolls when the pointer leaves it. */
    default boolean scrollsAtEdges() {
        return true;
    }

    /** Whether the card is to look selected, as something that the release would act on. */
    default boolean marks(Placed card) {
        return false;
    }

    /** Draws above the cards. */
    default void paint(Pen pen, Palette palette) {}
}
