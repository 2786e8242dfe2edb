package dev.asterism.model.edit;

import dev.asterism.model.Cleaning;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Origin.Branch;
import dev.asterism.model.Origin.Input;
import dev.asterism.model.Origin.Mapping;
import dev.asterism.model.Table;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Edits to a table's mapping, from the text that the user typed. Blank text clears what it would set. For a union, {@link
 * #inBranch} aims any of them at one branch.
 */
public final class LoadEdits {
    private static final Messages TEXT = Messages.of(LoadEdits.class);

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
            } else if (!inputs.get(index).table().equals(input)) {
                throw TEXT.refusal("name.twice", name);
            }
            if (index > 0) {
                if (on.isBlank()) {
                    throw TEXT.refusal("mapping.join", name);
                }
                Expr condition = new MappingText(model, inputs.subList(0, index + 1)).condition(on);
                inputs.set(index, new Input(name, input, optional, condition));
            }
            return mapping.withInputs(inputs);
        });
    }

    /** Also clears whatever else in the mapping reads it. Refuses if a join still needs it. */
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
            Cleaning old = mapping.cleaning();
            return new Mapping(
                    inputs,
                    kept(mapping.filter(), keeps),
                    kept(mapping.eventTime(), keeps),
                    values,
                    new Cleaning(
                            old.order().stream()
                                    .filter(sort -> keeps.test(sort.value()))
                                    .toList(),
                            kept(old.deletedWhen(), keeps),
                            old.dropsEmpty(),
                            old.dropsInvalid(),
                            old.stripsControl()));
        });
    }

    private static @Nullable Expr kept(@Nullable Expr expression, Predicate<Expr> keeps) {
        return expression != null && keeps.test(expression) ? expression : null;
    }

    public static Edit setFilter(Table table, String text) {
        return onMapping(table, (model, mapping) -> mapping.withFilter(condition(model, mapping, text)));
    }

    public static Edit setEventTime(Table table, String text) {
        return onMapping(
                table,
                (model, mapping) -> mapping.withEventTime(
                        text.isBlank() ? null : new MappingText(model, mapping.inputs()).time(text)));
    }

    /** @param text as in ORDER BY, such as {@code s.update_time DESC}: of several rows with one key, the first is kept */
    public static Edit setOrder(Table table, String text) {
        return onMapping(table, (model, mapping) -> {
            Cleaning old = mapping.cleaning();
            List<Expr.Sort> order = new MappingText(model, mapping.inputs()).order(text);
            return mapping.withCleaning(
                    new Cleaning(order, old.deletedWhen(), old.dropsEmpty(), old.dropsInvalid(), old.stripsControl()));
        });
    }

    public static Edit setDeletedWhen(Table table, String text) {
        return onMapping(table, (model, mapping) -> {
            Cleaning old = mapping.cleaning();
            return mapping.withCleaning(new Cleaning(
                    old.order(),
                    condition(model, mapping, text),
                    old.dropsEmpty(),
                    old.dropsInvalid(),
                    old.stripsControl()));
        });
    }

    public static Edit setDropping(Table table, boolean empty, boolean invalid, boolean controlCharacters) {
        return onMapping(
                table,
                (model, mapping) -> mapping.withCleaning(new Cleaning(
                        mapping.cleaning().order(),
                        mapping.cleaning().deletedWhen(),
                        empty,
                        invalid,
                        controlCharacters)));
    }

    private static @Nullable Expr condition(Model model, Mapping mapping, String text) {
        return text.isBlank() ? null : new MappingText(model, mapping.inputs()).condition(text);
    }

    /** A foreign key to a surrogate key is given as {@code key_of(<the natural key>)}. */
    public static Edit setValue(Table table, Column column, String text) {
        return onMapping(table, (model, mapping) -> {
            Map<Id, Expr> values = new HashMap<>(mapping.values());
            values.remove(column.id());
            if (!text.isBlank()) {
                Column current = model.column(column.id());
                DataType type = current.role() == ColumnRole.DURABLE_KEY ? DataType.STRING : current.type();
                values.put(
                        column.id(),
                        Refusal.at(column.name(), () -> new MappingText(model, mapping.inputs()).value(text, type)));
            }
            return mapping.withValues(values);
        });
    }

    /**
     * Gives each column that has no value the input's column of the same name. It leaves those that several inputs have,
     * and surrogate keys of other tables, which need a look-up.
     */
    public static Edit mapByName(Table table) {
        return new Edit(TEXT.get("load.change", table.name()), model -> {
            Table current = model.table(table.id());
            Mapping mapping = mappingOf(current);
            Model next = model;
            for (Column column : current.mappedColumns()) {
                List<String> namesakes = mapping.inputs().stream()
                        .flatMap(input -> model.table(input.table()).columnNamed(column.name()).stream()
                                .map(found -> input.alias() + "." + ExprParser.quoted(found.name())))
                        .toList();
                boolean looksUp = model.relationOf(current, column)
                        .flatMap(relation -> model.table(relation.parent()).columnFor(ColumnRole.SURROGATE_KEY))
                        .isPresent();
                if (namesakes.size() == 1 && !looksUp && !mapping.values().containsKey(column.id())) {
                    next = setValue(table, column, namesakes.get(0)).applyTo(next);
                }
            }
            if (next.table(table.id()).equals(current)) {
                throw TEXT.refusal("mapping.noNamesake", current.name());
            }
            return next;
        });
    }

    /**
     * Adds an empty branch. A table that had one mapping becomes a union, with that mapping as the branch {@code first}
     * and a column for the origin.
     */
    public static Edit addBranch(Table table, String first, String name) {
        return onBranches(
                table,
                first,
                branches -> Stream.concat(branches.stream(), Stream.of(new Branch(name.strip(), Mapping.EMPTY)))
                        .toList());
    }

    public static Edit renameBranch(Table table, String name, String newName) {
        return onBranches(
                table,
                name,
                branches -> branches.stream()
                        .map(branch ->
                                branch.name().equals(name) ? new Branch(newName.strip(), branch.mapping()) : branch)
                        .toList());
    }

    /** The last branch that is left becomes the table's one mapping. */
    public static Edit removeBranch(Table table, String name) {
        return onBranches(
                table,
                name,
                branches -> branches.stream()
                        .filter(branch -> !branch.name().equals(name))
                        .toList());
    }

    /** Applies one of this class's edits to a branch of the table's union. */
    public static Edit inBranch(Table table, String name, Edit edit) {
        return new Edit(edit.label(), model -> {
            Table current = model.table(table.id());
            Branch branch = branchesOf(current, "").stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> TEXT.refusal("branch.unknown", current.name(), name));
            Origin edited = edit.applyTo(model.with(current.withOrigin(branch.mapping())))
                    .table(table.id())
                    .origin();
            Branch next = new Branch(name, edited instanceof Mapping mapping ? mapping : Mapping.EMPTY);
            return onBranches(
                            table,
                            name,
                            branches -> branches.stream()
                                    .map(each -> each.equals(branch) ? next : each)
                                    .toList())
                    .applyTo(model);
        });
    }

    private static Edit onBranches(Table table, String first, UnaryOperator<List<Branch>> change) {
        return Edit.of(TEXT.get("load.change", table.name()), table.id(), Table.class, current -> {
            List<Branch> branches = change.apply(branchesOf(current, first));
            Set<String> names = new HashSet<>();
            for (Branch branch : branches) {
                if (branch.name().isEmpty() || !names.add(branch.name())) {
                    throw TEXT.refusal("branch.name", branch.name());
                }
            }
            boolean union = branches.size() > 1;
            Column origin = ManagedColumns.create(current.id(), ColumnRole.BRANCH, "origin", "来源", DataType.STRING);
            return ManagedColumns.having(current, union, origin)
                    .withOrigin(
                            union
                                    ? new Origin.Union(branches)
                                    : orElsewhere(
                                            branches.isEmpty()
                                                    ? Mapping.EMPTY
                                                    : branches.get(0).mapping()));
        });
    }

    private static List<Branch> branchesOf(Table table, String first) {
        return table.origin() instanceof Origin.Union union
                ? union.branches()
                : List.of(new Branch(first.strip(), mappingOf(table)));
    }

    private static Edit onMapping(Table table, BiFunction<Model, Mapping, Mapping> change) {
        return new Edit(TEXT.get("load.change", table.name()), model -> {
            Table current = model.table(table.id());
            Mapping mapping = mappingOf(current);
            return model.with(
                    current.withOrigin(orElsewhere(Refusal.at(current.name(), () -> change.apply(model, mapping)))));
        });
    }

    private static Mapping mappingOf(Table table) {
        if (table.origin() instanceof Mapping mapping) {
            return mapping;
        } else if (table.origin() instanceof Origin.Elsewhere) {
            return Mapping.EMPTY;
        }
        throw TEXT.refusal("mapping.other", table.name());
    }

    private static Origin orElsewhere(Mapping mapping) {
        return mapping.inputs().isEmpty() ? new Origin.Elsewhere() : mapping;
    }
}
