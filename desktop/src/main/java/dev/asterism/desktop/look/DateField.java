package dev.asterism.desktop.look;

import dev.asterism.model.text.Messages;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import javafx.scene.control.DatePicker;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** A date, typed as {@code yyyy-MM-dd} in every language or picked from a calendar. */
public final class DateField extends DatePicker {
    private static final Messages TEXT = Messages.of(DateField.class);

    public DateField(String id) {
        setId(id);
        setPromptText("yyyy-MM-dd");
        setMaxWidth(Double.MAX_VALUE);
        setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable LocalDate date) {
                return date == null ? "" : date.toString();
            }

            @Override
            public @Nullable LocalDate fromString(String text) {
                return typed().orElse(null);
            }
        });
    }

    /** Empty while the text is not a date. */
    public Optional<LocalDate> typed() {
        try {
            return Optional.of(LocalDate.parse(getEditor().getText().strip()));
        } catch (DateTimeParseException notADate) {
            return Optional.empty();
        }
    }

    public LocalDate require() {
        return typed().orElseThrow(() -> TEXT.refusal("date.invalid"));
    }

    public void show(LocalDate date) {
        setValue(date);
        getEditor().setText(date.toString());
    }
}
