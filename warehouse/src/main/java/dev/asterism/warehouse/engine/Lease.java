package dev.asterism.warehouse.engine;

import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.Id;
import dev.asterism.model.Settings;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * A lock that expires, made of an empty table in the target. Each contender creates a table of its own and then looks
 * for the others', so two may both give way but never both go on.
 */
final class Lease implements Target.Lock {
    private static final Messages TEXT = Messages.of(Lease.class);
    private static final Duration TERM = Duration.ofMinutes(5);
    private static final Duration RENEWAL = Duration.ofMinutes(1);
    private static final String EXPIRES = "asterism.expires";
    private static final String USER = "asterism.user";
    private static final String HOST = "asterism.host";
    private static final String PROCESS = "asterism.process";

    private final Target target;
    private final Session session;
    private final TableName table;
    private final ScheduledExecutorService renewer = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "asterism-lease");
        thread.setDaemon(true);
        return thread;
    });
    private volatile Instant expires = Instant.now().plus(TERM);

    private Lease(Target target, Session session, TableName table) {
        this.target = target;
        this.session = session;
        this.table = table;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Renewal ends with its executor.
    static Lease take(Target target, Session session, Settings settings) {
        String database = settings.stateDatabase();
        String prefix = "lock_" + settings.id() + "_";
        Lease lease = new Lease(target, session, new TableName(database, prefix + Id.random()));
        if (!session.databases().contains(database)) {
            session.execute(new Statement.CreateDatabase(database));
        }
        session.execute(new Statement.CreateTable(
                lease.table,
                List.of(new Statement.ColumnDefinition("unused", DataType.INT, "")),
                List.of(),
                "Asterism is deploying or loading",
                new TreeMap<>(Map.of(
                        EXPIRES, lease.expires.toString(),
                        USER, System.getProperty("user.name", ""),
                        HOST, host(),
                        PROCESS, String.valueOf(ProcessHandle.current().pid()))),
                database));
        try {
            session.tableNames(database).stream()
                    .filter(other -> other.name().startsWith(prefix) && !other.equals(lease.table))
                    .forEach(lease::clearOrYield);
        } catch (Refusal refusal) {
            lease.close();
            throw refusal;
        }
        lease.renewer.scheduleWithFixedDelay(lease::renew, RENEWAL.toSeconds(), RENEWAL.toSeconds(), TimeUnit.SECONDS);
        return lease;
    }

    private void clearOrYield(TableName other) {
        Map<String, String> holder = session.properties(other);
        String process = holder.getOrDefault(PROCESS, "0");
        Instant until = Instant.parse(holder.getOrDefault(EXPIRES, Instant.EPOCH.toString()));
        boolean dead = host().equals(holder.get(HOST))
                && ProcessHandle.of(Long.parseLong(process)).isEmpty();
        if (!dead && until.isAfter(Instant.now())) {
            throw TEXT.refusal(
                    "lease.held",
                    holder.getOrDefault(USER, ""),
                    holder.getOrDefault(HOST, ""),
                    process,
                    TERM.toMinutes());
        }
        session.execute(new Statement.DropTable(other));
    }

    /** On a connection of its own, since the holder's may be busy for an hour. */
    private void renew() {
        Instant next = Instant.now().plus(TERM);
        try (Session own = target.connect(Target.Access.WRITE)) {
            own.execute(new Statement.SetProperties(
                    table, new TreeMap<>(Map.of(EXPIRES, next.toString())), table.database()));
            expires = next;
        } catch (Refusal unreachable) {
            // Tried again in a minute; requireHeld stops the work before the term is up.
        }
    }

    @Override
    public void requireHeld() {
        if (Instant.now().isAfter(expires.minus(RENEWAL))) {
            throw TEXT.refusal("lease.lost");
        }
    }

    /** The name that the JVM gives this machine. */
    private static String host() {
        return java.lang.management.ManagementFactory.getRuntimeMXBean()
                .getName()
                .replaceFirst(".*@", "");
    }

    @Override
    public void close() {
        renewer.shutdownNow();
        boolean interrupted = Thread.interrupted();
        try {
            session.execute(new Statement.DropTable(table));
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
