package dev.asterism.model.indicator;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Relation;
import dev.asterism.model.Table;
import dev.asterism.model.indicator.Reach.Route;
import dev.asterism.model.query.Expr.Attribute;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The columns that can be named from one aggregated table: its own, and those that its relations lead to. */
final class Scope {
    private static final Messages TEXT = Messages.of(Scope.class);

    /** A column, and the way to it. */
    record Place(Route route, Column column) {}

    private final Model model;
    private final Table root;
    private final List<Route> routes;

    Scope(Model model, Table root) {
        this.model = model;
        this.root = root;
        this.routes = Reach.from(model, root);
    }

    Stream<Table> tables() {
        return routes.stream().map(Route::table).distinct();
    }

    Stream<Place> places() {
        return routes.stream()
                .flatMap(route -> route.table().columns().stream().map(column -> new Place(route, column)));
    }

    /** Whether the name starts with this table's. */
    boolean qualifies(List<String> parts) {
        return parts.size() > 1 && isNamed(root, withoutDatabase(parts).get(0));
    }

    boolean owns(List<String> parts) {
        return find(parts).stream().anyMatch(place -> place.route().relations().isEmpty());
    }

    /**
     * What the name may mean. Qualifiers name tables, roles or foreign keys on the way, in order; a column of the last
     * one named hides those further on.
     */
    List<Place> find(List<String> written) {
        List<String> parts = withoutDatabase(written);
        String name = parts.get(parts.size() - 1);
        List<String> qualifiers = parts.subList(0, parts.size() - 1);
        List<Place> near = new ArrayList<>();
        List<Place> far = new ArrayList<>();
        for (Route route : routes) {
            for (Column column : route.table().columns()) {
                if (isNamed(column, name) && passes(route, qualifiers)) {
                    int last = route.relations().size();
                    boolean own = qualifiers.isEmpty()
                            ? last == 0
                            : names(route, last, qualifiers.get(qualifiers.size() - 1));
                    (own ? near : far).add(new Place(route, column));
                }
            }
        }
        List<Place> found = near.isEmpty() ? far : near;
        return found.stream()
                .filter(place -> found.stream().noneMatch(other -> isShorterWay(other, place)))
                .toList();
    }

    /** A way with a role is never just a longer way to the same thing. */
    private static boolean isShorterWay(Place shorter, Place longer) {
        return shorter.column().equals(longer.column())
                && shorter.route().relations().size()
                        < longer.route().relations().size()
                && (shorter.route().relations().isEmpty()
                        || Stream.of(shorter, longer)
                                .flatMap(place -> place.route().relations().stream())
                                .allMatch(relation -> relation.role().isEmpty()));
    }

    /** Refuses unless the name has one meaning. */
    Place place(List<String> parts) {
        List<Place> found = find(parts);
        String name = String.join(".", parts);
        if (found.isEmpty()) {
            throw TEXT.refusal("column.unreached", root.name(), name);
        } else if (found.size() > 1) {
            throw TEXT.refusal(
                    "column.ambiguous",
                    name,
                    NameIndex.candidates(found.stream().map(this::label)));
        }
        return natural(found.get(0));
    }

    /** The surrogate key that the column is, or refers to. */
    static Optional<Column> surrogateKeyBehind(Model model, Column column) {
        return model.relationOf(model.owner(column.id()), column)
                .map(relation -> model.column(relation.parentColumns().get(0)))
                .or(() -> Optional.of(column))
                .filter(key -> key.role() == ColumnRole.SURROGATE_KEY);
    }

    /** A surrogate key tells versions apart and has a value for the unknown member; people mean the natural key. */
    private Place natural(Place place) {
        Route route = place.route();
        Optional<Relation> onward = model.relationOf(route.table(), place.column());
        Optional<Column> key = surrogateKeyBehind(model, place.column());
        if (key.isEmpty()) {
            return place;
        }
        Table dimension = model.owner(key.get().id());
        if (dimension.key().size() != 1) {
            throw TEXT.refusal("column.keyless", place.column().name(), dimension.name());
        }
        List<Relation> way =
                Stream.concat(route.relations().stream(), onward.stream()).toList();
        return new Place(new Route(dimension, way), dimension.keyColumns().get(0));
    }

    /**
     * The place as the model stores it.
     *
     * @param pinned names a relation even where there is one way only, so that the attribute tells which table is
     *     aggregated; without one, other facts can share it
     */
    Optional<Attribute> attribute(Place place, boolean pinned) {
        Id column = place.column().id();
        List<Relation> way = place.route().relations();
        return Stream.concat(
                        pinned && !way.isEmpty() ? Stream.empty() : Stream.of(new Attribute(column, null)),
                        way.stream().map(relation -> new Attribute(column, relation.id())))
                .filter(attribute -> Reach.shortest(routes, place.route().table(), attribute.via())
                        .equals(List.of(place.route())))
                .findFirst();
    }

    Attribute attribute(List<String> parts, boolean pinned) {
        return attribute(place(parts), pinned).orElseThrow(() -> TEXT.refusal("column.ways", String.join(".", parts)));
    }

    /** A name that means this place alone: business names where they are enough, or else every key on the way. */
    String label(Place place) {
        List<Relation> way = place.route().relations();
        Table table = place.route().table();
        String column = display(place.column().businessName(), place.column().name());
        String owner = display(table.businessName(), table.name());
        List<String> roles =
                way.stream().map(Relation::role).filter(role -> !role.isEmpty()).toList();
        List<String> friendly = Stream.concat(roles.isEmpty() ? Stream.of(owner) : roles.stream(), Stream.of(column))
                .toList();
        Stream<String> keys = way.isEmpty()
                ? Stream.of(root.name())
                : way.stream().map(relation -> foreignKey(relation).name());
        return (find(friendly).equals(List.of(place))
                        ? friendly.stream()
                        : Stream.concat(keys, Stream.of(place.column().name())))
                .map(ExprParser::quoted)
                .collect(Collectors.joining("."));
    }

    private static String display(String businessName, String name) {
        return businessName.isEmpty() ? name : businessName;
    }

    private List<String> withoutDatabase(List<String> parts) {
        boolean located = parts.size() > 2
                && tables().map(model::nameOf)
                        .anyMatch(name -> name.toString().equalsIgnoreCase(parts.get(0) + "." + parts.get(1)));
        return located ? parts.subList(1, parts.size()) : parts;
    }

    private boolean passes(Route route, List<String> qualifiers) {
        int matched = 0;
        for (int step = 0; step <= route.relations().size() && matched < qualifiers.size(); step++) {
            matched += names(route, step, qualifiers.get(matched)) ? 1 : 0;
        }
        return matched == qualifiers.size();
    }

    private boolean names(Route route, int step, String name) {
        if (step == 0) {
            return isNamed(root, name);
        }
        Relation relation = route.relations().get(step - 1);
        return isNamed(model.table(relation.parent()), name)
                || relation.role().equalsIgnoreCase(name)
                || isNamed(foreignKey(relation), name);
    }

    private Column foreignKey(Relation relation) {
        return model.column(relation.childColumns().get(0));
    }

    private static boolean isNamed(Table table, String name) {
        return table.name().equalsIgnoreCase(name) || table.businessName().equalsIgnoreCase(name);
    }

    private static boolean isNamed(Column column, String name) {
        return column.name().equalsIgnoreCase(name) || column.businessName().equalsIgnoreCase(name);
    }
}
