package dev.asterism.model;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.ZoneId;

/**
 * What holds for the whole project.
 *
 * @param zone where "today" and "yesterday" are read off the clock
 * @param stateDatabase the database in each target that holds Asterism's own records; the sandbox always uses the usual one
 */
@RecordBuilder
public record Settings(Id id, ZoneId zone, String stateDatabase) implements Element, SettingsBuilder.With {
    public static final String USUAL_STATE_DATABASE = "asterism";
}
