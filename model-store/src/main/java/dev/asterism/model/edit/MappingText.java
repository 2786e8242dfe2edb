package dev.asterism.model.edit;

import dev.asterism.model.Column;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Expr.Field;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.query.Functions;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.stream.Collectors;

/** Reads what a user types into a mapping, against the mapping's inputs. */
public final class MappingText {
    private static final Messages TEXT = Messages.of(MappingText.class);

    private final Model model;
    private final List<Origin.Input> inputs;

    public MappingText(Model model, List<Origin.Input> inputs) {
        this.model = model;
        this.inputs = List.copyOf(inputs);
    }

    /** A filter or a join condition. */
    public Expr condition(String text) {
        Expr condition = parse(text);
        Checker.checkCondition(typed(model, condition));
        return condition;
    }

    /** When a row happened. */
    public Expr time(String text) {
        return perRow(value(text, DataType.DATE));
    }

    /** A value for a column of the type, or {@code key_of(...)} for a foreign key. */
    public Expr value(String text, DataType type) {
        Expr value = ExprParser.parse(text, this::resolve);
        if (value instanceof Call lookup && lookup.function().equals(Functions.KEY_OF)) {
            lookup.arguments().forEach(argument -> Checker.check(typed(model, perRow(argument))));
        } else {
            Checker.convert(Checker.check(typed(model, ungrouped(value))), type);
        }
        return value;
    }

    /** The terms of an ORDER BY; none for blank text. */
    public List<Expr.Sort> order(String text) {
        List<Expr.Sort> order = text.isBlank() ? List.of() : ExprParser.parseOrder(text, this::resolve);
        order.forEach(sort -> Checker.check(typed(model, perRow(sort.value()))));
        return order;
    }

    /** The expression with the columns' present names and types. */
    public static Expr typed(Model model, Expr expression) {
        Expr translated = expression.rewrite(
                node -> Translation.of(model, node).map(Translation::value).orElse(node));
        return translated.rewrite(node -> {
            if (node instanceof Field field) {
                Column column = model.column(field.column());
                return new ColumnRef(field.input(), column.name(), column.type());
            }
            return node;
        });
    }

    private Expr parse(String text) {
        return perRow(ExprParser.parse(text, this::resolve));
    }

    private static Expr perRow(Expr expression) {
        if (expression.all(Expr.Over.class).findAny().isPresent()) {
            throw TEXT.refusal("mapping.window");
        }
        return ungrouped(expression);
    }

    private static Expr ungrouped(Expr expression) {
        expression.all(Call.class).forEach(call -> {
            if (Functions.isAggregate(call)) {
                throw TEXT.refusal("mapping.aggregate", call.function());
            } else if (call.function().equals(Functions.KEY_OF)) {
                throw TEXT.refusal("mapping.lookup");
            }
        });
        return expression;
    }

    private Expr resolve(List<String> parts) {
        String name = parts.get(parts.size() - 1);
        List<Field> found = inputs.stream()
                .filter(input ->
                        parts.size() == 1 || (parts.size() == 2 && input.alias().equalsIgnoreCase(parts.get(0))))
                .flatMap(input -> model.table(input.table()).columnNamed(name).stream()
                        .map(column -> new Field(input.alias(), column.id())))
                .toList();
        if (found.isEmpty()) {
            throw TEXT.refusal("mapping.unknown", String.join(".", parts));
        } else if (found.size() > 1) {
            throw TEXT.refusal(
                    "mapping.ambiguous",
                    name,
                    found.stream().map(field -> field.input() + "." + name).collect(Collectors.joining(", ")));
        }
        return found.get(0);
    }
}
