package dev.asterism.model.edit;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.SourceTable;
import dev.asterism.model.SourceTable.SourceColumn;
import dev.asterism.model.Standard;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.standard.Naming;
import dev.asterism.model.text.Messages;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the ODS table that copies a source table, with its sync. */
public final class Ingest {
    private static final Messages TEXT = Messages.of(Ingest.class);
    private static final int MAX_NAME = 80;

    /** The usual names of the column that dates a row, lower-cased and without underscores; the likeliest first. */
    private static final List<String> CREATED = List.of(
            "createtime",
            "createdat",
            "createdtime",
            "createat",
            "gmtcreate",
            "gmtcreated",
            "creationtime",
            "createdon",
            "createdate",
            "createddate",
            "creationdate",
            "datecreated",
            "created",
            "ctime",
            "inserttime",
            "insertedat",
            "addtime",
            "创建时间",
            "创建日期");

    private Ingest() {}

    /** A snapshot, an increment or a single copy. An increment refuses if no column is plainly the created time. */
    public static Edit copy(Id newTable, SourceTable source, Storage storage) {
        return copy(newTable, source, storage, "");
    }

    /** @param createdColumn the source column that dates an increment's rows; empty to find it by its usual names */
    public static Edit copy(Id newTable, SourceTable source, Storage storage, String createdColumn) {
        if (!storage.isPartitioned() && storage != Storage.ONCE) {
            throw TEXT.refusal("ingest.storage", storage.label());
        }
        return new Edit(TEXT.get("ingest.add", source.name()), model -> {
            SourceTable current = model.get(source.id(), SourceTable.class);
            existing(model, current, storage).ifPresent(table -> {
                throw TEXT.refusal("ingest.twice", current.name(), table.name());
            });
            Id createdAt = storage == Storage.INCREMENT
                    ? created(current, createdColumn).id()
                    : null;
            Table draft = TableEdits.draft(
                    model.standard(),
                    newTable,
                    TableRole.SOURCE_COPY,
                    tableName(model, current, storage),
                    current.comment());
            Table table = withColumns(model.standard(), draft, current, createdAt);
            return model.with(ManagedColumns.storedAs(model.standard(), table, storage));
        });
    }

    /** As one edit, leaving those alone that are copied in this way already, unless another created column is named. */
    public static Edit copyAll(List<SourceTable> sources, Storage storage, String createdColumn) {
        String names = sources.stream().limit(3).map(SourceTable::name).collect(Collectors.joining(", "));
        return new Edit(TEXT.get("ingest.add", sources.size() > 3 ? names + "…" : names), model -> {
            Model next = model;
            for (SourceTable source : sources) {
                boolean done = existing(next, source, storage)
                        .filter(table -> createdColumn.isEmpty()
                                || created(source, createdColumn)
                                        .id()
                                        .equals(((Origin.Sync) table.origin()).createdAt()))
                        .isPresent();
                next = done
                        ? next
                        : copy(Id.random(), source, storage, createdColumn).applyTo(next);
            }
            return next;
        });
    }

    /** The table that copies the source table in this way already. */
    public static Optional<Table> existing(Model model, SourceTable source, Storage storage) {
        return model.tables().stream()
                .filter(table -> table.storage() == storage
                        && table.origin() instanceof Origin.Sync sync
                        && sync.sourceTable().equals(source.id()))
                .findFirst();
    }

    private static Table withColumns(Standard standard, Table draft, SourceTable source, @Nullable Id createdAt) {
        Set<String> taken = new HashSet<>(List.of(standard.partitionColumn(), standard.loadTimeColumn()));
        Set<String> spelled =
                source.columns().stream().map(column -> lower(column.name())).collect(Collectors.toSet());
        Map<Id, Id> sourceOf = new HashMap<>();
        Map<Id, Id> copyOf = new HashMap<>();
        Table table = draft;
        for (SourceColumn from : source.columns()) {
            String own = lower(from.name());
            String usable = own.replaceAll("[^\\p{L}\\p{N}_]|\\p{Lu}|^$", "_");
            // A name that had to change never takes the name of another source column.
            String name = Naming.unused(
                    taken.contains(usable) ? "src_" + usable : usable,
                    "_",
                    each -> taken.contains(each) || (!each.equals(own) && spelled.contains(each)));
            taken.add(name);
            Column column = Column.of(
                    Id.derived(draft.id() + "/" + name), name, from.comment(), from.type(), ColumnRole.ATTRIBUTE);
            table = ColumnEdits.adding(table, column);
            sourceOf.put(column.id(), from.id());
            copyOf.put(from.id(), column.id());
        }
        return table.withKey(source.key().stream().map(copyOf::get).toList())
                .withOrigin(new Origin.Sync(source.id(), sourceOf, createdAt));
    }

    private static String tableName(Model model, SourceTable source, Storage storage) {
        String plain = lower(source.name()).replaceAll("[^a-z0-9_]+", "_").replaceAll("^_+|_+$", "");
        String grain = switch (storage) {
            case SNAPSHOT -> "_df";
            case INCREMENT -> "_di";
            default -> "";
        };
        String pattern = model.standard()
                .layerFor(TableRole.SOURCE_COPY)
                .namePattern()
                .replace("_{subject}", "")
                .replace("_{grain}", grain)
                .replace("{period}", storage.isPartitioned() ? "d" : "c");
        Set<String> taken = model.tables().stream().map(Table::name).collect(Collectors.toSet());
        String what = Naming.unused(
                plain.isEmpty() ? "table" : plain.substring(0, Math.min(plain.length(), MAX_NAME)),
                "_",
                each -> taken.contains(pattern.replace("{what}", each)));
        return pattern.replace("{what}", what);
    }

    private static SourceColumn created(SourceTable source, String named) {
        List<SourceColumn> dated = source.columns().stream()
                .filter(column -> column.type().isTemporal() || column.type().isText())
                .toList();
        if (!named.isEmpty()) {
            return dated.stream()
                    .filter(column -> column.name().equalsIgnoreCase(named))
                    .findFirst()
                    .orElseThrow(() -> TEXT.refusal("ingest.created.unknown", source.name(), named));
        }
        return CREATED.stream()
                .flatMap(usual -> dated.stream()
                        .filter(column -> lower(column.name()).replace("_", "").equals(usual)))
                .findFirst()
                .orElseThrow(() -> TEXT.refusal("ingest.created.none", source.name()));
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
