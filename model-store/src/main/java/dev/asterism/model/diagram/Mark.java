package dev.asterism.model.diagram;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Table;

/** The sign before a column's name. */
public enum Mark {
    NONE(""),
    PRIMARY_KEY("PK"),
    NATURAL_KEY("NK"),
    FOREIGN_KEY("FK"),
    DEGENERATE("DD"),
    MEASURE("Σ"),
    PARTITION("PT");

    private final String sign;

    Mark(String sign) {
        this.sign = sign;
    }

    static Mark of(Table table, Column column, boolean foreign) {
        if (foreign) {
            return FOREIGN_KEY;
        }
        return switch (column.role()) {
            case SURROGATE_KEY -> PRIMARY_KEY;
            case DEGENERATE -> DEGENERATE;
            case MEASURE -> MEASURE;
            case PARTITION -> PARTITION;
            default -> {
                if (!table.key().contains(column.id())) {
                    yield NONE;
                }
                yield table.columnFor(ColumnRole.SURROGATE_KEY).isPresent() ? NATURAL_KEY : PRIMARY_KEY;
            }
        };
    }

    public String sign() {
        return sign;
    }
}
