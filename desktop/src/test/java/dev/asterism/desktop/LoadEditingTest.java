package dev.asterism.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.exporters.sql.ExpressionText;
import dev.asterism.model.Cleaning;
import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Keeping;
import dev.asterism.model.Origin;
import dev.asterism.model.Storage;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.Histories;
import dev.asterism.model.edit.Ingest;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.connection.Connections;
import dev.asterism.warehouse.source.SourceImport;
import dev.asterism.warehouse.source.Sources;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LoadEditingTest extends WindowFixture {
    @Test
    void aZipperIsMadeFromASourceTrackedRunAndItsCopyTrimmed() throws SQLException {
        inSource(
                "CREATE TABLE member (id INTEGER PRIMARY KEY, city TEXT, phone TEXT, state INTEGER, update_time TEXT)",
                "CREATE TABLE visit (create_time DATETIME)",
                "INSERT INTO visit VALUES ('2024-03-20 08:00:00')",
                "INSERT INTO member VALUES (1, '上海', '111', 0, 'a'), (2, '广州', '222', 0, 'a')");
        open(Connections.save("crm", sourceUrl(), "", ""));
        interact(() -> session().apply(SourceImport.inspect(session().project(), "crm")));
        String zipper = copyWithAZipper();
        interact(() ->
                session().apply(Ingest.copy(Id.random(), Sources.tableNamed(model(), "crm.visit"), Storage.INCREMENT)));

        find(zipper + ".phone");
        write("\t\t\t\t1\n");
        await(() -> assertThat(column(zipper, "phone").tracking()).isEqualTo(Column.Tracking.OVERWRITTEN));
        find(zipper + ".city");
        write("\t\t\t\t3\n");
        awaitText("#cell-2-8", "city before its last change");
        click("#deploy");
        awaitText("#outcome", "Deployed");
        click("#dismiss");
        run("2024-03-01");
        click("#dismiss");
        inSource(
                "UPDATE member SET city = '北京', phone = '999' WHERE id = 1",
                "UPDATE member SET state = 9 WHERE id = 2");
        run("2024-03-02");
        click("#dismiss");
        assertThat(rows("SELECT id, city, prev_city, phone, end_date FROM " + zipper + " ORDER BY id, start_date"))
                .containsExactly(
                        "[1, 上海, null, 999, 2024-03-01]",
                        "[1, 北京, 上海, 999, 9999-12-31]",
                        "[2, 广州, null, 222, 2024-03-01]");

        keepsOneDayOfTheCopy();
        asksBeforeALongRunOfOneTable();
    }

    private String copyWithAZipper() {
        click("#workspace-sources");
        click("member");
        click("#copy-to-ods");
        choose("#history", Optional.of(Storage.ZIPPER));
        fill("#history-deleted", "status = 9");
        awaitText("#histories .hint", "status");
        fill("#history-deleted", "state = 9");
        awaitText("#histories", "key=id, updated=update_time, deleted=s.state = 9");
        click("#confirm");
        awaitNoSheet();
        return Histories.existing(model(), model().tableNamed("ods_member_df"), Storage.ZIPPER)
                .orElseThrow()
                .name();
    }

    private void keepsOneDayOfTheCopy() {
        find("ods_member_df");
        click("#keep-for");
        click("A number of days...");
        fill("#keep-days", "1");
        awaitText("#expiring", "[2024-03-01]");
        assertThat(model().tableNamed("ods_member_df").keeping().keepDays()).isZero();
        click("#confirm");
        awaitNoSheet();
        run("2024-03-03");
        awaitText("#notes", "2024-03-01");
        click("#dismiss");
    }

    private void asksBeforeALongRunOfOneTable() {
        find("ods_visit_di");
        start("2024-04-05");
        click("#run-only");
        click("#confirm");
        awaitText("#long-run", "32 dates");
        click("#confirm");
        awaitText("#outcome", "Finished");
        assertThat(rows("SELECT ymd FROM ods_visit_di")).containsExactly("[2024-03-20]");
        assertThat(rows("SELECT DISTINCT ymd FROM ods_member_df")).containsExactly("[2024-03-03]");
    }

    @Test
    void eachBranchOfAUnionHasItsOwnMappingAndCleaning() {
        open(table(TableRole.ENTITY, "dwd_order", "id", "amt"), table(TableRole.SOURCE_COPY, "ods_order", "id", "amt"));
        find("dwd_order");
        click("#tab-load");
        addInput();
        awaitText("#load-problem", "Nothing says where");
        click("#map-by-name");
        await(() -> assertThat(texts("#load-problem")).isEmpty());
        click("#add-branch");
        write("web\tstore\n");
        awaitNoSheet();
        awaitText("#load-problem", "no input");
        addInput();
        click("#map-by-name");
        await(() -> assertThat(texts("#load-problem")).isEmpty());
        interact(() -> lookup("#load-scroll").<ScrollPane>query().setVvalue(1));
        fill("#load-order", "amt desc\n");
        awaitText("#load-order", "a.amt DESC");
        fill("#deleted-when", "amt < 0\n");
        click("#drops-empty");
        find("dwd_order.amt");
        push(KeyCode.END).write("amt * 2\n");
        awaitText("#cell-1-7", "a.amt * 2");
        click("#cell-2-4");
        await(() -> assertThat(model().tableNamed("dwd_order").keyColumns())
                .extracting(Column::name)
                .containsExactly("origin"));
        click("web");
        await(() -> assertThat(texts("#cell-1-7")).containsExactly("a.amt"));

        List<Origin.Mapping> mappings = model().tableNamed("dwd_order").origin().mappings();
        assertThat(mappings.get(0).cleaning()).isEqualTo(Cleaning.NONE);
        assertThat(mappings.get(1).cleaning().dropsEmpty()).isTrue();
        assertThat(ExpressionText.of(model(), mappings.get(1).cleaning().deletedWhen()))
                .isEqualTo("a.amt < 0");

        click("#tab-load");
        interact(() -> lookup("#load-scroll").<ScrollPane>query().setVvalue(0));
        click("#remove-branch");
        await(() -> assertThat(model().tableNamed("dwd_order").origin()).isEqualTo(mappings.get(1)));
    }

    @Test
    void storageSettingsShowWhereTheyApplyAndReachTheSql() {
        open(table(TableRole.FACT, "dwd_order", "id"), table(TableRole.SOURCE_COPY, "ods_order", "id"));
        find("dwd_order.id");
        write("\t\t\t\t").type(KeyCode.SPACE);
        click("#tab-load");
        addInput();
        click("#map-by-name");
        fill("#redo-days", "a week\n");
        awaitText(".problem", "whole number");
        fill("#redo-days", "7\n");
        await(() ->
                assertThat(model().tableNamed("dwd_order").keeping().redoDays()).isEqualTo(7));
        assertThat(isShown("#merge")).isFalse();

        choose("#storage", Storage.LATEST);
        await(() -> assertThat(isShown("#keep-for")).isFalse());
        choose("#merge", Keeping.Merge.ROW_NUMBER);
        click("#records-changes");
        click("#tab-sql");
        click("#show-first-load");
        awaitText("#sql", "change_kind");
        click("#show-load");
        await(() -> assertThat(texts("#sql").get(0)).containsIgnoringCase("row_number"));

        choose("#table-role", TableRole.BRIDGE);
        await(() -> assertThat(model().tableNamed("dwd_order").role()).isEqualTo(TableRole.BRIDGE));
        find("dwd_order.id");
        write("\t\t\tweight\n");
        await(() -> assertThat(column("dwd_order", "id").role()).isEqualTo(ColumnRole.WEIGHT));
    }

    @Test
    void aNewTableTakesTypingAfterOneWithTrackedColumns() {
        open(table(TableRole.DIMENSION, "dim_store"));
        find("dim_store.store_id");
        choose("#storage", Storage.ZIPPER);
        awaitText("#cell-0-8", "A hash of store_id and the start date");
        click("#add-fact");
        fill("#new-name", "dwd_sale\n");
        awaitText("#table-heading", "dwd_sale");
        awaitText("#cell-1-7", "The business date");
        write("销售金额\tamt\n");
        await(() -> assertThat(columnsOf("dwd_sale")).containsExactly("amt"));
    }

    private boolean isShown(String query) {
        return Stream.iterate(lookup(query).<Node>query(), Objects::nonNull, Node::getParent)
                .allMatch(Node::isVisible);
    }

    private <T> void choose(String box, T value) {
        interact(() -> lookup(box).<ComboBox<T>>query().setValue(value));
    }

    private void addInput() {
        click("#add-input");
        click("#confirm");
        awaitNoSheet();
    }

    private void start(String date) {
        click("#run");
        awaitText("#run-from .text-field", "20");
        fill("#run-from .text-field", date);
    }

    private void run(String date) {
        start(date);
        click("#confirm");
        awaitText("#outcome", "Finished");
    }

    private Column column(String table, String name) {
        return model().tableNamed(table).columnNamed(name).orElseThrow();
    }

    private List<String> rows(String sql) {
        CompletableFuture<Rows> rows = new CompletableFuture<>();
        interact(() -> session()
                .inTarget(
                        warehouse -> warehouse.sql(sql, false),
                        rows::complete,
                        message -> rows.completeExceptionally(new AssertionError(message))));
        return rows.join().values().stream().map(List::toString).toList();
    }

    private String sourceUrl() {
        return "jdbc:sqlite:" + folder.resolve("crm.db");
    }

    private void inSource(String... statements) throws SQLException {
        try (java.sql.Connection connection = DriverManager.getConnection(sourceUrl());
                java.sql.Statement statement = connection.createStatement()) {
            for (String each : statements) {
                statement.execute(each);
            }
        }
    }
}
