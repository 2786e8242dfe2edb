package dev.asterism.model.diagram;

/** Generous estimates of text widths, so that a card has one size on every machine, with or without fonts. */
public final class Lettering {
    private Lettering() {}

    public static int width(String text, double size) {
        double ems = 0;
        for (int i = 0; i < text.length(); i++) {
            ems += ems(text.charAt(i));
        }
        return (int) Math.ceil(ems * size);
    }

    /** The text, or as much of it as fits before an ellipsis. */
    public static String shortened(String text, double size, int room) {
        String line = text.replace('\n', ' ');
        if (width(line, size) <= room) {
            return line;
        }
        int end = 0;
        double used = ems('…') + ems(line.charAt(0));
        while (end + 1 < line.length() && used * size <= room) {
            end++;
            used += ems(line.charAt(end));
        }
        return line.substring(0, Character.isLowSurrogate(line.charAt(end)) ? Math.max(0, end - 1) : end) + "…";
    }

    private static double ems(char letter) {
        return switch (letter) {
            case 'i', 'j', 'l', 'I', ' ', ',', '.' -> 0.29;
            case 'f', 'r', 't', '(', ')' -> 0.39;
            case 'm', 'w', 'M', 'W' -> 0.93;
            default -> letter > 0x7f ? 1 : Character.isUpperCase(letter) ? 0.7 : 0.6;
        };
    }
}
