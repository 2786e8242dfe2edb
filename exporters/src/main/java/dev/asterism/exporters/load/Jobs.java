package dev.asterism.exporters.load;

import dev.asterism.exporters.load.RowSource.Trait;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.List;
import java.util.Optional;

/** Joins a table's origin with its storage into a job. */
public final class Jobs {
    private static final Messages TEXT = Messages.of(Jobs.class);

    private Jobs() {}

    public static boolean isLoaded(Table table) {
        return !(table.origin() instanceof Origin.Elsewhere) && table.storage() != Storage.VIEW;
    }

    /** Refuses a load that is unfinished or wrong, and names the place. */
    public static Job of(Model model, Table table) {
        return Refusal.at(table.name(), () -> build(model, table));
    }

    /** The job that gives a snapshot's business date the rows that it has for {@link Read#FIRST_DATE}. */
    public static Job repeating(Job job) {
        Table table = job.table();
        List<Query.Item> items = table.columns().stream()
                .map(column -> new Query.Item(Read.ref("", column), column.name()))
                .toList();
        Query rows = Query.select(items, job.publish().name(), "")
                .withWhere(Exprs.equal(
                        Read.managed(table, ColumnRole.PARTITION, ""),
                        new Expr.Parameter(Read.FIRST_DATE, table.dateFormat())));
        return job.withReads(List.of())
                .withPreparation(Staging.create(job.staging(), rows))
                .withLinks(Optional.empty());
    }

    private static Job build(Model model, Table table) {
        requireSound(table);
        Staging staging = new Staging(model, table);
        if (Landing.applies(table)) {
            return new Landing(model, table, staging).job();
        }
        RowSource rows = rowsOf(model, table, Span.DATE);
        rows.reads().stream()
                .filter(read ->
                        read.table().period().isLongerThanADay() && read.hasWindow() && read.days() != Read.ALL_DAYS)
                .filter(read -> !table.period().isLongerThanADay())
                .findFirst()
                .ifPresent(read -> {
                    throw TEXT.refusal(
                            "period.finer",
                            read.table().name(),
                            read.table().period().label());
                });
        if (rows.is(Trait.ONLY_HISTORY)) {
            return staging.history(rowsOf(model, table, Span.HISTORY));
        }
        Job daily = staging.daily(rows);
        if (rows.is(Trait.HAS_HISTORY)) {
            return daily.withHistory(Optional.of(staging.history(rowsOf(model, table, Span.HISTORY))));
        }
        return table.storage() == Storage.LATEST ? daily.withHistory(Optional.of(staging.history(rows))) : daily;
    }

    private static RowSource rowsOf(Model model, Table table, Span span) {
        if (table.origin() instanceof Origin.Mapping mapping) {
            return MappingRows.of(model, table, mapping, span, "");
        } else if (table.origin() instanceof Origin.Union union) {
            return UnionRows.of(model, table, union, span, "");
        }
        return table.origin() instanceof Origin.Sql sql
                ? SqlRows.of(model, table, sql)
                : IndicatorRows.of(model, table, (Origin.Indicators) table.origin(), span);
    }

    private static void requireSound(Table table) {
        if (table.mappedColumns().isEmpty()) {
            throw TEXT.refusal("columns.none");
        } else if (table.key().isEmpty()
                && (table.storage().merges()
                        || table.columnFor(ColumnRole.SURROGATE_KEY).isPresent())) {
            throw TEXT.refusal("key.needed");
        } else if (table.keeping().keepDays() > 0
                && table.keeping().keepDays() < table.keeping().redoDays()
                && table.storage() == Storage.INCREMENT) {
            throw TEXT.refusal("keep.short");
        }
        for (Column column : table.columns()) {
            boolean hashed = column.role() == ColumnRole.DURABLE_KEY
                    || (column.role() == ColumnRole.SURROGATE_KEY && !Landing.bringsItsKey(table));
            boolean remembers = column.previousOf() != null
                    || (column.tracking() == Column.Tracking.FIXED
                            && !table.key().contains(column.id()));
            if (column.role() != ColumnRole.LOAD_TIME
                    && column.name()
                            .matches(
                                    "etl_(fault|day|stray|deleted|rank|side|is_new|(first|next)_start|(held|unlinked)_.*)")) {
                throw TEXT.refusal("name.reserved", column.name());
            } else if (hashed && !column.type().equals(DataType.BIGINT)) {
                throw TEXT.refusal("key.type", column.name());
            } else if (remembers && !table.storage().merges()) {
                throw TEXT.refusal(
                        "tracking.storage", column.name(), table.storage().label());
            } else if (column.role() == ColumnRole.SUB_PARTITION
                    && !column.type().equals(DataType.STRING)
                    && !column.type().isIntegral()) {
                throw TEXT.refusal("partition.type", column.name());
            } else if (column.role() == ColumnRole.BRANCH && !(table.origin() instanceof Origin.Union)) {
                throw TEXT.refusal("branch.alone", column.name());
            } else if (column.role() == ColumnRole.HOUR_PARTITION
                    && table.origin().mappings().isEmpty()
                    && !(table.origin() instanceof Origin.Sync && table.storage() == Storage.INCREMENT)) {
                throw TEXT.refusal("hour.event");
            }
        }
    }
}
