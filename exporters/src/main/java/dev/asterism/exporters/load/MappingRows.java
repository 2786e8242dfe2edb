package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Origin.Input;
import dev.asterism.model.Origin.Mapping;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.MappingText;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Expr.Call;
import dev.asterism.model.query.Expr.ColumnRef;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.Query.Item;
import dev.asterism.model.query.TableName;
import dev.asterism.model.query.Types;
import dev.asterism.model.standard.Naming;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rows of a mapping: its inputs as they stand on the business date, joined, with surrogate keys looked up. */
final class MappingRows {
    private static final Messages TEXT = Messages.of(MappingRows.class);

    private final Model model;
    private final Table table;
    private final Mapping mapping;
    private final List<Query.Definition> definitions = new ArrayList<>();
    private final List<From> from = new ArrayList<>();
    private final List<Expr> where = new ArrayList<>();
    private final List<Read> reads = new ArrayList<>();
    private final List<Job.Guard> checks = new ArrayList<>();
    private final FaultList faults = new FaultList();

    private MappingRows(Model model, Table table, Mapping mapping) {
        this.model = model;
        this.table = table;
        this.mapping = mapping;
    }

    static RowSource of(Model model, Table table, Mapping mapping) {
        return new MappingRows(model, table, mapping).build();
    }

    private RowSource build() {
        mapping.inputs().forEach(this::join);
        if (mapping.filter() != null) {
            keepOnly(TEXT.get("place.filter"), "WHERE", mapping.filter());
        }
        selectTheDay();
        Map<Id, Expr> values = new HashMap<>();
        for (Column column : table.mappedColumns()) {
            values.put(column.id(), Refusal.at(column.name(), () -> faults.stored(table, column, valueOf(column))));
        }
        Query.Select body = Query.select(List.of(), from).withWhere(Exprs.and(where));
        return new RowSource(definitions, body, values, faults, reads, checks, false);
    }

    private void join(Input input) {
        Table read = model.table(input.table());
        if (read.id().equals(table.id())) {
            throw TEXT.refusal("input.itself");
        }
        // A day's rows may refer to rows of any earlier day, so only the driving input is read by the day.
        boolean drives = from.isEmpty();
        Read seen = new Read(read, drives && table.storage() == Storage.INCREMENT ? 1 : Read.ALL_DAYS, drives);
        reads.add(seen);
        Expr on = input.on();
        if (on == null) {
            from.add(From.of(model.nameOf(read), input.alias()));
            where.add(seen.condition(input.alias()));
            return;
        }
        Expr condition = Refusal.at(input.alias(), () -> Checker.checkCondition(MappingText.typed(model, on)));
        from.add(new From(
                model.nameOf(read),
                input.alias(),
                input.optional() ? Query.Join.LEFT : Query.Join.INNER,
                Exprs.and(condition, seen.condition(input.alias()))));
        checkJoin(input, condition);
    }

    /** A value that fails inside a join only loses its match, so it is looked for in its own table beforehand. */
    private void checkJoin(Input input, Expr part) {
        Expr fault = Faults.of(part);
        if (fault.equals(Exprs.FALSE)) {
            return;
        }
        List<String> aliases =
                fault.all(ColumnRef.class).map(ColumnRef::qualifier).distinct().toList();
        if (aliases.size() > 1) {
            if (Faults.of(part.mapChildren(child -> new ColumnRef("", "operand", Types.of(child))))
                    .equals(Exprs.FALSE)) {
                part.children().forEach(child -> checkJoin(input, child));
                return;
            }
            throw TEXT.refusal("join.unchecked", input.alias());
        }
        String alias = aliases.isEmpty() ? input.alias() : aliases.get(0);
        Read read =
                reads.get(mapping.inputs().stream().map(Input::alias).toList().indexOf(alias));
        List<Item> items = new ArrayList<>(List.of(
                new Item(new Fault(Fault.Kind.UNFIT, "ON " + input.alias()).literal(), Fault.COLUMN)));
        read.table().keyColumns().forEach(column -> items.add(new Item(Read.ref(alias, column), column.name())));
        Query.Select failing = Query.select(items, model.nameOf(read.table()), alias)
                .withWhere(Exprs.and(read.condition(alias), fault));
        checks.add(new Job.Guard(failing, read.table().keyColumns()));
    }

    /** A row whose test fails to compute is kept, so that the guard sees it. */
    private void keepOnly(String place, String placeInSql, Expr stored) {
        Expr condition = Refusal.at(place, () -> Checker.checkCondition(MappingText.typed(model, stored)));
        Expr fault = Faults.of(condition);
        faults.add(Fault.Kind.UNFIT, placeInSql, fault);
        where.add(Exprs.or(condition, fault));
    }

    private void selectTheDay() {
        if (table.storage() != Storage.INCREMENT) {
            return;
        }
        boolean dated = reads.get(0).table().storage() == Storage.INCREMENT;
        if (mapping.eventTime() == null) {
            if (!dated) {
                throw TEXT.refusal("event.needed", reads.get(0).table().name());
            }
            return;
        }
        Expr day = eventDay();
        Expr sameDay = Exprs.equal(day, Read.businessDate());
        faults.add(Fault.Kind.MISSING, "event time", Exprs.isNull(day));
        if (dated) {
            faults.add(Fault.Kind.OTHER_DAY, "event time", Exprs.not(sameDay));
        } else {
            where.add(Exprs.or(sameDay, Exprs.isNull(day), Faults.of(day)));
        }
    }

    private Expr eventDay() {
        Expr time = mapping.eventTime();
        if (time == null) {
            return Read.businessDate();
        }
        Expr day = Refusal.at(TEXT.get("place.event"), () -> Checker.convert(checked(time), DataType.DATE));
        faults.add(Fault.Kind.UNFIT, "event time", Faults.of(day));
        return day;
    }

    private Expr valueOf(Column column) {
        Expr value = mapping.values().get(column.id());
        if (value == null) {
            throw TEXT.refusal("value.none");
        } else if (value instanceof Call lookup && lookup.function().equals(Functions.KEY_OF)) {
            return lookUp(column, lookup.arguments().stream().map(this::checked).toList());
        }
        Optional<Table> parent = model.relationOf(table, column).map(relation -> model.table(relation.parent()));
        Optional<Column> surrogate = parent.flatMap(dimension -> dimension.columnFor(ColumnRole.SURROGATE_KEY));
        // A natural key stored as a surrogate key would match nothing, and every report by that dimension would be
        // wrong.
        if (surrogate.isPresent()
                && !(parent.get().origin() instanceof Origin.Calendar)
                && !carriesKeyOf(parent.get(), value)) {
            throw TEXT.refusal("lookup.needed", parent.get().name());
        }
        return checked(value);
    }

    private boolean carriesKeyOf(Table dimension, Expr value) {
        return value instanceof Expr.Literal
                || value.all(Expr.Field.class).anyMatch(field -> {
                    Table owner = model.owner(field.column());
                    Column column = owner.column(field.column());
                    return owner.id().equals(dimension.id())
                            ? column.role() == ColumnRole.SURROGATE_KEY
                            : model.relationOf(owner, column)
                                    .filter(relation -> relation.parent().equals(dimension.id()))
                                    .isPresent();
                });
    }

    private Expr lookUp(Column column, List<Expr> naturalKey) {
        Table dimension = model.relationOf(table, column)
                .map(relation -> model.table(relation.parent()))
                .filter(Read::hasUnknownMember)
                .orElseThrow(() -> TEXT.refusal("lookup.unrelated"));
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
                name -> from.stream().anyMatch(each -> each.alias().equals(name)));
        List<Expr> on = new ArrayList<>();
        for (int i = 0; i < key.size(); i++) {
            Expr match = Checker.checkCondition(Exprs.equal(Read.ref(alias, key.get(i)), naturalKey.get(i)));
            faults.add(
                    Fault.Kind.UNFIT, column.name(), Faults.of(match.children().get(1)));
            on.add(match);
        }
        Read read = new Read(dimension, Read.ALL_DAYS, false);
        reads.add(read);
        TableName source = model.nameOf(dimension);
        if (dimension.storage() == Storage.ZIPPER) {
            source = TableName.local(alias + "_version");
            definitions.add(new Query.Definition(source.name(), ZipperRows.versions(model, dimension)));
            on.add(ZipperRows.inForce(dimension, alias, eventDay()));
        } else if (dimension.storage().isPartitioned()) {
            on.add(read.condition(alias));
        }
        from.add(From.left(source, alias, Exprs.and(on)));
        return Exprs.call(
                "coalesce",
                Read.managed(dimension, ColumnRole.SURROGATE_KEY, alias),
                Exprs.number(Read.UNKNOWN_MEMBER));
    }

    private Expr checked(Expr stored) {
        return Checker.check(MappingText.typed(model, stored));
    }
}
