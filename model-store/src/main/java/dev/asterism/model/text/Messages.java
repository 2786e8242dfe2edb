package dev.asterism.model.text;

import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The texts of one package, from its {@code messages} bundle, in the JVM's current language. Placeholders are
 * {@code {0}}, {@code {1}} and so on; unlike in {@code MessageFormat}, quotes and numbers stay as they are.
 */
public final class Messages {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)}");

    private final String bundle;

    private Messages(String bundle) {
        this.bundle = bundle;
    }

    public static Messages of(Class<?> owner) {
        return new Messages(owner.getPackageName() + ".messages");
    }

    public String get(String key, Object... arguments) {
        boolean chinese = Locale.getDefault().getLanguage().equals("zh");
        String text = ResourceBundle.getBundle(
                        bundle,
                        chinese ? Locale.SIMPLIFIED_CHINESE : Locale.ROOT,
                        ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES))
                .getString(key);
        return PLACEHOLDER
                .matcher(text)
                .replaceAll(
                        match -> Matcher.quoteReplacement(String.valueOf(arguments[Integer.parseInt(match.group(1))])));
    }

    /** The text of an enum constant, kept under {@code <enum's simple name>.<constant>}. */
    public String label(Enum<?> constant) {
        return get(constant.getDeclaringClass().getSimpleName() + "." + constant.name());
    }

    public Refusal refusal(String key, Object... arguments) {
        return new Refusal(get(key, arguments));
    }
}
