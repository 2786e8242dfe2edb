package dev.asterism.desktop.look;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;

class LookTest extends ApplicationTest {
    private Label label;

    @Override
    public void start(Stage stage) {
        Look.install(false);
        label = new Label("销售明细");
        stage.setScene(new Scene(new StackPane(label), 200, 100));
        stage.show();
    }

    @Test
    void textUsesTheBundledFontInBothThemes() {
        assertThat(label.getFont().getFamily()).isEqualTo(Look.FONT);
        assertThat(((Color) label.getTextFill()).getBrightness()).isLessThan(0.5);

        interact(() -> {
            Look.install(true);
            label.getScene().getRoot().applyCss();
        });

        assertThat(label.getFont().getFamily()).isEqualTo(Look.FONT);
        assertThat(((Color) label.getTextFill()).getBrightness()).isGreaterThan(0.5);
    }
}
