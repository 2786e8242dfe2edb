package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import java.util.ArrayList;
import java.util.List;

/** The faults that a query's rows are tested for. A row reports the first that it has. */
final class FaultList {
    private final List<Expr.When> tests = new ArrayList<>();

    void add(Fault.Kind kind, String place, Expr condition) {
        if (!condition.equals(Exprs.FALSE)) {
            tests.add(new Expr.When(condition, new Fault(kind, place).literal()));
        }
    }

    /** Takes over what an inner query found. */
    void inherit(Expr fault) {
        tests.add(new Expr.When(Exprs.isNotNull(fault), fault));
    }

    /** The checked value as the column stores it, with the tests that this needs. */
    Expr stored(Table table, Column column, Expr value) {
        Expr stored = Checker.convert(value, column.type());
        add(Fault.Kind.UNFIT, column.name(), Faults.ofStoring(value, column.type()));
        boolean identifies = table.storage() == Storage.ZIPPER
                || table.columnFor(ColumnRole.SURROGATE_KEY).isPresent();
        if (column.required() || (identifies && table.key().contains(column.id()))) {
            add(Fault.Kind.MISSING, column.name(), Exprs.isNull(stored));
        }
        return stored;
    }

    boolean isEmpty() {
        return tests.isEmpty();
    }

    Query.Item item() {
        return new Query.Item(
                isEmpty() ? Exprs.nullOf(DataType.STRING) : new Expr.Case(tests, Exprs.NULL), Fault.COLUMN);
    }

    static Expr column(String qualifier) {
        return new Expr.ColumnRef(qualifier, Fault.COLUMN, DataType.STRING);
    }
}
