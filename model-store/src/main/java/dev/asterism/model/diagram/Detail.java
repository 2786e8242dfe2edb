package dev.asterism.model.diagram;

import dev.asterism.model.text.Messages;

/** How much a card says. Its width is the same for all. */
public enum Detail {
    PHYSICAL_NAMES,
    BUSINESS_NAMES,
    KEYS_ONLY,
    TITLES_ONLY;

    public String label() {
        return Messages.of(Detail.class).label(this);
    }
}
