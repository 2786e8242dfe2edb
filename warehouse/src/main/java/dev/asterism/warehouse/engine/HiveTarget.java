package dev.asterism.warehouse.engine;

import dev.asterism.exporters.sql.Dialect;
import dev.asterism.model.Connection;
import dev.asterism.model.store.Project;
import dev.asterism.warehouse.connection.Jdbc;
import dev.asterism.warehouse.connection.Vendor;

/** A HiveServer2. Its lock is a {@link Lease}. */
public record HiveTarget(Project project, Connection connection) implements Target {
    private static final int SESSIONS = 3;

    public static boolean reaches(Connection connection) {
        return Vendor.of(connection.url()) == Vendor.HIVE;
    }

    @Override
    public Dialect dialect() {
        return Dialect.hive();
    }

    @Override
    public Session connect(Access access) {
        return new HiveSession(Jdbc.open(project, connection, access == Access.READ));
    }

    @Override
    public Lock lock(Session session) {
        return Lease.take(this, session, project.model().settings());
    }

    @Override
    public int parallelism() {
        return SESSIONS;
    }
}
