package dev.asterism.exporters.load;

import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.Column;
import dev.asterism.model.Table;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.TableName;
import java.util.ArrayList;
import java.util.List;

/**
 * How one table is loaded for one business date. The steps are the same for every date; only parameters differ.
 *
 * @param staging holds the new rows until they are published
 * @param preparation fills and checks the staging table, and leaves the table itself alone
 * @param publish may be repeated for as long as the staging table is there
 */
public record Job(
        Table table, List<Read> reads, TableName staging, List<Step> preparation, Statement.Overwrite publish) {
    /** The comment by which a staging table is known to be Asterism's. */
    public static final String STAGING_COMMENT = "Asterism staging";

    public Job {
        reads = List.copyOf(reads);
        preparation = List.copyOf(preparation);
    }

    public sealed interface Step {}

    public record Sql(Statement statement) implements Step {}

    /** Creates the staging table, and fills these columns of it with the rows of a source or of the calendar. */
    public record Land(Statement.CreateTable create, List<Column> columns) implements Step {}

    /**
     * Stops the job if the query yields a row.
     *
     * @param violations a {@link Fault}, then the sample columns
     */
    public record Guard(Query.Select violations, List<Column> samples) implements Step {
        public Statement statement() {
            return new Statement.Guard(violations, Fault.COLUMN);
        }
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
        statements.addAll(List.of(publish, cleanUp()));
        return statements;
    }

    public Statement cleanUp() {
        return new Statement.DropTable(staging);
    }
}
