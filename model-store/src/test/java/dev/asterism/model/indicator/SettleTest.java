package dev.asterism.model.indicator;

import static dev.asterism.model.indicator.Shop.get;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.Relation;
import dev.asterism.model.Sketch;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.IndicatorEdits;
import dev.asterism.model.edit.RelationEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.standard.Presets;
import dev.asterism.model.store.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettleTest {
    private static final Model SHOP = Shop.model();

    @Test
    void aProjectBindsADictionaryOnceItsTablesExistAndUndoesThatWithThem(@TempDir Path folder) {
        Model described = Presets.emptyModel(Presets.DEFAULT).with(Shop.dictionary());
        try (Project project = Project.create(folder.resolve("shop.asterism"), described)) {
            project.apply(new Edit("tables", model -> model.with(SHOP.tables()).with(SHOP.relations())));
            assertThat(project.model().indicators()).isEqualTo(SHOP.indicators());
            assertThat(describedIn(project.model())).containsExactly("复购率");
            assertThat(project.undo()).isEqualTo(described);
        }
    }

    @Test
    void renamesKeepTheBindingAndRewordOnlyTheName() {
        Model model = apply(
                SHOP,
                IndicatorEdits.add(Shop.indicator("", "混合", "成本 / SUM( 销售.成本 ) WHERE 门店.城市 = '成本'"))
                        .then(IndicatorEdits.add(Shop.indicator("", "成本", "SUM(dwd_sale.cost)"))));
        Model renamed = apply(
                model,
                renameColumn(Shop.SALE, "cost", "进价")
                        .then(renameColumn(Shop.SALE, "customer_key", "买家"))
                        .then(TableEdits.change(
                                model.table(Shop.SALE),
                                table -> table.withBusinessName("交易").withName("dwd_trade")))
                        .then(IndicatorEdits.change(get(model, "订单数"), each -> each.withName("订单数(含退)"))));

        assertThat(get(renamed, "混合").formula()).isEqualTo("成本 / SUM( 交易.进价 ) WHERE 门店.城市 = '成本'");
        assertThat(get(renamed, "成本").formula()).isEqualTo("SUM(dwd_trade.cost)");
        assertThat(get(renamed, "购买人数").formula()).isEqualTo("COUNT(DISTINCT 买家)");
        assertThat(get(renamed, "微信订单占比").formula()).isEqualTo("（微信订单数/`订单数(含退)`）×100%");
        for (Indicator indicator : model.indicators()) {
            if (indicator.calculation() != null) {
                Indicator now = renamed.get(indicator.id(), Indicator.class);
                assertThat(now.calculation())
                        .isEqualTo(indicator.calculation())
                        .isEqualTo(Formulas.bind(renamed, now.formula()));
            }
        }
    }

    @Test
    void whatLosesItsFootingKeepsItsTextAndBindsAgainLater() {
        Model without = apply(SHOP, IndicatorEdits.delete(get(SHOP, "订单数")));
        assertThat(describedIn(without)).containsExactlyInAnyOrder("复购率", "微信订单数", "微信订单占比");
        assertThat(get(without, "微信订单数").formula()).isEqualTo("订单数 WHERE 支付方式='微信'");
        assertThat(describedIn(apply(without, IndicatorEdits.add(Shop.indicator("", "订单数", "COUNT(订单号)")))))
                .containsExactly("复购率");

        Model undated = apply(SHOP, TableEdits.storeAs(SHOP.table(Shop.SALE), Storage.SNAPSHOT));
        assertThat(describedIn(undated)).containsExactlyInAnyOrder("复购率", "近7天销售额");
        assertThat(apply(undated, TableEdits.storeAs(SHOP.table(Shop.SALE), Storage.INCREMENT)))
                .isEqualTo(SHOP);

        assertThat(describedIn(apply(SHOP, RelationEdits.delete(SHOP.get(Shop.BUYER, Relation.class)))))
                .containsExactlyInAnyOrder("复购率", "购买人数");
        assertThat(describedIn(apply(SHOP, TableEdits.delete(SHOP.table(Shop.CUSTOMER)))))
                .containsExactlyInAnyOrder("复购率", "购买人数");
        assertThat(describedIn(apply(SHOP, TableEdits.delete(SHOP.table(Shop.DEFECT)))))
                .containsExactlyInAnyOrder("复购率", "劣质品数", "劣质率");
    }

    @Test
    void aCountedColumnThatBecomesAForeignKeyStopsCountingVersions() {
        Model unlinked = apply(SHOP, RelationEdits.delete(SHOP.get(Shop.BUYER, Relation.class)));
        assertThat(Formulas.problem(unlinked, get(unlinked, "购买人数")).orElseThrow())
                .contains("deleted");
        Model plain = Formulas.bindAll(unlinked);
        assertThat(get(plain, "购买人数").calculation()).isNotNull();
        assertThat(Formulas.settle(plain, plain.with(SHOP.relations()))).isEqualTo(SHOP);
    }

    @Test
    void anEditedFormulaIsReadAgain() {
        Model model = apply(SHOP, IndicatorEdits.change(get(SHOP, "销量"), each -> each.withFormula("劣质率*2")));
        assertThat(describedIn(model)).containsExactlyInAnyOrder("复购率", "销量", "劣质率");
    }

    @Test
    void aNewColumnOfTheSameNameDoesNotDisturbABinding() {
        Model model = apply(SHOP, renameColumn(Shop.DEFECT, "cost", "销售金额"));
        assertThat(model.indicators()).isEqualTo(SHOP.indicators());
    }

    @Test
    void aFactTakesOverFromAHistoryTable() {
        Table history = Shop.table(TableRole.ENTITY, "his_order", "订单", "order_no 订单号 string");
        Model early = Formulas.bindAll(
                Presets.emptyModel(Presets.DEFAULT).with(Shop.dictionary()).with(history));
        assertThat(get(early, "订单数").calculation()).isNotNull();
        assertThat(Formulas.settle(early, early.with(SHOP.tables()).with(SHOP.relations()))
                        .indicators())
                .isEqualTo(SHOP.indicators());
    }

    @Test
    void aChainAsLongAsTheDictionaryStopsAtTheLimit() {
        List<Indicator> chain = IntStream.range(0, 5_000)
                .mapToObj(at -> Shop.indicator("c" + at, "链" + at, at == 0 ? "销量" : "链" + (at - 1))
                        .withPosition(-at))
                .toList();
        Model model = Formulas.settle(SHOP, SHOP.with(chain));
        assertThat(get(model, "链40").calculation()).isNotNull();
        assertThat(get(model, "链4999").calculation()).isNull();
    }

    @Test
    void codesAndNamesAreUnique() {
        assertThat(get(apply(SHOP, IndicatorEdits.add(Shop.indicator("", "新", ""))), "新")
                        .code())
                .isEqualTo("ZB0001");
        assertThatThrownBy(() -> apply(SHOP, IndicatorEdits.add(Shop.indicator("0001", "新", ""))))
                .hasMessageContaining("code of 销售额");
        assertThatThrownBy(() -> apply(SHOP, IndicatorEdits.change(get(SHOP, "销量"), each -> each.withName(" 销售额"))))
                .hasMessageContaining("exists already");
    }

    private static Edit renameColumn(Id table, String column, String businessName) {
        return ColumnEdits.change(Sketch.column(SHOP, table, column), each -> each.withBusinessName(businessName));
    }

    private static Model apply(Model model, Edit edit) {
        return Formulas.settle(model, edit.applyTo(model));
    }

    private static List<String> describedIn(Model model) {
        return model.indicators().stream()
                .filter(each -> each.calculation() == null)
                .map(Indicator::name)
                .toList();
    }
}
