package dev.asterism.model;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A short digest of values, the same in every process. */
final class Fingerprint {
    private Fingerprint() {}

    /** Each part is taken by its text, which must have a fixed order. */
    static String of(Stream<?> parts) {
        return Id.derived(parts.map(String::valueOf)
                        .map(text -> text.length() + ":" + text)
                        .collect(Collectors.joining()))
                .value();
    }

    static Stream<Object> inOrder(Map<Id, ?> values) {
        return new TreeMap<>(values).entrySet().stream().flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()));
    }
}
