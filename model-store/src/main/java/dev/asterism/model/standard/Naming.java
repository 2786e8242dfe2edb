package dev.asterism.model.standard;

import java.util.function.Predicate;

/** Proposes physical names. */
public final class Naming {
    private Naming() {}

    /** The name itself if it is free, or else with the lowest number from 2 that makes it so. */
    public static String unused(String name, String separator, Predicate<String> taken) {
        String candidate = name;
        for (int number = 2; taken.test(candidate); number++) {
            candidate = name + separator + number;
        }
        return candidate;
    }
}
