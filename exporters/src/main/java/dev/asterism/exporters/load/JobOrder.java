package dev.asterism.exporters.load;

import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.text.Messages;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts jobs after the jobs whose tables they read. */
public final class JobOrder {
    private static final Messages TEXT = Messages.of(JobOrder.class);

    private final Map<Id, Job> jobs = new HashMap<>();
    private final Map<Id, Job> sorted = new LinkedHashMap<>();
    private final Set<Id> path = new LinkedHashSet<>();

    private JobOrder() {}

    /** The jobs of the tables that have one, otherwise in the given order. Refuses a cycle, and names it. */
    public static List<Job> of(Model model, List<Table> tables) {
        List<Job> jobs = tables.stream()
                .filter(Jobs::isLoaded)
                .map(table -> Jobs.of(model, table))
                .toList();
        JobOrder order = new JobOrder();
        jobs.forEach(job -> order.jobs.put(job.table().id(), job));
        jobs.forEach(order::visit);
        return List.copyOf(order.sorted.values());
    }

    private void visit(Job job) {
        Id id = job.table().id();
        if (sorted.containsKey(id)) {
            return;
        } else if (!path.add(id)) {
            throw TEXT.refusal(
                    "cycle",
                    Stream.concat(path.stream().dropWhile(each -> !each.equals(id)), Stream.of(id))
                            .map(each -> Objects.requireNonNull(jobs.get(each))
                                    .table()
                                    .name())
                            .collect(Collectors.joining(" > ")));
        }
        job.reads().stream()
                .map(read -> jobs.get(read.table().id()))
                .filter(Objects::nonNull)
                .forEach(this::visit);
        path.remove(id);
        sorted.put(id, job);
    }
}
