package dev.asterism.model.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.CodeList;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.ManualRows;
import dev.asterism.model.Origin;
import dev.asterism.model.Table;
import dev.asterism.model.query.DataType;
import dev.asterism.model.standard.Presets;
import dev.asterism.model.store.Project;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManualTablesTest {
    @TempDir
    Path folder;

    private Project project;
    private final Id list = Id.derived("list");

    @BeforeEach
    void open() {
        project = Project.create(folder.resolve("p.asterism"), Presets.emptyModel(Presets.DEFAULT));
        project.apply(TableEdits.add(
                ManualTables.draftCodeList(project.model().standard(), list, "dim_status", "状态", DataType.STRING)));
    }

    @AfterEach
    void close() {
        project.close();
    }

    private Table table() {
        return project.model().table(list);
    }

    private Column column(String name) {
        return table().columnNamed(name).orElseThrow();
    }

    private void fill(String... rows) {
        project.apply(ManualTables.setCells(
                table(),
                Stream.of(rows).map(row -> List.of(row.split("\\|", -1))).toList()));
    }

    private void retype(String name, String type) {
        project.apply(ColumnEdits.change(column(name), each -> each.withType(DataType.parse(type))));
    }

    @Test
    void cellsOutliveChangesToTheColumnsAndARestart() {
        fill("01|待支付", "02|已支付", "|");
        retype("code", "int");
        project.apply(ColumnEdits.add(list, Column.of(Id.random(), "since", "", DataType.DATE, ColumnRole.ATTRIBUTE)));
        fill("01|待支付|2027/1/5", "02|已支付|");
        project.apply(ColumnEdits.delete(column("meaning")));
        assertThat(ManualRows.of(table(), (Origin.Manual) table().origin()))
                .containsExactly(List.of(1L, LocalDate.of(2027, 1, 5)), Arrays.asList(2L, null));
        project.undo();
        retype("code", "string");
        project.close();
        project = Project.open(folder.resolve("p.asterism"));
        assertThat(ManualTables.cellsOf(table()))
                .containsExactly(List.of("01", "待支付", "2027/1/5"), List.of("02", "已支付", ""));
    }

    @Test
    void aBadCellOrARepeatedKeyIsNamedAndChangesNothing() {
        fill("1|a", "01|b", "x|c");
        Table before = table();
        assertThatThrownBy(() -> retype("meaning", "int"))
                .hasMessage("dim_status, row 1, column meaning: \"a\" does not fit the type int.");
        assertThatThrownBy(() -> retype("code", "int"))
                .hasMessage("dim_status, row 2: the key (code) repeats that of row 1.");
        assertThatThrownBy(() -> fill("1|a", "|b"))
                .hasMessage("dim_status, row 2, column code: the cell needs a value.");
        assertThatThrownBy(() -> fill("1|a|extra")).hasMessageContaining("more cells");
        assertThatThrownBy(() -> fill(IntStream.rangeClosed(0, Origin.Manual.MAX_ROWS)
                        .mapToObj(i -> i + "|a")
                        .toArray(String[]::new)))
                .hasMessageContaining("5000");
        assertThat(table()).isEqualTo(before);
        fill("1|mine");
        assertThatThrownBy(() -> project.apply(ManualTables.setCells(before, List.of())))
                .hasMessageContaining("changed elsewhere");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,234.5|decimal(8,2)|1234.50", "1,23|int|null", "1.005|decimal(8,2)|null", "128|tinyint|null",
                        "是|boolean|true", "TRUE|boolean|true",
                "2027年1月5日|date|2027-01-05", "2027/2/30|date|null", "1/2/2027|date|null",
                        "2027/1/5 8:30|timestamp|2027-01-05T08:30", "2027/1/5 8:30|date|null", "上海市|varchar(2)|null"
            })
    void aCellIsReadExactlyOrNotAtAll(String text, String type, String expected) {
        assertThat(String.valueOf(ManualRows.read(text, DataType.parse(type)))).isEqualTo(expected);
    }

    @Test
    void aCodedColumnHasItsMeaningsInItsCommentAndKeepsItsList() {
        fill("1|待支付", "2|已支付");
        Table orders = ManualTables.draft(project.model().standard(), Id.random(), "orders", "", List.of("status"));
        Column status = orders.mappedColumns().get(0);
        project.apply(TableEdits.add(orders)
                .then(ColumnEdits.change(status, each -> each.withBusinessName("状态")))
                .then(ManualTables.setCodeList(
                        status, CodeList.all(project.model()).get(0))));
        Supplier<String> comment =
                () -> CodeList.commentOf(project.model(), project.model().column(status.id()));
        assertThat(comment.get()).isEqualTo("状态 (1=待支付, 2=已支付)");

        fill(IntStream.range(0, 99).mapToObj(i -> i + "|状态" + i).toArray(String[]::new));
        assertThat(comment.get())
                .startsWith("状态 (0=状态0, ")
                .endsWith(", → " + project.model().nameOf(table()) + ")")
                .hasSizeBetween(245, 256);

        assertThatThrownBy(() -> project.apply(TableEdits.delete(table())))
                .hasMessage("It is still the code list of orders.status.");
        assertThatThrownBy(() -> project.apply(ColumnEdits.setInKey(column("code"), false)))
                .hasMessageContaining("cannot be a code list");
    }
}
