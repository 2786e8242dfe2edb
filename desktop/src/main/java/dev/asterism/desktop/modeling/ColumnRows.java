package dev.asterism.desktop.modeling;

import dev.asterism.desktop.grid.Cell;
import dev.asterism.desktop.grid.Grid;
import dev.asterism.desktop.grid.GridRows;
import dev.asterism.exporters.sql.ExpressionText;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Relation;
import dev.asterism.model.SourceTable;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.text.Messages;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table's columns as the rows of a grid, and a last row that adds one. */
final class ColumnRows implements GridRows {
    private static final Messages TEXT = Messages.of(ColumnRows.class);

    private static final List<String> TYPES = Stream.of(
                    DataType.STRING,
                    DataType.BIGINT,
                    DataType.INT,
                    DataType.decimal(18, 2),
                    DataType.DOUBLE,
                    DataType.DATE,
                    DataType.TIMESTAMP,
                    DataType.BOOLEAN)
            .map(DataType::toString)
            .toList();

    private enum Part {
        BUSINESS_NAME(140),
        NAME(135),
        TYPE(130),
        ROLE(135),
        TRACKING(115),
        KEY(40),
        REQUIRED(64),
        SENSITIVE(64),
        VALUE(230);

        private final int width;

        Part(int width) {
            this.width = width;
        }
    }

    private final Model model;
    private final Table table;
    private final ChosenMapping.Scope scope;
    private final List<Part> parts;
    private final List<Id> keys;

    /** @param next the id that the last row gives the column it adds */
    ColumnRows(Model model, ChosenMapping.Scope scope, Id next) {
        this.model = model;
        this.table = scope.table();
        this.scope = scope;
        this.parts = parts(TrackingCell.appliesTo(table));
        this.keys = Stream.concat(table.columns().stream().map(Column::id), Stream.of(next))
                .toList();
    }

    private static List<Part> parts(boolean tracking) {
        return Stream.of(Part.values())
                .filter(part -> tracking || part != Part.TRACKING)
                .toList();
    }

    static List<Grid.Heading> headings(boolean tracking) {
        Set<Part> flags = EnumSet.range(Part.KEY, Part.SENSITIVE);
        return parts(tracking).stream()
                .map(part -> new Grid.Heading(TEXT.label(part), part.width, flags.contains(part)))
                .toList();
    }

    @Override
    public List<Id> keys() {
        return keys;
    }

    @Override
    public Cell cell(int row, int column, String typing) {
        Part part = parts.get(column);
        return row < table.columns().size()
                ? cell(table.columns().get(row), part)
                : adding(keys.get(row), part, typing);
    }

    private Cell cell(Column column, Part part) {
        boolean managed = column.role().isManaged();
        Optional<Relation> relation = model.relationOf(table, column);
        return switch (part) {
            case BUSINESS_NAME ->
                Cell.text(
                        column.businessName(),
                        "",
                        text -> ColumnEdits.change(column, each -> each.withBusinessName(text)));
            case NAME -> Cell.text(column.name(), "", text -> ColumnEdits.change(column, each -> each.withName(text)));
            case TYPE ->
                managed
                        ? Cell.fixed(column.type().toString())
                        : Cell.choice(
                                column.type().toString(),
                                TYPES,
                                text -> ColumnEdits.change(column, each -> each.withType(DataType.parse(text))));
            case ROLE ->
                managed || relation.isPresent()
                        ? Cell.fixed(relation.map(link ->
                                        "→ " + model.table(link.parent()).name())
                                .orElse(column.role().label()))
                        : Cell.choice(
                                column.role().label(), roleLabels(), text -> ColumnEdits.setRole(column, role(text)));
            case TRACKING -> TrackingCell.of(table, column);
            case KEY ->
                managed && column.role() != ColumnRole.BRANCH
                        ? Cell.fixed("")
                        : Cell.flag(table.key().contains(column.id()), set -> ColumnEdits.setInKey(column, set));
            case REQUIRED ->
                managed
                        ? Cell.fixed("")
                        : Cell.flag(
                                column.required(), set -> ColumnEdits.change(column, each -> each.withRequired(set)));
            case SENSITIVE ->
                Cell.flag(column.sensitive(), set -> ColumnEdits.change(column, each -> each.withSensitive(set)));
            case VALUE -> managed ? Cell.fixed(filledWith(column)) : value(column);
        };
    }

    private String filledWith(Column column) {
        return switch (column.role()) {
            case SURROGATE_KEY -> {
                String key = keyOf(table);
                if (table.origin().isBuiltIn() || key.isEmpty()) {
                    yield TEXT.get("value.managed");
                }
                yield table.storage() == Storage.ZIPPER
                        ? TEXT.get("value.versionKey", key)
                        : TEXT.get("value.key", key);
            }
            case PREVIOUS_VALUE ->
                TEXT.get(
                        "value.previous",
                        table.column(Objects.requireNonNull(column.previousOf()))
                                .name());
            case CHANGE_KIND -> TEXT.get("value.changeKind");
            case BRANCH ->
                scope.branch().map(name -> TEXT.get("value.branch", name)).orElse("");
            case START_DATE -> TEXT.get("value.start");
            case END_DATE -> TEXT.get("value.end");
            case IS_CURRENT -> TEXT.get("value.current");
            case LOAD_TIME -> TEXT.get("value.loadTime");
            case PARTITION -> {
                if (table.period().isLongerThanADay()) {
                    yield TEXT.get("value.periodEnd");
                }
                boolean timed = scope.origin() instanceof Origin.Mapping mapping && mapping.eventTime() != null;
                yield timed && table.storage() == Storage.INCREMENT
                        ? TEXT.get("value.eventDay")
                        : TEXT.get("value.businessDate");
            }
            case HOUR_PARTITION -> TEXT.get("value.hour");
            default -> TEXT.get("value.managed");
        };
    }

    private Cell value(Column column) {
        Origin origin = scope.origin();
        Function<@Nullable Expr, String> text = value -> value == null ? "" : ExpressionText.of(model, value);
        if (origin instanceof Origin.Mapping mapping) {
            return mapping.inputs().isEmpty()
                    ? Cell.fixed(TEXT.get("value.none"))
                    : Cell.text(
                            text.apply(mapping.values().get(column.id())),
                            unmapped(column),
                            typed -> scope.aim(LoadEdits.setValue(table, column, typed)));
        } else if (origin instanceof Origin.Indicators indicators) {
            return Cell.fixed(text.apply(indicators.values().get(column.id())));
        } else if (origin instanceof Origin.Sync sync) {
            SourceTable source = model.get(sync.sourceTable(), SourceTable.class);
            return Cell.fixed(source.findColumn(sync.columns().get(column.id()))
                    .map(from -> source.name() + "." + from.name())
                    .orElse(""));
        } else if (origin instanceof Origin.Calendar calendar) {
            return Cell.fixed(calendar.fields().containsKey(column.id()) ? TEXT.get("value.calendar") : "");
        } else if (origin.isInModel()) {
            return Cell.fixed(origin.isBuiltIn() ? TEXT.get("value.calendar") : TEXT.get("value.manual"));
        } else if (origin instanceof Origin.Sql sql) {
            boolean filled =
                    sql.targets().stream().anyMatch(target -> target.column().equals(column.id()));
            return Cell.fixed(filled ? TEXT.get("value.sql") : TEXT.get("value.unmapped"));
        }
        return Cell.fixed(origin instanceof Origin.Elsewhere ? TEXT.get("value.none") : "");
    }

    private String unmapped(Column column) {
        return model.relationOf(table, column)
                .map(relation -> model.table(relation.parent()))
                .filter(parent -> parent.columnFor(ColumnRole.SURROGATE_KEY).isPresent())
                .map(parent -> TEXT.get("value.lookup", keyOf(parent)))
                .orElse(TEXT.get("value.unmapped"));
    }

    private static String keyOf(Table keyed) {
        return keyed.keyColumns().stream().map(Column::name).collect(Collectors.joining(", "));
    }

    private Cell adding(Id id, Part part, String typing) {
        Optional<Column> proposal = typing.isEmpty() ? Optional.empty() : Optional.of(proposed(id, typing));
        return switch (part) {
            case BUSINESS_NAME ->
                Cell.text("", TEXT.get("column.new"), text -> ColumnEdits.add(table.id(), proposed(id, text)));
            case NAME ->
                Cell.text(
                        "",
                        proposal.map(Column::name).orElse(""),
                        text -> ColumnEdits.add(
                                table.id(), proposed(id, text).withName(text).withBusinessName("")));
            case TYPE ->
                Cell.fixed(proposal.map(column -> column.type().toString()).orElse(""));
            case ROLE ->
                Cell.fixed(proposal.map(column -> column.role().label()).orElse(""));
            case VALUE -> Cell.fixed(proposal.isPresent() ? TEXT.get("column.proposed") : "");
            default -> Cell.fixed("");
        };
    }

    private Column proposed(Id id, String businessName) {
        return ColumnEdits.draft(model.standard(), table, id, businessName);
    }

    private Stream<ColumnRole> roles() {
        return Stream.of(ColumnRole.values())
                .filter(role -> !role.isManaged())
                .filter(role -> role != ColumnRole.WEIGHT || table.role() == TableRole.BRIDGE)
                .filter(role ->
                        role != ColumnRole.SUB_PARTITION || table.storage().isPartitioned());
    }

    private List<String> roleLabels() {
        return roles().map(ColumnRole::label).toList();
    }

    /** The first letters are enough, in English or in the window's language. */
    private ColumnRole role(String typed) {
        String start = typed.toLowerCase(Locale.ROOT);
        return roles().filter(role -> Stream.of(role.label(), role.name())
                        .anyMatch(name -> name.toLowerCase(Locale.ROOT).startsWith(start)))
                .findFirst()
                .orElseThrow(() -> TEXT.refusal("role.unknown", typed, String.join(", ", roleLabels())));
    }
}
