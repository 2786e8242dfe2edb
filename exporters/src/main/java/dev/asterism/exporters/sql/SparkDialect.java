package dev.asterism.exporters.sql;

import dev.asterism.model.query.Expr;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Spark SQL 3.5, on the same tables as Hive. */
final class SparkDialect extends HiveDialect {
    static final SparkDialect INSTANCE = new SparkDialect();

    /** A cast that fails gives NULL, old dates stay as they are, and Hive can read the decimals. */
    private static final List<String> SETTINGS = List.of(
            "SET spark.sql.ansi.enabled=false",
            "SET spark.sql.parquet.datetimeRebaseModeInWrite=CORRECTED",
            "SET spark.sql.parquet.int96RebaseModeInWrite=CORRECTED",
            "SET spark.sql.parquet.writeLegacyFormat=true");

    private final SparkFunctions functions = new SparkFunctions();

    private SparkDialect() {
        super("spark");
    }

    @Override
    public List<String> prelude(List<String> statements) {
        return Stream.concat(SETTINGS.stream(), functions.helpers.neededBy(statements).stream())
                .toList();
    }

    @Override
    Optional<String> special(Expr node, ExprWriter writer) {
        return functions.write(node, writer).or(() -> super.special(node, writer));
    }

    /** A view may not call a temporary function. */
    @Override
    List<String> createView(Statement.CreateView view, SqlWriter writer) {
        String database = identifier(view.name().database());
        List<String> create = super.createView(view, writer);
        return Stream.concat(
                        functions.helpers.neededBy(create).stream()
                                .map(function -> function.replace(
                                        "OR REPLACE TEMPORARY FUNCTION ", "FUNCTION IF NOT EXISTS " + database + ".")),
                        create.stream().map(sql -> functions.helpers.callingThoseIn(database, sql)))
                .toList();
    }

    @Override
    String failure(String column) {
        return "raise_error(" + column + ")";
    }
}
