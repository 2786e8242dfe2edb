package dev.asterism.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.query.DataType;
import dev.asterism.model.standard.Presets;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FactKindTest {
    @ParameterizedTest
    @CsvSource({
        "FACT, INCREMENT, MEASURE, TRANSACTION",
        "FACT, SNAPSHOT, MEASURE, PERIODIC_SNAPSHOT",
        "FACT, LATEST, ATTRIBUTE, ACCUMULATING_SNAPSHOT",
        "FACT, INCREMENT, ATTRIBUTE, FACTLESS",
        "FACT, OVERWRITE, MEASURE,",
        "AGGREGATE, INCREMENT, MEASURE,"
    })
    void followsFromStorageAndMeasures(TableRole role, Storage storage, ColumnRole columnRole, FactKind kind) {
        Table table = ColumnEdits.adding(
                TableEdits.draft(Presets.named(Presets.DEFAULT), Id.derived("t"), role, "t", ""),
                Column.of(Id.derived("c"), "c", "", DataType.BIGINT, columnRole));
        assertThat(FactKind.of(table.withStorage(storage))).isEqualTo(Optional.ofNullable(kind));
    }
}
