package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.TableName;
import dev.asterism.model.query.Types;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What an origin yields, before it is stored. Immutable.
 *
 * @param definitions the WITH clauses that the rest needs
 * @param body selects nothing yet
 * @param items by name: a value of the column's type for each column that the origin fills, {@link Fault#COLUMN}, and
 *     whichever of this class's own names apply
 * @param checks guards on the inputs, and the making of intermediate tables, to run first
 */
@RecordBuilder
record RowSource(
        List<Query.Definition> definitions,
        Query.Select body,
        Map<String, Expr> items,
        List<Read> reads,
        List<Job.Step> checks,
        Set<Trait> traits)
        implements RowSourceBuilder.With {

    /** The date that the row belongs to. Only rows over a {@link Span#HISTORY} have it. */
    static final String DAY = "etl_day";

    /** Whether the row belongs to another day than the one that it arrived on. */
    static final String STRAY = "etl_stray";

    /** Whether the row says that its key is deleted. Never NULL. */
    static final String DELETED = "etl_deleted";

    /** Before a foreign key's name: the natural key, as text, that the dimension does not have yet. */
    static final String UNLINKED = "etl_unlinked_";

    static final String ALIAS = "r";

    enum Trait {
        /** No two rows can have the same key. */
        GROUPED,
        /** The rows are one day's news, not everything that there is. */
        DELTA,
        /** The origin can also give a {@link Span#HISTORY}. */
        HAS_HISTORY,
        /** Any run can change any day's rows, so only a {@link Span#HISTORY} is right. */
        ONLY_HISTORY
    }

    RowSource {
        definitions = List.copyOf(definitions);
        items = Collections.unmodifiableMap(new LinkedHashMap<>(items));
        reads = List.copyOf(reads);
        checks = List.copyOf(checks);
        traits = Set.copyOf(traits);
    }

    boolean is(Trait trait) {
        return traits.contains(trait);
    }

    boolean has(String name) {
        return items.containsKey(name);
    }

    Expr item(String name) {
        return Objects.requireNonNull(items.get(name), name);
    }

    Expr valueOf(Column column) {
        return item(column.name());
    }

    boolean canFail() {
        return !(item(Fault.COLUMN) instanceof Expr.Literal);
    }

    RowSource having(String name, Expr value) {
        Map<String, Expr> more = new LinkedHashMap<>(items);
        more.put(name, value);
        return withItems(more);
    }

    RowSource without(String name) {
        Map<String, Expr> rest = new LinkedHashMap<>(items);
        rest.remove(name);
        return withItems(rest);
    }

    /** Keeps the faulty rows too, so that the guard sees them. */
    RowSource keeping(Expr condition) {
        Expr kept = canFail() ? Exprs.or(condition, Exprs.isNotNull(item(Fault.COLUMN))) : condition;
        return withBody(body.withWhere(Exprs.and(body.where(), kept)));
    }

    Query.Select select() {
        return body.withItems(items.entrySet().stream()
                .map(item -> new Query.Item(item.getValue(), item.getKey()))
                .toList());
    }

    /** The same rows, read from a WITH clause of this name under {@link #ALIAS}. */
    RowSource nested(String name) {
        return over(name, select());
    }

    /** The rows of a query that has this one's items, read from a WITH clause of this name under {@link #ALIAS}. */
    RowSource over(String name, Query query) {
        Map<String, Expr> columns = new LinkedHashMap<>();
        items.forEach((item, value) -> columns.put(item, new Expr.ColumnRef(ALIAS, item, Types.of(value))));
        if (!canFail()) {
            columns.put(Fault.COLUMN, item(Fault.COLUMN));
        }
        return withDefinitions(Stream.concat(definitions.stream(), Stream.of(new Query.Definition(name, query)))
                        .toList())
                .withBody(Query.select(List.of(), TableName.local(name), ALIAS))
                .withItems(columns);
    }
}
