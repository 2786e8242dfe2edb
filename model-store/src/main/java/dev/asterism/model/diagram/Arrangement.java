package dev.asterism.model.diagram;

import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Lays a diagram out. */
public final class Arrangement {
    private Arrangement() {}

    public static List<Diagram.Card> of(Model model, Diagram diagram, Detail detail, double aspectRatio) {
        Map<Id, Face> faces = new Faces()
                .of(model, diagram.cards().stream().map(Diagram.Card::table).toList(), detail);
        int columns = Math.max(1, (int) Math.ceil(Math.sqrt(faces.size() * aspectRatio)));
        int pitch = faces.values().stream().mapToInt(Face::height).max().orElse(0) + 40;
        List<Diagram.Card> cards = new ArrayList<>();
        faces.keySet()
                .forEach(id ->
                        cards.add(new Diagram.Card(id, cards.size() % columns * 380, cards.size() / columns * pitch)));
        return cards;
    }
}
