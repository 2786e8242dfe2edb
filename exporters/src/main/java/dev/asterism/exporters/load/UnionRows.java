package dev.asterism.exporters.load;

import dev.asterism.exporters.load.RowSource.Trait;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Types;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The rows of a union's branches together, each with its branch's name. */
final class UnionRows {
    private static final Messages TEXT = Messages.of(UnionRows.class);

    private UnionRows() {}

    static RowSource of(Model model, Table table, Origin.Union union, Span span, String outer) {
        List<RowSource> branches = new ArrayList<>();
        for (Origin.Branch branch : union.branches()) {
            String prefix = outer + "branch" + (branches.size() + 1) + "_";
            RowSource rows =
                    Refusal.at(branch.name(), () -> MappingRows.of(model, table, branch.mapping(), span, prefix));
            branches.add(table.columnFor(ColumnRole.BRANCH)
                    .map(column ->
                            rows.having(column.name(), Checker.convert(Exprs.text(branch.name()), column.type())))
                    .orElse(rows));
        }
        if (table.storage().merges()
                && branches.stream()
                                .map(rows -> rows.is(Trait.DELTA))
                                .distinct()
                                .count()
                        > 1) {
            throw TEXT.refusal("union.mixed");
        }
        // Any branch's value gives an item its type; a constant would say that no branch can fail.
        Map<String, Expr> items = new LinkedHashMap<>();
        branches.forEach(rows -> rows.items()
                .forEach((name, value) ->
                        items.merge(name, value, (first, next) -> first instanceof Expr.Literal ? next : first)));
        List<Query.Select> parts = branches.stream()
                .map(rows -> {
                    Map<String, Expr> aligned = new LinkedHashMap<>();
                    items.forEach((name, value) ->
                            aligned.put(name, rows.has(name) ? rows.item(name) : absent(Types.of(value))));
                    return rows.withItems(aligned).select();
                })
                .toList();
        return new RowSource(
                        branches.stream()
                                .flatMap(rows -> rows.definitions().stream())
                                .toList(),
                        parts.get(0),
                        items,
                        branches.stream()
                                .flatMap(rows -> rows.reads().stream())
                                .distinct()
                                .toList(),
                        branches.stream()
                                .flatMap(rows -> rows.checks().stream())
                                .toList(),
                        branches.stream()
                                .flatMap(rows -> rows.traits().stream())
                                .collect(Collectors.toSet()))
                .over(outer + "branches", new Query.UnionAll(parts));
    }

    private static Expr absent(DataType type) {
        return type.equals(DataType.BOOLEAN) ? Exprs.FALSE : Exprs.nullOf(type);
    }
}
