package dev.asterism.model.diagram;

import dev.asterism.model.Id;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Finds and remembers a way for each line: around the cards, and beside the lines found before it rather than on top
 * of them. Lines to the same key may run together.
 */
final class Router {
    private static final int LANE = 10;
    private static final int LANES_EACH_WAY = 8;
    /** Between cards that stand close, a line takes what room there is. */
    private static final int[] CLEARANCES = {Route.STUB, LANE / 2, 1};

    private record Found(Line line, Route route) {}

    private record Track(Box stretch, Id relation, Line.End parent) {}

    private final Obstacles obstacles;
    private final Map<Id, Found> found = new HashMap<>();
    private final Map<Integer, List<Track>> tracks = new HashMap<>();

    Router(Obstacles obstacles) {
        this.obstacles = obstacles;
    }

    Optional<Route> known(Line line) {
        Found known = found.get(line.relation().id());
        return known == null ? Optional.empty() : Optional.of(known.route());
    }

    Route route(Line line) {
        return known(line).orElseGet(() -> {
            Route route = search(line);
            found.put(line.relation().id(), new Found(line, route));
            for (int i = 0; i < route.stretches(); i++) {
                tracksAt(route.stretch(i), 0)
                        .add(new Track(route.stretch(i), line.relation().id(), line.parent()));
            }
            return route;
        });
    }

    /** Forgets the ways of lines that are gone or changed, and those that pass by a place where a card came or went. */
    void forget(Predicate<Line> current, List<Box> disturbed) {
        List<Box> areas =
                disturbed.stream().map(box -> box.grown(Route.STUB + 4 * LANE)).toList();
        for (Iterator<Found> all = found.values().iterator(); all.hasNext(); ) {
            Found each = all.next();
            if (!current.test(each.line()) || crossesAny(each.route(), areas)) {
                all.remove();
                Id relation = each.line().relation().id();
                for (int i = 0; i < each.route().stretches(); i++) {
                    tracksAt(each.route().stretch(i), 0)
                            .removeIf(track -> track.relation().equals(relation));
                }
            }
        }
    }

    private static boolean crossesAny(Route route, List<Box> areas) {
        for (Box area : areas) {
            if (route.crosses(area)) {
                return true;
            }
        }
        return false;
    }

    private Route search(Line line) {
        for (int clearance : CLEARANCES) {
            Optional<Route> way = WaySearch.find(obstacles, line, clearance);
            if (way.isPresent()) {
                return spread(line, way.get(), clearance);
            }
        }
        return line.direct();
    }

    /** Moves each inner stretch sideways to a lane of its own, where there is one. */
    private Route spread(Line line, Route way, int clearance) {
        List<Point> points = new ArrayList<>(way.points());
        int outwards = Integer.signum(points.get(1).x() - points.get(0).x());
        if (points.size() == 4
                && outwards == Integer.signum(points.get(3).x() - points.get(2).x())) {
            // A plain zigzag takes the lanes from the child outwards; lines come in an order that then does not cross.
            int lane = points.get(0).x() + outwards * (clearance + LANE);
            tryShift(points, 1, lane - points.get(1).x(), clearance, unused -> true);
        }
        for (int i = 1; i + 2 < points.size(); i++) {
            for (int attempt = 0; attempt <= 2 * LANES_EACH_WAY; attempt++) {
                int offset = outwards * LANE * (attempt <= LANES_EACH_WAY ? attempt : LANES_EACH_WAY - attempt);
                if (tryShift(points, i, offset, clearance, stretch -> isVacant(stretch, line))) {
                    break;
                }
            }
        }
        return Route.through(points);
    }

    private boolean tryShift(List<Point> points, int index, int offset, int clearance, Predicate<Box> wanted) {
        Point from = points.get(index);
        Point to = points.get(index + 1);
        boolean upright = from.x() == to.x();
        int dx = upright ? offset : 0;
        int dy = upright ? 0 : offset;
        Point newFrom = new Point(from.x() + dx, from.y() + dy);
        Point newTo = new Point(to.x() + dx, to.y() + dy);
        Box stretch = Box.between(newFrom, newTo);
        boolean fits = wanted.test(stretch)
                && obstacles.isFree(stretch.grown(upright ? clearance : Math.min(clearance, LANE)))
                && canEndAt(points.get(index - 1), from, newFrom)
                && canEndAt(points.get(index + 2), to, newTo);
        if (fits) {
            points.set(index, newFrom);
            points.set(index + 1, newTo);
        }
        return fits;
    }

    /** Whether a neighbouring stretch can end at the new corner: it keeps its direction and meets no card. */
    private boolean canEndAt(Point fixed, Point corner, Point moved) {
        int before = corner.x() - fixed.x() + corner.y() - fixed.y();
        int after = moved.x() - fixed.x() + moved.y() - fixed.y();
        return Integer.signum(before) == Integer.signum(after)
                && obstacles.isFree(Box.between(corner, moved).grown(1));
    }

    private boolean isVacant(Box stretch, Line line) {
        Box area = stretch.grown(LANE * 3 / 4);
        for (int beside = -1; beside <= 1; beside++) {
            for (Track track : tracksAt(stretch, beside)) {
                if (track.stretch().overlaps(area) && !track.parent().equals(line.parent())) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The tracks in the stretch's own lane, or in one beside it. Upright lanes have the even numbers. */
    private List<Track> tracksAt(Box stretch, int beside) {
        boolean upright = stretch.width() == 0;
        int lane = Math.floorDiv(upright ? stretch.x() : stretch.y(), LANE) + beside;
        return tracks.computeIfAbsent(2 * lane + (upright ? 0 : 1), unused -> new ArrayList<>());
    }
}
