package dev.asterism.desktop.look;

import java.net.URL;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.text.Font;

/** The theme and the font of every window, popup and dialog. */
public final class Look {
    /** Has Latin and Chinese glyphs. JavaFX never falls back to a loaded font, so text must name it. */
    public static final String FONT = "Noto Sans SC";

    private static boolean fontsLoaded;

    private Look() {}

    /** Call it on the FX thread; call it again to change the theme. */
    public static void install(boolean dark) {
        if (!fontsLoaded) {
            for (String weight : List.of("Regular", "Bold")) {
                Font.loadFont(resource("/fonts/ttf/NotoSansSC/NotoSansSC-" + weight + ".ttf"), 13);
            }
            fontsLoaded = true;
        }
        Application.setUserAgentStylesheet(resource(dark ? "dark.css" : "light.css"));
    }

    /** A named one if there is any, since under a Chinese locale "Monospaced" may resolve to the bundled font. */
    static String fixedWidthFont() {
        return Stream.of("Consolas", "Menlo", "DejaVu Sans Mono", "Liberation Mono", "Noto Sans Mono")
                .filter(Font.getFamilies()::contains)
                .findFirst()
                .orElse("Monospaced");
    }

    static String resource(String name) {
        URL url = Objects.requireNonNull(Look.class.getResource(name), name);
        return url.toExternalForm();
    }
}
