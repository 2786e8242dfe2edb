package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.Table;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.text.Messages;
import java.util.Locale;
import java.util.stream.Collectors;

/** Why a staged row may not be published. In SQL it is the text {@code <kind> <place>}. */
public record Fault(Kind kind, String place) {
    /** The staging table's column that holds it, and NULL for a good row. */
    public static final String COLUMN = "etl_fault";

    private static final Messages TEXT = Messages.of(Fault.class);

    public enum Kind {
        /** A value fails to convert, overflows or would be cut. */
        UNFIT,
        MISSING,
        DUPLICATE,
        OTHER_DAY,
        TOO_LATE,
        WEIGHTS,
        UNKNOWN_CODE,
        EMPTIED
    }

    public static Fault parse(String text) {
        int space = text.indexOf(' ');
        return new Fault(Kind.valueOf(text.substring(0, space).toUpperCase(Locale.ROOT)), text.substring(space + 1));
    }

    static Fault duplicate(Table table) {
        return new Fault(
                Kind.DUPLICATE, table.keyColumns().stream().map(Column::name).collect(Collectors.joining(", ")));
    }

    Expr literal() {
        return Exprs.text(kind.name().toLowerCase(Locale.ROOT) + " " + place);
    }

    public String describe() {
        return switch (kind) {
            case UNFIT -> TEXT.get("fault.unfit", place);
            case MISSING -> TEXT.get("fault.missing", place);
            case DUPLICATE -> TEXT.get("fault.duplicate", place);
            case TOO_LATE -> TEXT.get("fault.tooLate", place);
            case WEIGHTS -> TEXT.get("fault.weights", place);
            case UNKNOWN_CODE -> TEXT.get("fault.unknownCode", place);
            case EMPTIED -> TEXT.get("fault.emptied");
            case OTHER_DAY -> TEXT.get("fault.otherDay");
        };
    }
}
