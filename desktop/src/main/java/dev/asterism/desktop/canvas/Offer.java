package dev.asterism.desktop.canvas;

import dev.asterism.model.diagram.Lettering;
import dev.asterism.model.diagram.Placed;
import dev.asterism.model.edit.Edit;
import javafx.geometry.Point2D;
import javafx.scene.text.TextAlignment;

/** The relation that releasing the pointer over the target would make. */
record Offer(Placed target, Edit edit, Point2D pointer) {
    private static final double TEXT_SIZE = 12;
    private static final double HEIGHT = 26;

    static void paintRubberLine(Pen pen, Palette palette, Point2D from, Point2D to) {
        pen.stroke(palette.accent, 2, from, to);
        pen.disc(palette.accent, from, 4);
        pen.disc(palette.accent, to, 4);
    }

    /** Lights the target up, and says beside the pointer what will happen. */
    void paint(Pen pen, Palette palette, Viewport viewport) {
        pen.rounded(palette.wash, viewport.toView(target.box()), 5, 6);
        double width = Lettering.width(edit.label(), TEXT_SIZE) + 16;
        double x = Math.rint(Math.max(0, Math.min(pointer.getX() + 14, viewport.width() - width)));
        double y = Math.rint(Math.min(pointer.getY() + 16, viewport.height() - HEIGHT));
        pen.rounded(palette.accent, x, y, width, HEIGHT, 6);
        pen.text(
                edit.label(),
                pen.font(TEXT_SIZE, false),
                palette.card,
                TextAlignment.CENTER,
                x + width / 2,
                y + HEIGHT / 2);
    }
}
