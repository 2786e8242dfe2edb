package dev.asterism.model;

import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * The way to a source or a target, without its secret.
 *
 * @param passwordVariable the environment variable that holds the password, or empty
 */
@RecordBuilder
public record Connection(Id id, String name, String url, String user, String passwordVariable)
        implements Element, ConnectionBuilder.With {

    /** Stands in a URL for the project's data folder, so that the project can be moved. */
    public static final String DATA_FOLDER = "{data}";
}
