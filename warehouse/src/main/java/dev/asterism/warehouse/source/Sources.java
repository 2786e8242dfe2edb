package dev.asterism.warehouse.source;

import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Source;
import dev.asterism.model.SourceTable;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.Optional;

/** Finds sources and their tables by the names that users type. */
public final class Sources {
    private static final Messages TEXT = Messages.of(Sources.class);

    private Sources() {}

    public static Optional<Source> find(Model model, String name) {
        return model.sources().stream()
                .filter(source -> source.name().equalsIgnoreCase(name))
                .findFirst();
    }

    static Source findOrNew(Model model, String name) {
        return find(model, name).orElseGet(() -> new Source(Id.derived("source/" + name), name));
    }

    /** Makes the connection of this name a source, which a PostgreSQL URL alone does not say. */
    public static Edit declare(String name) {
        return new Edit(name, model -> model.with(findOrNew(model, name)));
    }

    public static Source named(Model model, String name) {
        return find(model, name).orElseThrow(() -> TEXT.refusal("source.unknown", name));
    }

    public static List<SourceTable> tablesOf(Model model, Source source) {
        return model.sourceTables().stream()
                .filter(table -> table.source().equals(source.id()))
                .toList();
    }

    /** By {@link #fullName}, as spelled or else in any case. */
    public static SourceTable tableNamed(Model model, String fullName) {
        int dot = fullName.indexOf('.');
        if (dot < 0) {
            throw TEXT.refusal("source.unqualified", fullName);
        }
        Source source = named(model, fullName.substring(0, dot));
        String name = fullName.substring(dot + 1);
        List<SourceTable> alike = tablesOf(model, source).stream()
                .filter(table -> nameOf(table).equalsIgnoreCase(name))
                .toList();
        return alike.stream()
                .filter(table -> alike.size() == 1 || nameOf(table).equals(name))
                .findFirst()
                .orElseThrow(() -> TEXT.refusal("source.table", source.name(), name));
    }

    /** {@code table}, or {@code schema.table} outside the default schema. */
    public static String nameOf(SourceTable table) {
        return table.schema().isEmpty() ? table.name() : table.schema() + "." + table.name();
    }

    /** With the source's name in front. */
    public static String fullName(Model model, SourceTable table) {
        return model.get(table.source(), Source.class).name() + "." + nameOf(table);
    }
}
