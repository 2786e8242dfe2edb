package dev.asterism.desktop.grid;

import dev.asterism.desktop.look.Controls;
import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/** Lays out a grid's header and the rows in view, with one editor over the cell at the cursor. */
final class GridSurface extends Region {
    private static final double ROW_HEIGHT = 28;
    private static final double ARROW_WIDTH = 22;
    private static final PseudoClass FAINT = PseudoClass.getPseudoClass("faint");
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    interface Source {
        int rowCount();

        int cursorRow();

        int cursorColumn();

        Cell cell(int row, int column);

        void pressed(int row, int column, MouseEvent event);
    }

    private final List<Grid.Heading> headings;
    private final Source source;
    private final Region editor;
    private final Region arrow;
    private final List<Label> headers;
    private final List<List<Label>> lines = new ArrayList<>();
    private final ScrollBar scroll = new ScrollBar();
    private boolean followCursor;

    GridSurface(List<Grid.Heading> headings, Source source, Region editor, Region arrow) {
        this.headings = headings;
        this.source = source;
        this.editor = editor;
        this.arrow = arrow;
        this.headers = headings.stream()
                .map(heading -> label(heading, heading.title(), "grid-header"))
                .toList();
        scroll.setOrientation(Orientation.VERTICAL);
        getChildren().addAll(headers);
        getChildren().addAll(editor, arrow, scroll);
        Controls.onChange(scroll.valueProperty(), this::requestLayout);
        setOnScroll(event -> scrollTo(scroll.getValue() - event.getDeltaY() / ROW_HEIGHT));
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        setMinSize(0, 2 * ROW_HEIGHT);
        setPrefSize(400, 6 * ROW_HEIGHT);
    }

    int rowsInView() {
        return Math.max(1, (int) (getHeight() / ROW_HEIGHT) - 1);
    }

    void showCursor() {
        followCursor = true;
        requestLayout();
    }

    private int top() {
        return (int) Math.round(scroll.getValue());
    }

    private void scrollTo(double row) {
        scroll.setValue(Math.max(0, Math.min(row, scroll.getMax())));
    }

    @Override
    protected void layoutChildren() {
        int inView = rowsInView();
        int cursor = source.cursorRow();
        scroll.setMax(Math.max(0, source.rowCount() - inView));
        scroll.setVisibleAmount(scroll.getMax() * inView / Math.max(1, source.rowCount()));
        scroll.setVisible(scroll.getMax() > 0);
        scrollTo(followCursor ? Math.max(cursor - inView + 1, Math.min(top(), cursor)) : scroll.getValue());
        followCursor = false;
        scroll.resizeRelocate(getWidth() - 8, ROW_HEIGHT, 8, getHeight() - ROW_HEIGHT);
        while (lines.size() <= inView) {
            addLine();
        }
        double spare =
                getWidth() - headings.stream().mapToDouble(Grid.Heading::width).sum();
        double shares = headings.stream()
                .filter(heading -> !heading.flag())
                .mapToDouble(Grid.Heading::width)
                .sum();
        double x = 0;
        for (int column = 0; column < headings.size(); column++) {
            Grid.Heading heading = headings.get(column);
            double width = Math.ceil(heading.width() * (heading.flag() ? 1 : Math.max(0.4, 1 + spare / shares)));
            if (column == headings.size() - 1) {
                width = getWidth() - x;
            }
            headers.get(column).resizeRelocate(x, 0, width, ROW_HEIGHT);
            for (int line = 0; line < lines.size(); line++) {
                fill(lines.get(line).get(column), top() + line, column);
                lines.get(line).get(column).resizeRelocate(x, (line + 1) * ROW_HEIGHT, width, ROW_HEIGHT);
            }
            if (column == source.cursorColumn()) {
                // Out of view it is moved away, not hidden, so that it keeps the keyboard.
                double y = cursor < top() ? -2 * ROW_HEIGHT : (cursor - top() + 1) * ROW_HEIGHT;
                editor.resizeRelocate(x, y, width, ROW_HEIGHT);
                arrow.resizeRelocate(x + width - ARROW_WIDTH, y, ARROW_WIDTH, ROW_HEIGHT);
            }
            x += width;
        }
    }

    private void addLine() {
        int line = lines.size();
        List<Label> labels = new ArrayList<>();
        for (Grid.Heading heading : headings) {
            int column = labels.size();
            Label label = label(heading, "", "grid-cell");
            label.setOnMousePressed(event -> source.pressed(top() + line, column, event));
            getChildren().add(0, label);
            label.applyCss();
            labels.add(label);
        }
        lines.add(labels);
    }

    private void fill(Label label, int row, int column) {
        label.setVisible(row < source.rowCount());
        if (label.isVisible()) {
            Cell cell = source.cell(row, column);
            label.setId("cell-" + row + "-" + column);
            label.setText(cell.text().isEmpty() ? cell.hint() : cell.text());
            label.pseudoClassStateChanged(FAINT, cell.text().isEmpty() || cell.edit() == null);
            label.pseudoClassStateChanged(CURRENT, row == source.cursorRow());
        }
    }

    private static Label label(Grid.Heading heading, String text, String style) {
        Label label = Controls.label(text, style);
        label.setManaged(false);
        if (heading.flag()) {
            label.getStyleClass().add("flag");
        }
        return label;
    }
}
