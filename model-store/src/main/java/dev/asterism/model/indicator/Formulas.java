package dev.asterism.model.indicator;

import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Indicator.Calculation;
import dev.asterism.model.Model;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Binds formulas as people write them: {@code value [WHERE condition] [, period]}. Inside an aggregate and in the
 * condition a name is a column; elsewhere it is an indicator.
 */
public final class Formulas {
    private static final Messages TEXT = Messages.of(Formulas.class);
    private static final int MAX_CYCLE = 50;

    private Formulas() {}

    /** Refuses prose, and a formula with no meaning or with several. */
    public static Calculation bind(Model model, String formula) {
        return new Binder(model).bind(new FormulaText(formula));
    }

    /**
     * The edited model with its indicators in line with the edit: bound if they now can be, only described if they no
     * longer compute, and with new names written into their formulas.
     */
    public static Model settle(Model before, Model after) {
        return Rebinding.of(before, after, Affected.by(before, after));
    }

    /** Binds every indicator that can be bound, for a model that was put together outside a project. */
    public static Model bindAll(Model model) {
        return Rebinding.of(model, model, model.indicators());
    }

    /** Why the indicator is described, not computed; empty if it computes. */
    public static Optional<String> problem(Model model, Indicator indicator) {
        try {
            Calculation calculation = indicator.calculation();
            if (calculation != null) {
                new Measures(model).add(calculation);
                return Optional.empty();
            }
            refuseCycle(NameIndex.of(model), List.of(indicator), new HashSet<>());
            bind(model, indicator.formula());
            return Optional.of(TEXT.get("formula.lost"));
        } catch (Refusal refusal) {
            return Optional.of(refusal.getMessage());
        }
    }

    private static void refuseCycle(NameIndex names, List<Indicator> path, Set<Id> seen) {
        String formula = path.get(path.size() - 1).formula();
        for (String name : Rebinding.attempt(() -> new FormulaText(formula).indicatorNames())
                .orElse(List.of())) {
            for (Indicator used : names.indicatorsNamed(name)) {
                List<Indicator> longer =
                        Stream.concat(path.stream(), Stream.of(used)).toList();
                if (used.id().equals(path.get(0).id())) {
                    throw TEXT.refusal(
                            "measure.cycle",
                            longer.stream().map(Indicator::name).collect(Collectors.joining(" > ")));
                } else if (used.calculation() == null && path.size() < MAX_CYCLE && seen.add(used.id())) {
                    refuseCycle(names, longer, seen);
                }
            }
        }
    }
}
