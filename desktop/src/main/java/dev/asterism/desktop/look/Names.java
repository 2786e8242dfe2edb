package dev.asterism.desktop.look;

import dev.asterism.exporters.sql.Dialect;
import dev.asterism.model.Standard;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import java.util.Arrays;
import java.util.Locale;
import javafx.scene.layout.Region;

/** How things are named in lists, and found by what the user types. */
public final class Names {
    private Names() {}

    public static String of(Table table) {
        return (table.name() + "  " + table.businessName()).strip();
    }

    public static String of(Standard.Layer layer) {
        return layer.code() + "  " + layer.name();
    }

    public static String of(Dialect dialect) {
        return switch (dialect.name()) {
            case "hive" -> "Hive";
            case "spark" -> "Spark SQL";
            case "postgres" -> "PostgreSQL";
            case "duckdb" -> "DuckDB";
            default -> dialect.name();
        };
    }

    /** Whether each word of the search is in one of the names, in any case. */
    public static boolean match(String search, String... names) {
        String all = String.join(" ", names).toLowerCase(Locale.ROOT);
        return Arrays.stream(search.toLowerCase(Locale.ROOT).split(" ", -1)).allMatch(all::contains);
    }

    /** A small square in the role's colour. */
    public static Region mark(TableRole role) {
        return Controls.styled(new Region(), "role-mark", role.name().toLowerCase(Locale.ROOT));
    }
}
