package dev.asterism.exporters.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Operator;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the window shows of a stored expression reads back as that expression. */
class ExpressionTextTest {
    private static final ExprParser.Names COLUMNS = parts -> new Expr.ColumnRef("", parts.get(0), DataType.INT);

    @Provide
    Arbitrary<Expr> expressions() {
        Arbitrary<Expr> leaves = Arbitraries.oneOf(
                Arbitraries.integers().map(number -> Exprs.number(number)),
                Arbitraries.strings()
                        .withChars("a数'\"\\\n\t\0${}%_;-")
                        .ofMaxLength(6)
                        .map(Exprs::text),
                Arbitraries.of("amt", "order", "金额", "end").map(name -> COLUMNS.resolve(List.of(name))));
        Arbitrary<Operator> binary = Arbitraries.of(
                Operator.PLUS,
                Operator.MINUS,
                Operator.TIMES,
                Operator.DIVIDE,
                Operator.EQUAL,
                Operator.SAME,
                Operator.AND,
                Operator.OR,
                Operator.LIKE);
        Arbitrary<Operator> unary = Arbitraries.of(Operator.NOT, Operator.NEGATE, Operator.IS_NULL);
        return Arbitraries.recursive(
                () -> leaves,
                inner -> Arbitraries.oneOf(
                        leaves,
                        Combinators.combine(binary, inner, inner)
                                .as((operator, left, right) -> Exprs.op(operator, left, right)),
                        Combinators.combine(unary, inner).as((operator, value) -> Exprs.op(operator, value)),
                        Combinators.combine(inner, inner, inner).as(Exprs::when)),
                3);
    }

    @Property(tries = 500, seed = "1")
    void printingAndReadingChangesNothing(@ForAll("expressions") Expr expression) {
        assertThat(ExprParser.parse(SqlWriter.of(Dialect.hive()).expression(expression), COLUMNS))
                .isEqualTo(expression);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
                    a + * 2        | at character 5: "*" does not belong here.
                    (a + 1         | at character 7: ) is missing.
                    a = '微信       | at character 5: This quote is never closed.
                    CAST(a AS num) | at character 11: "num" is not a type.
                    """)
    void anErrorNamesItsPlace(String text, String message) {
        assertThatThrownBy(() -> ExprParser.parse(text, COLUMNS)).hasMessageStartingWith(message);
    }

    @Test
    void deepNestingIsRefusedRatherThanOverflowingTheStack() {
        for (String text : List.of(
                "(".repeat(5000) + "1", "1" + "+1".repeat(5000), "- ".repeat(5000) + "a", "NOT ".repeat(4000) + "a")) {
            assertThatThrownBy(() -> ExprParser.parse(text, COLUMNS)).hasMessageContaining("nesting limit");
        }
    }
}
