package dev.asterism.model.diagram;

import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Relation;
import dev.asterism.model.Sketch;
import dev.asterism.model.Standard;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.DiagramEdits;
import dev.asterism.model.edit.RelationEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.standard.Presets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded dimensional models, with all their tables on one diagram. */
final class Constellations {
    static final Id DIAGRAM = Id.derived("diagram");

    private final Standard standard;
    private final Model empty = Presets.emptyModel(Presets.DEFAULT);
    private final Map<String, Table> tables = new LinkedHashMap<>();
    private final List<Relation> relations = new ArrayList<>();

    Constellations() {
        standard = empty.standard();
    }

    /** Includes self-references, cycles, second roles and tables without relations. */
    static Model random(long seed, int size) {
        Random random = new Random(seed);
        Constellations model = new Constellations();
        int facts = random.nextInt(size / 4 + 2);
        int dimensions = Math.max(1, size - facts);
        for (int i = 0; i < dimensions; i++) {
            model.table("dim_" + i + "_long".repeat(random.nextInt(8)), random.nextInt(20));
        }
        List<String> names = List.copyOf(model.tables.keySet());
        for (int i = 0; i < dimensions / 4; i++) {
            model.link(names.get(random.nextInt(dimensions)), names.get(random.nextInt(dimensions)));
        }
        for (int i = 0; i < facts; i++) {
            model.table("fact_" + i, random.nextInt(20));
            for (int links = random.nextInt(9); links > 0; links--) {
                int parent = random.nextInt(4) == 0 ? random.nextInt(3) : i * dimensions / facts + random.nextInt(8);
                model.link("fact_" + i, names.get(parent % dimensions));
            }
        }
        return model.build();
    }

    static Id id(String table) {
        return Id.derived(table);
    }

    /** A name that begins with "dim" makes a dimension, and any other a fact. */
    Constellations table(String name, int attributes) {
        TableRole role = name.startsWith("dim") ? TableRole.DIMENSION : TableRole.FACT;
        Table table = TableEdits.draft(standard, id(name), role, name, "业务" + name);
        for (int i = 0; i < attributes; i++) {
            table = Sketch.adding(table, "column_" + i, "字段" + i, "string");
        }
        tables.put(name, table);
        return this;
    }

    /** Adds the tables that are missing. */
    Constellations link(String child, String... parents) {
        for (String parent : parents) {
            Stream.of(child, parent).filter(name -> !tables.containsKey(name)).forEach(name -> table(name, 3));
            Id relation = Id.derived("relation " + relations.size());
            Model pair = empty.with(tables.get(child), tables.get(parent))
                    .with(relations.stream()
                            .filter(each -> each.child().equals(id(child)))
                            .toList());
            Model linked = RelationEdits.link(relation, tables.get(child), tables.get(parent))
                    .applyTo(pair);
            tables.put(child, linked.table(id(child)));
            relations.add(linked.get(relation, Relation.class));
        }
        return this;
    }

    Model build() {
        List<Diagram.Card> cards = tables.values().stream()
                .map(table -> new Diagram.Card(table.id(), 0, 0))
                .toList();
        return empty.with(tables.values()).with(relations).with(new Diagram(DIAGRAM, "All", cards));
    }

    static Diagram diagram(Model model) {
        return model.get(DIAGRAM, Diagram.class);
    }

    static Model arranged(Model model, Detail detail, double aspectRatio) {
        return DiagramEdits.arrange(diagram(model), detail, aspectRatio).applyTo(model);
    }

    static Drawing drawn(Model model, Detail detail) {
        Drawing drawing = new Drawing();
        drawing.show(model, diagram(model), detail);
        return drawing;
    }
}
