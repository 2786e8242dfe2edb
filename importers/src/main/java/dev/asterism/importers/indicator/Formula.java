package dev.asterism.importers.indicator;

import dev.asterism.importers.sheet.CellText;
import dev.asterism.model.Indicator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A row's formula, with what other columns add to it. Left out, a filter or a period would make a wrong number.
 *
 * @param parts the other columns that went into the text
 */
record Formula(String text, List<Field> parts) {
    private static final Pattern WHERE = Pattern.compile("(?i)(?<![\\p{L}\\p{N}_])where(?![a-z0-9_])\\s*");
    private static final Pattern BARE_NAME = Pattern.compile("[\\p{L}\\p{N}_.]+");

    static Formula of(Entry entry, Indicator old) {
        Formula written = new Formula(entry.value(Field.FORMULA), List.of());
        List<Field> parts = entry.header().columns().keySet().stream()
                .filter(field -> field.isFormulaPart() && !entry.value(field).isEmpty())
                .toList();
        // Parts that were kept as extra columns come back in an export, beside a formula that is already whole.
        boolean exported = entry.agrees(Field.FORMULA, old)
                && old.extra().stream()
                        .map(extra -> new Indicator.Extra(extra.header(), CellText.clean(extra.value())))
                        .toList()
                        .containsAll(parts.stream().map(entry::extra).toList());
        return parts.isEmpty() || exported
                ? written
                : written.aggregated(entry).filtered(entry.value(Field.FILTER)).over(entry.value(Field.PERIOD));
    }

    private Formula aggregated(Entry entry) {
        Optional<String> asFormula = Vocabulary.aggregate(text);
        Optional<String> function = asFormula.or(() -> Vocabulary.aggregate(entry.value(Field.AGGREGATE)));
        boolean fromColumn = text.isEmpty() || asFormula.isPresent();
        String measure = fromColumn ? entry.value(Field.MEASURE) : text;
        Optional<Boolean> distinct = entry.value(Field.DISTINCT).isEmpty()
                ? Optional.of(false)
                : Vocabulary.answer(entry.value(Field.DISTINCT));
        if (function.isEmpty()
                || distinct.isEmpty()
                || measure.isEmpty()
                || !(fromColumn || BARE_NAME.matcher(measure).matches())) {
            return this;
        }
        boolean counted = function.get().equals("COUNT_DISTINCT");
        String call =
                (counted ? "COUNT" : function.get()) + (counted || distinct.get() ? "(DISTINCT " : "(") + measure + ")";
        return new Formula(
                call,
                fromColumn
                        ? List.of(Field.AGGREGATE, Field.DISTINCT, Field.MEASURE)
                        : List.of(Field.AGGREGATE, Field.DISTINCT));
    }

    private Formula filtered(String filter) {
        if (text.isEmpty() || filter.isEmpty()) {
            return this;
        }
        Matcher leading = WHERE.matcher(filter);
        String condition = leading.lookingAt() ? filter.substring(leading.end()) : filter;
        Matcher own = WHERE.matcher(text);
        return with(
                Field.FILTER,
                own.find()
                        ? text.substring(0, own.end()) + "(" + text.substring(own.end()) + ") AND (" + condition + ")"
                        : text + " WHERE " + condition);
    }

    private Formula over(String period) {
        boolean said = text.endsWith(period)
                && text.length() > period.length()
                && "，, ".indexOf(text.charAt(text.length() - period.length() - 1)) >= 0;
        return text.isEmpty() || period.isEmpty() || Vocabulary.isDaily(period)
                ? this
                : with(Field.PERIOD, said ? text : text + "，" + period);
    }

    private Formula with(Field part, String longer) {
        return new Formula(
                longer, Stream.concat(parts.stream(), Stream.of(part)).toList());
    }
}
