package dev.asterism.model.diagram;

import static dev.asterism.model.diagram.Constellations.arranged;
import static dev.asterism.model.diagram.Constellations.diagram;
import static dev.asterism.model.diagram.Constellations.drawn;
import static dev.asterism.model.diagram.Constellations.id;
import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.model.Diagram;
import dev.asterism.model.Model;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawingTest {
    static void assertLinesGoAroundCards(Drawing drawing) {
        for (Line line : drawing.lines()) {
            Route route = drawing.route(line);
            assertThat(route.points().get(0))
                    .isIn(line.child().side(-1), line.child().side(1));
            assertThat(route.points().get(route.stretches()))
                    .isIn(line.parent().side(-1), line.parent().side(1));
            assertThat(route.stretches() % 2).isOne();
            for (int i = 0; i < route.stretches(); i++) {
                assertThat(
                                i % 2 == 0
                                        ? route.stretch(i).height()
                                        : route.stretch(i).width())
                        .isZero();
            }
            assertThat(drawing.cards().stream().filter(card -> route.crosses(card.box())))
                    .as("%s", route)
                    .isEmpty();
        }
    }

    @Property(tries = 60, seed = "1")
    void linesKeepGoingAroundCardsThatAreMovedByHand(@ForAll long seed) {
        Drawing drawing =
                drawn(arranged(Constellations.random(seed, 20), Detail.PHYSICAL_NAMES, 1.6), Detail.PHYSICAL_NAMES);
        Random random = new Random(seed);
        for (int i = 0; i < 40; i++) {
            Placed card = List.copyOf(drawing.cards())
                    .get(random.nextInt(drawing.cards().size()));
            Diagram.Card moved = card.movedBy(random.nextInt(600) - 300, random.nextInt(600) - 300);
            Box room = Placed.at(card.table(), card.face(), moved.x(), moved.y())
                    .box()
                    .grown(4);
            if (drawing.cards().stream()
                    .noneMatch(other -> !other.equals(card) && other.box().overlaps(room))) {
                drawing.move(List.of(moved));
                assertLinesGoAroundCards(drawing);
            }
        }
    }

    @Test
    void theLinesOfAStarNeitherCrossNorShareALane() {
        Model model = new Constellations()
                .link("sale", "dim_a", "dim_b", "dim_c", "dim_d", "dim_e", "dim_f", "dim_g")
                .build();
        Drawing drawing = drawn(arranged(model, Detail.PHYSICAL_NAMES, 1), Detail.PHYSICAL_NAMES);

        List<Route> routes = drawing.lines().stream().map(drawing::route).toList();
        assertThat(routes).hasSize(7);
        for (Route route : routes) {
            for (int i = 0; i < route.stretches(); i++) {
                Box stretch = route.stretch(i).grown(2);
                assertThat(routes).filteredOn(other -> other.crosses(stretch)).containsExactly(route);
            }
        }
    }

    @Test
    void cardsOnTopOfEachOtherStillHaveTheirLine() {
        Drawing drawing = drawn(new Constellations().link("sale", "dim_a").build(), Detail.TITLES_ONLY);

        assertThat(drawing.route(drawing.lines().get(0)).stretches()).isEqualTo(3);
    }

    @Test
    void aCardTakenOffTakesItsLinesAndItsDetoursAlong() {
        Model model = new Constellations().link("sale", "dim_a", "dim_b").build();
        Diagram inARow = diagram(model)
                .placing(List.of(new Diagram.Card(id("dim_a"), 800, 0), new Diagram.Card(id("dim_b"), 400, 0)));
        Drawing drawing = drawn(model.with(inARow), Detail.PHYSICAL_NAMES);
        assertLinesGoAroundCards(drawing);

        drawing.show(model, inARow.without(Set.of(id("dim_b"))), Detail.PHYSICAL_NAMES);

        assertThat(drawing.lines())
                .singleElement()
                .matches(line -> drawing.route(line).stretches() == 1);
    }

    @Property(tries = 20, seed = "2")
    void aFreeSpotOverlapsNothingEvenInACrowd(@ForAll long seed) {
        Drawing drawing =
                drawn(arranged(Constellations.random(seed, 40), Detail.PHYSICAL_NAMES, 1.6), Detail.PHYSICAL_NAMES);

        Point spot = drawing.freeSpot(new Box(500, 500, 800, 500));

        assertThat(drawing.cards()).noneMatch(card -> card.box().overlaps(new Box(spot.x(), spot.y(), 240, 150)));
    }

    @ParameterizedTest
    @CsvSource({
        "dim_a>dim_b, NONE",
        "sale>dim_a sale>dim_a dim_a>dim_a, STAR",
        "sale>dim_a stock>dim_b, STAR",
        "sale>dim_a dim_a>dim_b, SNOWFLAKE",
        "sale>dim_a dim_a>dim_b stock>dim_a, CONSTELLATION"
    })
    void theShapeFollowsFromTheRelationsOnTheDiagram(String links, Shape shape) {
        Constellations tables = new Constellations();
        Stream.of(links.split(" ", -1)).map(link -> link.split(">", -1)).forEach(ends -> tables.link(ends[0], ends[1]));
        Model model = tables.build();

        assertThat(Shape.of(model, diagram(model))).isEqualTo(shape);
        assertThat(Shape.of(model, diagram(model).without(Set.of(id("sale"), id("stock")))))
                .isEqualTo(Shape.NONE);
    }
}
