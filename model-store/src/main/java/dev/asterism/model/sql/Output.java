package dev.asterism.model.sql;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.DateFormat;
import dev.asterism.model.Id;
import dev.asterism.model.Table;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table or of a query, as the SQL around it sees it.
 *
 * @param name as the user's text calls it; empty if it has none
 * @param column as generated SQL calls it
 * @param namedAfter the column of the model whose name it bears, since no alias was given on the way
 * @param sources the columns of the model that it is computed from
 * @param dates how it spells dates, if it is a partition's date
 * @param quotient whether a division went into it, so that storing it may round
 */
public record Output(
        String name,
        String column,
        DataType type,
        @Nullable Id namedAfter,
        List<Id> sources,
        @Nullable DateFormat dates,
        boolean quotient) {

    static Output of(Table table, Column column) {
        DateFormat dates = column.role() == ColumnRole.PARTITION ? table.dateFormat() : null;
        return new Output(column.name(), column.name(), column.type(), column.id(), List.of(column.id()), dates, false);
    }

    /** A bare NULL has no type to be stored under, so it stays a constant. */
    public Expr in(String alias) {
        return type.equals(DataType.VOID) ? Exprs.NULL : new Expr.ColumnRef(alias, column, type);
    }

    Output aliased(String alias) {
        return new Output(alias, alias, type, null, sources, dates, quotient);
    }

    Output storedAs(String other) {
        return new Output(name, other, type, namedAfter, sources, dates, quotient);
    }

    /** The column of a union of this one and the other. */
    Output over(Output other, DataType common) {
        List<Id> both = Stream.concat(sources.stream(), other.sources.stream())
                .distinct()
                .toList();
        return new Output(
                name,
                column,
                common,
                namedAfter,
                both,
                dates == other.dates ? dates : null,
                quotient || other.quotient);
    }
}
