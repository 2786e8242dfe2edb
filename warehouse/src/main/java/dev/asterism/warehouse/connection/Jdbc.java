package dev.asterism.warehouse.connection;

import dev.asterism.model.Connection;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.net.UnknownHostException;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens a project's connections, and words their errors. */
public final class Jdbc {
    private static final Messages TEXT = Messages.of(Jdbc.class);
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final Pattern HOST = Pattern.compile("//([^/;?]+)");

    /** That driver logs to standard error what it then throws. Held here, or the logger would forget its level. */
    private static final Logger POSTGRES_LOG = Logger.getLogger("org.postgresql");

    private Jdbc() {}

    /**
     * Only connecting has a time limit; statements may take as long as they need.
     *
     * @param readOnly has the database refuse writes. Hive has no such mode, so there the caller must see to it.
     */
    public static java.sql.Connection open(Project project, Connection connection, boolean readOnly) {
        return open(project, connection, readOnly, PATIENCE);
    }

    static java.sql.Connection open(Project project, Connection connection, boolean readOnly, Duration patience) {
        Attempt attempt = Refusal.at(
                TEXT.get("connection.place", connection.name()), () -> Attempt.of(project, connection, readOnly));
        Matcher host = HOST.matcher(connection.url());
        String place = attempt.vendor() != Vendor.SQLITE && host.find() ? host.group(1) : connection.url();
        CompletableFuture<java.sql.Connection> opened = attempt.start();
        try {
            return opened.get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException failure) {
            throw TEXT.refusal("connect.failed", connection.name(), place, causeOf(failure))
                    .because(failure);
        } catch (TimeoutException silent) {
            abandon(opened);
            throw TEXT.refusal("connect.silent", connection.name(), place, patience.toSeconds())
                    .because(silent);
        } catch (InterruptedException interrupted) {
            abandon(opened);
            Thread.currentThread().interrupt();
            throw Cancellation.refusal().because(interrupted);
        }
    }

    /** An engine's error as one line: its root cause, without stack traces and class names. */
    public static String describe(SQLException failure) {
        return ErrorText.of(failure);
    }

    private static String causeOf(Throwable failure) {
        Throwable root = ErrorText.root(failure);
        return root instanceof UnknownHostException ? TEXT.get("connect.host") : ErrorText.of(root);
    }

    /** Closes the connection, should it still arrive. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nobody is left to tell of a failure.
    private static void abandon(CompletableFuture<java.sql.Connection> opened) {
        opened.thenAccept(late -> {
            try {
                late.close();
            } catch (SQLException failure) {
                throw new IllegalStateException(failure);
            }
        });
    }

    private record Attempt(Vendor vendor, Driver driver, String url, Properties properties, boolean readOnly) {
        static Attempt of(Project project, Connection connection, boolean readOnly) {
            Vendor vendor = Vendor.of(connection.url());
            String url = connection
                    .url()
                    .replace(Connection.DATA_FOLDER, project.dataFolder().toString());
            Properties properties = credentials(connection);
            return switch (vendor) {
                case HIVE -> new Attempt(vendor, HiveDriver.get(), url, properties, readOnly);
                case MYSQL -> {
                    // Last in the URL, so that they hold whatever else it says. Only the binary protocol sends a
                    // float with all its digits.
                    String exact = (url.contains("?") ? "&" : "?")
                            + "tinyInt1isBit=false&yearIsDateType=false&useServerPrepStmts=true&allowLocalInfile=false";
                    String own = url.replaceFirst("^jdbc:mysql:", "jdbc:mariadb:") + exact;
                    yield new Attempt(vendor, bundled("org.mariadb.jdbc.Driver"), own, properties, readOnly);
                }
                case POSTGRES -> {
                    POSTGRES_LOG.setLevel(Level.OFF);
                    properties.setProperty("readOnlyMode", "always");
                    properties.setProperty("tcpKeepAlive", "true");
                    yield new Attempt(vendor, bundled("org.postgresql.Driver"), url, properties, readOnly);
                }
                case SQLITE -> {
                    // SQLITE_OPEN_URI with READONLY or READWRITE, and never with CREATE.
                    properties.setProperty("open_mode", String.valueOf(0x40 | (readOnly ? 0x1 : 0x2)));
                    String file = SqliteUrl.parse(connection.url()).resolvedIn(project);
                    yield new Attempt(vendor, bundled("org.sqlite.JDBC"), file, properties, readOnly);
                }
            };
        }

        /** By name, since DriverManager would load every driver there is. */
        private static Driver bundled(String name) {
            try {
                return Class.forName(name)
                        .asSubclass(Driver.class)
                        .getConstructor()
                        .newInstance();
            } catch (ReflectiveOperationException missing) {
                throw new LinkageError(name, missing);
            }
        }

        private static Properties credentials(Connection connection) {
            Properties properties = new Properties();
            if (!connection.user().isEmpty()) {
                properties.setProperty("user", connection.user());
            }
            if (!connection.passwordVariable().isEmpty()) {
                String password = System.getenv(connection.passwordVariable());
                if (password == null) {
                    throw TEXT.refusal("variable.unset", connection.passwordVariable());
                }
                properties.setProperty("password", password);
            }
            return properties;
        }

        /** On a thread of its own: no driver can be interrupted, and Hive's only time limit also ends statements. */
        CompletableFuture<java.sql.Connection> start() {
            return CompletableFuture.supplyAsync(this::connect, work -> {
                Thread thread = new Thread(work, "asterism-connect");
                thread.setDaemon(true);
                thread.setContextClassLoader(driver.getClass().getClassLoader());
                thread.start();
            });
        }

        private java.sql.Connection connect() {
            try {
                java.sql.Connection connection = driver.connect(url, properties);
                if (connection == null) {
                    throw TEXT.refusal("url.malformed");
                }
                if (readOnly && vendor == Vendor.POSTGRES) {
                    connection.setReadOnly(true);
                } else if (readOnly && vendor == Vendor.MYSQL) {
                    try (Statement statement = connection.createStatement()) {
                        statement.execute("SET SESSION TRANSACTION READ ONLY");
                    }
                }
                return connection;
            } catch (SQLException failure) {
                throw new CompletionException(failure);
            }
        }

        @Override
        public String toString() {
            return url;
        }
    }
}
