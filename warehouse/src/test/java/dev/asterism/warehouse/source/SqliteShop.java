package dev.asterism.warehouse.source;

import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Ingest;
import dev.asterism.model.standard.Presets;
import dev.asterism.model.store.Project;
import dev.asterism.warehouse.connection.Connections;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** A project with one SQLite source, named shop. */
final class SqliteShop implements AutoCloseable {
    final Project project;
    private final String url;

    SqliteShop(Path folder) {
        url = "jdbc:sqlite:" + folder.resolve("shop.db");
        project = Project.create(folder.resolve("p.asterism"), Presets.emptyModel(Presets.DEFAULT));
        project.apply(Connections.save("shop", url, "", ""));
    }

    void execute(String script) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(script);
        } catch (SQLException failure) {
            throw new AssertionError(failure);
        }
    }

    Model inspect() {
        return project.apply(SourceImport.inspect(project, "shop"));
    }

    Table ingest(String table, Storage storage) {
        Id id = Id.derived(table + storage);
        return project.apply(Ingest.copy(id, Sources.tableNamed(inspect(), "shop." + table), storage))
                .table(id);
    }

    @Override
    public void close() {
        project.close();
    }
}
