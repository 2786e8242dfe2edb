package dev.asterism.model.diagram;

import static dev.asterism.model.diagram.Constellations.arranged;
import static dev.asterism.model.diagram.Constellations.diagram;
import static dev.asterism.model.diagram.Constellations.drawn;
import static dev.asterism.model.diagram.Constellations.id;
import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.model.Model;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArrangementTest {
    private static final double WINDOW = 1.6;

    @Property(tries = 120, seed = "1")
    void leavesNoOverlapAndNoLineThroughACard(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 60) int size,
            @ForAll Detail detail,
            @ForAll @DoubleRange(min = 0.5, max = 3) double aspectRatio) {
        Model model = arranged(Constellations.random(seed, size), detail, aspectRatio);
        Drawing drawing = drawn(model, detail);

        assertThat(drawing.cards()).hasSameSizeAs(model.tables());
        for (Placed card : drawing.cards()) {
            assertThat(drawing.cards())
                    .filteredOn(other -> other.box().overlaps(card.box().grown(Route.STUB)))
                    .containsExactly(card);
        }
        DrawingTest.assertLinesGoAroundCards(drawing);
    }

    @Property(tries = 8, seed = "2")
    void largeModelsGetAboutTheWindowsProportions(
            @ForAll long seed, @ForAll @DoubleRange(min = 0.7, max = 2.5) double aspectRatio) {
        Drawing drawing = drawn(
                arranged(Constellations.random(seed, 300), Detail.PHYSICAL_NAMES, aspectRatio), Detail.PHYSICAL_NAMES);

        Box bounds = drawing.bounds().orElseThrow();
        assertThat((double) bounds.width() / bounds.height()).isBetween(aspectRatio / 1.5, aspectRatio * 1.5);
        DrawingTest.assertLinesGoAroundCards(drawing);
    }

    @Test
    void aFactStandsAmidItsDimensionsWithSubDimensionsOutside() {
        Drawing drawing = arrange(new Constellations()
                .link("sale", "dim_a", "dim_b", "dim_c", "dim_d")
                .link("dim_c", "dim_sub"));

        int fact = x(drawing, "sale");
        assertThat(Stream.of("dim_a", "dim_b", "dim_c", "dim_d").map(name -> Integer.signum(x(drawing, name) - fact)))
                .containsExactlyInAnyOrder(-1, -1, 1, 1);
        assertBetween(drawing, "sale", "dim_c", "dim_sub");
    }

    @Test
    void sharedDimensionsStandBetweenTheirFactsAndTheOthersOutside() {
        Drawing drawing = arrange(new Constellations()
                .link("sale", "dim_date", "dim_product", "dim_customer")
                .link("stock", "dim_date", "dim_product", "dim_depot"));

        assertBetween(drawing, "sale", "dim_date", "stock");
        assertBetween(drawing, "sale", "dim_product", "stock");
        assertBetween(drawing, "dim_customer", "sale", "stock");
        assertBetween(drawing, "sale", "stock", "dim_depot");
    }

    @Test
    void arrangingAgainChangesNothing() {
        Model once = arranged(Constellations.random(3, 40), Detail.PHYSICAL_NAMES, WINDOW);

        assertThat(diagram(arranged(once, Detail.PHYSICAL_NAMES, WINDOW))).isEqualTo(diagram(once));
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, 0, Double.POSITIVE_INFINITY})
    void aWindowWithoutASizeStillGetsALayout(double aspectRatio) {
        Model model =
                arranged(new Constellations().link("sale", "dim_a", "dim_b").build(), Detail.KEYS_ONLY, aspectRatio);

        assertThat(drawn(model, Detail.KEYS_ONLY).cards())
                .extracting(Placed::box)
                .doesNotHaveDuplicates();
        assertThat(diagram(arranged(new Constellations().build(), Detail.KEYS_ONLY, aspectRatio))
                        .cards())
                .isEmpty();
    }

    private static Drawing arrange(Constellations tables) {
        return drawn(arranged(tables.build(), Detail.PHYSICAL_NAMES, WINDOW), Detail.PHYSICAL_NAMES);
    }

    private static void assertBetween(Drawing drawing, String one, String middle, String other) {
        assertThat((x(drawing, one) - x(drawing, middle)) * (x(drawing, other) - x(drawing, middle)))
                .as("%s between %s and %s", middle, one, other)
                .isNegative();
    }

    private static int x(Drawing drawing, String table) {
        return drawing.card(id(table)).orElseThrow().box().x();
    }
}
