package dev.asterism.model.query;

import dev.asterism.model.DateFormat;
import dev.asterism.model.Id;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An expression with the meaning that Hive gives it. The model stores references by id ({@link Field}, {@link
 * Attribute}, {@link IndicatorValue}); generating SQL replaces them with typed {@link ColumnRef}s.
 */
public sealed interface Expr {

    /** @param value as Hive would print it, without quotes; absent for NULL */
    record Literal(DataType type, @Nullable String value) implements Expr {}

    /** A column of the mapping's input that has this alias. */
    record Field(String input, Id column) implements Expr {}

    /**
     * A column of a fact, or of a table that the fact reaches through relations.
     *
     * @param via a relation on the way, where there are several ways
     */
    record Attribute(Id column, @Nullable Id via) implements Expr {}

    record IndicatorValue(Id indicator) implements Expr {}

    /** A column as SQL names it. The qualifier may be empty. */
    record ColumnRef(String qualifier, String name, DataType type) implements Expr {}

    /** A date that each run gives a value, as a string in the format. */
    record Parameter(String name, DateFormat format) implements Expr {
        public static final String BUSINESS_DATE = "bizdate";

        /** The name under which a script sets it. */
        public String variable() {
            return format == DateFormat.DASHED ? name : name + "_compact";
        }
    }

    record Operation(Operator operator, List<Expr> operands) implements Expr {
        public Operation {
            operands = List.copyOf(operands);
        }
    }

    /** @param function in lower case. {@code count} without arguments counts rows. */
    record Call(String function, List<Expr> arguments, boolean distinct) implements Expr {
        public Call {
            arguments = List.copyOf(arguments);
        }
    }

    record Case(List<When> branches, Expr otherwise) implements Expr {
        public Case {
            branches = List.copyOf(branches);
        }
    }

    record When(Expr condition, Expr result) {}

    record Cast(Expr value, DataType type) implements Expr {}

    /** NULL counts as the lowest value. */
    record Sort(Expr value, boolean descending) {
        public static Sort ascending(Expr value) {
            return new Sort(value, false);
        }

        public Sort map(UnaryOperator<Expr> change) {
            return new Sort(change.apply(value), descending);
        }
    }

    /** The rows of a window, counted from the current one: negative before it, positive after it. */
    record Frame(int first, int last) {
        public static final int UNBOUNDED = Integer.MAX_VALUE;
    }

    /**
     * A window function.
     *
     * @param frame if absent, the rows up to the current one and those that tie with it
     */
    record Over(
            Call call,
            List<Expr> partitionBy,
            List<Sort> orderBy,
            @Nullable Frame frame) implements Expr {
        public Over {
            partitionBy = List.copyOf(partitionBy);
            orderBy = List.copyOf(orderBy);
        }

        public Over(Call call, List<Expr> partitionBy, List<Sort> orderBy) {
            this(call, partitionBy, orderBy, null);
        }

        public Over withCall(Call other) {
            return new Over(other, partitionBy, orderBy, frame);
        }
    }

    /** The same node with each direct child replaced. */
    default Expr mapChildren(UnaryOperator<Expr> change) {
        UnaryOperator<List<Expr>> each = list -> list.stream().map(change).toList();
        if (this instanceof Operation operation) {
            return new Operation(operation.operator(), each.apply(operation.operands()));
        } else if (this instanceof Call call) {
            return new Call(call.function(), each.apply(call.arguments()), call.distinct());
        } else if (this instanceof Case choice) {
            List<When> branches = choice.branches().stream()
                    .map(when -> new When(change.apply(when.condition()), change.apply(when.result())))
                    .toList();
            return new Case(branches, change.apply(choice.otherwise()));
        } else if (this instanceof Cast cast) {
            return new Cast(change.apply(cast.value()), cast.type());
        } else if (this instanceof Over over) {
            return new Over(
                    (Call) over.call().mapChildren(change),
                    each.apply(over.partitionBy()),
                    over.orderBy().stream().map(sort -> sort.map(change)).toList(),
                    over.frame());
        }
        return this;
    }

    /** Rebuilds the tree from the leaves up. */
    default Expr rewrite(UnaryOperator<Expr> change) {
        return change.apply(mapChildren(child -> child.rewrite(change)));
    }

    default List<Expr> children() {
        List<Expr> children = new ArrayList<>();
        mapChildren(child -> {
            children.add(child);
            return child;
        });
        return children;
    }

    /** This node and all below it that are of the type, parents first. */
    default <T extends Expr> Stream<T> all(Class<T> type) {
        Stream<T> below = children().stream().flatMap(child -> child.all(type));
        return type.isInstance(this) ? Stream.concat(Stream.of(type.cast(this)), below) : below;
    }

    /** The ids of the columns, relations and indicators that it refers to. */
    default Stream<Id> references() {
        return all(Expr.class).flatMap(node -> {
            if (node instanceof Field field) {
                return Stream.of(field.column());
            } else if (node instanceof Attribute attribute) {
                return Stream.concat(Stream.of(attribute.column()), Stream.ofNullable(attribute.via()));
            }
            return node instanceof IndicatorValue value ? Stream.of(value.indicator()) : Stream.empty();
        });
    }
}
