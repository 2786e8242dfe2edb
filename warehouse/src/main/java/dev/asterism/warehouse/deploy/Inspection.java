package dev.asterism.warehouse.deploy;

import dev.asterism.model.query.TableName;
import dev.asterism.warehouse.engine.FoundTable;
import dev.asterism.warehouse.engine.Session;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a target holds in some of its databases, at one moment. */
public final class Inspection {
    private final Session session;
    private final Set<String> databases;
    private final Map<String, Map<TableName, FoundTable>> tables = new HashMap<>();
    private final Map<TableName, Map<String, String>> properties = new HashMap<>();

    /** Asks the target for each thing when it is first needed. */
    public Inspection(Session session) {
        this.session = session;
        this.databases = session.databases();
    }

    public Session session() {
        return session;
    }

    public boolean hasDatabase(String database) {
        return databases.contains(database);
    }

    public Collection<FoundTable> tablesIn(String database) {
        return byName(database).values();
    }

    public Optional<FoundTable> find(TableName name) {
        return Optional.ofNullable(byName(name.database()).get(name));
    }

    /** Of a table that exists. */
    public Map<String, String> properties(TableName name) {
        return properties.computeIfAbsent(name, session::properties);
    }

    private Map<TableName, FoundTable> byName(String database) {
        return tables.computeIfAbsent(database, unused -> {
            Map<TableName, FoundTable> found = new LinkedHashMap<>();
            if (hasDatabase(database)) {
                session.tables(database).forEach(table -> found.put(table.name(), table));
            }
            return found;
        });
    }
}
