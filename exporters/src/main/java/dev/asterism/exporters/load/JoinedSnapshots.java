package dev.asterism.exporters.load;

import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.Query.Select;
import dev.asterism.model.query.TableName;
import dev.asterism.model.sql.SqlScript;
import dev.asterism.model.sql.SqlScript.Part;
import java.util.List;
import java.util.stream.Stream;

/**
 * The snapshots that hand-written SQL joins for the business date alone. As in a mapping, it sees the one in force,
 * under that date, so a day on which none was taken can still be loaded.
 */
final class JoinedSnapshots {
    private final Model model;
    private final List<Table> tables;

    JoinedSnapshots(Model model, List<SqlScript.Input> inputs) {
        this.model = model;
        this.tables = inputs.stream()
                .map(SqlScript.Input::table)
                .distinct()
                .filter(table ->
                        table.storage() == Storage.SNAPSHOT && !table.period().isLongerThanADay())
                .filter(table -> inputs.stream()
                        .filter(input -> input.table().equals(table))
                        .allMatch(input -> !input.drives() && input.days() == 1))
                .toList();
    }

    boolean contains(Table table) {
        return tables.contains(table);
    }

    /** The parts, after one for each snapshot in force, which they now read instead of its table. */
    List<Part> putInto(List<Part> parts) {
        return Stream.concat(tables.stream().map(this::inForce), parts.stream().map(this::redirected))
                .toList();
    }

    private Part inForce(Table table) {
        List<Query.Item> items = table.columns().stream()
                .map(column -> new Query.Item(
                        column.role() == ColumnRole.PARTITION ? Read.partitionValue(table) : Read.ref("q", column),
                        column.name()))
                .toList();
        Expr taken = new Expr.Parameter(new Read(table, Read.Use.JOINS, 1).snapshotParameter(), table.dateFormat());
        Select rows = Query.select(items, model.nameOf(table), "q")
                .withWhere(Exprs.equal(Read.managed(table, ColumnRole.PARTITION, "q"), taken));
        return new Part(nameOf(table), rows, 0);
    }

    private Part redirected(Part part) {
        List<Select> selects = part.selects().stream()
                .map(select -> select.withFrom(
                        select.from().stream().map(this::redirected).toList()))
                .toList();
        return new Part(part.name(), selects.size() == 1 ? selects.get(0) : new Query.UnionAll(selects), part.line());
    }

    private From redirected(From from) {
        return tables.stream()
                .filter(table -> model.nameOf(table).equals(from.table()))
                .findFirst()
                .map(table -> new From(TableName.local(nameOf(table)), from.alias(), from.join(), from.on()))
                .orElse(from);
    }

    private static String nameOf(Table table) {
        return "etl_" + table.name() + "_in_force";
    }
}
