package dev.asterism.desktop.look;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Plain controls, made in one call and in the designer's style. */
public final class Controls {
    private Controls() {}

    public static <T extends Node> T styled(T node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    public static <T extends Node> T named(String id, T node) {
        node.setId(id);
        return node;
    }

    /** Takes the spare room of its row or column. */
    public static <T extends Region> T growing(T region) {
        HBox.setHgrow(region, Priority.ALWAYS);
        VBox.setVgrow(region, Priority.ALWAYS);
        region.setMaxWidth(Double.MAX_VALUE);
        return region;
    }

    public static Label label(String text, String... styles) {
        return styled(new Label(text), styles);
    }

    public static Label paragraph(String text, String... styles) {
        Label label = label(text, styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** A message that takes no room while it is empty. */
    public static Label problem() {
        Label label = paragraph("", "problem");
        showWhile(label, label.textProperty().isNotEmpty());
        return label;
    }

    /** What stands in an empty view, to say what to do next. */
    public static Label hint(String text) {
        return paragraph(text, "hint");
    }

    public static Button button(String text, Runnable action, String... styles) {
        Button button = styled(new Button(text), styles);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** A button without a border, for toolbars. */
    public static Button tool(String text, Runnable action) {
        return button(text, action, "tool");
    }

    public static Hyperlink link(String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setOnAction(event -> action.run());
        return link;
    }

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** @param keys such as {@code Shortcut+K} */
    public static MenuItem item(String text, String keys, Runnable action) {
        MenuItem item = item(text, action);
        item.setAccelerator(KeyCombination.valueOf(keys));
        return item;
    }

    /** Menu items of which the chosen one is ticked. */
    public static <T> List<MenuItem> options(List<T> values, T chosen, Function<T, String> text, Consumer<T> choose) {
        ToggleGroup group = new ToggleGroup();
        return values.stream()
                .<MenuItem>map(value -> {
                    RadioMenuItem item = new RadioMenuItem(text.apply(value));
                    item.setMnemonicParsing(false);
                    item.setToggleGroup(group);
                    item.setSelected(value.equals(chosen));
                    item.setOnAction(event -> {
                        item.setSelected(true);
                        choose.accept(value);
                    });
                    return item;
                })
                .toList();
    }

    public static TextField field(String id, String prompt) {
        TextField field = named(id, new TextField());
        field.setPromptText(prompt);
        return field;
    }

    public static <T> ComboBox<T> choice(List<T> values, Function<T, String> text) {
        ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(values));
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T value) {
                return value == null ? "" : text.apply(value);
            }

            @Override
            public T fromString(String unused) {
                return box.getValue();
            }
        });
        box.setMaxWidth(Double.MAX_VALUE);
        box.getSelectionModel().selectFirst();
        return box;
    }

    /** The control under its caption. */
    public static VBox captioned(String caption, Node control) {
        Label label = label(caption, "caption");
        label.setLabelFor(control);
        return new VBox(3, label, control);
    }

    public static HBox row(Node... nodes) {
        HBox row = new HBox(8, nodes);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** Side by side, equally wide. */
    public static HBox halves(Region left, Region right) {
        List.of(left, right).forEach(half -> growing(half).setPrefWidth(1));
        return new HBox(8, left, right);
    }

    public static Region spacer() {
        return growing(new Region());
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        return pane;
    }

    /** The first or last item of the pane opens at that size, and keeps its size when the window's changes. */
    public static void keepSize(SplitPane pane, Region item, double size) {
        SplitPane.setResizableWithParent(item, false);
        item.setMinWidth(size);
        item.setMaxWidth(size);
        // A divider's position is a fraction, so the size is pinned until the user takes hold of one.
        pane.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.getTarget() instanceof Node node
                    && (pane.equals(node.getParent())
                            || pane.equals(node.getParent().getParent()))) {
                item.setMinWidth(size / 2);
                item.setMaxWidth(Double.MAX_VALUE);
            }
        });
    }

    public static MenuItem named(String id, MenuItem item) {
        item.setId(id);
        return item;
    }

    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static void showWhile(Node node, ObservableValue<Boolean> shown) {
        node.visibleProperty().bind(shown);
        node.managedProperty().bind(shown);
    }

    public static void onChange(ObservableValue<?> value, Runnable action) {
        value.addListener((property, before, now) -> action.run());
    }

    public static void copy(String text) {
        ClipboardContent content = new ClipboardContent();
        content.putString(text);
        Clipboard.getSystemClipboard().setContent(content);
    }
}
