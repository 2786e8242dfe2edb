package dev.asterism.desktop.modeling;

import dev.asterism.desktop.look.Controls;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.text.Messages;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;

/** Chooses among a union's branches. It takes no room for any other table. */
final class BranchBar extends HBox {
    private static final Messages TEXT = Messages.of(BranchBar.class);

    private final ChosenMapping chosen;
    private final FlowPane buttons = new FlowPane(4, 4);

    BranchBar(ChosenMapping chosen, Node... tools) {
        super(8);
        this.chosen = chosen;
        setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("branches");
        Label caption = Controls.label(TEXT.get("branch"), "caption");
        caption.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(caption, Controls.growing(buttons));
        getChildren().addAll(tools);
    }

    void show(Table table) {
        Optional<Origin.Branch> current = chosen.branch(table);
        Controls.show(this, current.isPresent());
        buttons.getChildren().clear();
        for (Origin.Branch branch : ChosenMapping.branches(table)) {
            ToggleButton button = new ToggleButton(branch.name());
            button.setMnemonicParsing(false);
            button.setSelected(current.filter(branch::equals).isPresent());
            button.setOnAction(event -> {
                button.setSelected(true);
                chosen.name().set(branch.name());
            });
            buttons.getChildren().add(button);
        }
    }
}
