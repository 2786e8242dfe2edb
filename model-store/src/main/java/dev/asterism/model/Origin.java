package dev.asterism.model;

import dev.asterism.model.query.Expr;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a table's rows come from. Each map is keyed by the id of the table's column that the value fills. */
public sealed interface Origin {

    /** Not chosen yet, or another team's job fills the table: Asterism creates it and never loads it. */
    record Elsewhere() implements Origin {}

    /**
     * A copy of a source table.
     *
     * @param columns the source column behind each column
     * @param createdAt the source column that dates a row; increments need it
     */
    record Sync(
            Id sourceTable, Map<Id, Id> columns, @Nullable Id createdAt) implements Origin {
        public Sync {
            columns = Map.copyOf(columns);
        }
    }

    /**
     * Joined tables and an expression per column. The first input drives the load.
     *
     * @param eventTime when a row happened: it decides the row's day, and the version of each dimension
     */
    record Mapping(
            List<Input> inputs,
            @Nullable Expr filter,
            @Nullable Expr eventTime,
            Map<Id, Expr> values,
            Cleaning cleaning)
            implements Origin {
        public static final Mapping EMPTY = new Mapping(List.of(), null, null, Map.of(), Cleaning.NONE);

        public Mapping {
            inputs = List.copyOf(inputs);
            values = Map.copyOf(values);
        }

        public Mapping withInputs(List<Input> newInputs) {
            return new Mapping(newInputs, filter, eventTime, values, cleaning);
        }

        public Mapping withFilter(@Nullable Expr newFilter) {
            return new Mapping(inputs, newFilter, eventTime, values, cleaning);
        }

        public Mapping withEventTime(@Nullable Expr newTime) {
            return new Mapping(inputs, filter, newTime, values, cleaning);
        }

        public Mapping withValues(Map<Id, Expr> newValues) {
            return new Mapping(inputs, filter, eventTime, newValues, cleaning);
        }

        public Mapping withCleaning(Cleaning newCleaning) {
            return new Mapping(inputs, filter, eventTime, values, newCleaning);
        }

        @Override
        public List<Mapping> mappings() {
            return List.of(this);
        }

        @Override
        public Stream<Expr> expressions() {
            Stream<Expr> joins = inputs.stream().flatMap(input -> Stream.ofNullable(input.on()));
            return Stream.of(
                            joins,
                            Stream.ofNullable(filter),
                            Stream.ofNullable(eventTime),
                            values.values().stream(),
                            cleaning.expressions())
                    .flatMap(Function.identity());
        }
    }

    /**
     * @param optional keeps the rows that find no match (a left join)
     * @param on the join condition; the first input has none
     */
    record Input(
            String alias,
            Id table,
            boolean optional,
            @Nullable Expr on) {}

    /** Indicators at a grain: each value is an {@link Expr.Attribute} to group by, or an {@link Expr.IndicatorValue}. */
    record Indicators(Map<Id, Expr> values) implements Origin {
        public Indicators {
            values = Map.copyOf(values);
        }

        @Override
        public Stream<Expr> expressions() {
            return values.values().stream();
        }
    }

    /** The rows of several mappings together, such as one per line of business. */
    record Union(List<Branch> branches) implements Origin {
        public Union {
            branches = List.copyOf(branches);
        }

        @Override
        public List<Mapping> mappings() {
            return branches.stream().map(Branch::mapping).toList();
        }

        @Override
        public Stream<Expr> expressions() {
            return mappings().stream().flatMap(Mapping::expressions);
        }
    }

    /** @param name what the table's origin column holds for these rows */
    record Branch(String name, Mapping mapping) {}

    /** A row per day, both ends included. */
    record Calendar(LocalDate first, LocalDate last, Map<Id, CalendarField> fields) implements Origin {
        public Calendar {
            fields = Map.copyOf(fields);
        }
    }

    default List<Mapping> mappings() {
        return List.of();
    }

    /** Every expression that the origin holds, in no fixed order. */
    default Stream<Expr> expressions() {
        return Stream.empty();
    }
}
