package dev.asterism.model;

import dev.asterism.model.query.Expr;
import dev.asterism.model.text.Messages;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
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

    /**
     * A row per day, both ends included.
     *
     * @param weekStart the first day of the company's own week
     */
    record Calendar(
            LocalDate first, LocalDate last, DayOfWeek weekStart, Holidays holidays, Map<Id, CalendarField> fields)
            implements Origin {
        public static final int FIRST_YEAR = 1900;
        public static final int LAST_YEAR = 2199;

        public Calendar {
            if (first.isAfter(last) || first.getYear() < FIRST_YEAR || last.getYear() > LAST_YEAR) {
                throw Messages.of(Origin.class).refusal("calendar.range", FIRST_YEAR, LAST_YEAR);
            }
            fields = Map.copyOf(fields);
        }

        /** The years of the range whose holidays are not known. */
        public List<Integer> unknownYears() {
            return years().filter(year -> !holidays.knows(year)).toList();
        }

        @Override
        public String fingerprint() {
            // The days themselves, so that a release that knows one more year reloads the table too.
            Stream<Object> days = years().flatMap(year -> holidays.in(year).entrySet().stream())
                    .flatMap(day -> Stream.of(
                            day.getKey(), day.getValue().name(), day.getValue().worked()));
            return Fingerprint.of(Stream.of(
                            Stream.<Object>of(first, last, weekStart, unknownYears()),
                            days,
                            Fingerprint.inOrder(fields))
                    .flatMap(Function.identity()));
        }

        private Stream<Integer> years() {
            return IntStream.rangeClosed(first.getYear(), last.getYear()).boxed();
        }
    }

    /** A row per hour of the day. */
    record Clock(Map<Id, ClockField> fields) implements Origin {
        public Clock {
            fields = Map.copyOf(fields);
        }

        @Override
        public String fingerprint() {
            return Fingerprint.of(Fingerprint.inOrder(fields));
        }
    }

    /** Rows kept by hand. Each cell is the text that was typed, so a change of its column's type loses nothing; NULL has none. */
    record Manual(List<Map<Id, String>> rows) implements Origin {
        public static final int MAX_ROWS = 5_000;

        public Manual {
            if (rows.size() > MAX_ROWS) {
                throw Messages.of(Origin.class).refusal("manual.limit", MAX_ROWS);
            }
            rows = rows.stream().map(Map::copyOf).toList();
        }

        @Override
        public String fingerprint() {
            return Fingerprint.of(rows.stream().map(row -> Fingerprint.of(Fingerprint.inOrder(row))));
        }
    }

    /**
     * Hand-written Hive SQL. The text stays as it was typed; {@code SqlText} gives it with the names of today.
     *
     * @param uses the tables and columns that it reads
     * @param targets one for each value that the last query selects
     * @param keepDays how long its intermediate tables stay after a load; 0 drops them at once
     * @param draft newer text that could not be read, kept so that it is not lost; empty if there is none
     */
    record Sql(String text, List<Mention> mentions, List<Id> uses, List<Target> targets, int keepDays, String draft)
            implements Origin {
        public Sql {
            mentions = List.copyOf(mentions);
            uses = List.copyOf(uses);
            targets = List.copyOf(targets);
        }

        /** A stretch of the text that names a table or a column, or else the database of a table. */
        public record Mention(int start, int end, Id named, boolean database) {}

        /** A column that the SQL fills, and the columns that its value is computed from. */
        public record Target(Id column, List<Id> sources) {
            public Target {
                sources = List.copyOf(sources);
            }
        }
    }

    /** Whether the rows are dates or hours, whose surrogate key is a readable number and not a hash. */
    default boolean isBuiltIn() {
        return this instanceof Calendar || this instanceof Clock;
    }

    /** Whether the model itself holds or implies every row. */
    default boolean isInModel() {
        return isBuiltIn() || this instanceof Manual;
    }

    /** Changes whenever rows that are in the model do, so that a run knows to load them again. Empty for other rows. */
    default String fingerprint() {
        return "";
    }

    default List<Mapping> mappings() {
        return List.of();
    }

    /** Every expression that the origin holds, in no fixed order. */
    default Stream<Expr> expressions() {
        return Stream.empty();
    }
}
