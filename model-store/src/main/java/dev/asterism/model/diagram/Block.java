package dev.asterism.model.diagram;

import dev.asterism.model.Diagram;
import java.util.List;

/** Arranged cards, with their top left corner at the origin. */
record Block(List<Diagram.Card> cards, int width, int height) {
    /** The height of the smallest window of those proportions that shows it all. */
    double room(double aspect) {
        return Math.max(width / aspect, height);
    }
}
