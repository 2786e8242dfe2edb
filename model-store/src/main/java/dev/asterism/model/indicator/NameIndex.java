package dev.asterism.model.indicator;

import dev.asterism.model.Column;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A model's indicators and columns by every name that a formula may use for them, in any case. */
final class NameIndex {
    private static final Messages TEXT = Messages.of(NameIndex.class);
    private static final int MAX_CANDIDATES = 8;

    private final Model model;
    private final Map<String, List<Indicator>> indicators = new HashMap<>();
    private final Map<String, List<Table>> owners = new HashMap<>();
    private final Map<Id, Scope> scopes = new ConcurrentHashMap<>();
    private final Map<Id, List<Table>> factsReaching = new HashMap<>();

    private NameIndex(Model model) {
        this.model = model;
        for (Indicator indicator : model.indicators()) {
            keysOf(indicator)
                    .forEach(key -> indicators
                            .computeIfAbsent(key, unused -> new ArrayList<>(1))
                            .add(indicator));
        }
        for (Table table : model.tables()) {
            if (isModelled(table)) {
                table.columns().stream()
                        .flatMap(NameIndex::keysOf)
                        .distinct()
                        .forEach(key -> owners.computeIfAbsent(key, unused -> new ArrayList<>(1))
                                .add(table));
                if (table.role() == TableRole.FACT) {
                    scope(table)
                            .tables()
                            .forEach(reached -> factsReaching
                                    .computeIfAbsent(reached.id(), unused -> new ArrayList<>())
                                    .add(table));
                }
            }
        }
    }

    static NameIndex of(Model model) {
        return model.index(NameIndex.class, NameIndex::new);
    }

    /** Source copies and tables of indicators repeat the names of the facts. */
    static boolean isModelled(Table table) {
        return table.role() != TableRole.SOURCE_COPY
                && table.role() != TableRole.TEMPORARY
                && !(table.origin() instanceof Origin.Indicators);
    }

    static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    static Stream<String> keysOf(Indicator indicator) {
        return keys(indicator.name(), indicator.physicalName(), indicator.code());
    }

    static Stream<String> keysOf(Column column) {
        return keys(column.name(), column.businessName());
    }

    private static Stream<String> keys(String... names) {
        return Stream.of(names)
                .filter(name -> !name.isEmpty())
                .map(NameIndex::key)
                .distinct();
    }

    /** A few of them, for a message. */
    static String candidates(Stream<String> names) {
        List<String> first = names.distinct().limit(MAX_CANDIDATES + 1).toList();
        return first.size() > MAX_CANDIDATES
                ? String.join(", ", first.subList(0, MAX_CANDIDATES)) + ", …"
                : String.join(", ", first);
    }

    List<Indicator> indicatorsNamed(String name) {
        return indicators.getOrDefault(key(name), List.of());
    }

    /** Refuses unless exactly one has the name, physical name or code. */
    Indicator indicator(String name) {
        List<Indicator> found = indicatorsNamed(name);
        if (found.size() > 1) {
            throw TEXT.refusal(
                    "indicator.ambiguous",
                    name,
                    candidates(found.stream().map(each -> each.code() + " " + each.name())));
        } else if (found.isEmpty()) {
            throw ownersOf(name).isEmpty()
                    ? TEXT.refusal("indicator.unknown", name)
                    : TEXT.refusal("measure.bare", name);
        }
        return found.get(0);
    }

    List<Table> ownersOf(String column) {
        return owners.getOrDefault(key(column), List.of());
    }

    /** A fact reaches itself. */
    List<Table> factsReaching(Table table) {
        return factsReaching.getOrDefault(table.id(), List.of());
    }

    Scope scope(Table table) {
        return scopes.computeIfAbsent(table.id(), unused -> new Scope(model, table));
    }
}
