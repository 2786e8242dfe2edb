package dev.asterism.model.indicator;

import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Relation;
import dev.asterism.model.Table;
import dev.asterism.model.query.Expr.Attribute;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The ways from a fact to the tables around it. Relations are only followed from child to parent. */
public final class Reach {
    private static final Messages TEXT = Messages.of(Reach.class);
    private static final int MAX_STEPS = 6;

    private Reach() {}

    /** @param relations empty for the fact itself */
    public record Route(Table table, List<Relation> relations) {}

    /** Every way, shortest first. */
    public static List<Route> from(Model model, Table fact) {
        List<Route> routes = new ArrayList<>(List.of(new Route(fact, List.of())));
        for (int next = 0; next < routes.size(); next++) {
            Route route = routes.get(next);
            for (Relation relation : model.relationsFrom(route.table().id())) {
                if (route.relations().size() < MAX_STEPS && !route.relations().contains(relation)) {
                    List<Relation> longer = new ArrayList<>(route.relations());
                    longer.add(relation);
                    routes.add(new Route(model.table(relation.parent()), List.copyOf(longer)));
                }
            }
        }
        return routes;
    }

    /** The shortest way to the attribute. Refuses if there is none, or if several are as short. */
    public static Route to(Model model, Table fact, Attribute attribute) {
        Table owner = model.owner(attribute.column());
        List<Route> shortest = shortest(from(model, fact), owner, attribute.via());
        String name = owner.name() + "." + owner.column(attribute.column()).name();
        if (shortest.isEmpty()) {
            throw TEXT.refusal("reach.none", fact.name(), name);
        }
        if (shortest.size() > 1) {
            throw TEXT.refusal(
                    "reach.several",
                    fact.name(),
                    name,
                    shortest.stream().map(route -> describe(model, route)).collect(Collectors.joining(", ")));
        }
        return shortest.get(0);
    }

    /** @param routes shortest first */
    static List<Route> shortest(List<Route> routes, Table to, @Nullable Id via) {
        List<Route> ways = routes.stream()
                .filter(route -> route.table().id().equals(to.id()))
                .filter(route -> via == null
                        || route.relations().stream()
                                .anyMatch(relation -> relation.id().equals(via)))
                .toList();
        return ways.stream()
                .filter(route ->
                        route.relations().size() == ways.get(0).relations().size())
                .toList();
    }

    private static String describe(Model model, Route route) {
        return route.relations().stream()
                .map(relation -> model.column(relation.childColumns().get(0)).name())
                .collect(Collectors.joining(" > "));
    }
}
