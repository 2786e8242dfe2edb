package dev.asterism.model;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Positions only: a table may be on many diagrams, or on none. Later cards are drawn above earlier ones. */
@RecordBuilder
public record Diagram(Id id, String name, List<Card> cards) implements Element, DiagramBuilder.With {
    public Diagram {
        cards = List.copyOf(cards);
    }

    /** A table's top left corner. */
    public record Card(Id table, int x, int y) {}

    public boolean shows(Id table) {
        return cards.stream().anyMatch(card -> card.table().equals(table));
    }

    /** Moves the cards that are on the diagram already, and adds the others. */
    public Diagram placing(List<Card> placed) {
        Map<Id, Card> byTable = new LinkedHashMap<>();
        Stream.concat(cards.stream(), placed.stream()).forEach(card -> byTable.put(card.table(), card));
        return withCards(List.copyOf(byTable.values()));
    }

    public Diagram without(Collection<Id> tables) {
        return withCards(
                cards.stream().filter(card -> !tables.contains(card.table())).toList());
    }
}
