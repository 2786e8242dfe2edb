package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.DateFormat;
import dev.asterism.model.Id;
import dev.asterism.model.Standard;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.indicator.Formulas;
import dev.asterism.model.query.DataType;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** Cleaning, unions, and the kinds of dimension and bridge. */
class TechniqueTest {
    @TempDir
    Path folder;

    @OnEveryEngine(thorough = true)
    void cleaningDropsOnlyWhatWasAsked(Engine engine) {
        try (Bench bench = new Bench(
                engine,
                folder,
                "CREATE TABLE raw (id INTEGER, size TEXT, note TEXT, seq INTEGER)",
                "INSERT INTO raw VALUES (1, '1', 'old', 1), (1, '2', 'a' || char(9, 1) || 'b', 2), (2, 'x', 'invalid', 1), (3, NULL, 'empty', 1), (4, '4', 'twin', 1), (4, '4', 'twin', 1)")) {
            bench.copy("raw", Storage.SNAPSHOT);
            bench.mapped("dwd_clean", TableRole.FACT, Storage.OVERWRITE, "ods_raw_df")
                    .key("id", "bigint", "id")
                    .value("size", "int", "size")
                    .value("note", "string", "note")
                    .after(ColumnEdits.change(bench.column("dwd_clean", "size"), column -> column.withRequired(true)))
                    .after(LoadEdits.setOrder(bench.table("dwd_clean"), "seq DESC"))
                    .after(LoadEdits.setDropping(bench.table("dwd_clean"), true, true, true));
            bench.deploy();
            bench.run(1);
            assertThat(bench.rows("dwd_clean", "id, size, note")).containsExactly("1 | 2 | ab", "4 | 4 | twin");

            bench.change("INSERT INTO raw VALUES (4, '5', 'tie', 1)");
            assertThatThrownBy(() -> bench.run(2)).hasMessageContaining("several rows have the same id (id = 4)");
        }
    }

    @OnEveryEngine(thorough = true)
    void aNullFlagDeletesNothing(Engine engine) {
        try (Bench bench = new Bench(
                engine,
                folder,
                "CREATE TABLE raw (id INTEGER, gone INTEGER, seq INTEGER)",
                "INSERT INTO raw VALUES (1, 1, 1), (1, NULL, 2), (2, 1, 1)")) {
            bench.copy("raw", Storage.SNAPSHOT);
            bench.mapped("his_raw", TableRole.ENTITY, Storage.ZIPPER, "ods_raw_df")
                    .key("id", "bigint", "id")
                    .value("was_two", "boolean", "coalesce(gone = 2, FALSE)")
                    .after(LoadEdits.setOrder(bench.table("his_raw"), "seq DESC"))
                    .after(LoadEdits.setDeletedWhen(bench.table("his_raw"), "gone = 1"));
            bench.deploy();
            bench.run(1);
            assertThat(bench.rows("his_raw", "id, was_two")).containsExactly("1 | false");
        }
    }

    @OnEveryEngine(thorough = true)
    void aBadDayDoesNotBlockAZippersLaterDays(Engine engine) {
        try (Bench bench =
                new Bench(engine, folder, "CREATE TABLE p (id INTEGER, city TEXT)", "INSERT INTO p VALUES (1, 'a')")) {
            bench.copy("p", Storage.SNAPSHOT);
            bench.mapped("his_p", TableRole.ENTITY, Storage.ZIPPER, "ods_p_df")
                    .key("id", "bigint", "id")
                    .value("city", "string", "city");
            bench.deploy();
            bench.run(1);
            bench.change("INSERT INTO p VALUES (1, 'b')");
            assertThatThrownBy(() -> bench.run(2)).hasMessageContaining("(id = 1)");
            bench.change("DELETE FROM p WHERE city = 'a'");
            bench.run(3);
            assertThat(bench.rows("his_p", "city, start_date, end_date"))
                    .containsExactly("a | 2026-03-01 | 2026-03-02", "b | 2026-03-03 | 9999-12-31");
        }
    }

    @OnEveryEngine(thorough = true)
    void byDefaultADimensionKeepsAMemberThatTheSourceDeletes(Engine engine) {
        try (Bench bench = new Bench(
                engine, folder, "CREATE TABLE p (id INTEGER, city TEXT)", "INSERT INTO p VALUES (1, 'a'), (2, 'b')")) {
            bench.copy("p", Storage.SNAPSHOT);
            Storage usual = TableEdits.draft(bench.model().standard(), Id.random(), TableRole.DIMENSION, "dim_p", "")
                    .storage();
            bench.mapped("dim_p", TableRole.DIMENSION, usual, "ods_p_df")
                    .value("p_id", "", "id")
                    .value("city", "string", "city");
            bench.deploy();
            bench.run(1);
            bench.change("DELETE FROM p WHERE id = 1", "UPDATE p SET city = NULL");
            bench.run(2);
            assertThat(bench.run(1)).isEmpty();
            assertThat(bench.rows("dim_p", "p_id, city")).containsExactly("1 | a", "2 | NULL", "NULL | NULL");
        }
    }

    @OnEveryEngine(thorough = true)
    void aUnionNamesEachRowsOrigin(Engine engine) {
        try (Bench bench = new Bench(
                engine,
                folder,
                "CREATE TABLE loan (id INTEGER, amt TEXT, create_time DATETIME)",
                "CREATE TABLE card (no INTEGER, fee INTEGER, create_time DATETIME)",
                "INSERT INTO loan VALUES (1, '10', '2026-02-28'), (2, '30', '2026-03-02')",
                "INSERT INTO card VALUES (2, 20, '2026-03-02')")) {
            bench.copy("loan", Storage.INCREMENT);
            bench.copy("card", Storage.INCREMENT);
            bench.mapped("dwd_bill", TableRole.FACT, Storage.INCREMENT, "ods_loan_di")
                    .key("id", "bigint", "id")
                    .value("amt", "int", "amt");
            Table bill = bench.table("dwd_bill");
            bench.project.apply(LoadEdits.addBranch(bill, "贷款", "卡片")
                    .then(LoadEdits.inBranch(
                            bill,
                            "卡片",
                            LoadEdits.putInput(
                                            bill,
                                            "c",
                                            bench.table("ods_card_di").id(),
                                            false,
                                            "")
                                    .then(LoadEdits.setValue(bill, bench.column("dwd_bill", "id"), "no"))
                                    .then(LoadEdits.setValue(bill, bench.column("dwd_bill", "amt"), "fee")))));
            bench.project.apply(ColumnEdits.setInKey(bench.column("dwd_bill", "origin"), true));
            bench.deploy();
            Stream.of(1, 2).forEach(bench::run);
            assertThat(bench.rows("dwd_bill", "id, amt, origin, ymd"))
                    .containsExactly(
                            "1 | 10 | 贷款 | 2026-02-28", "2 | 20 | 卡片 | 2026-03-02", "2 | 30 | 贷款 | 2026-03-02");
        }
    }

    @OnEveryEngine(thorough = true)
    void aSnapshotDimensionIsJoinedByKeyAndDate(Engine engine) {
        try (Bench bench = new Bench(
                engine,
                folder,
                "CREATE TABLE shop (id INTEGER, city TEXT, tax_no TEXT)",
                "CREATE TABLE sale (shop INTEGER, amt INTEGER, create_time DATETIME)",
                "INSERT INTO shop VALUES (1, 'old', 't1')",
                "INSERT INTO sale VALUES (1, 1, '2026-02-28'), (1, 20, '2026-03-02'), (1, 300, '2026-03-03'), (9, 4000, '2026-03-03')")) {
            bench.copy("shop", Storage.SNAPSHOT);
            bench.copy("sale", Storage.INCREMENT);
            bench.mapped("dim_shop", TableRole.DIMENSION, Storage.SNAPSHOT, "ods_shop_df")
                    .value("shop_id", "", "id")
                    .value("city", "string", "city")
                    .after(ColumnEdits.add(
                            bench.table("dim_shop").id(),
                            Column.of(Id.random(), "firm_key", "", DataType.BIGINT, ColumnRole.DURABLE_KEY)))
                    .value("firm_key", "", "tax_no");
            bench.mapped("dwd_sale", TableRole.FACT, Storage.INCREMENT, "ods_sale_di")
                    .link("dim_shop", "shop")
                    .value("amt", "int", "amt");
            bench.indicator("week", "SUM(amt)，近7天");
            bench.deploy();
            bench.run(1);
            bench.change("UPDATE shop SET city = 'new'");
            bench.run(3);
            assertThat(bench.query("week", "dim_shop.city", 3)).containsExactly("NULL | 4000", "new | 300", "old | 21");
            // The first 15 hexadecimal digits of MD5("t1").
            assertThat(Set.copyOf(bench.rows("dim_shop", "firm_key")))
                    .containsExactlyInAnyOrder("-1", String.valueOf(0x83f1535f99ab0bfL));
        }
    }

    @OnEveryEngine(thorough = true)
    void aBridgesWeightsMustAddUp(Engine engine) {
        try (Bench bench = new Bench(
                engine,
                folder,
                "CREATE TABLE owner (account INTEGER, person INTEGER, share DECIMAL(5,4))",
                "INSERT INTO owner VALUES (1, 1, 0.25), (1, 2, 0.75), (2, 1, 1)")) {
            bench.copy("owner", Storage.SNAPSHOT);
            bench.mapped("map_owner", TableRole.BRIDGE, Storage.OVERWRITE, "ods_owner_df")
                    .key("account", "bigint", "account")
                    .key("person", "bigint", "person")
                    .value("share", "decimal(5,4)", "share")
                    .after(ColumnEdits.change(
                            bench.column("map_owner", "share"), column -> column.withRole(ColumnRole.WEIGHT)));
            bench.deploy();
            bench.run(1);
            bench.change("INSERT INTO owner VALUES (2, 3, 0.5)");
            assertThatThrownBy(() -> bench.run(2)).hasMessageContaining("do not add up to 1 (account = 2)");
            assertThat(bench.rows("map_owner", "account")).hasSize(3);
        }
    }

    @OnEveryEngine(thorough = true)
    void theStandardCanFillNullsAndKeepDatesAsText(Engine engine) {
        try (Bench bench = new Bench(
                engine,
                folder,
                "CREATE TABLE sale (id INTEGER, shop TEXT, amt INTEGER, create_time DATETIME)",
                "INSERT INTO sale VALUES (1, NULL, NULL, '2026-03-01'), (2, 'a', 5, '2026-03-02')")) {
            Standard standard = bench.model().standard();
            bench.project.apply(new Edit(
                    "",
                    model -> model.with(
                            standard.withFillsNulls(true).withDatesAsText(true).withDateFormat(DateFormat.COMPACT))));
            bench.copy("sale", Storage.INCREMENT);
            bench.mapped("dim_order", TableRole.DIMENSION, Storage.ZIPPER, "ods_sale_di")
                    .value("order_id", "", "id");
            bench.mapped("dwd_sale", TableRole.FACT, Storage.INCREMENT, "ods_sale_di")
                    .link("dim_order", "id")
                    .value("shop", "string", "shop")
                    .value("amt", "int", "amt");
            bench.indicator("shops", "COUNT(DISTINCT shop)，近7天");
            bench.indicator("mean", "AVG(amt)");
            bench.deploy();
            Stream.of(1, 2).forEach(bench::run);
            assertThat(bench.rows("dwd_sale", "shop, amt, ymd")).containsExactly(" | 0 | 20260301", "a | 5 | 20260302");
            assertThat(bench.rows("dim_order", "order_id, start_date"))
                    .containsExactly("1 | 2026-03-01", "2 | 2026-03-02", "NULL | 1900-01-01");
            assertThat(bench.query("shops", "dim_order.order_id", 2)).containsExactly("1 | 0", "2 | 1");
            assertThat(Formulas.problem(
                            bench.model(), bench.model().indicators().get(1)))
                    .get()
                    .asString()
                    .contains("would change its AVG");
        }
    }
}
