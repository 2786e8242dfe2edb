package dev.asterism.warehouse.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunRequestTest {
    @ParameterizedTest
    @CsvSource({
        "          , 2026-06-30",
        "2026-06-30, 2026-06-30",
        "2026-06-29, 2026-06-30",
        "2026-05-30, 2026-05-31",
        "2026-05-29, 2026-05-29"
    })
    void proposesTheNextDateUnlessItIsNotOverOrLongPast(LocalDate lastLoaded, LocalDate proposed) {
        assertThat(RunRequest.proposedDate(Optional.ofNullable(lastLoaded), LocalDate.of(2026, 6, 30)))
                .isEqualTo(proposed);
    }
}
