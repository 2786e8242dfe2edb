package dev.asterism.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.UUID;

/** Names one thing for life, in every teammate's copy of the project. */
public record Id(@JsonValue String value) implements Comparable<Id> {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Id {}

    public static Id random() {
        return of(UUID.randomUUID());
    }

    /** The same id for the same seed, for presets and examples. */
    public static Id derived(String seed) {
        return of(UUID.nameUUIDFromBytes(seed.getBytes(StandardCharsets.UTF_8)));
    }

    private static Id of(UUID uuid) {
        return new Id(HexFormat.of().toHexDigits(uuid.getMostSignificantBits() ^ uuid.getLeastSignificantBits()));
    }

    @Override
    public int compareTo(Id other) {
        return value.compareTo(other.value);
    }

    @Override
    public String toString() {
        return value;
    }
}
