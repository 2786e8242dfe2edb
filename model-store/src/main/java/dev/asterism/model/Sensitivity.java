package dev.asterism.model;

import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Functions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A column is masked if it is marked sensitive, or if its load computes it from one that is masked. */
public final class Sensitivity {
    public static final String MASK = "***";

    private Sensitivity() {}

    public static boolean isMasked(Model model, Column column) {
        Set<Id> seen = new HashSet<>();
        Deque<Id> open = new ArrayDeque<>(List.of(column.id()));
        while (!open.isEmpty()) {
            Id id = open.pop();
            Optional<Table> owner = model.findOwner(id);
            if (owner.isPresent() && seen.add(id)) {
                if (owner.get().column(id).sensitive()) {
                    return true;
                }
                sourcesOf(owner.get().origin(), id).forEach(open::push);
                Optional.ofNullable(owner.get().column(id).previousOf()).ifPresent(open::push);
                Optional.ofNullable(owner.get().column(id).meanings()).ifPresent(open::push);
            }
        }
        return false;
    }

    private static Stream<Id> sourcesOf(Origin origin, Id column) {
        if (origin instanceof Origin.Sql sql) {
            return sql.targets().stream()
                    .filter(target -> target.column().equals(column))
                    .flatMap(target -> target.sources().stream());
        }
        return valuesOf(origin, column).flatMap(Expr::references);
    }

    /** A surrogate key that was looked up does not show the natural key. */
    private static Stream<Expr> valuesOf(Origin origin, Id column) {
        if (origin instanceof Origin.Indicators indicators) {
            return Stream.ofNullable(indicators.values().get(column));
        }
        return origin.mappings().stream()
                .flatMap(mapping -> Stream.ofNullable(mapping.values().get(column)))
                .filter(value ->
                        !(value instanceof Expr.Call call && call.function().equals(Functions.KEY_OF)));
    }
}
