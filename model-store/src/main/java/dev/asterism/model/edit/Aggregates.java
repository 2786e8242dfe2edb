package dev.asterism.model.edit;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Origin;
import dev.asterism.model.Relation;
import dev.asterism.model.Standard;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.indicator.Measures;
import dev.asterism.model.indicator.Reach;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Attribute;
import dev.asterism.model.query.Types;
import dev.asterism.model.standard.Naming;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Makes a daily table of indicators at a grain, with its load. */
public final class Aggregates {
    private static final Messages TEXT = Messages.of(Aggregates.class);
    private static final int RATIO_PLACES = 6;

    private Aggregates() {}

    public static Edit add(Id id, TableRole role, String name, List<Indicator> indicators, List<Attribute> by) {
        return new Edit(TEXT.get("table.add", name), model -> {
            Table table = TableEdits.draft(model.standard(), id, role, name, "");
            Map<Id, Expr> values = new HashMap<>();
            List<Relation> relations = new ArrayList<>();
            Measures measures = new Measures(model);
            for (Attribute attribute : by) {
                Table owner = model.owner(attribute.column());
                Column original = owner.column(attribute.column());
                boolean surrogate = original.role() == ColumnRole.SURROGATE_KEY;
                Column column = next(
                                table,
                                original.name(),
                                surrogate ? owner.businessName() : original.businessName(),
                                original.type(),
                                ColumnRole.ATTRIBUTE)
                        .withSensitive(original.sensitive());
                table = ColumnEdits.adding(table, column)
                        .withKey(Stream.concat(table.key().stream(), Stream.of(column.id()))
                                .toList());
                values.put(column.id(), attribute);
                if (surrogate) {
                    relations.add(new Relation(
                            Id.derived(column.id() + "/relation"),
                            id,
                            List.of(column.id()),
                            owner.id(),
                            List.of(original.id()),
                            ""));
                }
            }
            for (Indicator indicator : indicators) {
                Expr value = new Expr.IndicatorValue(indicator.id());
                DataType type = Refusal.at(
                        indicator.name(), () -> Types.of(measures.add(new Indicator.Calculation(value, null, null))));
                Column column = next(
                        table,
                        columnName(model.standard(), indicator),
                        indicator.name(),
                        stored(type),
                        ColumnRole.MEASURE);
                table = ColumnEdits.adding(table, column);
                values.put(column.id(), value);
            }
            measures.columns()
                    .keySet()
                    .forEach(measure -> by.forEach(attribute -> Reach.to(model, measure.fact(), attribute)));
            return model.with(table.withOrigin(new Origin.Indicators(values))).with(relations);
        });
    }

    private static Column next(Table table, String name, String businessName, DataType type, ColumnRole role) {
        String unique =
                Naming.unused(name, "_", taken -> table.columnNamed(taken).isPresent());
        return Column.of(Id.derived(table.id() + "/" + unique), unique, businessName, type, role);
    }

    private static String columnName(Standard standard, Indicator indicator) {
        if (!indicator.physicalName().isEmpty()) {
            return indicator.physicalName().toLowerCase(Locale.ROOT);
        }
        return Naming.columnName(standard, indicator.name())
                .orElse("indicator_" + indicator.code().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "_"));
    }

    /** A ratio's type has more places than anyone reads. */
    private static DataType stored(DataType type) {
        return type.precision() == DataType.MAX_PRECISION && type.scale() > RATIO_PLACES
                ? DataType.decimal(DataType.MAX_PRECISION, RATIO_PLACES)
                : type;
    }
}
