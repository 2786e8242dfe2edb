package dev.asterism.model.edit;

import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.query.Expr;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The loads and indicators that refer to a table. */
public record Usage(List<Table> tables, List<Indicator> indicators) {

    /** Also through other indicators. */
    public static Usage of(Model model, Table table) {
        Set<Id> used = new HashSet<>(List.of(table.id()));
        table.columns().forEach(column -> used.add(column.id()));
        Predicate<Indicator> uses = indicator -> indicator.calculation() != null
                && indicator
                        .calculation()
                        .expressions()
                        .flatMap(Expr::references)
                        .anyMatch(used::contains);
        List<Indicator> indicators = List.of();
        boolean grown = true;
        while (grown) {
            indicators = model.indicators().stream().filter(uses).toList();
            grown = used.addAll(indicators.stream().map(Indicator::id).toList());
        }
        List<Table> tables = model.tables().stream()
                .filter(other -> !other.id().equals(table.id()))
                .filter(other -> referencesOf(other.origin()).anyMatch(used::contains) || looksUp(model, other, table))
                .toList();
        return new Usage(tables, indicators);
    }

    private static boolean looksUp(Model model, Table child, Table parent) {
        return !child.origin().mappings().isEmpty()
                && model.relationsFrom(child.id()).stream()
                        .anyMatch(relation -> relation.parent().equals(parent.id()));
    }

    static Stream<Id> referencesOf(Origin origin) {
        if (origin instanceof Origin.Sql sql) {
            return sql.uses().stream();
        }
        Stream<Id> tables = origin instanceof Origin.Sync sync
                ? Stream.of(sync.sourceTable())
                : origin.mappings().stream()
                        .flatMap(mapping -> mapping.inputs().stream())
                        .map(Origin.Input::table);
        return Stream.concat(tables, origin.expressions().flatMap(Expr::references));
    }
}
