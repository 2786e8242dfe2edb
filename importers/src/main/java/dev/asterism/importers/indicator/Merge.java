package dev.asterism.importers.indicator;

import dev.asterism.importers.indicator.Preview.Remark;
import dev.asterism.importers.sheet.CellText;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.edit.IndicatorEdits;
import dev.asterism.model.indicator.Formulas;
import dev.asterism.model.indicator.IndicatorCodes;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Lays rows over a model's dictionary: each row finds its indicator by code, or else by name, or makes a new one. */
final class Merge {
    private static final Messages TEXT = Messages.of(Merge.class);

    private final Model model;
    private final List<Indicator> merged = new ArrayList<>();
    private final List<Remark> wrong = new ArrayList<>();

    /** @param entries no two with one code or one name */
    Merge(Model model, List<Entry> entries) {
        this.model = model;
        Map<String, Indicator> byCode = new HashMap<>();
        Map<String, Indicator> byName = new HashMap<>();
        model.indicators().forEach(indicator -> {
            byCode.put(key(indicator.code()), indicator);
            byName.put(key(indicator.name()), indicator);
        });
        byCode.remove("");
        // An indicator that a row has by its code takes that row's name, and gives up its own.
        entries.stream()
                .map(entry -> byCode.get(key(entry.value(Field.CODE))))
                .filter(Objects::nonNull)
                .forEach(matched -> byName.remove(key(matched.name())));
        IndicatorCodes codes = new IndicatorCodes(
                Stream.concat(byCode.keySet().stream(), entries.stream().map(entry -> entry.value(Field.CODE))));
        int position = IndicatorEdits.nextPosition(model);
        for (Entry entry : entries) {
            String code = entry.value(Field.CODE);
            Indicator coded = byCode.get(key(code));
            Indicator named = byName.get(key(entry.name()));
            Indicator old = coded != null ? coded : named;
            if (coded != null && named != null) {
                wrong.add(new Remark(
                        entry.place(Field.NAME),
                        TEXT.get("row.conflict", code, coded.name(), entry.name(), named.code())));
            } else if (old != null) {
                merged.add(entry.applyTo(old, false));
            } else {
                merged.add(entry.applyTo(
                        Indicator.of(Id.random(), position++, code.isEmpty() ? codes.next() : code, "", ""), true));
            }
        }
        unbindUsersOfRenamed();
    }

    static String key(String name) {
        return CellText.clean(name).toLowerCase(Locale.ROOT);
    }

    /** In the order of the rows. */
    List<Indicator> indicators() {
        return merged;
    }

    List<Remark> wrong() {
        return wrong;
    }

    /** Or the rename would be written into formulas that the file spells otherwise, for the next import to undo. */
    private void unbindUsersOfRenamed() {
        boolean renames = merged.stream()
                .anyMatch(now -> model.find(now.id(), Indicator.class)
                        .filter(old -> !namesOf(old).equals(namesOf(now)))
                        .isPresent());
        if (renames) {
            Model reworded = Formulas.settle(model, model.with(merged));
            merged.replaceAll(now ->
                    reworded.get(now.id(), Indicator.class).formula().equals(now.formula()) ? now : now.unbound());
        }
    }

    private static List<String> namesOf(Indicator indicator) {
        return List.of(indicator.code(), indicator.name(), indicator.physicalName());
    }
}
