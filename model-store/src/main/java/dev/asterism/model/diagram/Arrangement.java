package dev.asterism.model.diagram;

import dev.asterism.model.Diagram;
import dev.asterism.model.Model;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lays a diagram out as a modeler would. Each group of related tables is arranged by itself, and the groups are then
 * set in rows. The result depends on the model alone, never on where the cards were.
 */
public final class Arrangement {
    private static final int GAP = 80;
    private static final int WIDTHS_TRIED = 40;

    private Arrangement() {}

    /** @param aspectRatio the width over the height of the space that the diagram will be seen in */
    public static List<Diagram.Card> of(Model model, Diagram diagram, Detail detail, double aspectRatio) {
        double aspect = Double.isNaN(aspectRatio) ? 1 : Math.max(0.25, Math.min(4, aspectRatio));
        List<Block> blocks = Node.groups(model, new Faces().of(model, diagram, detail)).stream()
                .map(group -> StarLayout.best(group, aspect))
                .sorted(Comparator.comparingInt((Block block) -> -block.cards().size())
                        .thenComparingInt(block -> -block.height()))
                .toList();
        double area = blocks.stream()
                .mapToDouble(block -> (double) (block.width() + GAP) * (block.height() + GAP))
                .sum();
        return IntStream.range(0, WIDTHS_TRIED)
                .mapToObj(i -> inRows(blocks, Math.sqrt(area * aspect) * (0.7 + i * 0.025)))
                .min(Comparator.comparingDouble(block -> block.room(aspect)))
                .orElseThrow()
                .cards();
    }

    /** Fills rows up to the width; low blocks are stacked beside a tall one. */
    private static Block inRows(List<Block> blocks, double limit) {
        List<Diagram.Card> cards = new ArrayList<>();
        int rowTop = 0;
        int height = 0;
        int width = 0;
        int stackLeft = 0;
        int stackRight = -GAP;
        int stackBottom = 0;
        for (Block block : blocks) {
            int y = stackBottom + GAP;
            if (y + block.height() > height || stackLeft + block.width() > Math.max(limit, width)) {
                stackLeft = stackRight + GAP;
                if (stackLeft > 0 && stackLeft + block.width() > Math.max(limit, width)) {
                    stackLeft = 0;
                    rowTop = height + GAP;
                }
                stackRight = stackLeft;
                y = rowTop;
            }
            for (Diagram.Card card : block.cards()) {
                cards.add(new Diagram.Card(card.table(), card.x() + stackLeft, card.y() + y));
            }
            stackRight = Math.max(stackRight, stackLeft + block.width());
            stackBottom = y + block.height();
            width = Math.max(width, stackRight);
            height = Math.max(height, stackBottom);
        }
        return new Block(cards, width, height);
    }
}
