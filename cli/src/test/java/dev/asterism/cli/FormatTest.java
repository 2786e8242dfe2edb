package dev.asterism.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.warehouse.Rows;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FormatTest {
    private static final Rows VALUES = new Rows(
            List.of("id", "id", "note", "at"),
            List.of(
                    Arrays.asList(
                            Long.MAX_VALUE, new BigDecimal("1E-10"), "a,\"b\"\n", LocalDateTime.of(2026, 3, 1, 0, 0)),
                    Arrays.asList(null, new BigDecimal("5.00"), "", LocalDateTime.of(2026, 3, 1, 8, 0, 0, 120_000_000)),
                    Arrays.asList(true, Double.NaN, " =1", LocalDate.of(2026, 3, 1))));

    private static String printed(Format format, Rows rows) {
        StringWriter out = new StringWriter();
        format.print(rows, new Console(new PrintWriter(out), new PrintWriter(new StringWriter())));
        return out.toString();
    }

    @Test
    void jsonKeepsEveryDigitAndEveryColumn() {
        assertThat(printed(Format.JSON, VALUES)).isEqualToNormalizingNewlines("""
                [
                  {"id":9223372036854775807,"id_2":0.0000000001,"note":"a,\\"b\\"\\n","at":"2026-03-01 00:00:00"},
                  {"id":null,"id_2":5.00,"note":"","at":"2026-03-01 08:00:00.12"},
                  {"id":true,"id_2":"NaN","note":" =1","at":"2026-03-01"}
                ]
                """);
    }

    @Test
    void csvTellsNullFromEmptyText() {
        assertThat(printed(Format.CSV, VALUES)).isEqualToNormalizingNewlines("""
                id,id,note,at
                9223372036854775807,0.0000000001,"a,""b""
                ",2026-03-01 00:00:00
                ,5.00,"",2026-03-01 08:00:00.12
                true,NaN," =1",2026-03-01
                """);
    }

    @Test
    void aTableAlignsChineseAndKeepsEachRowOnOneLine() {
        Rows rows = new Rows(
                List.of("门店", "n", "note"),
                List.of(Arrays.asList("上海（一店）", 5L, null), Arrays.asList("ab", 1200L, "x\ny\033")));
        assertThat(printed(Format.TABLE, rows)).isEqualToNormalizingNewlines("""
                门店             n  note
                ------------  ----  --------
                上海（一店）     5  NULL
                ab            1200  x\\ny\\x1b
                """);
    }

    @Test
    void noRowsAreNothingAHeaderOrAnEmptyArray() {
        Rows none = new Rows(List.of("a"), List.of());
        assertThat(Stream.of(Format.values())
                        .map(format -> printed(format, none).strip()))
                .containsExactly("", "a", "[]");
    }
}
