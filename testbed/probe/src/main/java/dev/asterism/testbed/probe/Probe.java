package dev.asterism.testbed.probe;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * What {@code testbed/start} cannot do in a shell.
 *
 * <p>{@code port} prints a free port. {@code await URL STATEMENT...} waits for the server, then runs the statements.
 */
public final class Probe {
    private static final Duration PATIENCE = Duration.ofMinutes(4);

    private Probe() {}

    public static void main(String[] args) throws IOException, InterruptedException, SQLException {
        switch (args[0]) {
            case "port" -> System.out.println(freePort());
            case "await" -> await(args[1], List.of(args).subList(2, args.length));
            default -> throw new IllegalArgumentException("Unknown request: " + args[0]);
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    private static void await(String url, List<String> statements) throws InterruptedException, SQLException {
        try (Connection connection = connect(url);
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    private static Connection connect(String url) throws InterruptedException, SQLException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            try {
                return DriverManager.getConnection(url);
            } catch (SQLException notYet) {
                if (Instant.now().isAfter(deadline)) {
                    throw notYet;
                }
                Thread.sleep(200);
            }
        }
    }
}
