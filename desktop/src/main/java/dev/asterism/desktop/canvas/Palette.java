package dev.asterism.desktop.canvas;

import dev.asterism.model.TableRole;
import dev.asterism.model.diagram.Mark;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.paint.Color;

/** The canvas's colours in one theme. */
final class Palette {
    static final Palette LIGHT = new Palette(false);
    static final Palette DARK = new Palette(true);

    /** A role's colour, and its mixtures with the card's. They are opaque, which software rendering fills faster. */
    record Tint(Color strong, Color header, Color badge, Color block) {}

    final Color ground;
    final Color dot;
    final Color card;
    final Color border;
    final Color shadow;
    final Color text;
    final Color muted;
    final Color line;
    final Color accent;
    final Color wash;
    final Color guide;
    private final boolean dark;
    private final Map<TableRole, Tint> tints = new EnumMap<>(TableRole.class);
    private final Map<Mark, Color> marks = new EnumMap<>(Mark.class);

    private Palette(boolean dark) {
        this.dark = dark;
        ground = pick("#f6f8fa", "#0d1117");
        dot = pick("#d8dee6", "#262d38");
        card = pick("#ffffff", "#171d26");
        border = pick("#d0d7de", "#363e4a");
        shadow = pick("#e9ecf0", "#070a0e");
        text = pick("#1f2328", "#e2e8f0");
        muted = pick("#656d76", "#919ba8");
        line = pick("#8c959f", "#66717f");
        accent = pick("#2f62d9", "#5c9dff");
        wash = accent.deriveColor(0, 1, 1, 0.12);
        guide = pick("#d6409f", "#f778ba");
        for (TableRole role : TableRole.values()) {
            Color strong = colourOf(role);
            tints.put(
                    role,
                    new Tint(
                            strong,
                            card.interpolate(strong, dark ? 0.16 : 0.11),
                            card.interpolate(strong, dark ? 0.28 : 0.22),
                            card.interpolate(strong, 0.55)));
        }
        for (Mark mark : Mark.values()) {
            marks.put(mark, colourOf(mark));
        }
    }

    Tint of(TableRole role) {
        return Objects.requireNonNull(tints.get(role));
    }

    Color of(Mark mark) {
        return marks.getOrDefault(mark, muted);
    }

    private Color colourOf(TableRole role) {
        return switch (role) {
            case DIMENSION -> pick("#2b7cd3", "#5aa7f5");
            case FACT -> pick("#d95f2b", "#f58a56");
            case AGGREGATE -> pick("#8a4fd3", "#b48af5");
            case APPLICATION -> pick("#238a4b", "#4fc47a");
            case ENTITY -> pick("#148a8a", "#3fc1c1");
            case BRIDGE -> pick("#b08500", "#dcb23c");
            case MANUAL -> pick("#c2478f", "#ee82bd");
            case SOURCE_COPY, TEMPORARY -> pick("#6b7785", "#97a3b1");
        };
    }

    private Color colourOf(Mark mark) {
        return switch (mark) {
            case PRIMARY_KEY -> colourOf(TableRole.BRIDGE);
            case FOREIGN_KEY -> colourOf(TableRole.DIMENSION);
            case MEASURE -> colourOf(TableRole.FACT);
            case PARTITION -> colourOf(TableRole.APPLICATION);
            case NATURAL_KEY, DEGENERATE, NONE -> muted;
        };
    }

    private Color pick(String inLight, String inDark) {
        return Color.web(dark ? inDark : inLight);
    }
}
