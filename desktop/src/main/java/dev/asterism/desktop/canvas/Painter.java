package dev.asterism.desktop.canvas;

import dev.asterism.model.TableRole;
import dev.asterism.model.diagram.Box;
import dev.asterism.model.diagram.Face;
import dev.asterism.model.diagram.Line;
import dev.asterism.model.diagram.Placed;
import dev.asterism.model.diagram.Route;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** Draws one frame: the ground, the lines, the cards, and what lies above them. Only what is in view costs time. */
record Painter(Pen pen, Palette palette, Board board) {
    private static final Messages TEXT = Messages.of(Painter.class);
    private static final long ROUTING_NANOS = 2_000_000;
    /** Below this zoom a detour is a pixel or two, and not worth finding. */
    private static final double ROUTING_ZOOM = 0.08;

    private static final int DOT_SPACING = 30;
    private static final double CLOSEST_DOTS = 22;
    private static final double HANDLE_RADIUS = 8;

    /** Returns false if time ran out before every line in view had found its way, so that another frame must follow. */
    boolean paint() {
        paintGround();
        if (board.isShowing() && board.drawing.cards().isEmpty()) {
            paintEmptyState();
        }
        boolean complete = paintLines();
        paintCards();
        if (board.gesture != null) {
            board.gesture.paint(pen, palette);
        }
        Minimap.of(board).ifPresent(minimap -> minimap.paintMap(pen, palette));
        return complete;
    }

    private void paintGround() {
        Viewport viewport = board.viewport;
        // Covering all of it also makes the canvas drop whatever it has not drawn yet.
        pen.fill(palette.ground, 0, 0, viewport.width(), viewport.height());
        int spacing = DOT_SPACING;
        while (spacing * viewport.zoom() < CLOSEST_DOTS) {
            spacing *= 2;
        }
        Box visible = viewport.visible();
        for (int x = Math.floorDiv(visible.x(), spacing) * spacing; x <= visible.right(); x += spacing) {
            for (int y = Math.floorDiv(visible.y(), spacing) * spacing; y <= visible.bottom(); y += spacing) {
                pen.fill(palette.dot, viewport.x(x), viewport.y(y), 2, 2);
            }
        }
    }

    private void paintEmptyState() {
        Point2D middle = board.viewport.middle();
        double x = Math.rint(middle.getX());
        double y = Math.rint(middle.getY());
        Color dimension = palette.of(TableRole.DIMENSION).block();
        for (int side = -1; side <= 1; side += 2) {
            pen.fill(palette.line, x + side * 34, y - 80, 1, 45);
            for (int level = -1; level <= 1; level += 2) {
                pen.fill(palette.line, x + side * 41 - 7, y - 58 + level * 22, 15, 1);
                pen.rounded(dimension, x + side * 64 - 18, y - 70 + level * 22, 36, 24, 4);
            }
        }
        pen.fill(palette.line, x - 34, y - 58, 68, 1);
        pen.rounded(palette.of(TableRole.FACT).block(), x - 21, y - 78, 42, 40, 4);
        pen.text(TEXT.get("empty.title"), pen.font(16, true), palette.text, TextAlignment.CENTER, x, y + 8);
        pen.text(TEXT.get("empty.add"), pen.font(13, false), palette.muted, TextAlignment.CENTER, x, y + 36);
        pen.text(TEXT.get("empty.link"), pen.font(13, false), palette.muted, TextAlignment.CENTER, x, y + 58);
    }

    private boolean paintLines() {
        Viewport viewport = board.viewport;
        LinePainter painter = new LinePainter(pen, viewport);
        Box visible = viewport.visible().grown(2 * Route.STUB);
        double thickness = Math.max(1, Math.rint(viewport.zoom()));
        Color plain = viewport.zoom() < ROUTING_ZOOM ? palette.border : palette.line;
        long routing = 0;
        List<Runnable> above = new ArrayList<>();
        for (Line line : board.drawing.lines()) {
            Optional<Route> known = board.drawing.knownRoute(line);
            if (!known.map(Route::bounds).orElseGet(line::span).overlaps(visible)) {
                continue;
            } else if (known.isEmpty() && viewport.zoom() >= ROUTING_ZOOM && routing < ROUTING_NANOS) {
                long start = System.nanoTime();
                known = Optional.of(board.drawing.route(line));
                routing += System.nanoTime() - start;
            }
            Route route = known.orElseGet(line::direct);
            if (board.selection.touches(line)) {
                above.add(() ->
                        painter.paint(route, palette.accent, board.selection.has(line) ? thickness + 2 : thickness));
            } else {
                painter.paint(route, plain, thickness);
            }
        }
        above.forEach(Runnable::run);
        return routing < ROUTING_NANOS;
    }

    private void paintCards() {
        CardPainter painter = new CardPainter(pen, palette, board.viewport);
        Box visible = board.viewport.visible().grown(Route.STUB);
        Gesture gesture = board.gesture;
        Optional<Point2D> pointer = Optional.ofNullable(gesture == null ? board.pointer : null);
        Optional<Placed> hovered = pointer.flatMap(at -> board.cardAt(at).or(() -> board.handleAt(at)));
        Face.Row row = hovered.flatMap(card -> board.rowAt(card, pointer.orElseThrow()))
                .orElse(null);
        for (Placed card : board.drawing.cards()) {
            if (card.box().overlaps(visible)) {
                painter.paint(card, board.selection.has(card.table()) || (gesture != null && gesture.marks(card)), row);
            }
        }
        if (gesture == null && board.viewport.zoom() >= Board.ROWS_ZOOM) {
            hovered.ifPresent(this::paintHandle);
            Optional.ofNullable(board.selection.lead().get())
                    .flatMap(board.drawing::card)
                    .ifPresent(this::paintHandle);
        }
    }

    private void paintHandle(Placed card) {
        Point2D centre = board.handleOf(card);
        pen.disc(palette.accent, centre, HANDLE_RADIUS);
        pen.fill(palette.card, centre.getX() - 4, centre.getY() - 1, 8, 2);
        pen.fill(palette.card, centre.getX() - 1, centre.getY() - 4, 2, 8);
    }
}
