package dev.asterism.model.query;

import static dev.asterism.model.query.Exprs.call;
import static dev.asterism.model.query.Exprs.number;
import static dev.asterism.model.query.Exprs.op;
import static dev.asterism.model.query.Exprs.text;

import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.Cast;
import dev.asterism.model.query.Expr.Literal;
import dev.asterism.model.query.Expr.Operation;
import dev.asterism.model.text.Messages;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the date functions that take a pattern or a unit in terms of those that need no time zone. */
final class DatePatterns {
    private static final Messages TEXT = Messages.of(DatePatterns.class);
    private static final Pattern PART = Pattern.compile("yyyy|MM|dd|HH|mm|ss|[^A-Za-z'%#{}\\[\\]]");
    private static final List<String> FIELDS = List.of("yyyy", "MM", "dd", "HH", "mm", "ss");
    private static final Literal WHOLE = text("yyyy-MM-dd HH:mm:ss");

    private DatePatterns() {}

    /** The pattern, if every engine reads it alike. */
    static String portable(Expr argument) {
        if (argument instanceof Literal literal
                && literal.value() != null
                && !literal.value().isEmpty()
                && PART.matcher(literal.value()).replaceAll("").isEmpty()
                && !Pattern.compile("y{5}|([MdHms])\\1\\1")
                        .matcher(literal.value())
                        .find()) {
            return literal.value();
        }
        throw TEXT.refusal("function.pattern");
    }

    /**
     * Seconds since 1970 depend on the engine's zone. It cancels out where they are only a step from one spelling to
     * another, or are subtracted from each other; anything else is refused. Takes an unchecked expression.
     */
    static Expr withoutZones(Expr node) {
        if (node instanceof Operation minus
                && minus.operator() == Operator.MINUS
                && minus.operands().stream().allMatch(DatePatterns::isSeconds)) {
            return secondsBetween(moment((Call) minus.operands().get(0)), moment((Call)
                    minus.operands().get(1)));
        } else if (node instanceof Call call) {
            List<Expr> arguments = call.arguments();
            String name = call.function();
            if (name.equals("from_unixtime")
                    && !arguments.isEmpty()
                    && arguments.size() <= 2
                    && isSeconds(arguments.get(0))) {
                return call(
                        "date_format",
                        moment((Call) arguments.get(0)),
                        arguments.size() == 2 ? arguments.get(1) : WHOLE);
            } else if (name.equals("from_unixtime") || name.equals("unix_timestamp")) {
                throw TEXT.refusal("function.zone", name);
            } else if (arguments.size() == 2 && (name.equals("to_date") || name.equals("to_timestamp"))) {
                return new Cast(moment(call), name.equals("to_date") ? DataType.DATE : DataType.TIMESTAMP);
            }
        }
        return node.mapChildren(DatePatterns::withoutZones);
    }

    private static boolean isSeconds(Expr node) {
        return node instanceof Call call
                && call.function().equals("unix_timestamp")
                && (call.arguments().size() == 1 || call.arguments().size() == 2);
    }

    /** Text that does not match becomes empty, so the cast fails as it does for any other text that is no date. */
    private static Expr moment(Call reading) {
        Expr value = withoutZones(reading.arguments().get(0));
        if (reading.arguments().size() == 1 || reading.arguments().get(1).equals(WHOLE)) {
            return new Cast(value, DataType.TIMESTAMP);
        }
        String pattern = portable(reading.arguments().get(1));
        List<String> parts =
                PART.matcher(pattern).results().map(MatchResult::group).toList();
        List<String> fields = parts.stream().filter(FIELDS::contains).toList();
        if (fields.isEmpty()
                || fields.size() > FIELDS.size()
                || !fields.containsAll(FIELDS.subList(0, fields.size()))) {
            throw TEXT.refusal("function.reading", pattern);
        }
        Expr form = text(parts.stream()
                .map(part -> FIELDS.contains(part)
                        ? "([0-9]{" + part.length() + "})"
                        : part.replaceAll("[.*+?^$|()\\\\]", "\\\\$0"))
                .collect(Collectors.joining("", "^", "\\z")));
        String standard = PART.matcher(Literals.valueOf(WHOLE)).replaceAll(part -> {
            String field = part.group();
            if (fields.contains(field)) {
                return "\\$" + (fields.indexOf(field) + 1);
            }
            return !FIELDS.contains(field) ? field : field.equals("MM") || field.equals("dd") ? "01" : "00";
        });
        return new Cast(
                call("regexp_replace", call("regexp_extract", value, form, number(0)), form, text(standard)),
                DataType.TIMESTAMP);
    }

    private static Expr secondsBetween(Expr later, Expr earlier) {
        Expr total = call("datediff", later, earlier);
        for (String unit : List.of("hour", "minute", "second")) {
            total = op(
                    Operator.PLUS,
                    op(Operator.TIMES, total, number(unit.equals("hour") ? 24 : 60)),
                    op(Operator.MINUS, call(unit, later), call(unit, earlier)));
        }
        return total;
    }

    /** Takes a checked date. */
    static Expr truncated(Expr day, String unit) {
        Expr moment = Checker.convert(day, DataType.TIMESTAMP);
        Expr year = call("date_format", moment, text("yyyy-01-01"));
        return switch (unit) {
            case "MM", "MON", "MONTH" -> call("date_format", moment, text("yyyy-MM-01"));
            case "YY", "YYYY", "YEAR" -> year;
            case "Q", "QUARTER" -> {
                Expr quarter = call("quarter", day);
                Expr month = call(
                        "substr",
                        text("01040710"),
                        op(Operator.MINUS, op(Operator.TIMES, quarter, number(2)), number(1)),
                        number(2));
                yield call("concat", call("date_format", moment, text("yyyy-")), month, text("-01"));
            }
            default -> throw TEXT.refusal("function.unit", unit);
        };
    }

    /** Takes a checked date. */
    static Expr nextDay(Expr day, String weekday) {
        String name = weekday.toUpperCase(Locale.ROOT);
        DayOfWeek wanted = Stream.of(DayOfWeek.values())
                .filter(each -> each.name().equals(name)
                        || (name.length() >= 2
                                && name.length() <= 3
                                && each.name().startsWith(name)))
                .findFirst()
                .orElseThrow(() -> TEXT.refusal("function.weekday", weekday));
        // Hive's dayofweek is 1 on a Sunday.
        Expr gap = op(
                Operator.REMAINDER,
                op(Operator.MINUS, number(wanted.getValue() + 7), call("dayofweek", day)),
                number(7));
        return new Cast(
                call("date_add", day, new Cast(op(Operator.PLUS, gap, number(1)), DataType.INT)), DataType.STRING);
    }
}
