package dev.asterism.model.diagram;

import static dev.asterism.model.diagram.Constellations.drawn;
import static dev.asterism.model.diagram.Constellations.id;
import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Sketch;
import dev.asterism.model.Storage;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.TableEdits;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class FacesTest {
    private final Model model = new Constellations()
            .table("dim_store", 1)
            .table("sale", 30)
            .link("sale", "dim_store")
            .link("stock", "dim_store", "dim_depot")
            .build();

    @Test
    void keysAreMarkedAndTheLoadTimeIsHidden() {
        assertThat(rows(face(model, "dim_store", Detail.PHYSICAL_NAMES)))
                .containsExactly("PK store_key", "NK store_id", "column_0");
        assertThat(rows(face(model, "dim_store", Detail.BUSINESS_NAMES))).contains("字段0");
        assertThat(rows(face(model, "stock", Detail.KEYS_ONLY))).containsExactly("FK store_key", "FK depot_key");
        assertThat(face(model, "stock", Detail.TITLES_ONLY).height()).isEqualTo(Face.HEADER);
    }

    @Test
    void aLongTableFoldsButKeepsItsKeysMeasuresAndPartition() {
        Column last = Sketch.column(model, id("sale"), "column_29");
        Model measured = ColumnEdits.change(last, column -> column.withRole(ColumnRole.MEASURE))
                .applyTo(model);

        Face face = face(measured, "sale", Detail.PHYSICAL_NAMES);

        assertThat(rows(face)).hasSize(12).startsWith("FK store_key").endsWith("Σ column_29", "PT ymd");
        assertThat(face.folded()).isEqualTo("20 more columns");
    }

    @Test
    void theBadgeTellsTheStorageAndWhetherFactsShareTheTable() {
        Model zipped =
                TableEdits.storeAs(model.table(id("dim_store")), Storage.ZIPPER).applyTo(model);

        assertThat(Stream.of("dim_store", "dim_depot", "sale")
                        .map(table -> face(model, table, Detail.KEYS_ONLY).badge()))
                .containsExactly("shared", "SCD 1", "factless");
        assertThat(face(zipped, "dim_store", Detail.KEYS_ONLY).badge()).isEqualTo("SCD 2 · shared");
    }

    @Property(tries = 200, seed = "1")
    void shortenedTextFitsItsRoom(@ForAll String text, @ForAll @IntRange(min = 12, max = 300) int room) {
        assertThat(Lettering.width(Lettering.shortened(text, 12, room), 12)).isLessThanOrEqualTo(room + 1);
    }

    private static Face face(Model model, String table, Detail detail) {
        return drawn(model, detail).card(id(table)).orElseThrow().face();
    }

    private static List<String> rows(Face face) {
        return face.rows().stream()
                .map(row -> (row.mark().sign() + " " + row.name()).strip())
                .toList();
    }
}
