package dev.asterism.model.edit;

import dev.asterism.model.Column;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Origin.Input;
import dev.asterism.model.Origin.Mapping;
import dev.asterism.model.Table;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** Edits to a table's mapping, from the text that the user typed. Blank text clears what it would set. */
public final class LoadEdits {
    private static final Messages TEXT = Messages.of(LoadEdits.class);
    private static final Mapping EMPTY = new Mapping(List.of(), null, null, Map.of());

    private LoadEdits() {}

    /** Adds an input, or changes the join of the one that has the alias. The first input needs no condition. */
    public static Edit putInput(Table table, String alias, Id input, boolean optional, String on) {
        return onMapping(table, (model, mapping) -> {
            String name = alias.strip().toLowerCase(Locale.ROOT);
            if (!name.matches("[a-z][a-z0-9_]*")) {
                throw TEXT.refusal("mapping.alias", alias);
            }
            List<Input> inputs = new ArrayList<>(mapping.inputs());
            int index = (int) inputs.stream()
                    .takeWhile(each -> !each.alias().equals(name))
                    .count();
            Input unjoined = new Input(name, input, false, null);
            if (index == inputs.size()) {
                inputs.add(unjoined);
            }
            inputs.set(index, unjoined);
            if (index > 0) {
                if (on.isBlank()) {
                    throw TEXT.refusal("mapping.join", name);
                }
                Expr condition = new MappingText(model, inputs.subList(0, index + 1)).condition(on);
                inputs.set(index, new Input(name, input, optional, condition));
            }
            return new Mapping(inputs, mapping.filter(), mapping.eventTime(), mapping.values());
        });
    }

    /** Also clears the values, the filter and the event time that read it. Refuses if a join still needs it. */
    public static Edit removeInput(Table table, String alias) {
        Predicate<Expr> keeps = expression -> expression
                .all(Expr.Field.class)
                .noneMatch(field -> field.input().equals(alias));
        return onMapping(table, (model, mapping) -> {
            List<Input> inputs = mapping.inputs().stream()
                    .filter(input -> !input.alias().equals(alias))
                    .toList();
            for (Input input : inputs) {
                if (input.on() != null && (!keeps.test(input.on()) || input.equals(inputs.get(0)))) {
                    throw TEXT.refusal("mapping.joined", input.alias(), alias);
                }
            }
            Map<Id, Expr> values = new HashMap<>(mapping.values());
            values.values().removeIf(keeps.negate());
            return new Mapping(
                    inputs,
                    Optional.ofNullable(mapping.filter()).filter(keeps).orElse(null),
                    Optional.ofNullable(mapping.eventTime()).filter(keeps).orElse(null),
                    values);
        });
    }

    public static Edit setFilter(Table table, String text) {
        return onMapping(table, (model, mapping) -> {
            Expr filter = text.isBlank() ? null : new MappingText(model, mapping.inputs()).condition(text);
            return new Mapping(mapping.inputs(), filter, mapping.eventTime(), mapping.values());
        });
    }

    public static Edit setEventTime(Table table, String text) {
        return onMapping(table, (model, mapping) -> {
            Expr time = text.isBlank() ? null : new MappingText(model, mapping.inputs()).value(text, DataType.DATE);
            return new Mapping(mapping.inputs(), mapping.filter(), time, mapping.values());
        });
    }

    /** A foreign key to a surrogate key is given as {@code key_of(<the natural key>)}. */
    public static Edit setValue(Table table, Column column, String text) {
        return onMapping(table, (model, mapping) -> {
            Map<Id, Expr> values = new HashMap<>(mapping.values());
            values.remove(column.id());
            if (!text.isBlank()) {
                DataType type = model.column(column.id()).type();
                values.put(
                        column.id(),
                        Refusal.at(column.name(), () -> new MappingText(model, mapping.inputs()).value(text, type)));
            }
            return mapping.withValues(values);
        });
    }

    private static Edit onMapping(Table table, BiFunction<Model, Mapping, Mapping> change) {
        return new Edit(TEXT.get("load.change", table.name()), model -> {
            Table current = model.table(table.id());
            Origin origin = current.origin();
            if (!(origin instanceof Mapping) && !(origin instanceof Origin.Elsewhere)) {
                throw TEXT.refusal("mapping.other", current.name());
            }
            Mapping next = Refusal.at(
                    current.name(), () -> change.apply(model, origin instanceof Mapping mapping ? mapping : EMPTY));
            return model.with(current.withOrigin(next.inputs().isEmpty() ? new Origin.Elsewhere() : next));
        });
    }
}
