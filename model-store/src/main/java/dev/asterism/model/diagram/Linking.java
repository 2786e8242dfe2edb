package dev.asterism.model.diagram;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.RelationEdits;

/** Which relation a drag from one card to another means. A fact points at its dimension, whichever was dragged. */
public final class Linking {
    private Linking() {}

    /** From the card as a whole: the dragged table points at the other, and gains the foreign key. */
    public static Edit ofCards(Id relation, Table dragged, Table target) {
        return isDimensionAndFact(dragged.role(), target.role())
                ? RelationEdits.link(relation, target, dragged)
                : RelationEdits.link(relation, dragged, target);
    }

    /** From a row: a dimension's key is handed to the other table, and any other column becomes a foreign key. */
    public static Edit ofColumn(Id relation, Table dragged, Column column, Table target) {
        boolean ownKey = column.role() == ColumnRole.SURROGATE_KEY
                || (dragged.role() == TableRole.DIMENSION && dragged.key().contains(column.id()));
        return ownKey || isDimensionAndFact(dragged.role(), target.role())
                ? RelationEdits.link(relation, target, dragged)
                : RelationEdits.linkColumn(relation, column, target);
    }

    /** Only such a pair is linked by dropping one card on the other. */
    public static boolean isDimensionAndFact(TableRole dragged, TableRole target) {
        return dragged == TableRole.DIMENSION && Shape.isFact(target);
    }
}
