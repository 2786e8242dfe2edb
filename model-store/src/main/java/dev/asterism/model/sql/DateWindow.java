package dev.asterism.model.sql;

import static dev.asterism.model.sql.Reading.TEXT;

import dev.asterism.model.ColumnRole;
import dev.asterism.model.DateFormat;
import dev.asterism.model.Table;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Expr.Operation;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Literals;
import dev.asterism.model.query.Operator;
import dev.asterism.model.query.Query;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The partitions of one table that a SELECT can read, as far as its conditions tell.
 *
 * @param days how many, counted back from the business date; {@link SqlScript#ALL_DAYS} if nothing limits them
 * @param ends whether nothing after the business date can be read
 */
public record DateWindow(int days, boolean ends) {
    static final Set<Operator> COMPARISONS = EnumSet.of(
            Operator.EQUAL,
            Operator.NOT_EQUAL,
            Operator.LESS,
            Operator.LESS_OR_EQUAL,
            Operator.GREATER,
            Operator.GREATER_OR_EQUAL,
            Operator.BETWEEN,
            Operator.IN);

    private static final DateWindow OPEN = new DateWindow(SqlScript.ALL_DAYS, false);

    /**
     * A date that lies between so many days before the business date.
     *
     * @param format absent if it is not text
     */
    private record Back(long most, long least, @Nullable DateFormat format) {}

    static DateWindow of(Table table, String alias, Query.Select select) {
        return table.columnFor(ColumnRole.PARTITION)
                .map(column -> of(new ColumnRef(alias, column.name(), column.type()), table.dateFormat(), select, true))
                .orElse(new DateWindow(SqlScript.ALL_DAYS, true));
    }

    /** The conditions that a row of the alias must meet to have any effect on the result. */
    public static List<Expr> conditionsOn(String alias, Query.Select select) {
        List<Expr> conditions = new ArrayList<>();
        boolean joined = false;
        for (Query.From from : select.from()) {
            boolean own = from.alias().equals(alias);
            if (own
                    ? from.join() == Query.Join.INNER || from.join() == Query.Join.LEFT
                    : joined && from.join() == Query.Join.INNER) {
                Exprs.conjuncts(from.on()).stream()
                        .filter(part -> own || rejectsNull(part))
                        .forEach(conditions::add);
            }
            joined |= own;
        }
        boolean neverPadded = select.from().stream()
                .noneMatch(from -> from.alias().equals(alias)
                        ? from.join() != Query.Join.INNER
                        : from.join() == Query.Join.RIGHT || from.join() == Query.Join.FULL);
        Exprs.conjuncts(select.where()).stream()
                .filter(part -> neverPadded || rejectsNull(part))
                .forEach(conditions::add);
        return conditions;
    }

    private static boolean rejectsNull(Expr condition) {
        return condition instanceof Operation test
                && COMPARISONS.contains(test.operator())
                && test.operands().stream().anyMatch(ColumnRef.class::isInstance);
    }

    /** @param follows whether an equality with another column passes that column's limits on */
    private static DateWindow of(ColumnRef partition, DateFormat format, Query.Select select, boolean follows) {
        DateWindow window = OPEN;
        for (Expr condition : conditionsOn(partition.qualifier(), select)) {
            if (condition instanceof Operation test && COMPARISONS.contains(test.operator())) {
                List<Expr> operands = test.operands();
                int at = operands.indexOf(partition);
                if (at == 0 || (at == 1 && operands.size() == 2)) {
                    List<Expr> others = at == 0 ? operands.subList(1, operands.size()) : operands.subList(0, 1);
                    DateWindow more =
                            follows && test.operator() == Operator.EQUAL && others.get(0) instanceof ColumnRef other
                                    ? of(other, format, select, false)
                                    : limit(
                                            at == 0 ? test.operator() : mirrored(test.operator()),
                                            others.stream()
                                                    .map(each -> spelled(each, format))
                                                    .toList());
                    window = new DateWindow(Math.min(window.days, more.days), window.ends || more.ends);
                }
            }
        }
        return window;
    }

    private static Operator mirrored(Operator comparison) {
        return switch (comparison) {
            case LESS -> Operator.GREATER;
            case LESS_OR_EQUAL -> Operator.GREATER_OR_EQUAL;
            case GREATER -> Operator.LESS;
            case GREATER_OR_EQUAL -> Operator.LESS_OR_EQUAL;
            default -> comparison;
        };
    }

    private static DateWindow limit(Operator comparison, List<Optional<Back>> values) {
        Optional<Back> first = values.get(0);
        Optional<Back> last = values.get(values.size() - 1);
        return switch (comparison) {
            case EQUAL, BETWEEN -> between(first.map(Back::most), last.map(Back::least));
            case GREATER_OR_EQUAL -> between(first.map(Back::most), Optional.empty());
            case GREATER -> between(first.map(date -> date.most - 1), Optional.empty());
            case LESS_OR_EQUAL -> between(Optional.empty(), last.map(Back::least));
            case LESS -> between(Optional.empty(), last.map(date -> date.least + 1));
            case IN ->
                values.stream().allMatch(Optional::isPresent)
                        ? between(
                                values.stream()
                                        .map(date -> date.orElseThrow().most)
                                        .max(Long::compare),
                                values.stream()
                                        .map(date -> date.orElseThrow().least)
                                        .min(Long::compare))
                        : OPEN;
            default -> OPEN;
        };
    }

    private static DateWindow between(Optional<Long> oldest, Optional<Long> newest) {
        if (Stream.concat(oldest.stream(), newest.stream()).anyMatch(back -> back < 0)) {
            throw TEXT.refusal("dates.future");
        }
        return new DateWindow(
                oldest.map(back -> (int) Math.min(back + 1, SqlScript.ALL_DAYS)).orElse(SqlScript.ALL_DAYS),
                newest.isPresent());
    }

    /** Refuses the other spelling, which would silently match the wrong partitions. */
    private static Optional<Back> spelled(Expr value, DateFormat format) {
        Optional<Back> date = back(value);
        boolean other = (value instanceof Expr.Literal literal && literal.value() != null)
                ? Stream.of(DateFormat.values())
                        .anyMatch(each -> each != format
                                && each.parse(Literals.valueOf(literal)).isPresent())
                : date.filter(found -> found.format != format).isPresent();
        if (other) {
            throw TEXT.refusal("dates.spelling", format.pattern());
        }
        return date;
    }

    private static Optional<Back> back(Expr value) {
        if (value instanceof Expr.Parameter date) {
            return Optional.of(new Back(0, 0, date.format()));
        } else if (value instanceof Expr.Cast cast
                && (cast.type().isTemporal() || cast.type().equals(DataType.STRING))) {
            return back(cast.value())
                    .map(date -> new Back(date.most, date.least, cast.type().isText() ? DateFormat.DASHED : null));
        } else if (!(value instanceof Call call) || call.arguments().isEmpty()) {
            return Optional.empty();
        } else {
            List<String> constants = call.arguments().stream()
                    .skip(1)
                    .map(each ->
                            each instanceof Expr.Literal literal && literal.value() != null ? literal.value() : "?")
                    .toList();
            return back(call.arguments().get(0))
                    .filter(date -> !constants.contains("?"))
                    .flatMap(date -> after(call.function(), constants, date));
        }
    }

    private static Optional<Back> after(String function, List<String> constants, Back date) {
        return switch (function) {
            case "to_date" -> Optional.of(date);
            case "date_sub", "date_add" -> {
                long days = Long.parseLong(constants.get(0)) * (function.equals("date_sub") ? 1 : -1);
                yield Optional.of(new Back(date.most + days, date.least + days, null));
            }
            case "add_months" -> {
                long months = -Long.parseLong(constants.get(0));
                yield months < 0
                        ? Optional.empty()
                        : Optional.of(new Back(date.most + 31 * months, date.least + 28 * months, DateFormat.DASHED));
            }
            case "replace", "regexp_replace" ->
                constants.equals(List.of("-", ""))
                        ? Optional.of(new Back(date.most, date.least, DateFormat.COMPACT))
                        : Optional.empty();
            case "date_format" -> {
                String pattern = constants.get(0);
                int earlier = pattern.endsWith("dd") ? 0 : pattern.contains("MM") ? 30 : 365;
                yield Stream.of(DateFormat.values())
                        .filter(each -> Set.of(
                                        each.pattern(),
                                        each.pattern().replace("dd", "01"),
                                        each.pattern().replaceAll("MM|dd", "01"))
                                .contains(pattern))
                        .findFirst()
                        .map(each -> new Back(date.most + earlier, date.least, each));
            }
            default -> Optional.empty();
        };
    }
}
