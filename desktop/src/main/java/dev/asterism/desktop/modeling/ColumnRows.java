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
import dev.asterism.model.Table;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.text.Messages;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table's columns as the rows of a grid, and a last row that adds one. */
final class ColumnRows implements GridRows {
    private static final Messages TEXT = Messages.of(ColumnRows.class);

    private static final List<ColumnRole> ROLES =
            List.of(ColumnRole.ATTRIBUTE, ColumnRole.DEGENERATE, ColumnRole.MEASURE);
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
        BUSINESS_NAME(125),
        NAME(135),
        TYPE(130),
        ROLE(145),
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
    private final List<Id> keys;

    /** @param next the id that the last row gives the column it adds */
    ColumnRows(Model model, Table table, Id next) {
        this.model = model;
        this.table = table;
        this.keys = Stream.concat(table.columns().stream().map(Column::id), Stream.of(next))
                .toList();
    }

    static List<Grid.Heading> headings() {
        Set<Part> flags = EnumSet.range(Part.KEY, Part.SENSITIVE);
        return Stream.of(Part.values())
                .map(part -> new Grid.Heading(TEXT.label(part), part.width, flags.contains(part)))
                .toList();
    }

    @Override
    public List<Id> keys() {
        return keys;
    }

    @Override
    public Cell cell(int row, int column, String typing) {
        Part part = Part.values()[column];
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
                                column.role().label(),
                                roleLabels(),
                                text -> ColumnEdits.change(column, each -> each.withRole(role(text))));
            case KEY ->
                managed
                        ? Cell.fixed("")
                        : Cell.flag(table.key().contains(column.id()), set -> ColumnEdits.setInKey(column, set));
            case REQUIRED ->
                managed
                        ? Cell.fixed("")
                        : Cell.flag(
                                column.required(), set -> ColumnEdits.change(column, each -> each.withRequired(set)));
            case SENSITIVE ->
                Cell.flag(column.sensitive(), set -> ColumnEdits.change(column, each -> each.withSensitive(set)));
            case VALUE -> managed ? Cell.fixed(TEXT.get("value.managed")) : value(column);
        };
    }

    private Cell value(Column column) {
        Origin origin = table.origin();
        Function<@Nullable Expr, String> text = value -> value == null ? "" : ExpressionText.of(model, value);
        if (origin instanceof Origin.Mapping mapping) {
            return Cell.text(
                    text.apply(mapping.values().get(column.id())),
                    TEXT.get("value.unmapped"),
                    typed -> LoadEdits.setValue(table, column, typed));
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

    private static List<String> roleLabels() {
        return ROLES.stream().map(ColumnRole::label).toList();
    }

    /** The first letters are enough, in English or in the window's language. */
    private static ColumnRole role(String typed) {
        String start = typed.toLowerCase(Locale.ROOT);
        return ROLES.stream()
                .filter(role -> Stream.of(role.label(), role.name())
                        .anyMatch(name -> name.toLowerCase(Locale.ROOT).startsWith(start)))
                .findFirst()
                .orElseThrow(() -> TEXT.refusal("role.unknown", typed, String.join(", ", roleLabels())));
    }
}
