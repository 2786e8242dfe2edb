package dev.asterism.desktop.canvas;

import dev.asterism.model.diagram.Face;
import dev.asterism.model.diagram.Lettering;
import dev.asterism.model.diagram.Placed;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** Draws cards for one frame, with as much as can be read at the zoom: rows, then only titles, then only colours. */
record CardPainter(Pen pen, Palette palette, Viewport viewport) {
    private static final double TITLES_ZOOM = 0.2;
    private static final double SMALL_TITLE_SIZE = 10;
    private static final double RADIUS = 7;
    private static final double TITLE_LEVEL = 16;
    private static final double SUBTITLE_LEVEL = 34;
    private static final double BADGE_HEIGHT = 17;

    void paint(Placed card, boolean selected, Face.@Nullable Row hovered) {
        Rectangle2D area = viewport.toView(card.box());
        Palette.Tint tint = palette.of(card.face().role());
        if (viewport.zoom() >= Board.ROWS_ZOOM) {
            paintBox(area, card.face(), selected);
            paintHeader(area, card.face());
            paintRows(area, card.face(), hovered);
        } else if (viewport.zoom() >= TITLES_ZOOM) {
            paintTitleOnly(area, card.face(), selected);
        } else {
            pen.fill(selected ? palette.accent : tint.block(), area);
        }
    }

    private double scaled(double length) {
        return Math.rint(length * viewport.zoom());
    }

    private void paintBox(Rectangle2D area, Face face, boolean selected) {
        Palette.Tint tint = palette.of(face.role());
        double x = area.getMinX();
        double y = area.getMinY();
        double width = area.getWidth();
        double radius = scaled(RADIUS);
        double header = scaled(Face.HEADER);
        pen.rounded(palette.shadow, x, area.getMaxY() - 2 * radius, width, 2 * radius + 3, radius + 1);
        pen.rounded(selected ? palette.accent : palette.border, area, selected ? 2 : 1, radius);
        if (face.height() == Face.HEADER) {
            pen.rounded(tint.header(), area, 0, radius);
        } else {
            pen.rounded(tint.header(), x, y, width, header + radius, radius);
            pen.fill(palette.card, x, y + header, width, radius);
            pen.rounded(palette.card, x, y + header, width, area.getHeight() - header, radius);
        }
        pen.fill(tint.strong(), x + radius, y, width - 2 * radius, Math.max(2, scaled(3)));
    }

    private void paintHeader(Rectangle2D area, Face face) {
        double zoom = viewport.zoom();
        double left = area.getMinX() + scaled(Face.PADDING);
        double second = area.getMinY() + scaled(SUBTITLE_LEVEL);
        pen.text(
                face.title(),
                pen.font(Face.TITLE_SIZE * zoom, true),
                palette.text,
                TextAlignment.LEFT,
                left,
                area.getMinY() + scaled(TITLE_LEVEL));
        pen.text(
                face.subtitle(),
                pen.font(Face.NOTE_SIZE * zoom, false),
                palette.muted,
                TextAlignment.LEFT,
                left,
                second);
        if (!face.badge().isEmpty()) {
            Palette.Tint tint = palette.of(face.role());
            double width = scaled(Face.badgeWidth(face.badge()));
            double height = scaled(BADGE_HEIGHT);
            double x = area.getMaxX() - scaled(Face.PADDING - 2) - width;
            pen.rounded(tint.badge(), x, second - Math.floor(height / 2), width, height, height / 2);
            pen.text(
                    face.badge(),
                    pen.font(Face.BADGE_SIZE * zoom, true),
                    tint.strong(),
                    TextAlignment.CENTER,
                    x + width / 2,
                    second);
        }
    }

    private void paintRows(Rectangle2D area, Face face, Face.@Nullable Row hovered) {
        double zoom = viewport.zoom();
        Font markFont = pen.font(Face.BADGE_SIZE * zoom, true);
        Font nameFont = pen.font(Face.NAME_SIZE * zoom, false);
        Font noteFont = pen.font(Face.NOTE_SIZE * zoom, false);
        double nameLeft = area.getMinX() + scaled(Face.NAME_INSET);
        for (int i = 0; i < face.rows().size(); i++) {
            Face.Row row = face.rows().get(i);
            double middle = area.getMinY() + scaled(Face.rowTop(i) + Face.ROW / 2.0);
            if (row.equals(hovered)) {
                pen.fill(
                        palette.wash,
                        area.getMinX(),
                        middle - scaled(Face.ROW / 2.0),
                        area.getWidth(),
                        scaled(Face.ROW));
            }
            pen.text(
                    row.mark().sign(),
                    markFont,
                    palette.of(row.mark()),
                    TextAlignment.LEFT,
                    area.getMinX() + scaled(Face.PADDING),
                    middle);
            pen.text(row.name(), nameFont, palette.text, TextAlignment.LEFT, nameLeft, middle);
            pen.text(
                    row.type(),
                    noteFont,
                    palette.muted,
                    TextAlignment.RIGHT,
                    area.getMaxX() - scaled(Face.PADDING),
                    middle);
        }
        double last = area.getMinY() + scaled(Face.rowTop(face.rows().size()) + Face.ROW / 2.0);
        pen.text(face.folded(), noteFont, palette.muted, TextAlignment.LEFT, nameLeft, last);
    }

    /** Both names keep a size that can be read, and are cut to fit instead. */
    private void paintTitleOnly(Rectangle2D area, Face face, boolean selected) {
        Palette.Tint tint = palette.of(face.role());
        double header = Math.min(area.getHeight(), 18);
        pen.fill(palette.card, area);
        pen.fill(tint.badge(), area.getMinX(), area.getMinY(), area.getWidth(), header);
        pen.frame(selected ? palette.accent : tint.block(), area, selected ? 2 : 1);
        paintSmall(face.title(), palette.text, area, header / 2);
        if (area.getHeight() >= header + 14) {
            paintSmall(face.subtitle(), palette.muted, area, header + 7);
        }
    }

    private void paintSmall(String text, Color colour, Rectangle2D area, double level) {
        String cut = Lettering.shortened(text, SMALL_TITLE_SIZE, (int) area.getWidth() - 4);
        pen.text(
                cut,
                pen.font(SMALL_TITLE_SIZE, false),
                colour,
                TextAlignment.LEFT,
                area.getMinX() + 3,
                area.getMinY() + level);
    }
}
