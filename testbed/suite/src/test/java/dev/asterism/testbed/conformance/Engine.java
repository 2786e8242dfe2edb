package dev.asterism.testbed.conformance;

import dev.asterism.model.store.Project;
import dev.asterism.testbed.Servers;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.connection.Connections;

/** The real engines that every conformance test runs on. */
public enum Engine {
    DUCKDB,
    HIVE4,
    POSTGRES,
    SPARK;

    /** Makes the engine a target of the project, and returns the target's name. */
    String connect(Project project) {
        if (this == DUCKDB) {
            return Warehouse.SANDBOX;
        }
        project.apply(Connections.save("server", url(), "", ""));
        return "server";
    }

    String url() {
        return switch (this) {
            case HIVE4 -> Servers.hive4();
            case POSTGRES -> Servers.postgres();
            case SPARK -> Servers.spark();
            case DUCKDB -> throw new IllegalStateException("The sandbox is no server");
        };
    }
}
