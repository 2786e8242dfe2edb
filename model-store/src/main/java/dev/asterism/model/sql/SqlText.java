package dev.asterism.model.sql;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.query.Checker;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Keeps hand-written SQL in step with the model. */
public final class SqlText {
    private static final Messages TEXT = Messages.of(SqlText.class);

    private SqlText() {}

    /** The text as it was typed, but for the tables and columns that have been renamed since. */
    public static String of(Model model, Origin.Sql sql) {
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (Origin.Sql.Mention mention : sql.mentions()) {
            String written = sql.text().substring(mention.start(), mention.end());
            Optional<String> now = model.find(mention.named(), Table.class)
                    .map(table -> mention.database() ? model.nameOf(table).database() : table.name())
                    .or(() -> model.findOwner(mention.named())
                            .map(table -> table.column(mention.named()).name()));
            text.append(sql.text(), done, mention.start())
                    .append(now.filter(name -> !name.equalsIgnoreCase(written.replace("`", "")))
                            .map(Reading::quoted)
                            .orElse(written));
            done = mention.end();
        }
        return text.append(sql.text(), done, sql.text().length()).toString();
    }

    /** Reads what the user typed. The values fill the table's columns in order, as an INSERT does in Hive. */
    public static Origin.Sql bind(Model model, Table table, String text, int keepDays) {
        SqlScript script = SqlScript.read(model, table, text);
        List<Column> columns = columnsToFill(table);
        List<Output> outputs = script.outputs();
        List<String> names = columns.stream().map(Column::name).toList();
        int line = script.result().get(script.result().size() - 1).line();
        if (outputs.size() != columns.size()) {
            throw TEXT.refusal("values.count", line, outputs.size(), columns.size(), String.join(", ", names));
        }
        List<Origin.Sql.Target> targets = new ArrayList<>();
        for (int i = 0; i < outputs.size(); i++) {
            Output output = outputs.get(i);
            Column column = columns.get(i);
            int namesake = names.indexOf(output.name());
            if (namesake >= 0 && !outputs.get(namesake).name().equals(output.name())) {
                throw TEXT.refusal("values.order", line, output.name(), column.name());
            }
            if (column.role() != ColumnRole.DURABLE_KEY) {
                Refusal.at(column.name(), () -> Checker.convert(output.in(""), column.type()));
            }
            targets.add(new Origin.Sql.Target(column.id(), output.sources()));
        }
        return new Origin.Sql(text, script.mentions(), script.uses(), targets, keepDays, "");
    }

    /** What an editor shows: the draft, if there is one. */
    public static String newest(Model model, Origin.Sql sql) {
        return sql.draft().isEmpty() ? of(model, sql) : sql.draft();
    }

    /** Why the text cannot be the table's load. */
    public static Optional<Refusal> problem(Model model, Table table, String text) {
        try {
            bind(model, table, text, 0);
            return Optional.empty();
        } catch (Refusal wrong) {
            return Optional.of(wrong);
        }
    }

    /** In the order in which the SQL gives their values. */
    public static List<Column> columnsToFill(Table table) {
        return table.mappedColumns().stream()
                .sorted(Comparator.comparing(column -> column.role().isPartition()))
                .toList();
    }

    /** The stored SQL against the model of today. Refuses if its values no longer come from the same columns. */
    public static SqlScript script(Model model, Table table, Origin.Sql sql) {
        if (sql.text().isEmpty()) {
            throw TEXT.refusal("sql.draft");
        }
        SqlScript script = SqlScript.read(model, table, of(model, sql));
        if (!script.outputs().stream()
                .map(Output::sources)
                .toList()
                .equals(sql.targets().stream().map(Origin.Sql.Target::sources).toList())) {
            throw TEXT.refusal("values.changed");
        }
        return script;
    }
}
