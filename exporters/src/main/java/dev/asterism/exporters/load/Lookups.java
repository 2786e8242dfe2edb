package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.TableName;
import dev.asterism.model.standard.Naming;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Joins a mapping's rows to their dimensions, to get surrogate keys. */
final class Lookups {
    private static final Messages TEXT = Messages.of(Lookups.class);

    private final Model model;
    private final Table table;
    private final MappingInputs inputs;
    private final FaultList faults;
    private final String prefix;
    private final List<Query.Definition> definitions = new ArrayList<>();
    private final Map<String, Expr> unlinked = new LinkedHashMap<>();

    Lookups(Model model, Table table, MappingInputs inputs, FaultList faults, String prefix) {
        this.model = model;
        this.table = table;
        this.inputs = inputs;
        this.faults = faults;
        this.prefix = prefix;
    }

    List<Query.Definition> definitions() {
        return definitions;
    }

    /** For each dimension that may get a key later, the natural key that found no row. */
    Map<String, Expr> unlinked() {
        return unlinked;
    }

    static Optional<Table> dimensionOf(Model model, Table table, Column column) {
        return model.relationOf(table, column)
                .map(relation -> model.table(relation.parent()))
                .filter(Read::hasUnknownMember);
    }

    /** The dimension's key for the natural key, or the unknown member's. */
    Expr keyOf(Column column, List<Expr> naturalKey, Supplier<Expr> eventDay) {
        Table dimension = dimensionOf(model, table, column).orElseThrow(() -> TEXT.refusal("lookup.unrelated"));
        List<Column> key = dimension.keyColumns();
        if (dimension.id().equals(table.id())) {
            throw TEXT.refusal("input.itself");
        } else if (key.size() != naturalKey.size() || key.isEmpty()) {
            throw TEXT.refusal(
                    "lookup.key",
                    dimension.name(),
                    key.stream().map(Column::name).toList());
        }
        String alias = Naming.unused(
                column.name().replaceFirst("_key$", "") + "_dim",
                "",
                name -> inputs.from.stream().anyMatch(each -> each.alias().equals(name)));
        List<Expr> on = new ArrayList<>();
        for (int i = 0; i < key.size(); i++) {
            Expr match = Checker.checkCondition(Exprs.equal(Read.ref(alias, key.get(i)), naturalKey.get(i)));
            faults.add(
                    Fault.Kind.UNFIT, column.name(), Faults.of(match.children().get(1)));
            on.add(match);
        }
        Read read = new Read(dimension, Read.Use.LOOKS_UP, Read.ALL_DAYS);
        inputs.reads.add(read);
        TableName source = model.nameOf(dimension);
        Expr found = Read.managed(dimension, ColumnRole.SURROGATE_KEY, alias);
        if (dimension.storage() == Storage.ZIPPER) {
            source = TableName.local(prefix + alias + "_version");
            definitions.add(new Query.Definition(source.name(), ZipperRows.versions(model, dimension)));
            on.add(ZipperRows.inForce(dimension, alias, eventDay.get()));
        }
        if (dimension.storage().isPartitioned()) {
            on.add(read.condition(alias));
        } else {
            List<Expr> waiting = new ArrayList<>(List.of(Exprs.isNull(found)));
            naturalKey.forEach(part -> waiting.add(Exprs.isNotNull(part)));
            Expr text = SurrogateKeys.text(IntStream.range(0, key.size())
                    .mapToObj(i -> Checker.convert(naturalKey.get(i), key.get(i).type()))
                    .toList());
            unlinked.put(RowSource.UNLINKED + column.name(), Exprs.when(Exprs.and(waiting), text, Exprs.NULL));
        }
        inputs.from.add(From.left(source, alias, Exprs.and(on)));
        return Exprs.call("coalesce", found, Exprs.number(Read.UNKNOWN_MEMBER));
    }

    /** A natural key stored as a surrogate key would match nothing, and every report by that dimension would be wrong. */
    void requireNoKeyNeeded(Column column, Expr value) {
        dimensionOf(model, table, column)
                .filter(dimension -> Jobs.isLoaded(dimension) && !Landing.bringsItsKey(dimension))
                .filter(dimension -> !carriesKeyOf(dimension, value))
                .ifPresent(dimension -> {
                    throw TEXT.refusal("lookup.needed", dimension.name());
                });
    }

    private boolean carriesKeyOf(Table dimension, Expr value) {
        return value instanceof Expr.Literal
                || value.all(Expr.Field.class).anyMatch(field -> {
                    Table owner = model.owner(field.column());
                    Column column = owner.column(field.column());
                    return owner.id().equals(dimension.id())
                            ? column.role() == ColumnRole.SURROGATE_KEY
                            : dimensionOf(model, owner, column)
                                    .filter(dimension::equals)
                                    .isPresent();
                });
    }
}
