package dev.asterism.model.standard;

import dev.asterism.model.Standard.WordRoot;
import dev.asterism.model.query.DataType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The word roots that every preset starts with, from {@code roots.txt}. */
final class StarterRoots {
    private static final List<WordRoot> ROOTS = read();

    private StarterRoots() {}

    /** @param datesAsText for a standard that keeps dates and times in strings */
    static List<WordRoot> all(boolean datesAsText) {
        return ROOTS.stream()
                .map(root -> datesAsText && root.type() != null && root.type().isTemporal()
                        ? new WordRoot(root.word(), root.terms(), DataType.STRING)
                        : root)
                .toList();
    }

    private static List<WordRoot> read() {
        try (InputStream resource = Objects.requireNonNull(StarterRoots.class.getResourceAsStream("roots.txt"))) {
            List<WordRoot> roots = new ArrayList<>();
            DataType type = null;
            for (String line : new String(resource.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList()) {
                if (line.startsWith("[")) {
                    type = line.equals("[]") ? null : DataType.parse(line.substring(1, line.length() - 1));
                } else if (!line.isEmpty() && !line.startsWith("#")) {
                    List<String> words = List.of(line.split(" "));
                    roots.add(new WordRoot(words.get(0), words.subList(1, words.size()), type));
                }
            }
            return roots;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
