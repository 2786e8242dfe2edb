package dev.asterism.cli;

import dev.asterism.warehouse.Rows;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes rows of things, a column at a time. Keys and codes are the same in every language, for scripts. */
final class Listing<T> {
    private final List<T> things;
    private final Map<String, Function<T, @Nullable Object>> columns = new LinkedHashMap<>();

    Listing(List<T> things) {
        this.things = things;
    }

    static String code(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    Listing<T> with(String key, Function<T, @Nullable Object> value) {
        columns.put(key, value);
        return this;
    }

    Rows rows() {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (T thing : things) {
            List<@Nullable Object> row = new ArrayList<>();
            columns.values().forEach(column -> row.add(column.apply(thing)));
            rows.add(row);
        }
        return new Rows(List.copyOf(columns.keySet()), rows);
    }
}
