package dev.asterism.model.diagram;

import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The geometry of one diagram. */
public final class Drawing {
    private final Faces faces = new Faces();
    private final Map<Id, Placed> cards = new LinkedHashMap<>();

    public void show(Model model, Diagram diagram, Detail detail) {
        Map<Id, Face> shown = faces.of(
                model, diagram.cards().stream().map(Diagram.Card::table).toList(), detail);
        cards.clear();
        for (Diagram.Card card : diagram.cards()) {
            Face face = shown.get(card.table());
            if (face != null) {
                cards.put(card.table(), Placed.at(card.table(), face, card.x(), card.y()));
            }
        }
    }

    public Collection<Placed> cards() {
        return Collections.unmodifiableCollection(cards.values());
    }

    public Optional<Placed> card(Id table) {
        return Optional.ofNullable(cards.get(table));
    }

    public Optional<Box> bounds() {
        return cards.values().stream().map(Placed::box).reduce(Box::union);
    }
}
