package dev.asterism.model.indicator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.Sketch;
import dev.asterism.model.indicator.Questions.Grouping;
import dev.asterism.model.query.Expr.Attribute;
import dev.asterism.model.text.Refusal;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuestionsTest {
    private static final Model SHOP = Shop.model();
    private static final LocalDate DATE = LocalDate.of(2025, 3, 1);

    @ParameterizedTest
    @ValueSource(strings = {"城市", "dim_store.city", "门店.城市", "DIM.dim_store.CITY"})
    void twoFactsShareADimension(String by) {
        IndicatorQuery query = Questions.ask(SHOP, List.of("gmv", " 0204"), List.of(by), "面积 > 10", DATE);
        assertThat(query.indicators()).extracting(Indicator::name).containsExactly("销售额", "劣质率");
        assertThat(query.by())
                .containsExactly(
                        new Attribute(Sketch.column(SHOP, Shop.STORE, "city").id(), null));
        assertThat(query.where().references())
                .containsExactly(Sketch.column(SHOP, Shop.STORE, "area").id());
    }

    @ParameterizedTest
    @CsvSource({
        "利润,城市,'',name or code 利润",
        "复购率,城市,'',复购率 is described",
        "劣质率,等级,'',dwd_defect has no column 等级",
        "销量,面积+1,'',not a column",
        "销量,城市,城市,string",
        "销量,城市,SUM(面积)>1,another aggregate"
    })
    void refusesWithTheCause(String indicator, String by, String where, String cause) {
        assertThatThrownBy(() -> Questions.ask(SHOP, List.of(indicator), List.of(by), where, DATE))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @Test
    void offersWhatAllTheFactsReach() {
        assertThat(Questions.groupings(SHOP, List.of(Shop.get(SHOP, "劣质率"))))
                .extracting(Grouping::label)
                .containsExactly("门店.门店编号", "门店.城市", "门店.面积");
        assertThat(Questions.groupings(SHOP, List.of(Shop.get(SHOP, "复购率")))).isEmpty();
    }

    @Test
    void everyOfferedLabelCanBeAskedFor() {
        Model model = Shop.shipping();
        List<Grouping> offered = Questions.groupings(model, List.of(Shop.get(model, "销量")));
        assertThat(offered).extracting(Grouping::label).contains("销售.支付方式", "发货门店.城市", "顾客.等级");
        assertThat(Questions.ask(
                                model,
                                List.of("销量"),
                                offered.stream().map(Grouping::label).toList(),
                                "",
                                DATE)
                        .by())
                .isEqualTo(offered.stream().map(Grouping::attribute).toList());
    }
}
