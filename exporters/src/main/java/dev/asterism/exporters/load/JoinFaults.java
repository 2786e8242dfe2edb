package dev.asterism.exporters.load;

import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Types;
import dev.asterism.model.text.Messages;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A value that fails inside a join only loses its match, so it is looked for in its own table beforehand. */
final class JoinFaults {
    private static final Messages TEXT = Messages.of(JoinFaults.class);

    private JoinFaults() {}

    /** The faults of a join's condition, by the alias of the table to seek each in. Refuses one that needs two tables. */
    static Map<String, Expr> byAlias(String joined, Expr condition) {
        Map<String, Expr> faults = new LinkedHashMap<>();
        collect(joined, condition, faults);
        return faults;
    }

    private static void collect(String joined, Expr part, Map<String, Expr> faults) {
        Expr fault = Faults.of(part);
        List<String> aliases =
                fault.all(ColumnRef.class).map(ColumnRef::qualifier).distinct().toList();
        if (aliases.size() <= 1) {
            if (!fault.equals(Exprs.FALSE)) {
                faults.merge(
                        aliases.isEmpty() ? joined : aliases.get(0), fault, (first, next) -> Exprs.or(first, next));
            }
        } else if (Faults.of(part.mapChildren(child -> new ColumnRef("", "operand", Types.of(child))))
                .equals(Exprs.FALSE)) {
            part.children().forEach(child -> collect(joined, child, faults));
        } else {
            throw TEXT.refusal("join.unchecked", joined);
        }
    }
}
