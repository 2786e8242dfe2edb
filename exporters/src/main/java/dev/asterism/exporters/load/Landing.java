package dev.asterism.exporters.load;

import dev.asterism.exporters.ddl.TableDefinitions;
import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The job of a table whose rows come from outside the warehouse: from a source, or from Asterism itself. */
final class Landing {
    private static final Messages TEXT = Messages.of(Landing.class);

    private final Model model;
    private final Table table;
    private final Staging staging;

    Landing(Model model, Table table, Staging staging) {
        this.model = model;
        this.table = table;
        this.staging = staging;
    }

    static boolean applies(Table table) {
        return table.origin() instanceof Origin.Sync || table.origin().isInModel();
    }

    /** Whether the rows come with their surrogate key, and with the unknown member. */
    static boolean bringsItsKey(Table table) {
        return table.origin().isBuiltIn() && !table.storage().merges();
    }

    Job job() {
        if (table.storage() == Storage.INCREMENT) {
            if (!(table.origin() instanceof Origin.Sync sync) || sync.createdAt() == null) {
                throw TEXT.refusal("created.needed");
            }
            return asLanded(false).withHistory(Optional.of(asLanded(true)));
        }
        boolean keyed = table.columnFor(ColumnRole.SURROGATE_KEY).isPresent()
                || table.columnFor(ColumnRole.DURABLE_KEY).isPresent();
        return table.storage().merges() || (keyed && !bringsItsKey(table)) ? restaged() : asLanded(false);
    }

    /** A copy is equal to its source, repeated keys and gaps included. */
    private Job asLanded(boolean spreads) {
        if (table.columnFor(ColumnRole.SURROGATE_KEY).isPresent() && !bringsItsKey(table)) {
            throw TEXT.refusal("dimension.increment");
        }
        TableName landed = model.ownTable(table, "0");
        List<Column> columns = new ArrayList<>(table.mappedColumns());
        table.columnFor(ColumnRole.SURROGATE_KEY).ifPresent(columns::add);
        table.columnFor(ColumnRole.HOUR_PARTITION).ifPresent(columns::add);
        table.columnFor(ColumnRole.PARTITION).filter(column -> spreads).ifPresent(columns::add);
        List<Job.Step> steps = new ArrayList<>(List.of(land(landed, columns)));
        for (Column column : table.mappedColumns()) {
            if (column.role() == ColumnRole.SUB_PARTITION) {
                Query.Item fault = new Query.Item(new Fault(Fault.Kind.MISSING, column.name()).literal(), Fault.COLUMN);
                steps.add(new Job.Guard(
                        Query.select(List.of(fault), landed, "")
                                .withWhere(FaultList.unusableAsPartition(Read.ref("", column))),
                        List.of()));
            }
        }
        return new Job(
                table,
                List.of(),
                steps,
                staging.publish(
                        column -> column.role() == ColumnRole.LOAD_TIME ? Staging.now(column) : Read.ref("", column),
                        spreads),
                List.of(landed),
                spreads ? Optional.of(new Job.Spread(landed, Optional.empty(), Optional.empty())) : Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    /** The landed rows are an input like any other, to be merged or given keys. */
    private Job restaged() {
        TableName landed = model.ownTable(table, "2");
        FaultList faults = new FaultList();
        Map<String, Expr> items = new LinkedHashMap<>();
        table.mappedColumns()
                .forEach(column -> items.put(column.name(), faults.stored(table, column, Read.ref("l", column))));
        items.put(Fault.COLUMN, faults.value());
        RowSource rows = new RowSource(
                List.of(),
                Query.select(List.of(), landed, "l"),
                items,
                List.of(),
                List.of(land(landed, table.mappedColumns())),
                Set.of());
        Job job = staging.daily(rows);
        return job.withOwnTables(
                Stream.concat(job.ownTables().stream(), Stream.of(landed)).toList());
    }

    private Job.Land land(TableName name, List<Column> columns) {
        return new Job.Land(
                new Statement.CreateTable(
                        name,
                        TableDefinitions.definitions(columns),
                        List.of(),
                        Job.STAGING_COMMENT,
                        new TreeMap<>(),
                        model.settings().stateDatabase()),
                columns);
    }
}
