package dev.asterism.model.edit;

import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.sql.SqlText;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.stream.Collectors;

/** Edits to a load that is hand-written SQL. */
public final class SqlEdits {
    private static final Messages TEXT = Messages.of(SqlEdits.class);

    private SqlEdits() {}

    /** Replaces whatever origin the table had; blank text leaves it with none. What is wrong at one place is an {@link ExpressionError}. */
    public static Edit setText(Table table, String text) {
        return new Edit(TEXT.get("load.change", table.name()), model -> {
            Table current = model.table(table.id());
            int keepDays = current.origin() instanceof Origin.Sql old ? old.keepDays() : 0;
            return model.with(current.withOrigin(
                    text.isBlank() ? new Origin.Elsewhere() : SqlText.bind(model, current, text, keepDays)));
        });
    }

    /** As {@link #setText}, but text that cannot be read is kept as a draft, and the load stays as it was. */
    public static Edit save(Table table, String text) {
        return new Edit(TEXT.get("load.change", table.name()), model -> {
            Table current = model.table(table.id());
            if (SqlText.problem(model, current, text).isEmpty()) {
                return setText(table, text).applyTo(model);
            }
            return model.with(current.withOrigin(
                    current.origin() instanceof Origin.Sql old
                            ? new Origin.Sql(
                                    old.text(), old.mentions(), old.uses(), old.targets(), old.keepDays(), text)
                            : new Origin.Sql("", List.of(), List.of(), List.of(), 0, text)));
        });
    }

    /** Chooses hand-written SQL as the origin, with a draft that names the table's columns. */
    public static Edit start(Table table) {
        return save(
                table,
                SqlText.columnsToFill(table).stream()
                        .map(column -> ExprParser.quoted(column.name()))
                        .collect(Collectors.joining(", ", "SELECT ", "\n  FROM ")));
    }

    /** @param days 0 drops the intermediate tables as soon as the rows are published */
    public static Edit keepIntermediates(Table table, int days) {
        return Edit.of(TEXT.get("load.change", table.name()), table.id(), Table.class, current -> {
            if (!(current.origin() instanceof Origin.Sql sql)) {
                throw TEXT.refusal("sql.none", current.name());
            } else if (days < 0) {
                throw TEXT.refusal("sql.days");
            }
            return current.withOrigin(
                    new Origin.Sql(sql.text(), sql.mentions(), sql.uses(), sql.targets(), days, sql.draft()));
        });
    }
}
