package dev.asterism.warehouse.engine;

import dev.asterism.exporters.sql.Dialect;

/** A warehouse that a project deploys to. */
public interface Target {
    enum Access {
        READ,
        WRITE,
        /** Also lets a statement read and write files on this machine. */
        WRITE_WITH_FILES
    }

    /** Keeps other writers out until it is closed. */
    interface Lock extends AutoCloseable {
        /** Refuses if the lock may have passed to someone else. */
        void requireHeld();

        @Override
        void close();
    }

    Dialect dialect();

    Session connect(Access access);

    /** Refuses if another deploy or run of this project is at work on the target. */
    Lock lock(Session session);

    /** How many sessions are worth using at once. */
    int parallelism();
}
