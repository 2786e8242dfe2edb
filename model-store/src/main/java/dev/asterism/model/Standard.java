package dev.asterism.model;

import dev.asterism.model.query.DataType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A team's rules for its warehouse. It gives new tables their defaults; each table then keeps its own.
 *
 * @param stagingPrefix starts the name of a job's own tables
 * @param datesAsText new date and time columns are strings
 * @param fillsNulls above the ODS and history layers, a load stores a missing text as '' and a missing number as 0
 */
@RecordBuilder
public record Standard(
        Id id,
        String name,
        List<Layer> layers,
        List<Subject> subjects,
        List<WordRoot> roots,
        String partitionColumn,
        DateFormat dateFormat,
        String loadTimeColumn,
        String stagingPrefix,
        boolean datesAsText,
        boolean fillsNulls)
        implements Element, StandardBuilder.With {

    public Standard {
        layers = List.copyOf(layers);
        subjects = List.copyOf(subjects);
        roots = List.copyOf(roots);
    }

    /**
     * @param roles the kinds of table that belong here
     * @param reads the layers that its loads may read
     * @param namePattern parts such as {@code {subject}}, {@code {what}} and {@code {grain}}, between underscores
     */
    public record Layer(
            Id id,
            String code,
            String name,
            String database,
            List<TableRole> roles,
            List<Id> reads,
            String namePattern) {
        public Layer {
            roles = List.copyOf(roles);
            reads = List.copyOf(reads);
        }

        public Layer withDatabase(String newDatabase) {
            return new Layer(id, code, name, newDatabase, roles, reads, namePattern);
        }
    }

    public record Subject(Id id, String code, String name) {}

    /**
     * The one English word for a business term and its synonyms.
     *
     * @param type proposed for a column whose name ends in it
     */
    public record WordRoot(
            String word, List<String> terms, @Nullable DataType type) {
        public WordRoot {
            terms = List.copyOf(terms);
        }
    }

    public Layer layer(Id layer) {
        return layers.stream()
                .filter(each -> each.id().equals(layer))
                .findFirst()
                .orElseThrow();
    }

    /** The first layer meant for the role, or the last layer if none is. */
    public Layer layerFor(TableRole role) {
        return layers.stream()
                .filter(layer -> layer.roles().contains(role))
                .findFirst()
                .orElse(layers.get(layers.size() - 1));
    }

    public Optional<Subject> subject(@Nullable Id subject) {
        return subjects.stream().filter(each -> each.id().equals(subject)).findFirst();
    }
}
