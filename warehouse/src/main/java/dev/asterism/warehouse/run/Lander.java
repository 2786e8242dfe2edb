package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Job;
import dev.asterism.exporters.load.Read;
import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.TableName;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.engine.Session;
import dev.asterism.warehouse.source.Extract;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Brings rows from outside the warehouse into a job's own table, and checks that all have arrived. */
record Lander(Project project, Model model, Session session, Progress progress) {
    private static final Messages TEXT = Messages.of(Lander.class);

    void land(Load load, Job.Land land) {
        Table table = load.table();
        TableName name = land.create().name();
        session.execute(new Statement.DropTable(name));
        session.execute(land.create());
        long read;
        try (Session.Landing landing =
                session.land(name, land.columns().stream().map(Column::type).toList())) {
            LocalDate first = load.isHistory() ? LocalDate.MIN : table.period().firstDay(load.date());
            read = table.origin().isInModel()
                    ? CalendarRows.write(table, table.origin(), land.columns(), landing::add)
                    : Extract.read(
                            project,
                            model,
                            table,
                            first,
                            load.date(),
                            (row, created) -> landing.add(partitioned(table, land.columns(), row, created)),
                            progress);
            landing.finish();
        }
        Query count = Query.select(List.of(new Query.Item(Exprs.call("count"), "row_cnt")), name, "");
        Object landed = session.fetch(count).values().get(0).get(0);
        if (!Long.valueOf(read).equals(landed)) {
            throw TEXT.refusal("land.count", read, String.valueOf(landed));
        }
    }

    /** The row with the partition values that follow from its created time. */
    private static @Nullable Object[] partitioned(
            Table table, List<Column> columns, @Nullable Object[] row, @Nullable LocalDateTime created) {
        if (created == null || row.length == columns.size()) {
            return row;
        } else if (created.toLocalDate().isBefore(Read.BEGINNING)) {
            throw TEXT.refusal("land.ancient", created.toLocalDate(), Read.BEGINNING);
        }
        @Nullable Object[] longer = Arrays.copyOf(row, columns.size());
        for (int i = row.length; i < longer.length; i++) {
            longer[i] = columns.get(i).role() == ColumnRole.PARTITION
                    ? table.dateFormat().format(table.period().lastDay(created.toLocalDate()))
                    : String.format(Locale.ROOT, "%02d", created.getHour());
        }
        return longer;
    }
}
