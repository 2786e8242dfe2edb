package dev.asterism.model.sql;

import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.query.ExpressionError;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Messages;
import java.util.List;

/**
 * Hand-written SQL, read into the checked query tree. Every query in it, named or not, is a {@link Part} that reads
 * tables and earlier parts.
 *
 * @param intermediates the statements before the last, each of which fills a table of the job's own
 * @param outputs what the last part of the result selects
 * @param inputs one for each place that reads a table of the model
 */
public record SqlScript(
        List<Intermediate> intermediates,
        List<Part> result,
        List<Output> outputs,
        List<Input> inputs,
        List<Origin.Sql.Mention> mentions,
        List<Id> uses) {
    public static final int MAX_LENGTH = 200_000;
    public static final int ALL_DAYS = Integer.MAX_VALUE;

    /** The suffixes that are left for a job's intermediate tables. */
    public static final int FIRST_INTERMEDIATE = 3;

    public static final int LAST_INTERMEDIATE = 9;

    /** @param line where it starts in the text */
    public record Part(String name, Query query, int line) {
        public Query.Definition definition() {
            return new Query.Definition(name, query);
        }

        public List<Query.Select> selects() {
            return query instanceof Query.UnionAll union ? union.parts() : List.of((Query.Select) query);
        }
    }

    /** @param parts the last gives the table's rows */
    public record Intermediate(TableName table, List<Part> parts) {}

    /**
     * @param days of a partitioned table, how many days up to the business date can be read
     * @param drives whether the result's rows come from it, through the first table of each FROM
     */
    public record Input(Table table, int days, boolean drives) {}

    /** Throws an {@link ExpressionError} with the line and column of the first thing that is wrong. */
    public static SqlScript read(Model model, Table table, String text) {
        if (text.length() > MAX_LENGTH) {
            throw Messages.of(SqlScript.class).refusal("sql.long", MAX_LENGTH);
        }
        try {
            return new ScriptParser(model, table, text).script();
        } catch (ExpressionError error) {
            throw error.byLine(text);
        }
    }
}
