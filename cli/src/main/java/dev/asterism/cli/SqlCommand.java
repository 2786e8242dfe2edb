package dev.asterism.cli;

import dev.asterism.model.Model;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.Warehouse;
import java.util.function.Supplier;

final class SqlCommand extends WarehouseCommand {
    private static final Messages TEXT = Messages.of(SqlCommand.class);

    private final Supplier<String> statement = parameter("STATEMENT", Readers.STRING, TEXT.get("sql.statement"));
    private final Supplier<Boolean> write = flag("--write", TEXT.get("sql.write"));

    SqlCommand() {
        super(
                "sql",
                TEXT.get("sql.about"),
                "sql shop.asterism \"select * from retail_dim.dim_store\"",
                "sql shop.asterism \"create schema scratch\" --write");
        // A statement may begin with a comment, which looks like an option.
        spec().parser().unmatchedOptionsArePositionalParams(true);
    }

    @Override
    void run(Model model, Warehouse warehouse, Console console) {
        Rows rows = warehouse.sql(statement.get(), write.get());
        print(rows, console);
        if (rows.values().isEmpty()) {
            console.note(rows.columns().isEmpty() ? TEXT.get("sql.done") : TEXT.get("sql.empty"));
        }
    }
}
