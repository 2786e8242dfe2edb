package dev.asterism.importers.indicator;

import dev.asterism.model.Indicator;
import dev.asterism.model.text.Messages;

/** What a column of a dictionary can mean. */
public enum Field {
    CODE,
    NAME,
    PHYSICAL_NAME,
    KIND,
    SUBJECT,
    DEFINITION,
    FORMULA,
    UNIT,
    DEPARTMENT,
    OWNER,
    STATE,
    /** This and the next four are parts of the formula, in columns of their own. */
    AGGREGATE,
    MEASURE,
    DISTINCT,
    FILTER,
    PERIOD,
    /** Kept under its own header, and exported again. */
    EXTRA;

    public String label() {
        return Messages.of(Field.class).label(this);
    }

    boolean isFormulaPart() {
        return compareTo(AGGREGATE) >= 0 && this != EXTRA;
    }

    /** The field of the indicator as text; empty for what an indicator has no field for. */
    String of(Indicator indicator) {
        return switch (this) {
            case CODE -> indicator.code();
            case NAME -> indicator.name();
            case PHYSICAL_NAME -> indicator.physicalName();
            case KIND -> indicator.kind().label();
            case SUBJECT -> indicator.subject();
            case DEFINITION -> indicator.definition();
            case FORMULA -> indicator.formula();
            case UNIT -> indicator.unit();
            case DEPARTMENT -> indicator.department();
            case OWNER -> indicator.owner();
            case STATE -> indicator.state().label();
            default -> "";
        };
    }
}
