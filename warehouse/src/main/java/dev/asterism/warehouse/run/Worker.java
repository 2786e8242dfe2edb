package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Job;
import dev.asterism.model.Table;
import java.time.LocalDate;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** Carries out a job's steps. By default it only pretends to, for a rehearsal. */
interface Worker extends Ledger.Writer {
    Worker REHEARSAL = new Worker() {};

    /**
     * What a job has staged.
     *
     * @param changed the dates whose rows publishing replaces
     * @param hasStrays whether some row belongs to another day than it arrived on
     */
    record Staged(NavigableSet<LocalDate> changed, boolean hasStrays) {}

    @Override
    default void write(Table table, Supplier<SortedMap<String, String>> properties) {}

    /** The dates with keys that their dimension has gained since they were loaded. */
    default Set<LocalDate> linkable(Job job) {
        return Set.of();
    }

    /** Forgets the waiting keys of these dates. */
    default void unlink(Job job, Set<LocalDate> dates) {}

    default void stage(Load load, Function<String, LocalDate> parameters) {}

    /** A rehearsal cannot know which dates a job over many will change, and assumes the ones given. */
    default Staged inspect(Load load, NavigableSet<LocalDate> assumed) {
        return new Staged(assumed, false);
    }

    default void publish(Load load, Staged staged) {}

    default void cleanUp(Job job) {}
}
