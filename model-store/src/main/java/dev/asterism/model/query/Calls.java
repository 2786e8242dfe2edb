package dev.asterism.model.query;

import static dev.asterism.model.query.Checker.convert;
import static dev.asterism.model.query.Checker.require;

import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.Literal;
import dev.asterism.model.query.Expr.Over;
import dev.asterism.model.query.Functions.Argument;
import dev.asterism.model.query.Functions.Signature;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;

/** The part of {@link Checker} that checks calls, whose arguments have been checked, against the catalogue. */
final class Calls {
    private static final Messages TEXT = Messages.of(Calls.class);
    private static final Pattern JSON_PATH = Pattern.compile("\\$(\\.[\\p{L}\\p{N}_]++|\\[\\d{1,9}])*+");
    private static final Pattern FIXED_ZONE =
            Pattern.compile("UTC|GMT([+-](0?\\d|1[0-4])|[+-](0\\d|1[0-4]):[0-5]\\d)?");
    private static final Pattern REPLACEMENT_PART = Pattern.compile("(?s)\\\\.|\\$(\\d)(?!\\d)|([\\\\$])");
    private static final Set<String> FRAMELESS = Set.of("row_number", "rank", "dense_rank", "ntile", "lag", "lead");

    private Calls() {}

    static Expr check(Call call) {
        if (Functions.isWindow(call)) {
            throw TEXT.refusal("window.needed", call.function());
        } else if (Functions.isAggregate(call)
                && call.arguments().stream()
                        .flatMap(argument -> argument.all(Expr.class))
                        .anyMatch(each -> each instanceof Over || Functions.isAggregate(each))) {
            throw TEXT.refusal("function.nested", call.function());
        }
        return Functions.find(call.function())
                .map(known -> finish(conform(call, known), each -> each))
                .orElse(call);
    }

    static Expr check(Over over) {
        Call call = over.call();
        String name = call.function();
        Optional<Signature> known = Functions.find(name);
        if (known.isEmpty()) {
            return over;
        } else if (known.get().kind() == Functions.Kind.SCALAR || call.distinct() || name.equals("collect_set")) {
            throw TEXT.refusal("window.impossible", name + (call.distinct() ? "(DISTINCT)" : ""));
        } else if (over.children().stream()
                .flatMap(child -> child.all(Over.class))
                .findAny()
                .isPresent()) {
            throw TEXT.refusal("function.nested", name);
        } else if (over.orderBy().isEmpty() && (Functions.isWindow(call) || over.frame() != null)) {
            throw TEXT.refusal("window.unordered", name);
        } else if (over.frame() != null && FRAMELESS.contains(name)) {
            throw TEXT.refusal("window.frameless", name);
        }
        return finish(conform(call, known.get()), over::withCall);
    }

    /** The call under its main name, with each argument of the type that the function takes. */
    private static Call conform(Call call, Signature signature) {
        String name = call.function().equals(Functions.DIV)
                ? "DIV"
                : call.function().equals(Functions.ELEMENT) ? "[]" : call.function();
        int count = call.arguments().size();
        if (count < signature.least() || count > signature.most()) {
            throw TEXT.refusal("function.arguments", name, count);
        } else if (call.distinct() && (!signature.aggregate() || count == 0)) {
            throw TEXT.refusal("function.distinct", name);
        }
        Iterator<Expr> alike = Checker.alike(IntStream.range(0, count)
                        .filter(i -> signature.argument(i) == Argument.ALIKE)
                        .mapToObj(call.arguments()::get)
                        .toList())
                .iterator();
        List<Expr> arguments = new ArrayList<>();
        for (Expr argument : call.arguments()) {
            arguments.add(
                    switch (signature.argument(arguments.size())) {
                        case ANY -> argument;
                        case ALIKE -> alike.next();
                        case CONDITION -> Checker.condition(argument);
                        case NUMBER -> Checker.number(argument, name);
                        case INTEGER ->
                            convert(require(argument, DataType::isIntegral, DataType.INT, name), DataType.INT);
                        case WHOLE ->
                            convert(require(argument, DataType::isIntegral, DataType.INT, name), DataType.BIGINT);
                        case REAL -> convert(Checker.number(argument, name), DataType.DOUBLE);
                        case TEXT -> Checker.text(argument, name);
                        case PRINTABLE -> convert(argument, DataType.STRING);
                        case PARTS ->
                            Types.of(argument).equals(DataType.TEXT_ARRAY)
                                    ? argument
                                    : convert(argument, DataType.STRING);
                        case ARRAY -> require(argument, DataType.TEXT_ARRAY::equals, DataType.TEXT_ARRAY, name);
                        case DAY -> convert(argument, DataType.DATE);
                        case MOMENT -> convert(argument, DataType.TIMESTAMP);
                        case PATTERN -> Exprs.text(DatePatterns.portable(argument));
                        case CONSTANT -> written(argument, DataType.INT, name, arguments.size());
                        case WRITTEN -> written(argument, DataType.STRING, name, arguments.size());
                        case REGEX -> regex(written(argument, DataType.STRING, name, arguments.size()));
                    });
        }
        return new Call(signature.name(), arguments, call.distinct());
    }

    /** @param applied gives an aggregate its window, if it has one */
    private static Expr finish(Call call, Function<Call, Expr> applied) {
        List<Expr> arguments = call.arguments();
        return switch (call.function()) {
            case "avg" -> average(call, applied);
            case "sum" -> applied.apply(sum(call));
            case "abs" -> widen(call, DataType::isIntegral, DataType.BIGINT);
            case "round" -> round(call);
            case "floor", "ceil" ->
                Types.of(arguments.get(0)).isIntegral()
                        ? convert(arguments.get(0), DataType.BIGINT)
                        : widen(call, DataType::isFloating, DataType.DOUBLE);
            case "sign" -> widen(call, type -> !type.isDecimal(), DataType.DOUBLE);
            // The order of a set is the engine's own, unless it is sorted.
            case "collect_set" -> Exprs.call("sort_array", Exprs.call("collect_set", arguments.get(0)));
            case "coalesce", "nvl" -> fallback(call);
            case "isnull" -> Exprs.isNull(arguments.get(0));
            case "isnotnull" -> Exprs.isNotNull(arguments.get(0));
            case "space" -> Exprs.call("repeat", Exprs.text(" "), arguments.get(0));
            case "locate" ->
                arguments.size() == 2
                        ? Exprs.call("locate", arguments.get(0), arguments.get(1), Exprs.number(1))
                        : call;
            // Hive fails on a zero here, though / and % give NULL.
            case Functions.DIV ->
                Exprs.call(
                        Functions.DIV,
                        arguments.get(0),
                        Exprs.call("nullif", arguments.get(1), convert(Exprs.number(0), DataType.BIGINT)));
            case "mod" -> operation(Operator.REMAINDER, arguments.get(0), arguments.get(1));
            case "pmod" -> positiveRemainder(arguments.get(0), arguments.get(1));
            case "trunc" -> DatePatterns.truncated(arguments.get(0), Literals.valueOf(arguments.get(1)));
            case "next_day" -> DatePatterns.nextDay(arguments.get(0), Literals.valueOf(arguments.get(1)));
            case "get_json_object" -> spelled(call, JSON_PATH, TEXT.get("function.path"));
            case "from_utc_timestamp" -> spelled(call, FIXED_ZONE, TEXT.get("function.offset"));
            case "ntile" -> applied.apply(atLeast(1, call, 0));
            case "lag", "lead" -> applied.apply(arguments.size() == 1 ? call : atLeast(0, call, 1));
            case "regexp_extract" -> extraction(call);
            case "regexp_replace" -> replacement(call);
            default -> applied.apply(call);
        };
    }

    private static Expr operation(Operator operator, Expr left, Expr right) {
        return Checker.checkNode(Exprs.op(operator, left, right));
    }

    static Expr positiveRemainder(Expr value, Expr divisor) {
        Expr shifted = operation(Operator.PLUS, operation(Operator.REMAINDER, value, divisor), divisor);
        return operation(Operator.REMAINDER, shifted, divisor);
    }

    private static Expr round(Call call) {
        // Refuses places that are not a small constant, even where the result's type does not need them.
        Functions.places(call.arguments());
        return widen(call, DataType::isFloating, DataType.DOUBLE);
    }

    /** A sum of bigints can wrap around on Hive; one of decimals cannot. */
    private static Call sum(Call call) {
        return widen(call, DataType.BIGINT::equals, DataType.BIGINT.asDecimal());
    }

    /** An exact quotient, where Hive and others would go through floating point. */
    private static Expr average(Call call, Function<Call, Expr> applied) {
        Expr total = applied.apply(sum(new Call("sum", call.arguments(), call.distinct())));
        DataType type = Types.of(total);
        return operation(
                Operator.DIVIDE,
                type.isIntegral() ? convert(total, type.asDecimal()) : total,
                applied.apply(new Call("count", call.arguments(), call.distinct())));
    }

    private static Call widen(Call call, Predicate<DataType> narrow, DataType wide) {
        List<Expr> arguments = new ArrayList<>(call.arguments());
        if (narrow.test(Types.of(arguments.get(0)))) {
            arguments.set(0, convert(arguments.get(0), wide));
        }
        return new Call(call.function(), arguments, call.distinct());
    }

    private static Expr written(Expr argument, DataType type, String function, int index) {
        if (argument instanceof Literal literal
                && literal.value() != null
                && literal.type().equals(type)) {
            return argument;
        }
        throw TEXT.refusal("function.written", function, index + 1, type);
    }

    private static Call atLeast(int least, Call call, int index) {
        if (Integer.parseInt(Literals.valueOf(call.arguments().get(index))) < least) {
            throw TEXT.refusal("function.least", call.function(), index + 1, least);
        }
        return call;
    }

    private static Call spelled(Call call, Pattern form, String otherwise) {
        if (!form.matcher(Literals.valueOf(call.arguments().get(1))).matches()) {
            throw new Refusal(otherwise);
        }
        return call;
    }

    private static Expr regex(Expr constant) {
        try {
            Pattern.compile(Literals.valueOf(constant));
            return constant;
        } catch (PatternSyntaxException wrong) {
            throw TEXT.refusal("regex.wrong", wrong.getPattern()).because(wrong);
        }
    }

    private static Call extraction(Call call) {
        List<Expr> arguments = call.arguments();
        Expr group = arguments.size() == 3 ? arguments.get(2) : Exprs.number(1);
        checkGroup(call, Integer.parseInt(Literals.valueOf(group)));
        return Exprs.call(call.function(), arguments.get(0), arguments.get(1), group);
    }

    private static Call replacement(Call call) {
        String replacement = Literals.valueOf(call.arguments().get(2));
        REPLACEMENT_PART.matcher(replacement).results().forEach(part -> {
            if (part.group(2) != null) {
                throw TEXT.refusal("regex.replacement", replacement);
            } else if (part.group(1) != null) {
                checkGroup(call, Integer.parseInt(part.group(1)));
            }
        });
        return call;
    }

    private static void checkGroup(Call call, int group) {
        String regex = Literals.valueOf(call.arguments().get(1));
        if (group < 0 || group > Math.min(9, Pattern.compile(regex).matcher("").groupCount())) {
            throw TEXT.refusal("regex.group", regex, group);
        }
    }

    /** Hive 4.0's planner can lose the fallback of {@code coalesce(a = 1, FALSE)}, and give NULL. It keeps a CASE. */
    private static Expr fallback(Call call) {
        List<Expr> arguments = call.arguments();
        Expr last = arguments.get(arguments.size() - 1);
        if (arguments.size() < 2 || !(last.equals(Exprs.TRUE) || last.equals(Exprs.FALSE))) {
            return call;
        }
        Expr rest = arguments.size() == 2
                ? arguments.get(0)
                : new Call("coalesce", arguments.subList(0, arguments.size() - 1), false);
        return last.equals(Exprs.FALSE)
                ? Exprs.when(rest, Exprs.TRUE, Exprs.FALSE)
                : Exprs.when(Exprs.not(rest), Exprs.FALSE, Exprs.TRUE);
    }
}
