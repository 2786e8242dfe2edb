package dev.asterism.model.diagram;

import dev.asterism.model.Id;
import dev.asterism.model.Relation;
import dev.asterism.model.TableRole;
import java.util.List;

/**
 * What a table's card says, and how large it is. Texts are already cut to fit.
 *
 * @param badge empty if there is nothing to say
 * @param folded the last line of a long table, which counts the columns left out; otherwise empty
 */
public record Face(
        TableRole role, String title, String subtitle, String badge, List<Row> rows, String folded, int width) {
    public static final int HEADER = 46;
    public static final int ROW = 20;
    public static final int PADDING = 10;
    public static final int NAME_INSET = 33;
    public static final double TITLE_SIZE = 13;
    public static final double NAME_SIZE = 12;
    public static final double NOTE_SIZE = 11;
    public static final double BADGE_SIZE = 10;
    private static final int BODY_PADDING = 4;

    public Face {
        rows = List.copyOf(rows);
    }

    public record Row(Id column, Mark mark, String name, String type) {}

    public int height() {
        int lines = rows.size() + (folded.isEmpty() ? 0 : 1);
        return lines == 0 ? HEADER : rowTop(lines) + BODY_PADDING;
    }

    /** From the card's top. */
    public static int rowTop(int index) {
        return HEADER + BODY_PADDING + index * ROW;
    }

    /** From the card's top to the middle of the column's row, or of the header if the column is not shown. */
    public int levelOf(Id column) {
        return levelOf(column, HEADER / 2);
    }

    /** Where the relation leaves its child. On a bare header, lines leave lower than they arrive, to keep them apart. */
    int exitOf(Relation relation) {
        return levelOf(relation.childColumns().get(0), HEADER * 3 / 4);
    }

    int entryOf(Relation relation) {
        return levelOf(relation.parentColumns().get(0), HEADER / 4);
    }

    private int levelOf(Id column, int ifHidden) {
        for (int i = 0; i < rows.size(); i++) {
            if (rows.get(i).column().equals(column)) {
                return rowTop(i) + ROW / 2;
            }
        }
        return ifHidden;
    }

    public static int badgeWidth(String badge) {
        return badge.isEmpty() ? 0 : Lettering.width(badge, BADGE_SIZE) + 18;
    }
}
