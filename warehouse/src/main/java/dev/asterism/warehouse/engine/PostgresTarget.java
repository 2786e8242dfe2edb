package dev.asterism.warehouse.engine;

import dev.asterism.exporters.sql.Dialect;
import dev.asterism.model.Connection;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.connection.Cancellation;
import dev.asterism.warehouse.connection.Jdbc;
import java.sql.SQLException;

/** A PostgreSQL database. Its lock is an advisory lock, which ends with the holder's connection. */
public record PostgresTarget(Project project, Connection connection) implements Target {
    private static final Messages TEXT = Messages.of(PostgresTarget.class);
    private static final int SESSIONS = 3;

    /** The first of a lock's two keys, to keep apart from other programs' locks: "astr" in ASCII. */
    private static final int LOCK_CLASS = 0x61737472;

    @Override
    public Dialect dialect() {
        return Dialect.postgres();
    }

    @Override
    public Session connect(Access access) {
        return new PostgresSession(
                Jdbc.open(project, connection, access == Access.READ),
                project.model().settings().stateDatabase());
    }

    /** On a connection of its own, which any thread can ask while the caller's is busy. */
    @Override
    public Lock lock(Session session) {
        int key = project.model().settings().id().value().hashCode() & Integer.MAX_VALUE;
        Session holder = connect(Access.READ);
        try {
            if (holder.run("SELECT 1 WHERE pg_try_advisory_lock(" + LOCK_CLASS + ", " + key + ")")
                    .values()
                    .isEmpty()) {
                Rows others = holder.run("SELECT concat_ws('@', a.usename, host(a.client_addr))"
                        + " FROM pg_locks l JOIN pg_stat_activity a USING (pid)"
                        + " WHERE l.locktype = 'advisory' AND l.classid = " + LOCK_CLASS + " AND l.objid = " + key
                        + " AND a.datname = current_database()");
                throw TEXT.refusal("postgres.held", String.join(", ", Session.texts(others, 0)));
            }
            return new Advisory(holder);
        } catch (Refusal refusal) {
            holder.close();
            throw refusal;
        }
    }

    @Override
    public int parallelism() {
        return SESSIONS;
    }

    private record Advisory(Session holder) implements Lock {
        @Override
        public synchronized void requireHeld() {
            Cancellation.check();
            if (!answers("SELECT 1")) {
                throw TEXT.refusal("lease.lost");
            }
        }

        /** Closing alone would free the lock a moment later, and the next deploy could still meet it. */
        @Override
        public synchronized void close() {
            answers("SELECT pg_advisory_unlock_all()");
            holder.close();
        }

        private boolean answers(String sql) {
            try (java.sql.Statement statement = holder.connection.createStatement()) {
                return statement.execute(sql);
            } catch (SQLException connectionLost) {
                return false;
            }
        }
    }
}
