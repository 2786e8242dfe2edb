package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.TableName;
import dev.asterism.model.sql.Output;
import dev.asterism.model.sql.SqlScript;
import dev.asterism.model.sql.SqlScript.Part;
import dev.asterism.model.sql.SqlText;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The rows of hand-written SQL, after the steps that make its intermediate tables and check its inner queries. */
final class SqlRows {
    private static final Messages TEXT = Messages.of(SqlRows.class);

    private SqlRows() {}

    static RowSource of(Model model, Table table, Origin.Sql sql) {
        SqlScript script = SqlText.script(model, table, sql);
        JoinedSnapshots joined = new JoinedSnapshots(model, script.inputs());
        List<Job.Step> steps = new ArrayList<>();
        for (SqlScript.Intermediate intermediate : script.intermediates()) {
            List<Part> parts = needed(joined.putInto(intermediate.parts()));
            SqlFaults.guard(parts, true).ifPresent(steps::add);
            steps.addAll(Staging.create(
                    intermediate.table(),
                    Query.with(allButLast(parts), last(parts).query())));
        }
        List<Part> parts = needed(joined.putInto(script.result()));
        SqlFaults.guard(parts, false).ifPresent(steps::add);

        Part last = last(parts);
        FaultList faults = new FaultList();
        List<Query.Definition> definitions = new ArrayList<>(allButLast(parts));
        Optional<Part> marked = SqlFaults.marked(last);
        definitions.add(marked.orElse(last).definition());
        marked.ifPresent(part -> faults.inherit(FaultList.column(RowSource.ALIAS)));

        List<Id> filled = sql.targets().stream().map(Origin.Sql.Target::column).toList();
        Map<String, Expr> items = new LinkedHashMap<>();
        for (Column column : table.mappedColumns()) {
            items.put(column.name(), Refusal.at(column.name(), () -> {
                if (!filled.contains(column.id())) {
                    throw TEXT.refusal("value.none");
                }
                Output output = script.outputs().get(filled.indexOf(column.id()));
                Expr value = output.in(RowSource.ALIAS);
                // As in a mapping, a quotient may be rounded to the column's places.
                boolean rounds = output.quotient()
                        && output.type().isDecimal()
                        && column.type().isDecimal();
                return faults.stored(table, column, rounds ? Checker.convert(value, column.type()) : value);
            }));
        }
        items.put(Fault.COLUMN, faults.value());
        List<Read> reads = script.inputs().stream()
                .flatMap(input -> reads(input, joined))
                .distinct()
                .toList();
        return new RowSource(
                definitions,
                Query.select(List.of(), TableName.local(last.name()), RowSource.ALIAS),
                items,
                reads,
                steps,
                isDelta(reads) ? Set.of(RowSource.Trait.DELTA) : Set.of());
    }

    /** Whether the rows come from some days of an increment, so that a key which they lack is not gone. */
    static boolean isDelta(List<Read> reads) {
        return reads.stream().anyMatch(read -> read.drives() && read.hasWindow() && read.days() != Read.ALL_DAYS);
    }

    /** Where the SQL names the snapshots that it wants, no earlier one can stand in for them. */
    private static Stream<Read> reads(SqlScript.Input input, JoinedSnapshots joined) {
        int days = input.days() == SqlScript.ALL_DAYS ? Read.ALL_DAYS : input.days();
        Read read = new Read(input.table(), input.drives() ? Read.Use.DRIVES : Read.Use.JOINS, days);
        return input.table().storage() == Storage.SNAPSHOT && days != Read.ALL_DAYS && !joined.contains(input.table())
                ? Stream.of(read, new Read(input.table(), Read.Use.BY_DATE, days))
                : Stream.of(read);
    }

    /** The last part, after those that it reads. */
    static List<Part> needed(List<Part> parts) {
        Deque<Part> needed = new ArrayDeque<>();
        Set<TableName> read = new HashSet<>(Set.of(TableName.local(last(parts).name())));
        for (int i = parts.size() - 1; i >= 0; i--) {
            Part part = parts.get(i);
            if (read.contains(TableName.local(part.name()))) {
                needed.push(part);
                part.selects().forEach(select -> select.from().forEach(from -> read.add(from.table())));
            }
        }
        return List.copyOf(needed);
    }

    private static Part last(List<Part> parts) {
        return parts.get(parts.size() - 1);
    }

    private static List<Query.Definition> allButLast(List<Part> parts) {
        return parts.subList(0, parts.size() - 1).stream().map(Part::definition).toList();
    }
}
