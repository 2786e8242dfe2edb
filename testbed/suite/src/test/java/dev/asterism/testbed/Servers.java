package dev.asterism.testbed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Real servers, each started on first use by {@code testbed/start} and shared by all tests in this JVM. */
public final class Servers {
    private static final long START_MINUTES = 6;
    private static final Server HIVE4 = new Server("hive4");
    private static final Server POSTGRES = new Server("postgres");
    private static final Server SPARK = new Server("spark");

    private Servers() {}

    /** The JDBC URL of a HiveServer2 4. Other tests use it too, so keep to databases of your own. */
    public static String hive4() {
        return HIVE4.url();
    }

    /** The same for PostgreSQL, which must be installed. */
    public static String postgres() {
        return POSTGRES.url();
    }

    /** The same for Spark's Thrift server, which must be installed. */
    public static String spark() {
        return SPARK.url();
    }

    private static final class Server {
        private final String name;
        private String url;
        // Remembered, so that each later test does not wait for the same failure.
        private RuntimeException failure;

        Server(String name) {
            this.name = name;
        }

        synchronized String url() {
            if (url == null && failure == null) {
                try {
                    url = start();
                } catch (IOException e) {
                    failure = new UncheckedIOException(e);
                }
            }
            if (failure != null) {
                throw failure;
            }
            return url;
        }

        private String start() throws IOException {
            Path checkout = Path.of(Objects.requireNonNull(
                    System.getProperty("asterism.checkout"), "Set asterism.checkout to the root of the checkout"));
            Path messages = Files.createDirectories(checkout.resolve("testbed/target"))
                    .resolve(name + "-" + ProcessHandle.current().pid() + ".log");
            ProcessBuilder builder = new ProcessBuilder(
                            checkout.resolve("testbed/start").toString(), name, "--until-stdin-closes")
                    .redirectError(messages.toFile());
            builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
            Process process = builder.start();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> end(process)));

            String firstLine = CompletableFuture.supplyAsync(
                            () -> process.inputReader(UTF_8).lines().findFirst().orElse(""),
                            task -> new Thread(task).start())
                    .completeOnTimeout("", START_MINUTES, TimeUnit.MINUTES)
                    .join();
            if (!firstLine.startsWith("jdbc:")) {
                end(process);
                throw new IOException(name + " did not start:\n" + new String(Files.readAllBytes(messages), UTF_8));
            }
            return firstLine;
        }

        private static void end(Process process) {
            process.destroy();
            try {
                process.waitFor(10, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
