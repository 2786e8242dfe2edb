package dev.asterism.model.edit;

import dev.asterism.model.Id;
import dev.asterism.model.Standard;
import dev.asterism.model.text.Messages;
import java.time.DateTimeException;
import java.time.ZoneId;

/** Edits to what holds for the whole project. None of them moves anything in a target. */
public final class SettingsEdits {
    private static final Messages TEXT = Messages.of(SettingsEdits.class);

    private SettingsEdits() {}

    public static Edit zone(String name) {
        try {
            ZoneId zone = ZoneId.of(name);
            return new Edit(
                    TEXT.get("settings.change"),
                    model -> model.with(model.settings().withZone(zone)));
        } catch (DateTimeException unknown) {
            throw TEXT.refusal("settings.zone", name).because(unknown);
        }
    }

    public static Edit stateDatabase(String name) {
        Integrity.checkDatabaseName(name);
        return new Edit(
                TEXT.get("settings.change"),
                model -> model.with(model.settings().withStateDatabase(name)));
    }

    public static Edit layerDatabase(Id layer, String name) {
        return new Edit(TEXT.get("settings.change"), model -> {
            Standard standard = model.standard();
            return model.with(standard.withLayers(standard.layers().stream()
                    .map(each -> each.id().equals(layer) ? each.withDatabase(name) : each)
                    .toList()));
        });
    }
}
