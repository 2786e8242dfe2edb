package dev.asterism.model.indicator;

import dev.asterism.model.ColumnRole;
import dev.asterism.model.Indicator;
import dev.asterism.model.Indicator.Calculation;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Attribute;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns what a user asks for, by name, into a query. */
public final class Questions {
    private static final Messages TEXT = Messages.of(Questions.class);

    /** @param label as {@link #ask} takes it */
    public record Grouping(String label, Attribute attribute) {}

    private Questions() {}

    /**
     * @param indicators names, physical names or codes
     * @param by columns, each alone or after its table or role
     * @param where blank for all rows
     */
    public static IndicatorQuery ask(
            Model model, List<String> indicators, List<String> by, String where, LocalDate date) {
        if (indicators.isEmpty()) {
            throw TEXT.refusal("question.empty");
        }
        NameIndex names = NameIndex.of(model);
        List<Indicator> asked = indicators.stream()
                .map(name -> names.indicator(name.strip()))
                .distinct()
                .toList();
        List<Table> facts = factsOf(model, asked, Exprs.TRUE);
        Binder binder = new Binder(model);
        ExprParser.Names columns = parts -> binder.shared(facts, parts);
        List<Attribute> groups =
                by.stream().map(name -> column(name, columns)).distinct().toList();
        Expr condition = where.isBlank()
                ? Exprs.TRUE
                : Refusal.at(where, () -> {
                    Expr parsed = ExprParser.parse(where, columns);
                    factsOf(model, asked, parsed);
                    return parsed;
                });
        return new IndicatorQuery(asked, groups, condition, date);
    }

    /** What all the indicators can be grouped by, without measures, foreign keys, and sensitive or managed columns. */
    public static List<Grouping> groupings(Model model, List<Indicator> indicators) {
        NameIndex names = NameIndex.of(model);
        List<Scope> scopes = Rebinding.attempt(() -> factsOf(model, indicators, Exprs.TRUE)).orElse(List.of()).stream()
                .map(names::scope)
                .toList();
        if (scopes.isEmpty()) {
            return List.of();
        }
        Map<Attribute, Scope.Place> shared = groupable(model, scopes.get(0));
        scopes.stream()
                .skip(1)
                .forEach(scope ->
                        shared.keySet().retainAll(groupable(model, scope).keySet()));
        return shared.entrySet().stream()
                .map(entry -> new Grouping(scopes.get(0).label(entry.getValue()), entry.getKey()))
                .toList();
    }

    private static Map<Attribute, Scope.Place> groupable(Model model, Scope scope) {
        Map<Attribute, Scope.Place> places = new LinkedHashMap<>();
        scope.places()
                .filter(place ->
                        !place.column().role().isManaged() && place.column().role() != ColumnRole.MEASURE)
                .filter(place -> !place.column().sensitive()
                        && model.relationOf(place.route().table(), place.column())
                                .isEmpty())
                .forEach(place -> scope.attribute(place, false).ifPresent(attribute -> places.put(attribute, place)));
        return places;
    }

    private static Attribute column(String name, ExprParser.Names columns) {
        if (Refusal.at(name, () -> ExprParser.parse(name, columns)) instanceof Attribute attribute) {
            return attribute;
        }
        throw TEXT.refusal("question.by", name);
    }

    private static List<Table> factsOf(Model model, List<Indicator> indicators, Expr condition) {
        Measures measures = new Measures(model);
        for (Indicator indicator : indicators) {
            if (indicator.calculation() == null) {
                throw TEXT.refusal(
                        "question.described",
                        indicator.name(),
                        Formulas.problem(model, indicator).orElse(""));
            }
            measures.add(new Calculation(new Expr.IndicatorValue(indicator.id()), condition, null));
        }
        return measures.facts();
    }
}
