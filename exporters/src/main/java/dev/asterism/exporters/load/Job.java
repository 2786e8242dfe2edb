package dev.asterism.exporters.load;

import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.Column;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.TableName;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How one table is loaded for one business date. The steps are the same for every date; only parameters differ.
 *
 * @param preparation fills and checks the job's own tables, and leaves the table itself alone
 * @param publish may be repeated for as long as the job's own tables are there
 * @param ownTables the first holds the new rows until they are published
 * @param spread present if the job replaces the partitions of many dates
 * @param history the job that loads everything up to the business date at once, where that is another job
 */
@RecordBuilder
public record Job(
        Table table,
        List<Read> reads,
        List<Step> preparation,
        Statement.Overwrite publish,
        List<TableName> ownTables,
        Optional<Spread> spread,
        Optional<Links> links,
        Optional<Job> history)
        implements JobBuilder.With {

    /** The comment by which a job's own table is known to be Asterism's. */
    public static final String STAGING_COMMENT = "Asterism staging";

    public Job {
        reads = List.copyOf(reads);
        preparation = List.copyOf(preparation);
        ownTables = List.copyOf(ownTables);
    }

    public sealed interface Step {}

    public record Sql(Statement statement) implements Step {}

    /**
     * Creates a table, and fills it with rows from outside the warehouse.
     *
     * @param columns the mapped ones first; then any partition columns, which follow from a row's created time
     */
    public record Land(Statement.CreateTable create, List<Column> columns) implements Step {}

    /**
     * Stops the job if the query yields a row.
     *
     * @param violations a {@link Fault}, then the sample columns
     */
    public record Guard(List<Query.Definition> definitions, Query.Select violations, List<Column> samples)
            implements Step {
        public Guard(Query.Select violations, List<Column> samples) {
            this(List.of(), violations, samples);
        }

        /** @param limit 0 for all rows */
        public Query query(int limit) {
            return Query.with(definitions, violations.withLimit(limit));
        }

        public Statement statement() {
            return new Statement.Guard(query(0), Fault.COLUMN);
        }
    }

    /**
     * @param changes its partition column names the dates to replace, also those that are left without rows
     * @param emptied the guard for a script, which cannot drop the partitions that are left without rows
     * @param strays yields a row if some row belongs to another day than it arrived on; absent if none can
     */
    public record Spread(TableName changes, Optional<Statement> emptied, Optional<Query> strays) {}

    /**
     * Remembers the natural keys that found no dimension row, so that their dates are loaded again once it arrives.
     *
     * @param any yields a row if the staged rows have such keys
     * @param arrived each yields the partitions that hold a key which the dimension has now
     */
    public record Links(Statement.CreateTable create, Query any, Statement.Overwrite record, List<Query> arrived) {}

    public TableName staging() {
        return ownTables.get(0);
    }

    /** Whether what a latest table holds depends on each day that it has seen. */
    public boolean remembers() {
        return LatestRows.remembers(table) || (table.origin() instanceof Origin.Sql && SqlRows.isDelta(reads));
    }

    /** The job's SQL, in order. Landing rows is not SQL, so it is left out. */
    public List<Statement> statements() {
        List<Statement> statements = new ArrayList<>();
        for (Step step : preparation) {
            if (step instanceof Sql sql) {
                statements.add(sql.statement());
            } else if (step instanceof Guard guard) {
                statements.add(guard.statement());
            }
        }
        spread.flatMap(Spread::emptied).ifPresent(statements::add);
        statements.add(publish);
        statements.addAll(cleanUp());
        return statements;
    }

    public List<Statement> cleanUp() {
        return ownTables.stream()
                .filter(name -> !keptTables().contains(name))
                .<Statement>map(Statement.DropTable::new)
                .toList();
    }

    /** How many days the intermediate tables of hand-written SQL stay after a load, unless the next one replaces them. */
    public int keepDays() {
        return table.origin() instanceof Origin.Sql sql ? sql.keepDays() : 0;
    }

    public List<TableName> keptTables() {
        return keepDays() > 0 ? ownTables.subList(1, ownTables.size()) : List.of();
    }
}
