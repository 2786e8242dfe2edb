package dev.asterism.importers.indicator;

import dev.asterism.importers.sheet.Place;
import dev.asterism.model.Indicator;
import dev.asterism.model.text.Messages;
import java.util.List;

/**
 * What an import would do. Every row is in one of the lists.
 *
 * @param added as they would be stored, bound where they can be
 * @param notes what was left out as no indicator (titles, totals, other sheets), and what was filled in
 */
public record Preview(
        List<Indicator> added,
        List<Changed> changed,
        List<Indicator> unchanged,
        List<Remark> wrong,
        List<Remark> notes) {
    public Preview {
        added = List.copyOf(added);
        changed = List.copyOf(changed);
        unchanged = List.copyOf(unchanged);
        wrong = List.copyOf(wrong);
        notes = List.copyOf(notes);
    }

    /** @param indicator as it would be stored */
    public record Changed(Indicator indicator, List<Cell> cells) {
        public Changed {
            cells = List.copyOf(cells);
        }
    }

    /** @param column a field's label, or the header of an extra column */
    public record Cell(String column, String before, String after) {}

    public record Remark(Place place, String cause) {
        @Override
        public String toString() {
            return place + ": " + cause;
        }
    }

    /** The counts, in one line. */
    public String summary() {
        return Messages.of(Preview.class)
                .get("preview.summary", added.size(), changed.size(), unchanged.size(), wrong.size());
    }
}
