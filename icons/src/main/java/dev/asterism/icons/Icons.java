package dev.asterism.icons;

import java.net.URL;
import java.util.List;
import java.util.Objects;

/** The application's icon. */
public final class Icons {
    /** In pixels. */
    public static final List<Integer> SIZES = List.of(16, 32, 48, 128, 256);

    private Icons() {}

    /** A square PNG of one of the {@link #SIZES}. */
    public static URL application(int size) {
        String name = "asterism-" + size + ".png";
        return Objects.requireNonNull(Icons.class.getResource(name), name);
    }
}
