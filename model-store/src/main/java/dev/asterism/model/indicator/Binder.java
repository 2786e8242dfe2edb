package dev.asterism.model.indicator;

import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Indicator.Calculation;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Attribute;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Expr.IndicatorValue;
import dev.asterism.model.query.Functions;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gives the names of a formula their meaning in a model. */
final class Binder {
    private static final Messages TEXT = Messages.of(Binder.class);

    private final Model model;
    private final NameIndex names;
    private final Function<Id, Indicator> indicators;

    Binder(Model model) {
        this(model, id -> model.get(id, Indicator.class));
    }

    /** For indicators whose calculations are newer than the model's. */
    Binder(Model model, Function<Id, Indicator> indicators) {
        this.model = model;
        this.names = NameIndex.of(model);
        this.indicators = indicators;
    }

    Calculation bind(FormulaText text) {
        for (String number : text.numbers()) {
            List<Indicator> coded = names.indicatorsNamed(number);
            if (!coded.isEmpty()) {
                throw TEXT.refusal("formula.number", number, coded.get(0).name());
            }
        }
        Calculation shape = text.shape();
        Calculation unfiltered = new Calculation(value(text, shape.value()), null, shape.days());
        List<Table> facts = factsOf(unfiltered);
        if (shape.filter() == null) {
            return unfiltered;
        }
        Expr filter = shape.filter()
                .rewrite(node -> node instanceof ColumnRef name ? shared(facts, text.partsOf(name)) : node);
        Calculation filtered = new Calculation(unfiltered.value(), filter, shape.days());
        factsOf(filtered);
        return filtered;
    }

    /** The tables that it aggregates. Refuses a calculation that does not compute. */
    List<Table> factsOf(Calculation calculation) {
        Measures measures = new Measures(model, indicators);
        measures.add(calculation);
        return measures.facts();
    }

    /** The one column that the name means from each of the facts. */
    Attribute shared(List<Table> facts, List<String> parts) {
        List<Attribute> meanings = facts.stream()
                .map(fact -> names.scope(fact).attribute(parts, false))
                .distinct()
                .toList();
        if (meanings.size() > 1) {
            throw TEXT.refusal(
                    "column.unshared",
                    String.join(".", parts),
                    NameIndex.candidates(facts.stream().map(Table::name)));
        }
        return meanings.get(0);
    }

    private Expr value(FormulaText text, Expr node) {
        if (node instanceof ColumnRef name) {
            return new IndicatorValue(
                    names.indicator(String.join(".", text.partsOf(name))).id());
        } else if (node instanceof Expr.Over over) {
            throw TEXT.refusal("formula.function", over.call().function() + " OVER");
        } else if (node instanceof Call call && call.function().equals("collect_set")) {
            throw TEXT.refusal("formula.function", call.function());
        } else if (node instanceof Call call && Functions.isAggregate(call)) {
            return aggregate(text, call);
        } else if (node instanceof Call call && Functions.find(call.function()).isEmpty()) {
            throw TEXT.refusal("formula.function", call.function());
        }
        return node.mapChildren(child -> value(text, child));
    }

    private Expr aggregate(FormulaText text, Call call) {
        List<List<String>> columns =
                call.all(ColumnRef.class).map(text::partsOf).toList();
        if (columns.isEmpty()) {
            return call;
        }
        boolean ignoresRepeats = call.distinct()
                || call.function().equals("min")
                || call.function().equals("max");
        Table table = aggregated(columns, ignoresRepeats);
        Scope scope = names.scope(table);
        Call bound = (Call)
                call.rewrite(node -> node instanceof ColumnRef name ? scope.attribute(text.partsOf(name), true) : node);
        String first = String.join(".", columns.get(0));
        if (!ignoresRepeats && columns.stream().noneMatch(scope::owns)) {
            throw TEXT.refusal("column.repeated", first, table.name());
        } else if (!Measures.factOf(model, bound).equals(table)) {
            throw TEXT.refusal("column.ways", first);
        }
        return bound;
    }

    /** The first of these that finds a table decides: a fact's own column, a table by name, a fact's reach, any table. */
    private Table aggregated(List<List<String>> columns, boolean ignoresRepeats) {
        List<Table> owners = columns.stream()
                .flatMap(parts -> ownersOf(parts).stream())
                .distinct()
                .toList();
        List<Supplier<Stream<Table>>> searches = List.of(
                () -> having(owners.stream().filter(table -> table.role() == TableRole.FACT), columns, Scope::owns),
                () -> having(Stream.concat(factsReaching(owners), owners.stream()), columns, Scope::qualifies),
                () -> ignoresRepeats ? factsReaching(owners) : Stream.empty(),
                () -> having(owners.stream(), columns, Scope::owns),
                () -> factsReaching(owners));
        for (Supplier<Stream<Table>> search : searches) {
            List<Table> found = search.get()
                    .distinct()
                    .filter(table -> columns.stream()
                            .noneMatch(parts -> names.scope(table).find(parts).isEmpty()))
                    .toList();
            if (found.size() == 1) {
                return found.get(0);
            } else if (found.size() > 1) {
                String name = String.join(".", columns.get(0));
                throw TEXT.refusal(
                        "column.ambiguous",
                        name,
                        NameIndex.candidates(found.stream().map(table -> table.name() + "." + name)));
            }
        }
        throw TEXT.refusal(
                "column.apart", NameIndex.candidates(columns.stream().map(parts -> String.join(".", parts))));
    }

    private List<Table> ownersOf(List<String> parts) {
        String column = parts.get(parts.size() - 1);
        List<Table> owners = names.ownersOf(column);
        if (owners.isEmpty()) {
            throw names.indicatorsNamed(column).isEmpty()
                    ? TEXT.refusal("column.unknown", column)
                    : TEXT.refusal("column.indicator", column);
        }
        return owners;
    }

    private Stream<Table> factsReaching(List<Table> tables) {
        return tables.stream().flatMap(table -> names.factsReaching(table).stream());
    }

    private Stream<Table> having(
            Stream<Table> tables, List<List<String>> columns, BiPredicate<Scope, List<String>> test) {
        return tables.filter(table -> columns.stream().anyMatch(parts -> test.test(names.scope(table), parts)));
    }
}
