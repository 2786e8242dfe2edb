package dev.asterism.desktop.look;

import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;

/** A strip of tabs. Only the chosen page is in the scene, so the others do no work. */
public final class Tabs extends BorderPane {
    private final HBox strip = Controls.styled(new HBox(), "tab-strip");
    private final ToggleGroup group = new ToggleGroup();

    public Tabs() {
        setTop(strip);
        group.selectedToggleProperty().addListener((property, before, now) -> {
            if (now == null) {
                before.setSelected(true);
            } else {
                setCenter((Node) now.getUserData());
            }
        });
    }

    public Tabs add(String id, String title, Node page) {
        ToggleButton tab = Controls.named(id, new ToggleButton(title));
        tab.getStyleClass().setAll("strip-tab");
        tab.setUserData(page);
        tab.setToggleGroup(group);
        strip.getChildren().add(tab);
        tab.setSelected(group.getToggles().size() == 1);
        return this;
    }

    public void choose(Node page) {
        group.getToggles().stream()
                .filter(tab -> page.equals(tab.getUserData()))
                .forEach(group::selectToggle);
    }
}
