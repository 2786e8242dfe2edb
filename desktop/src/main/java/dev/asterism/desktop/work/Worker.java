package dev.asterism.desktop.work;

import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** One background thread. It works in the order of asking, and reports on the FX thread. */
public final class Worker {
    private static final Messages TEXT = Messages.of(Worker.class);

    private final ExecutorService executor;
    private final Consumer<Throwable> unexpected;
    private final Set<Job> jobs = ConcurrentHashMap.newKeySet();

    Worker(String name, Consumer<Throwable> unexpected) {
        this.unexpected = unexpected;
        this.executor = Executors.newSingleThreadExecutor(work -> {
            Thread thread = new Thread(work, "asterism-" + name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** @param failed gets one line for the user, whether the work was refused, cancelled or broke */
    public <T> Job run(Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        Job job = new Job();
        if (executor.isShutdown()) {
            return job;
        }
        jobs.add(job);
        executor.execute(() -> {
            Runnable report = attempt(job, work, done, failed);
            jobs.remove(job);
            Platform.runLater(() -> {
                if (!job.isAbandoned() && !executor.isShutdown()) {
                    report.run();
                }
            });
        });
        return job;
    }

    private <T> Runnable attempt(Job job, Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        Runnable cancelled = () -> failed.accept(TEXT.get("cancelled"));
        try {
            if (!job.begin()) {
                return cancelled;
            }
            T result = work.get();
            return () -> done.accept(result);
        } catch (Refusal refusal) {
            return job.isCancelled() ? cancelled : () -> failed.accept(refusal.getMessage());
        } catch (RuntimeException | Error failure) {
            return job.isCancelled()
                    ? cancelled
                    : () -> {
                        failed.accept(TEXT.get("broke"));
                        unexpected.accept(failure);
                    };
        } finally {
            job.end();
        }
    }

    /** Blocks until what was asked for so far has been done. */
    public void awaitIdle() {
        try {
            executor.submit(() -> {}).get();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw TEXT.refusal("cancelled").because(interrupted);
        } catch (ExecutionException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public void abandonAll() {
        jobs.forEach(Job::abandon);
    }

    /** Lets the waiting work finish, and takes no more. */
    void finish(Duration patience) {
        executor.shutdown();
        try {
            executor.awaitTermination(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
