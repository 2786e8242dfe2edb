package dev.asterism.model.diagram;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The cards' boxes, filed by the squares of a coarse grid so that a search looks only at those nearby. */
final class Obstacles {
    private static final int SQUARE = 512;

    private final Map<Long, List<Box>> squares = new HashMap<>();

    void add(Box box) {
        squaresOf(box)
                .forEach(square -> squares.computeIfAbsent(square, unused -> new ArrayList<>())
                        .add(box));
    }

    void remove(Box box) {
        squaresOf(box)
                .forEach(square -> Objects.requireNonNull(squares.get(square)).remove(box));
    }

    /** A box that lies in several squares may come several times. */
    List<Box> overlapping(Box area) {
        List<Box> found = new ArrayList<>();
        for (Long square : squaresOf(area)) {
            for (Box box : squares.getOrDefault(square, List.of())) {
                if (box.overlaps(area)) {
                    found.add(box);
                }
            }
        }
        return found;
    }

    boolean isFree(Box area) {
        return overlapping(area).isEmpty();
    }

    private static List<Long> squaresOf(Box box) {
        List<Long> found = new ArrayList<>();
        for (int x = Math.floorDiv(box.x(), SQUARE); x <= Math.floorDiv(box.right(), SQUARE); x++) {
            for (int y = Math.floorDiv(box.y(), SQUARE); y <= Math.floorDiv(box.bottom(), SQUARE); y++) {
                found.add(((long) x << 24) + y);
            }
        }
        return found;
    }
}
