package dev.asterism.exporters.load;

import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.edit.Translation;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Joins a mapping's rows to the code lists that {@code meaning_of} reads. */
final class Translations {
    private Translations() {}

    static void join(Model model, Origin.Mapping mapping, MappingInputs inputs, FaultList faults) {
        List<Translation> all = mapping.expressions()
                .flatMap(expression -> Translation.in(model, expression))
                .sorted(Comparator.comparing(Translation::alias))
                .toList();
        Set<String> joined = new HashSet<>();
        for (Translation translation : all) {
            if (joined.add(translation.alias())) {
                inputs.lookUp(translation.list().table(), translation.alias(), translation.match());
            }
            faults.add(Fault.Kind.UNKNOWN_CODE, translation.place(), translation.unknown());
        }
    }

    /** Where the expression meets a code that has no meaning. */
    static Expr unknownIn(Model model, Expr expression) {
        return Exprs.or(
                Translation.in(model, expression).map(Translation::unknown).toList());
    }
}
