package dev.asterism.desktop;

import atlantafx.base.theme.Styles;
import dev.asterism.desktop.frame.Brand;
import dev.asterism.desktop.frame.Projects;
import dev.asterism.desktop.look.Controls;
import dev.asterism.model.text.Messages;
import javafx.geometry.Pos;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What the window shows while no project is open. */
final class StartScreen extends VBox {
    private static final Messages TEXT = Messages.of(StartScreen.class);

    StartScreen(Projects projects) {
        super(24);
        setAlignment(Pos.CENTER);
        HBox buttons = Controls.row(
                Controls.named("start-new", Controls.button(TEXT.get("start.new"), projects::create, Styles.ACCENT)),
                Controls.named("start-open", Controls.button(TEXT.get("start.open"), projects::open)),
                Controls.named("start-example", Controls.button(TEXT.get("start.example"), projects::openExample)));
        buttons.setAlignment(Pos.CENTER);
        getChildren().addAll(Brand.label(64, "brand-large"), buttons);
    }
}
