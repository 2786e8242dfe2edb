package dev.asterism.model.indicator;

import dev.asterism.model.Column;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Indicator.Calculation;
import dev.asterism.model.Model;
import dev.asterism.model.Relation;
import dev.asterism.model.Table;
import dev.asterism.model.indicator.Reach.Route;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Attribute;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Expr.IndicatorValue;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.query.Token;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Carries the renames of one edit into the text of formulas, leaving all else as it was typed. */
final class Renames {
    private final Model before;
    private final Model after;

    Renames(Model before, Model after) {
        this.before = before;
        this.after = after;
    }

    /** @param calculation what the formula meant before the edit */
    String rewrite(String formula, Calculation calculation) {
        FormulaText text = new FormulaText(formula);
        List<ColumnRef> mentions = text.shape()
                .expressions()
                .flatMap(each -> each.all(ColumnRef.class))
                .toList();
        // Binding keeps the shape of the tree, so names and references stand in the same order.
        List<Expr> references = calculation
                .expressions()
                .flatMap(each -> each.all(Expr.class))
                .filter(node -> node instanceof Attribute || node instanceof IndicatorValue)
                .toList();
        Map<Token, String> replacements =
                new TreeMap<>(Comparator.comparingInt(Token::start).reversed());
        for (int at = 0; at < Math.min(mentions.size(), references.size()); at++) {
            List<Token> parts = text.tokensOf(mentions.get(at));
            for (Token part : parts) {
                meanings(calculation, references.get(at), part.equals(parts.get(parts.size() - 1)))
                        .flatMap(id -> newName(id, part.text()).stream())
                        .findFirst()
                        .filter(name -> !name.equalsIgnoreCase(part.text()))
                        .ifPresent(name -> replacements.put(part, ExprParser.quoted(name)));
            }
        }
        StringBuilder rewritten = new StringBuilder(formula);
        replacements.forEach((token, name) -> rewritten.replace(token.start(), token.end(), name));
        return rewritten.toString();
    }

    /** The things that one part of a name may have stood for. */
    private Stream<Id> meanings(Calculation calculation, Expr reference, boolean lastPart) {
        if (!(reference instanceof Attribute attribute)) {
            return reference.references();
        }
        Table owner = before.owner(attribute.column());
        List<Relation> way = new Binder(before)
                .factsOf(calculation).stream()
                        .flatMap(fact -> Reach.shortest(Reach.from(before, fact), owner, attribute.via()).stream())
                        .map(Route::relations)
                        .flatMap(List::stream)
                        .toList();
        return lastPart
                ? Stream.of(
                                Stream.of(attribute.column()),
                                way.stream()
                                        .filter(step -> step.parent().equals(owner.id()))
                                        .flatMap(step -> step.childColumns().stream()),
                                owner.referencedKey().stream().map(Column::id))
                        .flatMap(Function.identity())
                : Stream.concat(
                        Stream.of(owner.id()),
                        way.stream()
                                .flatMap(step -> Stream.of(
                                        step.id(),
                                        step.child(),
                                        step.childColumns().get(0))));
    }

    /** Empty unless the thing had that name. A name that was cleared gives way to another of the thing's names. */
    private Optional<String> newName(Id id, String written) {
        List<String> old = namesOf(before, id);
        List<String> now = namesOf(after, id);
        return IntStream.range(0, Math.min(old.size(), now.size()))
                .filter(at -> old.get(at).equalsIgnoreCase(written))
                .boxed()
                .flatMap(at -> Stream.concat(Stream.of(now.get(at)), now.stream()))
                .filter(name -> !name.isEmpty())
                .findFirst();
    }

    private static List<String> namesOf(Model model, Id id) {
        return model.find(id, Indicator.class)
                .map(indicator -> List.of(indicator.name(), indicator.physicalName(), indicator.code()))
                .or(() -> model.find(id, Table.class).map(table -> List.of(table.name(), table.businessName())))
                .or(() -> model.find(id, Relation.class)
                        .map(relation -> List.of(
                                relation.role(),
                                model.column(relation.childColumns().get(0)).name())))
                .or(() -> model.findOwner(id)
                        .map(table -> table.column(id))
                        .map(column -> List.of(column.name(), column.businessName())))
                .orElse(List.of());
    }
}
