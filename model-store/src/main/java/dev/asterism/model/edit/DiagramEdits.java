package dev.asterism.model.edit;

import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.diagram.Arrangement;
import dev.asterism.model.diagram.Detail;
import dev.asterism.model.text.Messages;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Edits to diagrams. None of them changes a table. */
public final class DiagramEdits {
    private static final Messages TEXT = Messages.of(DiagramEdits.class);

    private DiagramEdits() {}

    public static Edit add(Id id, String name) {
        return add(new Diagram(id, name, List.of()));
    }

    public static Edit add(Diagram diagram) {
        return new Edit(
                TEXT.get("diagram.add", diagram.name()), model -> model.with(named(model, diagram, diagram.name())));
    }

    public static Edit rename(Diagram diagram, String name) {
        return new Edit(
                TEXT.get("diagram.rename", diagram.name()),
                model -> model.with(named(model, model.get(diagram.id(), Diagram.class), name)));
    }

    /** Its tables stay in the model. */
    public static Edit delete(Diagram diagram) {
        return new Edit(TEXT.get("diagram.delete", diagram.name()), model -> model.without(List.of(diagram.id())));
    }

    /** Moves the cards that are on the diagram already, and adds the others. */
    public static Edit place(Diagram diagram, List<Diagram.Card> cards) {
        return new Edit(TEXT.get("diagram.place", diagram.name()), model -> {
            cards.forEach(card -> model.table(card.table()));
            return model.with(model.get(diagram.id(), Diagram.class).placing(cards));
        });
    }

    /** The tables stay in the model. */
    public static Edit remove(Diagram diagram, Collection<Id> tables) {
        Set<Id> removed = Set.copyOf(tables);
        return Edit.of(
                TEXT.get("diagram.remove", diagram.name()), diagram.id(), Diagram.class, each -> each.without(removed));
    }

    /** @param aspectRatio the window's width over its height */
    public static Edit arrange(Diagram diagram, Detail detail, double aspectRatio) {
        return new Edit(TEXT.get("diagram.arrange", diagram.name()), model -> {
            Diagram current = model.get(diagram.id(), Diagram.class);
            return model.with(current.placing(Arrangement.of(model, current, detail, aspectRatio)));
        });
    }

    private static Diagram named(Model model, Diagram diagram, String name) {
        String stripped = name.strip();
        if (stripped.isEmpty()) {
            throw TEXT.refusal("diagram.nameless");
        } else if (model.diagrams().stream()
                .anyMatch(other -> other.name().equals(stripped) && !other.id().equals(diagram.id()))) {
            throw TEXT.refusal("name.twice", stripped);
        }
        return diagram.withName(stripped);
    }
}
