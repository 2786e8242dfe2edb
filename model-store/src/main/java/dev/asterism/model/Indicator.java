package dev.asterism.model;

import dev.asterism.model.query.Expr;
import dev.asterism.model.text.Messages;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An entry of the indicator dictionary.
 *
 * @param position its place in the dictionary's order
 * @param formula as the user wrote it
 * @param calculation the formula bound to the model; absent while it is only described
 * @param extra the workbook's columns that mean nothing to Asterism, kept to be exported again
 */
@RecordBuilder
public record Indicator(
        Id id,
        int position,
        String code,
        String name,
        String physicalName,
        Kind kind,
        String subject,
        String definition,
        String formula,
        @Nullable Calculation calculation,
        String unit,
        String department,
        String owner,
        State state,
        List<Extra> extra)
        implements Element, IndicatorBuilder.With {

    public Indicator {
        extra = List.copyOf(extra);
    }

    public enum Kind {
        BASE,
        DERIVED,
        CALCULATED;

        public String label() {
            return Messages.of(Indicator.class).label(this);
        }
    }

    public enum State {
        DRAFT,
        PUBLISHED,
        RETIRED;

        public String label() {
            return Messages.of(Indicator.class).label(this);
        }
    }

    public record Extra(String header, String value) {}

    /**
     * @param value arithmetic over other indicators and over aggregates, each of the {@link Expr.Attribute}s of one
     *     fact
     * @param filter applies to every aggregate under the value, also through other indicators
     * @param days the period: this many days, ending with the business date. If absent, the period of what the value
     *     refers to, or else the business date alone.
     */
    public record Calculation(
            Expr value, @Nullable Expr filter, @Nullable Integer days) {
        public Stream<Expr> expressions() {
            return Stream.concat(Stream.of(value), Stream.ofNullable(filter));
        }
    }

    public static Indicator of(Id id, int position, String code, String name, String formula) {
        return new Indicator(
                id, position, code, name, "", Kind.BASE, "", "", formula, null, "", "", "", State.DRAFT, List.of());
    }

    @SuppressWarnings("NullAway") // The generated builder drops @Nullable.
    public Indicator unbound() {
        return with(indicator -> indicator.calculation(null));
    }
}
