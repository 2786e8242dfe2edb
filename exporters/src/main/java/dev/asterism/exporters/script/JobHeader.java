package dev.asterism.exporters.script;

import dev.asterism.exporters.load.Job;
import dev.asterism.exporters.load.Read;
import dev.asterism.exporters.sql.Dialect;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Source;
import dev.asterism.model.SourceTable;
import dev.asterism.model.Stamp;
import dev.asterism.model.Table;
import dev.asterism.model.query.Expr.Parameter;
import java.util.Collection;
import java.util.Locale;

/** The comment at the top of a load. It is in English whatever the user's language, so that all teammates get equal files. */
final class JobHeader {
    private final StringBuilder text = new StringBuilder();

    private JobHeader() {}

    static String of(Model model, Job job, Dialect dialect, Collection<Parameter> parameters) {
        Table table = job.table();
        JobHeader header = new JobHeader();
        header.add("name", table.name());
        header.add("description", table.comment());
        header.add("target", model.nameOf(table).toString());
        job.reads().stream()
                .map(read -> model.nameOf(read.table()).toString())
                .distinct()
                .forEach(name -> header.add("source", name));
        if (table.origin() instanceof Origin.Sync sync) {
            SourceTable source = model.get(sync.sourceTable(), SourceTable.class);
            header.add("source", model.get(source.source(), Source.class).name() + "." + source.name());
        }
        header.add("author", stamp(table.created()));
        header.add("modify", stamp(table.modified()));
        header.add(
                "strategy",
                job.spread().isPresent()
                        ? "increment: replaces the partitions, from the first date on, whose rows differ"
                        : strategy(table));
        for (Parameter parameter : parameters) {
            header.add(
                    "param",
                    dialect.assignment(parameter, parameter.format().pattern()) + " (" + meaning(parameter.name())
                            + ")");
        }
        for (Job.Step step : job.preparation()) {
            if (step instanceof Job.Land land) {
                header.add("requires", land.create().name() + ", which asterism run fills");
            }
        }
        return header.text.toString();
    }

    private static String meaning(String parameter) {
        if (parameter.equals(Parameter.BUSINESS_DATE)) {
            return "the business date";
        } else if (parameter.equals(Read.FIRST_DATE)) {
            return "the oldest date to replace";
        } else if (parameter.endsWith("_start")) {
            return "the period's first day";
        } else if (parameter.endsWith("_day")) {
            return "the business date, or the zipper's first day if that is later";
        }
        return parameter.endsWith("_first") ? "the first snapshot" : "the last snapshot up to the business date";
    }

    private static String stamp(Stamp stamp) {
        return stamp.equals(Stamp.NONE) ? "" : stamp.author() + " " + stamp.date();
    }

    private static String strategy(Table table) {
        return switch (table.storage()) {
            case OVERWRITE -> "overwrite: replaces all rows";
            case SNAPSHOT -> "snapshot: replaces the date's partition with all rows";
            case INCREMENT -> "increment: replaces the date's partition with the period's own rows";
            case ZIPPER -> "zipper: rewinds to the day before, then closes and opens versions";
            case LATEST -> "latest: merges by key";
            case ONCE -> "once: replaces all rows, on request";
            case VIEW -> throw new IllegalArgumentException("A view has no job");
        };
    }

    /** A line break would end the comment, and a variable could bring one in. */
    private void add(String tag, String value) {
        String line = value.replaceAll("[\\p{Cc}\\u2028\\u2029]+", " ").replace("${", "$ {");
        text.append(String.format(Locale.ROOT, "-- @%-12s %s", tag, line).stripTrailing())
                .append('\n');
    }
}
