package dev.asterism.model.indicator;

import dev.asterism.model.Column;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Indicator.Calculation;
import dev.asterism.model.Model;
import dev.asterism.model.Relation;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Attribute;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Expr.IndicatorValue;
import dev.asterism.model.query.Expr.Operation;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Types;
import dev.asterism.model.standard.NullRule;
import dev.asterism.model.text.Messages;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes calculations apart into the aggregates that they need, each over one fact, and the arithmetic that follows
 * them. Filters and periods are pushed down to the aggregates, so no ratio or distinct count is ever added up.
 */
public final class Measures {
    private static final Messages TEXT = Messages.of(Measures.class);
    private static final int MAX_DEPTH = 50;
    private static final int MAX_NODES = 10_000;

    /**
     * @param aggregate over {@link Attribute}s of the fact and of what it reaches
     * @param filter {@link Exprs#TRUE} for all rows
     * @param days the period, ending with the business date
     */
    public record Measure(Table fact, Call aggregate, Expr filter, int days) {}

    private final Model model;
    private final Function<Id, Indicator> indicators;
    private final Map<Measure, ColumnRef> columns = new LinkedHashMap<>();
    private int nodes;

    public Measures(Model model) {
        this(model, id -> model.get(id, Indicator.class));
    }

    /** For indicators that are newer than the model's. */
    Measures(Model model, Function<Id, Indicator> indicators) {
        this.model = model;
        this.indicators = indicators;
    }

    /** The tables that the measures found so far run over. */
    List<Table> facts() {
        return columns.keySet().stream().map(Measure::fact).distinct().toList();
    }

    /** The measures found so far, each with the unqualified column that stands for it in what {@link #add} returns. */
    public Map<Measure, ColumnRef> columns() {
        return Collections.unmodifiableMap(columns);
    }

    /** The calculation as checked arithmetic over measures. Refuses one that would give a wrong number, or none. */
    public Expr add(Calculation calculation) {
        nodes = 0;
        Expr value = expand(calculation, Exprs.TRUE, null, List.of());
        if (value.all(ColumnRef.class).findAny().isEmpty()) {
            throw TEXT.refusal("measure.constant");
        }
        return Checker.check(value);
    }

    /** The expression with each attribute as a typed column, under the qualifier that the function gives it. */
    public static Expr typed(Model model, Expr expression, Function<Attribute, String> qualifier) {
        return expression.rewrite(node -> {
            if (node instanceof Attribute attribute) {
                Column column = model.column(attribute.column());
                return new ColumnRef(qualifier.apply(attribute), column.name(), column.type());
            }
            return node;
        });
    }

    private Expr expand(Calculation calculation, Expr outerFilter, @Nullable Integer outerDays, List<Indicator> path) {
        Integer own = calculation.days();
        if (own != null && outerDays != null && !own.equals(outerDays)) {
            throw TEXT.refusal("measure.periods", outerDays, own);
        }
        Expr filter = calculation.filter() == null ? outerFilter : Exprs.and(calculation.filter(), outerFilter);
        return expand(calculation.value(), filter, own != null ? own : outerDays, path);
    }

    private Expr expand(Expr node, Expr filter, @Nullable Integer days, List<Indicator> path) {
        if (++nodes > MAX_NODES || path.size() > MAX_DEPTH) {
            throw TEXT.refusal("measure.large", MAX_DEPTH, MAX_NODES);
        } else if (node instanceof IndicatorValue reference) {
            Indicator indicator = indicators.apply(reference.indicator());
            List<Indicator> longer =
                    Stream.concat(path.stream(), Stream.of(indicator)).toList();
            if (path.contains(indicator)) {
                throw TEXT.refusal(
                        "measure.cycle", longer.stream().map(Indicator::name).collect(Collectors.joining(" > ")));
            } else if (indicator.calculation() == null) {
                throw TEXT.refusal("measure.described", indicator.name());
            }
            return expand(indicator.calculation(), filter, days, longer);
        } else if (node instanceof Call call && Functions.isAggregate(call)) {
            return measure(call, filter, days == null ? 1 : days);
        } else if (node instanceof Attribute attribute) {
            throw TEXT.refusal("measure.bare", model.column(attribute.column()).name());
        }
        Expr expanded = node.mapChildren(child -> expand(child, filter, days, path));
        return expanded instanceof Operation ratio && ratio.operator() == Operator.DIVIDE ? exact(ratio) : expanded;
    }

    /** Hive divides whole numbers in floating point; a ratio of counts should be exact. */
    private static Expr exact(Operation ratio) {
        Expr dividend = ratio.operands().get(0);
        DataType type = Types.of(Checker.check(dividend));
        return type.isIntegral()
                ? Exprs.op(
                        Operator.DIVIDE,
                        new Expr.Cast(dividend, type.asDecimal()),
                        ratio.operands().get(1))
                : ratio;
    }

    private Expr measure(Call aggregate, Expr filter, int days) {
        if (Stream.concat(aggregate.arguments().stream(), Stream.of(filter))
                .flatMap(each -> each.all(Expr.class))
                .anyMatch(each -> each instanceof IndicatorValue || Functions.isAggregate(each))) {
            throw TEXT.refusal("measure.nested");
        }
        Table fact = factOf(model, aggregate);
        if (days > 1 && fact.storage() != Storage.INCREMENT) {
            throw TEXT.refusal("measure.undated", fact.name(), fact.storage().label());
        }
        for (Attribute attribute : aggregate.all(Attribute.class).toList()) {
            Column column = model.column(attribute.column());
            if (Set.of("avg", "min", "count").contains(aggregate.function())
                    && column.type().isNumeric()
                    && NullRule.fills(model, attribute)) {
                throw TEXT.refusal(
                        "measure.filled", column.name(), aggregate.function().toUpperCase(Locale.ROOT));
            }
        }
        filter.all(Attribute.class).forEach(attribute -> Reach.to(model, fact, attribute));
        Checker.checkCondition(typed(model, filter, attribute -> ""));
        DataType type = Types.of(Checker.check(typed(model, aggregate, attribute -> "")));
        ColumnRef column = columns.computeIfAbsent(
                new Measure(fact, aggregate, filter, days),
                unused -> new ColumnRef("", "m" + (columns.size() + 1), type));
        // Nothing to count or add up is 0, so that sales less refunds is a number on a day without refunds.
        boolean additive =
                aggregate.function().equals("count") || aggregate.function().equals("sum");
        return additive ? Exprs.call("coalesce", column, Exprs.number(0)) : column;
    }

    /**
     * The one table whose rows the aggregate runs over: the fact among its columns' tables, or else their only table. A
     * column that is reached via a relation counts as one of that relation's child.
     */
    static Table factOf(Model model, Call aggregate) {
        List<Attribute> attributes = aggregate.all(Attribute.class).toList();
        List<Table> owners = attributes.stream()
                .map(each -> each.via() == null
                        ? model.owner(each.column())
                        : model.table(model.get(each.via(), Relation.class).child()))
                .distinct()
                .toList();
        List<Table> facts = owners.size() == 1
                ? owners
                : owners.stream()
                        .filter(table -> table.role() == TableRole.FACT)
                        .toList();
        if (facts.size() != 1) {
            throw owners.isEmpty()
                    ? TEXT.refusal("measure.factless", aggregate.function())
                    : TEXT.refusal(
                            "measure.facts", owners.stream().map(Table::name).collect(Collectors.joining(", ")));
        }
        attributes.forEach(attribute -> Reach.to(model, facts.get(0), attribute));
        return facts.get(0);
    }
}
