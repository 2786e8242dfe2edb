package dev.asterism.warehouse.engine;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.asterism.exporters.sql.Dialect;
import dev.asterism.exporters.sql.HiveRows;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Literals;
import dev.asterism.model.query.TableName;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.engine.FoundTable.FoundColumn;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** HiveServer2, over JDBC and nothing else. */
class HiveSession extends Session {
    private static final int STATEMENT_CHARACTERS = 4_000_000;

    private final SqlWriter writer;

    HiveSession(Connection connection, Dialect dialect) {
        super(connection, dialect);
        this.writer = SqlWriter.of(dialect);
    }

    @Override
    public boolean hasPartitions() {
        return true;
    }

    @Override
    public Set<String> databases() {
        return Set.copyOf(texts(run("SHOW DATABASES"), 0));
    }

    @Override
    public List<TableName> tableNames(String database) {
        return comments(database).keySet().stream()
                .map(name -> new TableName(database, name))
                .toList();
    }

    /** In two calls for the whole database; a DESCRIBE per table takes ten times as long, and escapes comments. */
    @Override
    public List<FoundTable> tables(String database) {
        Map<String, String> comments = comments(database);
        if (comments.isEmpty()) {
            return List.of();
        }
        List<FoundTable> tables = new ArrayList<>();
        for (JsonNode table : describeAll(database).path("tables")) {
            List<FoundColumn> columns = new ArrayList<>();
            for (String part : List.of("columns", "partitionColumns")) {
                table.path(part)
                        .forEach(column -> columns.add(new FoundColumn(
                                column.path("name").asText(),
                                column.path("type").asText(),
                                column.path("comment").asText(),
                                !part.equals("columns"))));
            }
            String name = table.path("tableName").asText();
            tables.add(new FoundTable(new TableName(database, name), comments.getOrDefault(name, ""), columns));
        }
        return tables;
    }

    private JsonNode describeAll(String database) {
        try {
            // The wrong wildcard finds no tables, and gives no error.
            String all = connection.getMetaData().getDatabaseMajorVersion() < 4 ? "*" : "%";
            run("SET hive.ddl.output.format=json");
            Rows described = run("SHOW TABLE EXTENDED IN " + dialect().identifier(database) + " LIKE '" + all + "'");
            run("SET hive.ddl.output.format=text");
            return new ObjectMapper().readTree(String.join("", texts(described, 0)));
        } catch (SQLException failure) {
            throw refusal(failure);
        } catch (JsonProcessingException failure) {
            throw TEXT.refusal("hive.unreadable", database).because(failure);
        }
    }

    Map<String, String> comments(String database) {
        try (ResultSet found = connection.getMetaData().getTables(null, pattern(database), "%", null)) {
            Map<String, String> comments = new TreeMap<>();
            while (found.next()) {
                comments.put(found.getString("TABLE_NAME"), Objects.toString(found.getString("REMARKS"), ""));
            }
            return comments;
        } catch (SQLException failure) {
            throw refusal(failure);
        }
    }

    /** For JDBC's catalogue, where an underscore is a wildcard. */
    static String pattern(String database) {
        return database.replace("_", "\\_");
    }

    @Override
    public Map<String, String> properties(TableName table) {
        Map<String, String> properties = new HashMap<>();
        run("SHOW TBLPROPERTIES " + writer.table(table))
                .values()
                .forEach(row -> properties.put(text(row, 0), text(row, 1)));
        return properties;
    }

    @Override
    public Set<List<String>> partitions(TableName table, List<String> columns) {
        return texts(run("SHOW PARTITIONS " + writer.table(table)), 0).stream()
                .map(path -> Stream.of(path.split("/", -1))
                        .limit(columns.size())
                        // Hive escapes as URLs do, but leaves a plus sign as it is.
                        .map(part -> URLDecoder.decode(
                                part.substring(part.indexOf('=') + 1).replace("+", "%2B"), StandardCharsets.UTF_8))
                        .toList())
                .collect(Collectors.toSet());
    }

    @Override
    public Landing land(TableName table, List<DataType> types) {
        HiveRows rows = new HiveRows(dialect(), table, types);
        return new Landing() {
            @Override
            public void add(@Nullable Object[] row) {
                rows.add(row);
                if (rows.size() >= STATEMENT_CHARACTERS) {
                    finish();
                }
            }

            @Override
            public void finish() {
                try {
                    if (!rows.isEmpty()) {
                        execute(List.of(rows.drain()));
                    }
                } catch (Refusal failure) {
                    throw HiveRows.isSkippedTime(failure.getMessage())
                            ? TEXT.refusal("hive.skipped").because(failure)
                            : failure;
                }
            }

            @Override
            public void close() {}
        };
    }

    /** For {@code SELECT *}, Hive puts the table's name in front. */
    @Override
    String bareName(String label) {
        return label.substring(label.indexOf('.') + 1);
    }

    @Override
    Object temporal(ResultSet results, int column, boolean withTime) throws SQLException {
        String text = results.getString(column);
        return withTime ? LocalDateTime.parse(text, Literals.TIMESTAMP) : LocalDate.parse(text);
    }
}
