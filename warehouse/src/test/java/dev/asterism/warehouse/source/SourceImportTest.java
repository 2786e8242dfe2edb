package dev.asterism.warehouse.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Column;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin;
import dev.asterism.model.SourceTable;
import dev.asterism.model.SourceTable.SourceColumn;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Ingest;
import dev.asterism.warehouse.connection.Vendor;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceImportTest {
    private SqliteShop shop;

    @BeforeEach
    void create(@TempDir Path folder) {
        shop = new SqliteShop(folder);
    }

    @AfterEach
    void close() {
        shop.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SQLITE   | INT              | bigint
            SQLITE   | UNSIGNED BIG INT | bigint
            SQLITE   | POINT            | string
            SQLITE   | FLOAT            | double
            SQLITE   | DECIMAL(18, 2)   | decimal(18,2)
            SQLITE   | DATETIME         | timestamp
            SQLITE   | BOOLEAN          | boolean
            SQLITE   | VARCHAR(3)       | string
            SQLITE   | ''               | string
            MYSQL    | tinyint(1)       | tinyint
            MYSQL    | tinyint unsigned | smallint
            MYSQL    | int unsigned     | bigint
            MYSQL    | bigint unsigned  | decimal(20,0)
            MYSQL    | bit(1)           | boolean
            MYSQL    | bit(64)          | decimal(20,0)
            MYSQL    | decimal(65,30)   | string
            MYSQL    | time             | string
            MYSQL    | enum             | string
            POSTGRES | numeric          | string
            POSTGRES | numeric(10,-2)   | decimal(12,0)
            POSTGRES | numeric(1,2)     | decimal(2,2)
            POSTGRES | interval         | string
            POSTGRES | _int4            | string
            POSTGRES | uuid             | string
            POSTGRES | bytea            | binary
            """)
    void mapsToATypeThatHoldsEveryValue(Vendor vendor, String declared, String type) {
        assertThat(SourceTypes.of(vendor, declared)).hasToString(type);
    }

    @Test
    void readsTablesColumnsAndKeysInTheirOrder() {
        shop.execute("""
                CREATE TABLE line (no INT NOT NULL, "Order Id" INT, amt DECIMAL(18,2), PRIMARY KEY ("Order Id", no));
                CREATE TABLE sqlitex (id INTEGER PRIMARY KEY AUTOINCREMENT);
                CREATE VIEW v AS SELECT 1""");
        Model model = shop.inspect();
        assertThat(model.sourceTables()).extracting(SourceTable::name).containsExactly("line", "sqlitex");
        SourceTable line = Sources.tableNamed(model, "SHOP.Line");
        assertThat(line.columns())
                .extracting(column -> column.name() + " " + column.type() + " " + column.nullable())
                .containsExactly("no bigint false", "Order Id bigint true", "amt decimal(18,2) true");
        assertThat(line.key())
                .containsExactly(
                        line.columns().get(1).id(), line.columns().get(0).id());
    }

    @Test
    void readingAgainKeepsIdsAndSyncedTables() {
        shop.execute("CREATE TABLE a (x INT, y INT); CREATE TABLE b (x INT); CREATE TABLE c (x INT)");
        shop.ingest("b", Storage.SNAPSHOT);
        Model before = shop.inspect();
        assertThat(shop.inspect()).isEqualTo(before);
        shop.execute("ALTER TABLE a DROP COLUMN x; ALTER TABLE a ADD z TEXT; DROP TABLE b; DROP TABLE c");
        Model after = shop.inspect();
        assertThat(after.sourceTables()).extracting(SourceTable::name).containsExactly("a", "b");
        SourceTable a = Sources.tableNamed(after, "shop.a");
        assertThat(a.columns()).extracting(SourceColumn::name).containsExactly("y", "z");
        assertThat(a.columns().get(0))
                .isEqualTo(before.get(a.id(), SourceTable.class).columns().get(1));
    }

    @Test
    void ingestKeepsEveryColumnUnderAUsableName() {
        shop.execute("""
                CREATE TABLE "Order Line" (ID INT PRIMARY KEY, ymd TEXT, src_ymd TEXT, ETL_INSERT_TIME TEXT,
                    "a b" INT, a_b INT, 金额 INT, createTime DATETIME)""");
        Table table = shop.ingest("Order Line", Storage.INCREMENT);
        assertThat(table.name()).isEqualTo("ods_order_line_di");
        assertThat(table.keyColumns()).extracting(Column::name).containsExactly("id");
        assertThat(table.columns())
                .extracting(Column::name)
                .containsExactly(
                        "id",
                        "src_ymd_2",
                        "src_ymd",
                        "src_etl_insert_time",
                        "a_b_2",
                        "a_b",
                        "金额",
                        "createtime",
                        "etl_insert_time",
                        "ymd");
    }

    @Test
    void ingestNamesByStorageAndRefusesWhatItCannotDo() {
        shop.execute("CREATE TABLE t (id INT, paid_at DATETIME); CREATE TABLE t_ (id INT)");
        assertThat(shop.ingest("t", Storage.SNAPSHOT).name()).isEqualTo("ods_t_df");
        assertThat(shop.ingest("t_", Storage.SNAPSHOT).name()).isEqualTo("ods_t_2_df");
        assertThat(shop.ingest("t", Storage.ONCE).name()).isEqualTo("ods_t");
        assertThatThrownBy(() -> shop.ingest("t", Storage.ONCE)).hasMessageContaining("already, into ods_t");
        assertThatThrownBy(() -> shop.ingest("t", Storage.INCREMENT)).hasMessageContaining("create_time");

        SourceTable source = Sources.tableNamed(shop.project.model(), "shop.t");
        Id id = Id.derived("named");
        Origin origin = shop.project
                .apply(Ingest.copy(id, source, Storage.INCREMENT, "PAID_AT"))
                .table(id)
                .origin();
        assertThat(((Origin.Sync) origin).createdAt())
                .isEqualTo(source.columns().get(1).id());
    }
}
