package dev.asterism.model.diagram;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Diagram;
import dev.asterism.model.FactKind;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Relation;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes the faces of a model's tables, and keeps each until its table or its relations change. */
final class Faces {
    private static final Messages TEXT = Messages.of(Faces.class);
    static final int MIN_WIDTH = 210;
    private static final int MAX_WIDTH = 320;
    private static final int MAX_ROWS = 14;

    /** Everyone knows what a calendar holds. */
    private static final int BUILT_IN_ROWS = 6;

    private static final int GAP = 14;
    private static final double BOLD_TITLE = Face.TITLE_SIZE * 1.06;

    private record Inputs(Table table, List<Relation> relations, boolean shared, Detail detail, Locale language) {}

    private record Made(Inputs inputs, Face face) {}

    private final Map<Id, Made> made = new HashMap<>();

    /** By table; a card whose table the model lacks is left out. */
    Map<Id, Face> of(Model model, Diagram diagram, Detail detail) {
        Map<Id, Set<Id>> facts = Shape.factsByDimension(model, model.relations());
        Map<Id, Face> faces = new LinkedHashMap<>();
        for (Diagram.Card card : diagram.cards()) {
            Id id = card.table();
            model.find(id, Table.class).ifPresent(table -> {
                boolean shared = facts.getOrDefault(id, Set.of()).size() > 1;
                Inputs inputs = new Inputs(table, model.relationsFrom(id), shared, detail, Locale.getDefault());
                Made known = made.get(id);
                if (known == null || !known.inputs().equals(inputs)) {
                    known = new Made(inputs, make(inputs));
                    made.put(id, known);
                }
                faces.put(id, known.face());
            });
        }
        return faces;
    }

    private static Face make(Inputs inputs) {
        Table table = inputs.table();
        Detail detail = inputs.detail();
        Set<Id> foreign = new HashSet<>();
        inputs.relations().forEach(relation -> foreign.addAll(relation.childColumns()));
        List<Column> columns = table.columns().stream()
                .filter(column -> column.role() != ColumnRole.LOAD_TIME)
                .toList();
        List<Column> keys = columns.stream()
                .filter(column -> foreign.contains(column.id())
                        || table.key().contains(column.id())
                        || column.role() == ColumnRole.SURROGATE_KEY)
                .toList();
        List<Column> kept = fold(columns, keys, table.origin().isBuiltIn() ? BUILT_IN_ROWS : MAX_ROWS);
        int width = width(table, kept);
        List<Column> shown = switch (detail) {
            case PHYSICAL_NAMES, BUSINESS_NAMES -> kept;
            case KEYS_ONLY -> keys;
            case TITLES_ONLY -> List.of();
        };
        boolean business = detail == Detail.BUSINESS_NAMES;
        List<Face.Row> rows = new ArrayList<>();
        for (Column column : shown) {
            String name = business && !column.businessName().isEmpty() ? column.businessName() : column.name();
            String type = column.type().toString();
            rows.add(new Face.Row(
                    column.id(),
                    Mark.of(table, column, foreign.contains(column.id())),
                    Lettering.shortened(name, Face.NAME_SIZE, width - besideName(type)),
                    type));
        }
        boolean swapped = business && !table.businessName().isEmpty();
        boolean folded = kept.size() < columns.size() && (business || detail == Detail.PHYSICAL_NAMES);
        String badge = badge(table, inputs.shared());
        int room = width - 2 * Face.PADDING;
        return new Face(
                table.role(),
                Lettering.shortened(swapped ? table.businessName() : table.name(), BOLD_TITLE, room),
                Lettering.shortened(
                        swapped ? table.name() : table.businessName(), Face.NOTE_SIZE, room - Face.badgeWidth(badge)),
                badge,
                rows,
                folded ? TEXT.get("folded", columns.size() - kept.size()) : "",
                width);
    }

    /** A long table keeps all its keys; the rows that are left go to its partition, its measures, then the rest. */
    private static List<Column> fold(List<Column> columns, List<Column> keys, int rows) {
        if (columns.size() <= Math.max(rows, keys.size() + 1)) {
            return columns;
        }
        Set<Id> kept = new HashSet<>();
        keys.forEach(key -> kept.add(key.id()));
        List<Column> others = columns.stream()
                .sorted(Comparator.<Column, Boolean>comparing(column -> column.role() != ColumnRole.PARTITION)
                        .thenComparing(column -> column.role() != ColumnRole.MEASURE))
                .toList();
        for (int i = 0; kept.size() < rows - 2; i++) {
            kept.add(others.get(i).id());
        }
        return columns.stream().filter(column -> kept.contains(column.id())).toList();
    }

    private static int width(Table table, List<Column> columns) {
        int width = widest(table.name(), table.businessName(), BOLD_TITLE) + 2 * Face.PADDING;
        for (Column column : columns) {
            int name = widest(column.name(), column.businessName(), Face.NAME_SIZE);
            width = Math.max(width, name + besideName(column.type().toString()));
        }
        return Math.max(MIN_WIDTH, Math.min(MAX_WIDTH, (width + 9) / 10 * 10));
    }

    private static int widest(String name, String businessName, double size) {
        return Math.max(Lettering.width(name, size), Lettering.width(businessName, size));
    }

    private static int besideName(String type) {
        return Face.NAME_INSET + GAP + Lettering.width(type, Face.NOTE_SIZE) + Face.PADDING;
    }

    private static String badge(Table table, boolean shared) {
        Optional<FactKind> fact = FactKind.of(table);
        if (fact.isPresent()) {
            return fact.get().label();
        }
        String kind = table.origin().isBuiltIn()
                ? TEXT.get("badge.calendar")
                : switch (table.storage()) {
                    case ZIPPER -> TEXT.get("badge.zipper");
                    case INCREMENT -> TEXT.get("badge.increment");
                    case SNAPSHOT -> TEXT.get("badge.snapshot");
                    case LATEST ->
                        table.role() != TableRole.DIMENSION
                                ? TEXT.get("badge.latest")
                                : shared ? "" : TEXT.get("badge.overwrite");
                    case ONCE -> TEXT.get("badge.once");
                    case VIEW -> TEXT.get("badge.view");
                    case OVERWRITE -> table.role() == TableRole.DIMENSION && !shared ? TEXT.get("badge.overwrite") : "";
                };
        if (!shared) {
            return kind;
        }
        return kind.isEmpty() ? TEXT.get("badge.shared") : TEXT.get("badge.sharedKind", kind);
    }
}
