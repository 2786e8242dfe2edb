package dev.asterism.model.diagram;

import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Relation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The geometry of one diagram: its cards and the lines between them. It is kept from edit to edit so that only what
 * changed is worked out again, and a line's way is found when it is first asked for. For one thread at a time.
 */
public final class Drawing {
    private static final int SPOT_STEP = 40;
    private static final int SPOT_MARGIN = 50;
    /** Past this many changed places, finding all ways anew is cheaper than asking which are affected. */
    private static final int FEW = 40;

    /** Lines that rise come top row first, and those that fall bottom row first: then their lanes do not cross. */
    private static final Comparator<Line> LANE_ORDER =
            Comparator.comparingInt(line -> line.parent().y() < line.child().y()
                    ? line.child().y()
                    : -line.child().y());

    private final Faces faces = new Faces();
    private final Obstacles obstacles = new Obstacles();
    private Router router = new Router(obstacles);
    private Map<Id, Placed> cards = new LinkedHashMap<>();
    private List<Line> lines = new ArrayList<>();
    private @Nullable Box bounds;

    public void show(Model model, Diagram diagram, Detail detail) {
        Map<Id, Face> shown = faces.of(model, diagram, detail);
        Map<Id, Placed> before = cards;
        List<Box> disturbed = new ArrayList<>();
        cards = new LinkedHashMap<>();
        for (Diagram.Card card : diagram.cards()) {
            Face face = shown.get(card.table());
            if (face != null) {
                Placed placed = Placed.at(card.table(), face, card.x(), card.y());
                cards.put(card.table(), placed);
                refile(before.remove(card.table()), placed, disturbed);
            }
        }
        before.values().forEach(gone -> refile(gone, null, disturbed));
        lines = model.relations().stream()
                .filter(relation -> cards.containsKey(relation.child()) && cards.containsKey(relation.parent()))
                .map(this::lineOf)
                .collect(Collectors.toCollection(ArrayList::new));
        refresh(new HashSet<>(lines)::contains, disturbed);
    }

    /** Moves cards without an edit, as during a drag. The next {@link #show} puts them where the model has them. */
    public void move(List<Diagram.Card> moved) {
        List<Box> disturbed = new ArrayList<>();
        Set<Id> tables = new HashSet<>();
        for (Diagram.Card card : moved) {
            card(card.table()).ifPresent(old -> {
                Placed placed = Placed.at(card.table(), old.face(), card.x(), card.y());
                cards.put(card.table(), placed);
                refile(old, placed, disturbed);
                tables.add(card.table());
            });
        }
        lines.replaceAll(line -> tables.contains(line.relation().child())
                        || tables.contains(line.relation().parent())
                ? lineOf(line.relation())
                : line);
        refresh(unused -> true, disturbed);
    }

    /** From the lowest to the topmost. */
    public Collection<Placed> cards() {
        return Collections.unmodifiableCollection(cards.values());
    }

    public Optional<Placed> card(Id table) {
        return Optional.ofNullable(cards.get(table));
    }

    public Optional<Placed> cardAt(Point point) {
        return cards.values().stream()
                .filter(card -> card.box().contains(point))
                .reduce((lower, upper) -> upper);
    }

    /** In the order in which their routes look best if asked for. */
    public List<Line> lines() {
        return Collections.unmodifiableList(lines);
    }

    /** Goes around every card, unless cards cover or enclose one of the line's ends. */
    public Route route(Line line) {
        return router.route(line);
    }

    /** The route if it has been found already, for a caller that has no time to search. */
    public Optional<Route> knownRoute(Line line) {
        return router.known(line);
    }

    public Optional<Box> bounds() {
        return Optional.ofNullable(bounds);
    }

    /** A place for a new card that overlaps nothing: inside the area if it has room, and as near its middle as can be. */
    public Point freeSpot(Box area) {
        Point middle = area.center();
        int x = Math.floorDiv(middle.x() - Faces.MIN_WIDTH / 2, SPOT_STEP) * SPOT_STEP;
        int y = Math.floorDiv(middle.y() - Face.rowTop(4) / 2, SPOT_STEP) * SPOT_STEP;
        int reach = Math.min(Math.max(area.width(), area.height()) / SPOT_STEP / 2, 40);
        Comparator<Box> best = Comparator.<Box, Boolean>comparing(
                        spot -> !area.union(spot).equals(area))
                .thenComparingInt(spot -> Math.abs(spot.x() - x) + 3 * Math.abs(spot.y() - y));
        for (; ; reach = 2 * reach + 1) {
            List<Box> free = new ArrayList<>();
            for (int across = reach; across >= -reach; across--) {
                for (int down = reach; down >= -reach; down--) {
                    Box spot = new Box(
                            x + across * SPOT_STEP, y + down * SPOT_STEP, Faces.MIN_WIDTH + SPOT_STEP, Face.rowTop(6));
                    if (obstacles.isFree(spot.grown(SPOT_MARGIN))) {
                        free.add(spot);
                    }
                }
            }
            if (!free.isEmpty()) {
                Box spot = Collections.min(free, best);
                return new Point(spot.x(), spot.y());
            }
        }
    }

    private Line lineOf(Relation relation) {
        return Line.between(
                relation,
                card(relation.child()).orElseThrow(),
                card(relation.parent()).orElseThrow());
    }

    private void refile(@Nullable Placed old, @Nullable Placed placed, List<Box> disturbed) {
        if (old != null && placed != null && old.box().equals(placed.box())) {
            return;
        }
        if (old != null) {
            obstacles.remove(old.box());
            disturbed.add(old.box());
        }
        if (placed != null) {
            obstacles.add(placed.box());
            disturbed.add(placed.box());
        }
    }

    private void refresh(Predicate<Line> current, List<Box> disturbed) {
        bounds = cards.values().stream().map(Placed::box).reduce(Box::union).orElse(null);
        lines.sort(LANE_ORDER);
        if (disturbed.size() > FEW) {
            router = new Router(obstacles);
        } else {
            router.forget(current, disturbed);
        }
    }
}
