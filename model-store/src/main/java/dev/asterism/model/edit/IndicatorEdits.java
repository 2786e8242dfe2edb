package dev.asterism.model.edit;

import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.indicator.IndicatorCodes;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.function.UnaryOperator;

/** Edits to the indicator dictionary. The project binds the formulas as it applies them. */
public final class IndicatorEdits {
    private static final Messages TEXT = Messages.of(IndicatorEdits.class);

    private IndicatorEdits() {}

    /** Puts it last. An empty code is generated. */
    public static Edit add(Indicator indicator) {
        return new Edit(
                TEXT.get("indicator.add", indicator.name()),
                model -> put(model, indicator.withPosition(nextPosition(model))));
    }

    public static Edit change(Indicator indicator, UnaryOperator<Indicator> change) {
        return new Edit(
                TEXT.get("indicator.change", indicator.name()),
                model -> put(model, change.apply(model.get(indicator.id(), Indicator.class))));
    }

    /** Formulas that use it keep their text and stop computing. The project refuses if a table's load reads it. */
    public static Edit delete(Indicator indicator) {
        return new Edit(
                TEXT.get("indicator.delete", indicator.name()), model -> model.without(List.of(indicator.id())));
    }

    public static int nextPosition(Model model) {
        return model.indicators().stream().mapToInt(Indicator::position).max().orElse(-1) + 1;
    }

    private static Model put(Model model, Indicator indicator) {
        String name = indicator.name().strip();
        String code = indicator.code().isBlank()
                ? new IndicatorCodes(model.indicators().stream().map(Indicator::code)).next()
                : indicator.code().strip();
        if (name.isEmpty()) {
            throw TEXT.refusal("indicator.nameless");
        }
        for (Indicator other : model.indicators()) {
            if (!other.id().equals(indicator.id()) && other.code().equalsIgnoreCase(code)) {
                throw TEXT.refusal("indicator.code", code, other.name());
            } else if (!other.id().equals(indicator.id()) && other.name().equalsIgnoreCase(name)) {
                throw TEXT.refusal("name.twice", name);
            }
        }
        return model.with(indicator.withName(name).withCode(code));
    }
}
