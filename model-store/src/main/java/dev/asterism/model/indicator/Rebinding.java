package dev.asterism.model.indicator;

import dev.asterism.model.Element;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Indicator.Calculation;
import dev.asterism.model.Indicator.Kind;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.IndicatorValue;
import dev.asterism.model.query.Functions;
import dev.asterism.model.text.Refusal;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Brings some indicators in line with a model, each after those that it uses. */
final class Rebinding {
    private final Model before;
    private final Model after;
    private final NameIndex names;
    private final Binder binder;
    private final Map<Id, Indicator> waiting = new HashMap<>();
    private final Map<Id, Indicator> settled = new HashMap<>();

    /** @param text absent if the formula cannot be read */
    private record Visit(Indicator indicator, Optional<FormulaText> text, Iterator<Id> uses) {}

    private Rebinding(Model before, Model after) {
        this.before = before;
        this.after = after;
        this.names = NameIndex.of(after);
        this.binder =
                new Binder(after, id -> settled.containsKey(id) ? settled.get(id) : after.get(id, Indicator.class));
    }

    static Model of(Model before, Model after, Collection<Indicator> indicators) {
        if (indicators.isEmpty()) {
            return after;
        }
        Rebinding rebinding = new Rebinding(before, after);
        indicators.forEach(indicator -> rebinding.waiting.put(indicator.id(), indicator));
        indicators.forEach(indicator -> rebinding.settleWithUses(indicator.id()));
        return after.with(rebinding.settled.values());
    }

    /** With a stack of its own, since a chain of formulas can be as long as the dictionary. */
    private void settleWithUses(Id first) {
        Deque<Visit> path = new ArrayDeque<>();
        enter(first, path);
        while (!path.isEmpty()) {
            Visit visit = path.element();
            if (visit.uses().hasNext()) {
                enter(visit.uses().next(), path);
            } else {
                settled.put(visit.indicator().id(), settle(path.pop()));
            }
        }
    }

    private void enter(Id id, Deque<Visit> path) {
        Indicator given = waiting.remove(id);
        if (given != null) {
            Indicator indicator = reworded(given);
            // Described until it is settled, so that whatever leads back to it stays described.
            settled.put(id, indicator.unbound());
            Optional<FormulaText> text = attempt(() -> new FormulaText(indicator.formula()));
            Stream<Id> named = text.stream()
                    .flatMap(each -> each.indicatorNames().stream())
                    .flatMap(name -> names.indicatorsNamed(name).stream())
                    .map(Indicator::id);
            path.push(new Visit(indicator, text, named.toList().iterator()));
        }
    }

    /** Unbound if its formula was edited; otherwise with the new names in it. */
    private Indicator reworded(Indicator indicator) {
        Calculation calculation = indicator.calculation();
        Optional<Indicator> old = before.find(indicator.id(), Indicator.class)
                .filter(each ->
                        each.formula().equals(indicator.formula()) && Objects.equals(each.calculation(), calculation));
        if (calculation == null || old.isEmpty()) {
            return indicator.unbound();
        }
        return attempt(() -> new Renames(before, after).rewrite(indicator.formula(), calculation))
                .map(indicator::withFormula)
                .orElse(indicator);
    }

    /** A binding that still computes is kept, but one to another kind of table only until a fact has its columns. */
    private Indicator settle(Visit visit) {
        Indicator indicator = visit.indicator();
        Optional<Calculation> bound = Optional.ofNullable(indicator.calculation());
        if (bound.stream()
                .flatMap(Calculation::expressions)
                .flatMap(Expr::references)
                .anyMatch(this::isGone)) {
            // Its text may fit something else by now, but that would be another number under the old name.
            return indicator.unbound();
        }
        Optional<List<Table>> tables =
                bound.filter(each -> !namesSurrogateKey(each)).flatMap(each -> attempt(() -> binder.factsOf(each)));
        boolean onFacts = tables.filter(all -> all.stream().allMatch(table -> table.role() == TableRole.FACT))
                .isPresent();
        Optional<Calculation> calculation = onFacts
                ? bound
                : visit.text()
                        .flatMap(text -> attempt(() -> binder.bind(text)))
                        .or(() -> tables.flatMap(valid -> bound));
        return calculation
                .map(each -> indicator.withCalculation(each).withKind(kindOf(each)))
                .orElseGet(indicator::unbound);
    }

    private boolean isGone(Id id) {
        return after.find(id, Element.class).isEmpty() && after.findOwner(id).isEmpty();
    }

    /** As a plain column does once it is linked to a dimension. */
    private boolean namesSurrogateKey(Calculation calculation) {
        return calculation
                .expressions()
                .flatMap(each -> each.all(Expr.Attribute.class))
                .anyMatch(attribute -> Scope.surrogateKeyBehind(after, after.column(attribute.column()))
                        .isPresent());
    }

    private static Kind kindOf(Calculation calculation) {
        Expr value = calculation.value();
        if (value instanceof IndicatorValue) {
            return Kind.DERIVED;
        } else if (value.all(IndicatorValue.class).findAny().isPresent()
                || value.all(Expr.class).filter(Functions::isAggregate).count() > 1) {
            return Kind.CALCULATED;
        }
        return calculation.filter() == null && calculation.days() == null ? Kind.BASE : Kind.DERIVED;
    }

    /** The reason is not kept: {@link Formulas#problem} gives it on request, in the reader's language. */
    static <T> Optional<T> attempt(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (Refusal described) {
            return Optional.empty();
        }
    }
}
