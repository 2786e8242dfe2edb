package dev.asterism.model.indicator;

import dev.asterism.model.Change;
import dev.asterism.model.Column;
import dev.asterism.model.Element;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.Relation;
import dev.asterism.model.Table;
import dev.asterism.model.query.Functions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the indicators that an edit may bind, unbind or reword: those that use a changed name, and their users. */
final class Affected {
    private static final Pattern NOT_IN_WORD = Pattern.compile("[^\\p{L}\\p{N}_]+");
    private static final Set<String> AGGREGATES = Functions.all().stream()
            .filter(Functions.Signature::aggregate)
            .map(Functions.Signature::name)
            .collect(Collectors.toSet());

    private final Set<String> names = new HashSet<>();
    /** Names that have changed only for an aggregate, which has yet to find its table. */
    private final Set<String> namesInAggregates = new HashSet<>();

    private final IdentityHashMap<Model, Set<Id>> parents = new IdentityHashMap<>();
    private final Map<Id, Indicator> found = new LinkedHashMap<>();

    private Affected() {}

    static Collection<Indicator> by(Model before, Model after) {
        Affected affected = new Affected();
        for (Change change : before.changesTo(after)) {
            if (change.before() instanceof Indicator old
                    && change.after() instanceof Indicator now
                    && meansTheSame(old, now)) {
                continue;
            }
            if (change.before() instanceof Table old
                    && change.after() instanceof Table now
                    && outline(old).equals(outline(now))) {
                affected.addColumnsOnlyIn(old, now);
                affected.addColumnsOnlyIn(now, old);
            } else {
                affected.add(before, change.before());
                affected.add(after, change.after());
            }
            if (change.after() instanceof Indicator indicator) {
                affected.found.put(indicator.id(), indicator);
            }
        }
        if (!affected.names.isEmpty()) {
            affected.addUsers(after);
        }
        return affected.found.values();
    }

    private static boolean meansTheSame(Indicator old, Indicator now) {
        return old.formula().equals(now.formula())
                && old.kind() == now.kind()
                && Objects.equals(old.calculation(), now.calculation())
                && NameIndex.keysOf(old).toList().equals(NameIndex.keysOf(now).toList());
    }

    /** What bears on every formula over the table, whichever column it names. */
    private static List<Object> outline(Table table) {
        return List.of(
                table.name(),
                table.businessName(),
                table.role(),
                table.storage(),
                NameIndex.isModelled(table),
                table.keyColumns(),
                table.referencedKey());
    }

    private void addColumnsOnlyIn(Table table, Table other) {
        Set<Column> kept = Set.copyOf(other.columns());
        table.columns().stream()
                .filter(column -> !kept.contains(column))
                .flatMap(NameIndex::keysOf)
                .forEach(names::add);
    }

    private void add(Model model, @Nullable Element element) {
        if (element instanceof Indicator indicator) {
            NameIndex.keysOf(indicator).forEach(names::add);
        } else if (element instanceof Relation relation) {
            relation.childColumns().stream()
                    .flatMap(column -> model.findOwner(column).stream())
                    .forEach(child -> addReach(model, child));
        } else if (element instanceof Table table && NameIndex.isModelled(table)) {
            addReach(model, table);
            model.relations().stream()
                    .filter(relation -> relation.parent().equals(table.id()))
                    .flatMap(relation -> NameIndex.keysOf(
                            model.column(relation.childColumns().get(0))))
                    .forEach(names::add);
        }
    }

    private void addReach(Model model, Table table) {
        boolean reached = parents.computeIfAbsent(model, Affected::parentsIn).contains(table.id());
        table.columns().stream().flatMap(NameIndex::keysOf).forEach(names::add);
        // A filter on a table that nothing leads to belongs to a user of an aggregate over it.
        new Scope(model, table)
                .places()
                .map(Scope.Place::column)
                .flatMap(NameIndex::keysOf)
                .forEach((reached ? names : namesInAggregates)::add);
    }

    private static Set<Id> parentsIn(Model model) {
        return model.relations().stream().map(Relation::parent).collect(Collectors.toSet());
    }

    private void addUsers(Model model) {
        Set<String> aggregated =
                namesInAggregates.stream().flatMap(Affected::words).collect(Collectors.toSet());
        Map<String, List<Indicator>> users = new HashMap<>();
        for (Indicator indicator : model.indicators()) {
            if (!found.containsKey(indicator.id())) {
                List<String> words = words(indicator.formula()).toList();
                words.forEach(word -> users.computeIfAbsent(word, unused -> new ArrayList<>(1))
                        .add(indicator));
                if (words.stream().anyMatch(aggregated::contains)
                        && words.stream().anyMatch(AGGREGATES::contains)) {
                    found.put(indicator.id(), indicator);
                    NameIndex.keysOf(indicator).forEach(names::add);
                }
            }
        }
        Deque<String> pending = new ArrayDeque<>(names);
        while (!pending.isEmpty() && !users.isEmpty()) {
            // A quoted name may be several words, and its first is enough to find it.
            String word = words(pending.pop()).findFirst().orElse("");
            for (Indicator user : Objects.requireNonNullElse(users.remove(word), List.<Indicator>of())) {
                if (found.put(user.id(), user) == null) {
                    NameIndex.keysOf(user).forEach(pending::add);
                }
            }
        }
    }

    private static Stream<String> words(String text) {
        return NOT_IN_WORD.splitAsStream(NameIndex.key(text)).filter(word -> !word.isEmpty());
    }
}
