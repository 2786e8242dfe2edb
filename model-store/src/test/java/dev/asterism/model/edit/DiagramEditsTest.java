package dev.asterism.model.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Sketch;
import dev.asterism.model.text.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiagramEditsTest {
    private final Diagram sales = new Diagram(Id.derived("sales"), "销售", List.of(new Diagram.Card(Sketch.SALE, 0, 0)));
    private final Model model = DiagramEdits.add(sales).applyTo(Sketch.star());

    @Test
    void aNameMustBeGivenAndFree() {
        assertThatThrownBy(() -> DiagramEdits.add(Id.derived("other"), " 销售 ").applyTo(model))
                .hasMessage("销售 exists already.");
        assertThatThrownBy(() -> DiagramEdits.rename(sales, " ").applyTo(model)).hasMessage("A diagram needs a name.");
        assertThat(DiagramEdits.rename(sales, "销售").applyTo(model)).isEqualTo(model);
    }

    @Test
    void editsKeepWhatWasPlacedMeanwhile() {
        Diagram.Card store = new Diagram.Card(Sketch.STORE, 300, 0);

        Model edited = DiagramEdits.place(sales, List.of(store))
                .then(DiagramEdits.rename(sales, "Sales"))
                .then(DiagramEdits.remove(sales, List.of(Sketch.SALE)))
                .applyTo(model);

        assertThat(edited.diagrams()).contains(new Diagram(sales.id(), "Sales", List.of(store)));
        assertThat(DiagramEdits.delete(sales).applyTo(edited)).isEqualTo(model.without(List.of(sales.id())));
    }

    @Test
    void aTableThatIsGoneCannotBePlaced() {
        Edit edit = DiagramEdits.place(sales, List.of(new Diagram.Card(Id.derived("gone"), 0, 0)));

        assertThatThrownBy(() -> edit.applyTo(model)).isInstanceOf(Refusal.class);
    }
}
