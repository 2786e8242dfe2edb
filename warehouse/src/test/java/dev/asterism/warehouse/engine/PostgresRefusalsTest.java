package dev.asterism.warehouse.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.exporters.sql.Dialect;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Source;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.standard.Presets;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.connection.Connections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is refused before anything is sent to a PostgreSQL. */
class PostgresRefusalsTest {
    private final SqlWriter writer = SqlWriter.of(Dialect.postgres());

    @Test
    void aNameThatWouldBeCutIsRefused() {
        assertThat(Dialect.postgres().identifier("名".repeat(21))).hasSize(23);
        assertThatThrownBy(() -> Dialect.postgres().identifier("名".repeat(21) + "a"))
                .hasMessageContaining("64 bytes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            regexp_extract(s, '(a|ab)')    # could match other text
            regexp_replace(s, 'a|ab', '')  # could match other text
            regexp_extract(s, 'a?(ab)?')   # could match other text
            regexp_extract(s, '(.*?)-.*')  # could match other text
            split(s, ',*')[0]              # empty text
            s RLIKE '[a-z&&[^b]]'          # uses &&
            s RLIKE 'a*+'                  # uses *+
            s RLIKE s                      # constant
            1e0 % 2                        # double % double
            team_udf(s)                    # team_udf
            """)
    void whatItWouldComputeDifferentlyIsRefused(String text, String cause) {
        Expr checked = Checker.check(ExprParser.parse(text, parts -> new Expr.ColumnRef("", "s", DataType.STRING)));
        assertThatThrownBy(() -> writer.expression(checked)).hasMessageContainingAll(cause, "PostgreSQL");
    }

    @ParameterizedTest
    @ValueSource(strings = {"$$'$$", "$a$ $$'$a$", "E'\\''", "E'''\\''", "'\\'", "1 /* /* */ ' */"})
    void noKindOfQuoteHidesASecondStatement(String value) {
        new TypedStatement("SELECT " + value + ", '; x'", false).requireReadOnly();
        assertThatThrownBy(() -> new TypedStatement("SELECT " + value + "; DROP TABLE t --'", false))
                .hasMessageContaining("one statement");
    }

    @Test
    void aDatabaseThatIsASourceIsNoTarget() {
        Model model = Connections.save("Shop", "jdbc:postgresql://127.0.0.1/shop", "", "")
                .applyTo(Presets.emptyModel(Presets.DEFAULT));
        assertThat(Warehouse.targets(model)).containsExactly("sandbox", "Shop");
        assertThat(Warehouse.targets(model.with(new Source(Id.random(), "shop"))))
                .containsExactly("sandbox");
    }
}
