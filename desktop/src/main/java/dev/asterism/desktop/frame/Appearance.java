package dev.asterism.desktop.frame;

import dev.asterism.model.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Properties;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The theme and the language, remembered in a file. */
public final class Appearance {
    private static final Messages TEXT = Messages.of(Appearance.class);

    public enum Language {
        SYSTEM,
        ENGLISH,
        CHINESE
    }

    private static final Locale SYSTEM_LOCALE = Locale.getDefault();

    private final Path file;
    private final BooleanProperty dark = new SimpleBooleanProperty();
    private final ObjectProperty<Language> language = new SimpleObjectProperty<>(Language.SYSTEM);

    /** A file that is missing or unreadable gives the defaults. */
    public Appearance(Path file) {
        this.file = file;
        Properties saved = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            saved.load(in);
            language.set(Language.valueOf(saved.getProperty("language", Language.SYSTEM.name())));
        } catch (IOException | IllegalArgumentException unusable) {
            saved.clear();
        }
        dark.set(Boolean.parseBoolean(saved.getProperty("dark")));
    }

    public BooleanProperty dark() {
        return dark;
    }

    public ObjectProperty<Language> language() {
        return language;
    }

    public Locale locale() {
        return switch (language.get()) {
            case SYSTEM -> SYSTEM_LOCALE;
            case ENGLISH -> Locale.ENGLISH;
            case CHINESE -> Locale.SIMPLIFIED_CHINESE;
        };
    }

    public void save() {
        try {
            Files.createDirectories(file.resolveSibling("."));
            Files.writeString(
                    file, "dark=" + dark.get() + "\nlanguage=" + language.get().name() + "\n");
        } catch (IOException failure) {
            throw TEXT.refusal("appearance.unwritable", file, failure).because(failure);
        }
    }
}
