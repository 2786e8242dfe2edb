package dev.asterism.model.indicator;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hands out codes that no indicator has. They start with letters, so that a formula can use them unquoted. */
public final class IndicatorCodes {
    private final Set<String> taken;
    private int last;

    public IndicatorCodes(Stream<String> taken) {
        this.taken = taken.map(NameIndex::key).collect(Collectors.toSet());
    }

    public String next() {
        String code;
        do {
            code = String.format(Locale.ROOT, "ZB%04d", ++last);
        } while (taken.contains(NameIndex.key(code)));
        return code;
    }
}
