package dev.asterism.model;

import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Everything in a project at one moment. Immutable, and safe to share between threads. Lists have a fixed order. */
public final class Model {
    private static final Messages TEXT = Messages.of(Model.class);

    private final Map<Id, Element> elements;
    private final Map<Class<?>, List<?>> sorted = new ConcurrentHashMap<>();
    private final Map<Class<?>, Object> indexes = new ConcurrentHashMap<>();
    private volatile @Nullable Map<Id, Table> columnOwners;
    private volatile @Nullable Map<Id, List<Relation>> relationsByChild;

    private Model(Map<Id, Element> elements) {
        this.elements = elements;
    }

    public static Model of(Collection<? extends Element> elements) {
        return new Model(Map.of()).with(elements);
    }

    public Model with(Element... changed) {
        return with(List.of(changed));
    }

    public Model with(Collection<? extends Element> changed) {
        Map<Id, Element> next = new HashMap<>(elements);
        changed.forEach(element -> next.put(element.id(), element));
        return new Model(next);
    }

    public Model without(Collection<Id> removed) {
        Map<Id, Element> next = new HashMap<>(elements);
        removed.forEach(next::remove);
        return new Model(next);
    }

    public Model applying(List<Change> changes) {
        Map<Id, Element> next = new HashMap<>(elements);
        changes.forEach(change -> next.compute(change.id(), (id, old) -> change.after()));
        return new Model(next);
    }

    public List<Change> changesTo(Model next) {
        List<Change> changes = new ArrayList<>();
        next.elements.forEach((id, after) -> {
            Element before = elements.get(id);
            if (!Objects.equals(before, after)) {
                changes.add(new Change(id, before, after));
            }
        });
        elements.forEach((id, before) -> {
            if (!next.elements.containsKey(id)) {
                changes.add(new Change(id, before, null));
            }
        });
        changes.sort(Comparator.comparing(Change::id));
        return changes;
    }

    public List<Element> elements() {
        return all(Element.class, Comparator.comparing(Element::id));
    }

    public <T extends Element> Optional<T> find(Id id, Class<T> type) {
        return Optional.ofNullable(elements.get(id)).filter(type::isInstance).map(type::cast);
    }

    /** Refuses if the element is gone, as it is once another process has deleted it. */
    public <T extends Element> T get(Id id, Class<T> type) {
        return find(id, type).orElseThrow(() -> TEXT.refusal("gone"));
    }

    public Settings settings() {
        return all(Settings.class, Comparator.comparing(Settings::id)).get(0);
    }

    public Standard standard() {
        return all(Standard.class, Comparator.comparing(Standard::id)).get(0);
    }

    public Table table(Id id) {
        return get(id, Table.class);
    }

    /** By layer, then by name. */
    public List<Table> tables() {
        List<Id> layers = standard().layers().stream().map(Standard.Layer::id).toList();
        return all(
                Table.class,
                Comparator.<Table>comparingInt(table -> layers.indexOf(table.layer()))
                        .thenComparing(Table::name));
    }

    /** By physical name in any case, with or without its database, or else by business name. */
    public List<Table> tablesNamed(String name) {
        List<Table> physical = tables().stream()
                .filter(table -> table.name().equalsIgnoreCase(name)
                        || nameOf(table).toString().equalsIgnoreCase(name))
                .toList();
        return physical.isEmpty()
                ? tables().stream()
                        .filter(table -> table.businessName().equals(name))
                        .toList()
                : physical;
    }

    /** Refuses unless exactly one table has the name. */
    public Table tableNamed(String name) {
        List<Table> found = tablesNamed(name);
        if (found.size() > 1) {
            throw TEXT.refusal(
                    "table.ambiguous", name, found.stream().map(this::nameOf).toList());
        }
        return found.stream().findFirst().orElseThrow(() -> TEXT.refusal("table.unknown", name));
    }

    public TableName nameOf(Table table) {
        return new TableName(standard().layer(table.layer()).database(), table.name());
    }

    /** A table of the job that loads this one, named as the standard asks. The suffix is a digit, or {@code dim}. */
    public TableName ownTable(Table table, String suffix) {
        return new TableName(nameOf(table).database(), standard().stagingPrefix() + "_" + table.name() + "_" + suffix);
    }

    public Optional<Table> findOwner(Id column) {
        Map<Id, Table> owners = columnOwners;
        if (owners == null) {
            owners = new HashMap<>();
            for (Table table : tables()) {
                for (Column each : table.columns()) {
                    owners.put(each.id(), table);
                }
            }
            columnOwners = owners;
        }
        return Optional.ofNullable(owners.get(column));
    }

    public Table owner(Id column) {
        return findOwner(column).orElseThrow(() -> TEXT.refusal("gone"));
    }

    public Column column(Id column) {
        return owner(column).column(column);
    }

    public List<Relation> relations() {
        return all(Relation.class, Comparator.comparing(Relation::role));
    }

    public List<Relation> relationsFrom(Id child) {
        Map<Id, List<Relation>> byChild = relationsByChild;
        if (byChild == null) {
            byChild = relations().stream()
                    .collect(Collectors.groupingBy(Relation::child, Collectors.toUnmodifiableList()));
            relationsByChild = byChild;
        }
        return byChild.getOrDefault(child, List.of());
    }

    /** The relation that makes the table's column a foreign key. */
    public Optional<Relation> relationOf(Table table, Column column) {
        return relationsFrom(table.id()).stream()
                .filter(relation -> relation.childColumns().contains(column.id()))
                .findFirst();
    }

    public List<Diagram> diagrams() {
        return all(Diagram.class, Comparator.comparing(Diagram::name));
    }

    /** In the dictionary's order. */
    public List<Indicator> indicators() {
        return all(Indicator.class, Comparator.comparingInt(Indicator::position));
    }

    public List<Source> sources() {
        return all(Source.class, Comparator.comparing(Source::name));
    }

    public List<SourceTable> sourceTables() {
        return all(SourceTable.class, Comparator.comparing(SourceTable::schema).thenComparing(SourceTable::name));
    }

    public List<Connection> connections() {
        return all(Connection.class, Comparator.comparing(Connection::name));
    }

    public Optional<Connection> connectionNamed(String name) {
        return connections().stream()
                .filter(connection -> connection.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** An index of this model, built once. Building it must not ask for another. */
    public <T> T index(Class<T> type, Function<Model, T> build) {
        return type.cast(indexes.computeIfAbsent(type, unused -> build.apply(this)));
    }

    @SuppressWarnings("unchecked") // Each list is stored under the class of its members.
    private <T extends Element> List<T> all(Class<T> type, Comparator<T> order) {
        return (List<T>) sorted.computeIfAbsent(
                type,
                unused -> elements.values().stream()
                        .filter(type::isInstance)
                        .map(type::cast)
                        .sorted(order.thenComparing(Element::id))
                        .toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Model model && elements.equals(model.elements);
    }

    @Override
    public int hashCode() {
        return elements.hashCode();
    }
}
