package dev.asterism.cli;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** The process around the command line: its streams, its exit status and Ctrl+C. */
public final class Main {
    private static final Duration TIME_TO_CANCEL = Duration.ofSeconds(10);

    private Main() {}

    public static void main(String[] args) {
        Thread worker = Thread.currentThread();
        CountDownLatch finished = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> cancel(worker, finished)));
        int status;
        try {
            status = new Cli(new Console(writer(FileDescriptor.out), writer(FileDescriptor.err))).execute(args);
        } finally {
            finished.countDown();
        }
        System.exit(status);
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8)));
    }

    /** Gives the work time to end its statements and release its locks. */
    private static void cancel(Thread worker, CountDownLatch finished) {
        if (finished.getCount() > 0) {
            worker.interrupt();
            try {
                boolean unused = finished.await(TIME_TO_CANCEL.toSeconds(), TimeUnit.SECONDS);
            } catch (InterruptedException impatient) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
