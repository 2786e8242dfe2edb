package dev.asterism.desktop.dialog;

import atlantafx.base.theme.Styles;
import dev.asterism.desktop.look.Controls;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;

/** The window's root: its content, the sheets that block it, and a passing notice above both. */
public final class Sheets extends StackPane {
    private final BorderPane content = new BorderPane();
    private final Deque<Node> open = new ArrayDeque<>();
    private final Label notice = Controls.paragraph("", "notice");
    private final PauseTransition noticeTime = new PauseTransition();

    public Sheets() {
        getChildren().addAll(content, notice);
        setAlignment(notice, Pos.BOTTOM_CENTER);
        setMargin(notice, new Insets(44));
        notice.setViewOrder(-1);
        notice.setVisible(false);
        notice.setOnMouseClicked(event -> notice.setVisible(false));
        noticeTime.setOnFinished(event -> notice.setVisible(false));
        sceneProperty()
                .flatMap(Scene::focusOwnerProperty)
                .addListener((property, before, owner) -> Platform.runLater(this::keepFocusInSheet));
    }

    public void setContent(Node node) {
        content.setCenter(node);
    }

    public boolean isBlocking() {
        return !open.isEmpty();
    }

    public void show(Sheet sheet) {
        Node focused = getScene().getFocusOwner();
        StackPane shade = Controls.styled(new StackPane(sheet), "shade");
        // The menus' shortcuts must not act on what lies beneath.
        shade.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.isShortcutDown() || event.getCode().isFunctionKey()) {
                event.consume();
            }
        });
        sheet.onClosed(() -> {
            open.remove(sheet);
            getChildren().remove(shade);
            if (focused != null) {
                focused.requestFocus();
            }
        });
        open.push(sheet);
        getChildren().add(shade);
        keepFocusInSheet();
    }

    public void tell(String message) {
        announce(message, false);
    }

    public void warn(String message) {
        announce(message, true);
    }

    private void announce(String message, boolean warning) {
        notice.setText(message);
        notice.pseudoClassStateChanged(Styles.STATE_DANGER, warning);
        notice.setVisible(true);
        noticeTime.setDuration(javafx.util.Duration.seconds(warning ? 10 : 5));
        noticeTime.playFromStart();
    }

    private void keepFocusInSheet() {
        Node sheet = open.peek();
        if (sheet != null
                && !Stream.iterate(getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                        .anyMatch(sheet::equals)) {
            firstControl(sheet).orElse(sheet).requestFocus();
        }
    }

    private static Optional<Node> firstControl(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Optional.empty();
        } else if (node.isFocusTraversable()) {
            return Optional.of(node);
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .flatMap(child -> firstControl(child).stream())
                        .findFirst()
                : Optional.empty();
    }
}
