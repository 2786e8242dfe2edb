package dev.asterism.importers.indicator;

import dev.asterism.importers.sheet.CellText;
import dev.asterism.importers.sheet.Place;
import dev.asterism.importers.sheet.Row;
import dev.asterism.model.Indicator;
import dev.asterism.model.Indicator.Extra;
import dev.asterism.model.text.Messages;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A row that stands for an indicator.
 *
 * @param subject its own, or its group's
 */
record Entry(Header header, Row row, String subject) {
    private static final Messages TEXT = Messages.of(Entry.class);

    String name() {
        return row.cell(header.nameColumn());
    }

    /** Empty if the cell is, or there is no such column. */
    String value(Field field) {
        Integer column = header.columns().get(field);
        if (column == null) {
            return "";
        }
        return field == Field.NAME ? name() : Vocabulary.value(field == Field.SUBJECT ? subject : row.cell(column));
    }

    Place place(Field field) {
        return header.sheet().place(row, header.columns().getOrDefault(field, header.nameColumn()));
    }

    /** The cell of a column that the row has, under its header. */
    Extra extra(Field field) {
        int column = Objects.requireNonNull(header.columns().get(field));
        return new Extra(header.title(column), row.cell(column));
    }

    /** What has no column stays as it is, and so do a code, a kind and a state that are left blank. */
    Indicator applyTo(Indicator old, boolean isNew) {
        Formula formula = Formula.of(this, old);
        Optional<Indicator.Kind> kind = Vocabulary.kind(value(Field.KIND));
        Optional<Indicator.State> state = Vocabulary.state(value(Field.STATE));
        Map<String, String> extras = new LinkedHashMap<>();
        old.extra().forEach(extra -> extras.put(extra.header(), extra.value()));
        for (int column : header.others()) {
            String title = header.title(column);
            boolean used = formula.parts().stream()
                    .anyMatch(part -> Objects.equals(header.columns().get(part), column));
            if (!title.isEmpty()) {
                put(extras, title, used ? "" : row.cell(column), isNew && !used);
            } else if (!row.cell(column).isEmpty()) {
                put(extras, "(" + Place.letters(column) + ")", row.cell(column), false);
            }
        }
        keepUnknownLabel(extras, Field.KIND, kind.isPresent());
        keepUnknownLabel(extras, Field.STATE, state.isPresent());
        return old.with(indicator -> indicator
                .code(value(Field.CODE).isEmpty() ? old.code() : text(Field.CODE, old))
                .name(CellText.clean(old.name()).equals(name()) ? old.name() : name())
                .physicalName(text(Field.PHYSICAL_NAME, old))
                .kind(kind.orElse(old.kind()))
                .subject(text(Field.SUBJECT, old))
                .definition(text(Field.DEFINITION, old))
                .formula(formula.parts().isEmpty() ? text(Field.FORMULA, old) : formula.text())
                .unit(text(Field.UNIT, old))
                .department(text(Field.DEPARTMENT, old))
                .owner(text(Field.OWNER, old))
                .state(state.orElse(old.state()))
                .extra(extras.entrySet().stream()
                        .map(extra -> new Extra(extra.getKey(), extra.getValue()))
                        .toList()));
    }

    /** Whether the indicator's field would be read as this row's is. */
    boolean agrees(Field field, Indicator indicator) {
        return Vocabulary.value(CellText.clean(field.of(indicator))).equals(value(field));
    }

    private String text(Field field, Indicator old) {
        return !header.columns().containsKey(field) || agrees(field, old) ? field.of(old) : value(field);
    }

    /** A blank cell of a new indicator is kept too, so that the export has the same columns in the same order. */
    private static void put(Map<String, String> extras, String title, String value, boolean evenIfBlank) {
        if (evenIfBlank || !CellText.clean(extras.getOrDefault(title, "")).equals(value)) {
            extras.put(title, value);
        }
    }

    private void keepUnknownLabel(Map<String, String> extras, Field field, boolean known) {
        if (!known && !value(field).isEmpty()) {
            put(extras, TEXT.get("header.original", extra(field).header()), value(field), false);
        }
    }
}
