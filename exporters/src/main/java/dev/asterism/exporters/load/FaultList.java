package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Table;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The faults that a query's rows are tested for. A row reports the first that it has. */
final class FaultList {
    static final Expr NONE = Exprs.nullOf(DataType.STRING);

    private record Test(Fault.@Nullable Kind kind, Expr.When when) {}

    private final List<Test> tests = new ArrayList<>();

    void add(Fault.Kind kind, String place, Expr condition) {
        Test test = new Test(kind, new Expr.When(condition, new Fault(kind, place).literal()));
        if (!condition.equals(Exprs.FALSE) && !tests.contains(test)) {
            tests.add(test);
        }
    }

    /** Takes over what an inner query found. */
    void inherit(Expr fault) {
        tests.add(new Test(null, new Expr.When(Exprs.isNotNull(fault), fault)));
    }

    /** Stops testing for a kind of fault. Returns the condition, never NULL, under which a row is free of it. */
    Expr waive(Fault.Kind kind) {
        Expr any = Exprs.or(tests.stream()
                .filter(test -> test.kind() == kind)
                .map(test -> test.when().condition())
                .toList());
        tests.removeIf(test -> test.kind() == kind);
        return any.equals(Exprs.FALSE) ? Exprs.TRUE : Exprs.when(any, Exprs.FALSE, Exprs.TRUE);
    }

    /** The checked value as the column stores it, with the tests that this needs. */
    Expr stored(Table table, Column column, Expr value) {
        if (column.role() == ColumnRole.DURABLE_KEY) {
            Expr text = Checker.convert(value, DataType.STRING);
            add(Fault.Kind.UNFIT, column.name(), Faults.of(text));
            add(Fault.Kind.MISSING, column.name(), Exprs.isNull(text));
            return Exprs.call(Functions.KEY_HASH, text);
        }
        Expr stored = Checker.convert(value, column.type());
        add(Fault.Kind.UNFIT, column.name(), Faults.ofStoring(value, column.type()));
        boolean identifies = table.storage().merges()
                || table.columnFor(ColumnRole.SURROGATE_KEY).isPresent();
        if (column.role() == ColumnRole.SUB_PARTITION) {
            add(Fault.Kind.MISSING, column.name(), unusableAsPartition(stored));
        } else if (column.required() || (identifies && table.key().contains(column.id()))) {
            add(Fault.Kind.MISSING, column.name(), Exprs.isNull(stored));
        }
        return stored;
    }

    /** Hive would store both NULL and '' under a name of its own, and read that name back. */
    static Expr unusableAsPartition(Expr value) {
        return Types.of(value).isText()
                ? Exprs.or(Exprs.isNull(value), Exprs.equal(value, Exprs.text("")))
                : Exprs.isNull(value);
    }

    boolean isEmpty() {
        return tests.isEmpty();
    }

    Expr value() {
        return isEmpty() ? NONE : new Expr.Case(tests.stream().map(Test::when).toList(), Exprs.NULL);
    }

    Query.Item item() {
        return new Query.Item(value(), Fault.COLUMN);
    }

    static Expr column(String qualifier) {
        return new Expr.ColumnRef(qualifier, Fault.COLUMN, DataType.STRING);
    }
}
