package dev.asterism.model.edit;

import dev.asterism.model.Cleaning;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.SourceTable;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.standard.Naming;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Makes the history table over an ODS table: its latest rows, or every version of them. */
public final class Histories {
    private static final Messages TEXT = Messages.of(Histories.class);
    private static final String ALIAS = "s";

    /** Usual names, lower-cased and without underscores; the likeliest first. */
    private static final List<String> UPDATED = List.of(
            "updatetime",
            "updatedat",
            "updatedtime",
            "updateat",
            "gmtmodified",
            "gmtupdate",
            "modifytime",
            "modifiedtime",
            "modifiedat",
            "lastupdate",
            "lastupdatetime",
            "lastupdated",
            "lastmodified",
            "updatedate",
            "modifieddate",
            "updatedon",
            "mtime",
            "utime",
            "更新时间",
            "修改时间");

    private static final List<String> DELETED = List.of(
            "isdelete", "isdeleted", "deleted", "isdel", "delflag", "deleteflag", "deletedat", "deletetime", "是否删除");
    private static final List<String> VALID = List.of("isvalid", "是否有效");

    /**
     * What the user says instead of what the columns' names suggest. Blank leaves it to the names.
     *
     * @param deletedWhen a condition on the table's columns; {@code false} for none
     */
    public record Choices(List<String> key, String updated, String deletedWhen) {
        public static final Choices BY_NAME = new Choices(List.of(), "", "");
    }

    private Histories() {}

    /** Leaves the model alone if the copy has such a table already. */
    public static Edit add(Id id, Id copy, Storage storage, Choices choices) {
        return new Edit(TEXT.get("history.add"), model -> {
            Table input = model.table(copy);
            return existing(model, input, storage).isPresent()
                    ? model
                    : Refusal.at(input.name(), () -> model.with(draft(model, id, input, storage, choices)));
        });
    }

    /** One for each source table's copy of that storage. */
    public static Edit addAll(List<SourceTable> sources, Storage copies, Storage storage, Choices choices) {
        return new Edit(TEXT.get("history.add"), model -> {
            Model next = model;
            for (SourceTable source : sources) {
                next = add(
                                Id.random(),
                                Ingest.existing(next, source, copies)
                                        .orElseThrow()
                                        .id(),
                                storage,
                                choices)
                        .applyTo(next);
            }
            return next;
        });
    }

    /** The entity of this storage that reads nothing but the copy. */
    public static Optional<Table> existing(Model model, Table copy, Storage storage) {
        return model.tables().stream()
                .filter(table -> table.role() == TableRole.ENTITY && table.storage() == storage)
                .filter(table -> table.origin() instanceof Origin.Mapping mapping
                        && mapping.inputs().stream()
                                .allMatch(input -> input.table().equals(copy.id())))
                .findFirst();
    }

    /** The column that moves whenever a row is saved, and so opens no version by itself. */
    public static Optional<Column> updatedColumn(Table history) {
        return history.columns().stream()
                .filter(column -> column.tracking() == Column.Tracking.UNTRACKED)
                .findFirst();
    }

    private static Table draft(Model model, Id id, Table input, Storage storage, Choices choices) {
        List<Column> key = choices.key().isEmpty()
                ? input.keyColumns()
                : choices.key().stream().map(name -> named(input, name)).toList();
        if (key.isEmpty()) {
            throw TEXT.refusal("history.keyless");
        }
        Optional<Column> updated =
                choices.updated().isBlank() ? usual(input, UPDATED) : Optional.of(named(input, choices.updated()));
        Table table = ManagedColumns.storedAs(
                model.standard(),
                TableEdits.draft(
                        model.standard(), id, TableRole.ENTITY, name(model, input, storage), input.businessName()),
                storage);
        Map<Id, Expr> values = new HashMap<>();
        Function<Column, Id> idOf = from -> Id.derived(id + "/" + from.id());
        for (Column from : input.mappedColumns()) {
            table = ColumnEdits.adding(
                    yielding(table, input, from.name()),
                    from.withId(idOf.apply(from))
                            .withRole(ColumnRole.ATTRIBUTE)
                            .withTracking(
                                    updated.filter(from::equals).isPresent()
                                            ? Column.Tracking.UNTRACKED
                                            : Column.Tracking.VERSIONED));
            values.put(idOf.apply(from), new Expr.Field(ALIAS, from.id()));
        }
        List<Origin.Input> inputs = List.of(new Origin.Input(ALIAS, input.id(), false, null));
        String deleted = choices.deletedWhen().isBlank() ? usualDeletion(input) : choices.deletedWhen();
        Expr deletedWhen = new MappingText(model, inputs).condition(deleted);
        // In a snapshot a key stands once; in a day's rows the last save counts.
        List<Expr.Sort> order = updated
                .filter(column -> input.storage() == Storage.INCREMENT)
                .map(column -> new Expr.Sort(new Expr.Field(ALIAS, column.id()), true))
                .stream()
                .toList();
        Cleaning cleaning =
                new Cleaning(order, deletedWhen.equals(Exprs.FALSE) ? null : deletedWhen, false, false, false);
        return table.withKey(key.stream().map(idOf).toList())
                .withOrigin(new Origin.Mapping(inputs, null, null, values, cleaning));
    }

    /** The source's columns keep their names, so a managed column of the same name takes another. */
    private static Table yielding(Table table, Table input, String name) {
        return table.withColumns(table.columns().stream()
                .map(column -> column.name().equals(name)
                        ? column.withName(Naming.unused(
                                "dw_" + name,
                                "_",
                                taken -> input.columnNamed(taken).isPresent()))
                        : column)
                .toList());
    }

    private static String name(Model model, Table input, Storage storage) {
        String what = input.name().replaceFirst("^ods_", "").replaceFirst("_(df|di|[a-z]t)$", "");
        String pattern = model.standard()
                .layerFor(TableRole.ENTITY)
                .namePattern()
                .replace("_{subject}", "")
                .replace("_{grain}", storage == Storage.ZIPPER ? "_zip" : "")
                .replace("{period}", "c");
        return pattern.replace(
                "{what}",
                Naming.unused(
                        what,
                        "_",
                        each -> !model.tablesNamed(pattern.replace("{what}", each))
                                .isEmpty()));
    }

    private static String usualDeletion(Table input) {
        Function<Column, String> isSet = column -> {
            String name = ExprParser.quoted(column.name());
            if (column.type().isTemporal()) {
                return name + " IS NOT NULL";
            }
            return column.type().isText()
                    ? "lower(" + name + ") NOT IN ('', '0', 'n', 'no', 'f', 'false', '否')"
                    : column.type().isNumeric() ? name + " <> 0" : name;
        };
        return usual(input, DELETED)
                .map(isSet)
                .or(() -> usual(input, VALID).map(column -> "NOT (" + isSet.apply(column) + ")"))
                .orElse("false");
    }

    private static Optional<Column> usual(Table input, List<String> names) {
        return names.stream()
                .flatMap(usual -> input.mappedColumns().stream()
                        .filter(column -> column.name().replace("_", "").equals(usual)
                                && !column.type().equals(DataType.BINARY)))
                .findFirst();
    }

    private static Column named(Table input, String name) {
        return input.columnNamed(name.strip())
                .filter(column -> !column.role().isManaged())
                .orElseThrow(() -> TEXT.refusal("mapping.unknown", name));
    }
}
