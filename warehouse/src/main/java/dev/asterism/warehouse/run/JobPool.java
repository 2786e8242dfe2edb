package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Job;
import dev.asterism.model.Id;
import dev.asterism.warehouse.connection.Cancellation;
import dev.asterism.warehouse.engine.Session;
import dev.asterism.warehouse.engine.Target;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/** Runs each job once the jobs that it reads are done, on as many sessions as the target is worth. */
final class JobPool {
    private JobPool() {}

    /** @param jobs each after those that it reads */
    static void run(List<Job> jobs, Target target, Session first, BiConsumer<Job, Session> work) {
        Deque<Session> idle = new ConcurrentLinkedDeque<>(List.of(first));
        ExecutorService threads = Executors.newFixedThreadPool(target.parallelism());
        Map<Id, CompletableFuture<Void>> results = new LinkedHashMap<>();
        for (Job job : jobs) {
            CompletableFuture<?>[] inputs = job.reads().stream()
                    .map(read -> results.get(read.table().id()))
                    .filter(Objects::nonNull)
                    .toArray(CompletableFuture<?>[]::new);
            Runnable task = () -> {
                Session session = Objects.requireNonNullElseGet(idle.poll(), () -> target.connect(Target.Access.WRITE));
                try {
                    work.accept(job, session);
                } finally {
                    idle.push(session);
                }
            };
            results.put(job.table().id(), CompletableFuture.allOf(inputs).thenRunAsync(task, threads));
        }
        try {
            awaitAll(results.values());
        } finally {
            stop(threads);
            idle.stream().filter(session -> !session.equals(first)).forEach(Session::close);
        }
    }

    /** Throws the failure of the first job, in order, that has one. */
    private static void awaitAll(Collection<CompletableFuture<Void>> results) {
        Throwable failure = null;
        for (CompletableFuture<Void> result : results) {
            try {
                result.get();
            } catch (ExecutionException failed) {
                failure = Objects.requireNonNullElse(failure, failed.getCause());
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw Cancellation.refusal().because(interrupted);
            }
        }
        if (failure instanceof RuntimeException unchecked) {
            throw unchecked;
        } else if (failure != null) {
            throw new IllegalStateException(failure);
        }
    }

    /** Waits even when cancelled: the lock must outlast every statement. */
    private static void stop(ExecutorService threads) {
        boolean interrupted = Thread.interrupted();
        threads.shutdownNow();
        while (!threads.isTerminated()) {
            try {
                threads.awaitTermination(1, TimeUnit.MINUTES);
            } catch (InterruptedException again) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
