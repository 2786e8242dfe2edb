package dev.asterism.warehouse.engine;

import dev.asterism.exporters.sql.Dialect;
import dev.asterism.model.Connection;
import dev.asterism.model.store.Project;
import dev.asterism.warehouse.connection.Jdbc;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** A HiveServer2 or Spark's Thrift server: the URL does not tell which. Its lock is a {@link Lease}. */
public final class HiveTarget implements Target {
    private static final int HIVE_SESSIONS = 3;

    private final Project project;
    private final Connection connection;
    private volatile @Nullable Dialect detected;

    public HiveTarget(Project project, Connection connection) {
        this.project = project;
        this.connection = connection;
    }

    /** Connects, unless it has done so before. */
    @Override
    public Dialect dialect() {
        Dialect known = detected;
        if (known != null) {
            return known;
        }
        try (Session session = connect(Access.READ)) {
            return session.dialect();
        }
    }

    @Override
    public Session connect(Access access) {
        java.sql.Connection opened = Jdbc.open(project, connection, access == Access.READ);
        Session session = isSpark(opened) ? new SparkSession(opened) : new HiveSession(opened, Dialect.hive());
        detected = session.dialect();
        return session;
    }

    private static boolean isSpark(java.sql.Connection opened) {
        try {
            return opened.getMetaData().getDatabaseProductName().startsWith("Spark");
        } catch (SQLException failure) {
            try {
                opened.close();
            } catch (SQLException alsoLost) {
                failure.addSuppressed(alsoLost);
            }
            throw Session.refusal(failure);
        }
    }

    @Override
    public Lock lock(Session session) {
        return Lease.take(this, session, project.model().settings());
    }

    /** A Spark session remembers a table's files, and would miss what another session has written since. */
    @Override
    public int parallelism() {
        return dialect().equals(Dialect.spark()) ? 1 : HIVE_SESSIONS;
    }
}
