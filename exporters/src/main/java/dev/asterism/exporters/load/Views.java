package dev.asterism.exporters.load;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Translation;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The model's views. In the warehouse, a mapping that is stored as a view reads its inputs' present. A load does not
 * read that view: it takes the mapping in as a WITH clause, so that a past date sees the inputs as they were then.
 */
public final class Views {
    private static final Messages TEXT = Messages.of(Views.class);

    /** @param definitions the WITH clauses that the body needs */
    record Rows(List<Query.Definition> definitions, Query.Select body, List<Read> reads) {
        Query query() {
            return Query.with(definitions, body);
        }
    }

    private Views() {}

    /** Each comes after the views that it reads. None is generated where a table has its name. */
    public static List<View> of(Model model) {
        Set<TableName> taken = model.tables().stream().map(model::nameOf).collect(Collectors.toSet());
        Stream<View> generated = model.tables().stream()
                .flatMap(table ->
                        Stream.of(new View(model, table, View.Kind.CURRENT), new View(model, table, View.Kind.AS_OF)))
                .filter(view -> view.fits() && !taken.contains(view.name()));
        Set<Id> seen = new HashSet<>();
        List<View> mapped = new ArrayList<>();
        model.tables().forEach(table -> visit(model, table, seen, mapped));
        return Stream.concat(generated, mapped.stream()).toList();
    }

    /** The view that must be told of the table's loads, if it has one. */
    public static Stream<View> following(Model model, Table table) {
        return Stream.of(new View(model, table, View.Kind.CURRENT))
                .filter(view -> view.followsLoads()
                        && model.tablesNamed(view.name().toString()).isEmpty());
    }

    private static void visit(Model model, Table table, Set<Id> seen, List<View> sorted) {
        if (table.storage() == Storage.VIEW && seen.add(table.id())) {
            inputsOf(model, table).forEach(input -> visit(model, input, seen, sorted));
            sorted.add(new View(model, table, View.Kind.MAPPED));
        }
    }

    static List<Table> inputsOf(Model model, Table view) {
        Stream<Table> joined = view.origin().mappings().stream()
                .flatMap(mapping -> mapping.inputs().stream())
                .map(input -> model.table(input.table()));
        Stream<Table> lists = view.origin()
                .expressions()
                .flatMap(expression -> Translation.in(model, expression))
                .map(translation -> translation.list().table());
        return Stream.concat(joined, lists)
                .distinct()
                .sorted(Comparator.comparing(Table::id))
                .toList();
    }

    /** What a view names in order to read the table's present. */
    static TableName presentOf(Model model, Table table) {
        if (table.storage() != Storage.SNAPSHOT) {
            return model.nameOf(table);
        }
        TableName current = new View(model, table, View.Kind.CURRENT).name();
        if (!model.tablesNamed(current.toString()).isEmpty()) {
            throw TEXT.refusal("view.taken", current, table.name());
        }
        return current;
    }

    /** Selects the present from {@link #presentOf}. */
    static Expr current(Table table, String alias) {
        return Exprs.and(
                table.storage() == Storage.ZIPPER ? Read.managed(table, ColumnRole.IS_CURRENT, alias) : Exprs.TRUE,
                Read.knownMembers(table, alias));
    }

    /** Refuses whatever would need a guard, as a view has none. */
    static Rows rows(Model model, Table view, Span span, String prefix) {
        requireSimple(model, view);
        RowSource rows = view.origin() instanceof Origin.Union union
                ? UnionRows.of(model, view, union, span, prefix)
                : MappingRows.of(model, view, view.origin().mappings().get(0), span, prefix);
        if (rows.canFail() || !rows.checks().isEmpty()) {
            throw TEXT.refusal(
                    "view.unchecked",
                    firstFault(model, view, span).map(Fault::place).orElse("ON"));
        }
        List<Query.Item> items = view.columns().stream()
                .map(column -> new Query.Item(rows.valueOf(column), column.name()))
                .toList();
        return new Rows(rows.definitions(), rows.body().withItems(items), rows.reads());
    }

    private static Optional<Fault> firstFault(Model model, Table view, Span span) {
        return view.origin().mappings().stream()
                .flatMap(mapping -> MappingRows.faultsOf(model, view, mapping, span).children().stream())
                .flatMap(
                        part -> part instanceof Expr.Literal text && text.type().isText()
                                ? Stream.ofNullable(text.value())
                                : Stream.empty())
                .map(Fault::parse)
                .findFirst();
    }

    private static void requireSimple(Model model, Table view) {
        if (view.origin().mappings().isEmpty()) {
            throw TEXT.refusal("view.origin");
        } else if (view.mappedColumns().isEmpty()) {
            throw TEXT.refusal("columns.none");
        } else if (view.origin()
                .expressions()
                .flatMap(each -> each.all(Expr.Call.class))
                .anyMatch(call -> call.function().equals(Functions.KEY_OF))) {
            throw TEXT.refusal("view.lookup");
        }
        for (Column column : view.columns()) {
            if (column.role().isManaged()
                    && !(column.role() == ColumnRole.BRANCH && view.origin() instanceof Origin.Union)) {
                throw TEXT.refusal("view.managed", column.name(), column.role().label());
            }
        }
        Set<Id> seen = new HashSet<>();
        inputsOf(model, view).forEach(input -> visit(model, input, seen, new ArrayList<>()));
        if (seen.contains(view.id())) {
            throw TEXT.refusal("input.itself");
        }
    }
}
