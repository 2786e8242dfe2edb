package dev.asterism.model.query;

/** @param database empty for a name that a WITH clause defines */
public record TableName(String database, String name) {
    public static TableName local(String name) {
        return new TableName("", name);
    }

    @Override
    public String toString() {
        return database.isEmpty() ? name : database + "." + name;
    }
}
