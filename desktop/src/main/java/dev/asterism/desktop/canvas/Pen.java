package dev.asterism.desktop.canvas;

import dev.asterism.desktop.look.Look;
import java.util.HashMap;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/**
 * Draws in the view's own pixels. Without a graphics card, upright rectangles and unscaled text cost a fraction of
 * strokes and transforms, so nearly everything is made of those.
 */
final class Pen {
    private final GraphicsContext graphics;
    private final Map<Integer, Font> fonts = new HashMap<>();

    Pen(GraphicsContext graphics) {
        this.graphics = graphics;
    }

    void fill(Color colour, double x, double y, double width, double height) {
        graphics.setFill(colour);
        graphics.fillRect(x, y, width, height);
    }

    void fill(Color colour, Rectangle2D area) {
        fill(colour, area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
    }

    void frame(Color colour, Rectangle2D area, double thickness) {
        fill(colour, area.getMinX(), area.getMinY(), area.getWidth(), thickness);
        fill(colour, area.getMinX(), area.getMaxY() - thickness, area.getWidth(), thickness);
        fill(colour, area.getMinX(), area.getMinY(), thickness, area.getHeight());
        fill(colour, area.getMaxX() - thickness, area.getMinY(), thickness, area.getHeight());
    }

    void rounded(Color colour, double x, double y, double width, double height, double radius) {
        graphics.setFill(colour);
        if (radius < 2) {
            graphics.fillRect(x, y, width, height);
        } else if (height > 6 * radius && colour.isOpaque()) {
            double cap = Math.ceil(2 * radius);
            graphics.fillRoundRect(x, y, width, cap, cap, cap);
            graphics.fillRoundRect(x, y + height - cap, width, cap, cap, cap);
            graphics.fillRect(x, y + Math.floor(radius), width, height - 2 * Math.floor(radius));
        } else {
            graphics.fillRoundRect(x, y, width, height, 2 * radius, 2 * radius);
        }
    }

    /** A rounded box that is larger than the area by the margin. */
    void rounded(Color colour, Rectangle2D area, double margin, double radius) {
        rounded(
                colour,
                area.getMinX() - margin,
                area.getMinY() - margin,
                area.getWidth() + 2 * margin,
                area.getHeight() + 2 * margin,
                radius + margin);
    }

    void disc(Color colour, Point2D centre, double radius) {
        graphics.setFill(colour);
        graphics.fillOval(centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius);
    }

    void stroke(Color colour, double thickness, Point2D from, Point2D to) {
        graphics.setStroke(colour);
        graphics.setLineWidth(thickness);
        graphics.strokeLine(from.getX(), from.getY(), to.getX(), to.getY());
    }

    /** Sizes go down to the half pixel, so that a zoom meets few new sizes and text never outgrows its room. */
    Font font(double size, boolean bold) {
        int halves = Math.max(1, (int) (size * 2));
        return fonts.computeIfAbsent(
                bold ? -halves : halves,
                unused -> Font.font(Look.FONT, bold ? FontWeight.BOLD : FontWeight.NORMAL, halves / 2.0));
    }

    /** @param middle the y of the middle of the letters */
    void text(String text, Font font, Color colour, TextAlignment alignment, double x, double middle) {
        if (!text.isEmpty()) {
            graphics.setFont(font);
            graphics.setFill(colour);
            graphics.setTextAlign(alignment);
            graphics.fillText(text, Math.rint(x), Math.rint(middle + font.getSize() * 0.36));
        }
    }
}
