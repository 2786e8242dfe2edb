package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.exporters.sql.Dialect;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.engine.Session;
import dev.asterism.warehouse.engine.Target;
import dev.asterism.warehouse.run.RunRequest;
import java.util.concurrent.atomic.AtomicInteger;

/** A target whose run dies after a number of steps: the lock is asked before each, and gives out. */
record Dying(Target real, AtomicInteger stepsLeft) implements Target {

    /** Returns whether the run died. */
    static boolean dies(Bench bench, RunRequest request, int steps) {
        Target real = Warehouse.targetNamed(bench.project, bench.target);
        try {
            new Warehouse(bench.project, new Dying(real, new AtomicInteger(steps))).run(request, Progress.NONE);
            return false;
        } catch (Refusal crash) {
            assertThat(crash).hasMessageEndingWith("crash");
            return true;
        }
    }

    @Override
    public Dialect dialect() {
        return real.dialect();
    }

    @Override
    public Session connect(Access access) {
        return real.connect(access);
    }

    @Override
    public Lock lock(Session session) {
        return new Lock() {
            @Override
            public void requireHeld() {
                if (stepsLeft.decrementAndGet() < 0) {
                    throw new Refusal("crash");
                }
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public int parallelism() {
        return 1;
    }
}
