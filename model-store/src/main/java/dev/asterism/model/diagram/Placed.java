package dev.asterism.model.diagram;

import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import java.util.Optional;

/** A card where it stands. */
public record Placed(Id table, Face face, Box box) {
    static Placed at(Id table, Face face, int x, int y) {
        return new Placed(table, face, new Box(x, y, face.width(), face.height()));
    }

    public Diagram.Card movedBy(int dx, int dy) {
        return new Diagram.Card(table, box.x() + dx, box.y() + dy);
    }

    public Optional<Face.Row> rowAt(Point point) {
        int index = Math.floorDiv(point.y() - box.y() - Face.rowTop(0), Face.ROW);
        return index >= 0 && index < face.rows().size()
                ? Optional.of(face.rows().get(index))
                : Optional.empty();
    }

    /** The y of the middle of the column's row, or of the header if the column is not shown. */
    public int levelOf(Id column) {
        return box.y() + face.levelOf(column);
    }
}
