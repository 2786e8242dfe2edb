package dev.asterism.model.sql;

import static dev.asterism.model.sql.Reading.TEXT;

import dev.asterism.model.DateFormat;
import dev.asterism.model.Id;
import dev.asterism.model.Table;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Token;
import dev.asterism.model.query.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns that the expressions of one SELECT can name. */
final class Scope {
    /** Starts the qualifier of a column of the query around this one, whose aliases may be the same as this one's. */
    static final String OUTER = "^";

    /** @param namedAfter the table whose own name serves as the alias */
    private record Entry(
            String alias, List<Output> outputs, @Nullable Table namedAfter) {}

    /** A column with the alias under which it is read. */
    record Found(String alias, Output output) {}

    private final Reading reading;
    private final @Nullable Scope outer;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Expr, Output> known = new HashMap<>();

    Scope(Reading reading, @Nullable Scope outer) {
        this.reading = reading;
        this.outer = outer;
    }

    void add(String alias, List<Output> outputs, @Nullable Table namedAfter) {
        if (entries.stream().anyMatch(entry -> entry.alias().equals(alias))) {
            throw TEXT.refusal("alias.twice", alias);
        } else if (!alias.matches("[\\p{L}\\p{N}_]+")) {
            throw TEXT.refusal("alias.wrong", alias);
        }
        entries.add(new Entry(alias, outputs, namedAfter));
        outputs.forEach(output -> known.put(new ColumnRef(alias, output.column(), output.type()), output));
    }

    ExprParser parser(ExprParser.@Nullable Subqueries subqueries) {
        return new ExprParser(reading.in, this::resolve, subqueries);
    }

    /** The columns under the qualifier, or all if there is none. */
    List<Found> columns(List<Token> qualifier) {
        List<Entry> meant = entries.stream()
                .filter(entry -> qualifier.isEmpty() || entry.alias().equals(Reading.joined(qualifier)))
                .toList();
        if (!qualifier.isEmpty()) {
            meant.stream()
                    .flatMap(entry -> Stream.ofNullable(entry.namedAfter()))
                    .forEach(table -> reading.mention(qualifier, table));
        }
        return meant.stream()
                .flatMap(entry -> entry.outputs().stream().map(output -> new Found(entry.alias(), output)))
                .toList();
    }

    List<Found> matches(List<Token> name) {
        String last = Reading.lower(name.get(name.size() - 1));
        return columns(name.subList(0, name.size() - 1)).stream()
                .filter(found -> found.output().name().equals(last))
                .toList();
    }

    Expr resolve(List<Token> name) {
        List<Found> found = matches(name);
        if (found.isEmpty() && outer != null) {
            return outer.resolve(name) instanceof ColumnRef column
                    ? new ColumnRef(OUTER + column.qualifier(), column.name(), column.type())
                    : Exprs.NULL;
        } else if (found.isEmpty()) {
            throw TEXT.refusal("column.unknown", Reading.joined(name));
        } else if (found.size() > 1) {
            throw TEXT.refusal(
                    "column.ambiguous",
                    Reading.joined(name),
                    found.stream().map(Found::alias).collect(Collectors.joining(", ")));
        }
        Output output = found.get(0).output();
        if (output.namedAfter() != null) {
            reading.mention(name.get(name.size() - 1), output.namedAfter());
        }
        reading.uses.addAll(output.sources());
        return output.in(found.get(0).alias());
    }

    Expr checked(Expr value) {
        return Checker.check(value.rewrite(this::inPartitionsSpelling));
    }

    /** A checked condition on single rows. */
    Expr condition(ExprParser parser) {
        int first = reading.in.position();
        Expr condition = parser.expression();
        return reading.in.located(
                first, () -> Checker.checkCondition(perRow(condition).rewrite(this::inPartitionsSpelling)));
    }

    static Expr perRow(Expr value) {
        if (Grouping.aggregates(value) || value.all(Expr.Over.class).findAny().isPresent()) {
            throw TEXT.refusal("value.perRow");
        }
        return value;
    }

    /** A date that is compared with a partition is spelled as that is, so that engines read only those partitions. */
    private Expr inPartitionsSpelling(Expr node) {
        if (!(node instanceof Expr.Operation comparison) || !DateWindow.COMPARISONS.contains(comparison.operator())) {
            return node;
        }
        Optional<DateFormat> format = comparison.operands().stream()
                .flatMap(operand -> Stream.ofNullable(known.get(operand)))
                .flatMap(output -> Stream.ofNullable(output.dates()))
                .findFirst();
        return format.isEmpty()
                ? node
                : node.mapChildren(operand -> {
                    if (operand instanceof Expr.Parameter date) {
                        return new Expr.Parameter(date.name(), format.get());
                    }
                    return Types.of(Checker.check(operand)).equals(DataType.DATE)
                            ? Exprs.call(
                                    "date_format",
                                    operand,
                                    Exprs.text(format.get().pattern()))
                            : operand;
                });
    }

    /** What a checked value is to the query around this one. Only a bare column has a name. */
    Output outputOf(Expr value) {
        Output bare = known.get(value);
        if (bare != null) {
            return bare;
        }
        List<Output> read = value.all(ColumnRef.class)
                .flatMap(column -> Stream.ofNullable(known.get(column)))
                .toList();
        boolean quotient = read.stream().anyMatch(Output::quotient)
                || value.all(Expr.Operation.class).anyMatch(each -> each.operator() == Operator.DIVIDE);
        List<Id> sources = read.stream()
                .flatMap(output -> output.sources().stream())
                .distinct()
                .toList();
        return new Output("", "", Types.of(value), null, sources, null, quotient);
    }
}
