package dev.asterism.model.indicator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.Sketch;
import dev.asterism.model.indicator.Measures.Measure;
import dev.asterism.model.query.Expr.Attribute;
import dev.asterism.model.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulasTest {
    private static final Model SHOP = Shop.model();

    @ParameterizedTest
    @CsvSource({"销售额,BASE", "购买人数,BASE", "微信订单数,DERIVED", "近7天销售额,DERIVED", "微信订单占比,CALCULATED", "劣质率,CALCULATED"})
    void theFormulaDecidesTheKind(String name, Indicator.Kind kind) {
        assertThat(Shop.get(SHOP, name).calculation()).isNotNull();
        assertThat(Shop.get(SHOP, name).kind()).isEqualTo(kind);
        assertThat(Formulas.problem(SHOP, Shop.get(SHOP, name))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            SUM(销售金额) | =sum(AMT)
            SUM(销售金额) | SUM(销售.销售金额)
            SUM(销售金额) | SUM(dwd.dwd_sale.amt)
            销售额÷订单数 | GMV / 0003
            销售额/劣质品数 | 0001/`1005`
            销售额，近7天 | 销售额, 最近7日
            销售额，近7天 | 销售额（近七天）
            销售额，近7天 | 销售额 近 7 天
            销售额，近7天 | 销售额, Last 7 days
            销售额，近180天 | 销售额，过去一百八十天
            销售额，近14天 | 销售额，近十四日
            订单数 WHERE 城市='沪'，近7天 | 订单数，近7天 WHERE dim_store.city = '沪'
            订单数 WHERE 城市='沪'，近7天 | 订单数，近7天，where 门店.城市＝‘沪’
            COUNT(DISTINCT 顾客) | COUNT(DISTINCT customer_key)
            COUNT(DISTINCT 顾客) | COUNT(DISTINCT 顾客键)
            COUNT(DISTINCT 顾客) | COUNT(DISTINCT 顾客编号)
            """)
    void spellingsAgree(String plain, String other) {
        assertThat(Formulas.bind(SHOP, other)).isEqualTo(Formulas.bind(SHOP, plain));
    }

    @Test
    void aForeignKeyCountsMembersOverTheFact() {
        Measure buyers = only(SHOP, "购买人数，近7天");
        assertThat(buyers.fact().id()).isEqualTo(Shop.SALE);
        assertThat(buyers.days()).isEqualTo(7);
        assertThat(buyers.aggregate().arguments())
                .containsExactly(new Attribute(
                        Sketch.column(SHOP, Shop.CUSTOMER, "customer_id").id(), Shop.BUYER));
    }

    @ParameterizedTest
    @CsvSource({
        "SUM(质检.成本),dwd_defect",
        "SUM(成本*销售数量),dwd_sale",
        "SUM(面积),dim_store",
        "COUNT(DISTINCT 门店.城市),dim_store",
        "COUNT(DISTINCT 质检.城市),dwd_defect",
        "COUNT(DISTINCT 等级),dwd_sale",
        "SUM(销售金额/面积),dwd_sale"
    })
    void findsTheAggregatedTable(String formula, String table) {
        assertThat(only(SHOP, formula).fact().name()).isEqualTo(table);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            SUM(成本) | dwd_defect.成本, dwd_sale.成本
            COUNT(DISTINCT 城市) | dwd_defect.城市, dwd_sale.城市
            SUM(销售.面积) | inflates
            SUM(销售数量*劣质数量) | No one table
            COUNT(备注) | has a column 备注
            SUM(销售额) | is an indicator
            销售金额/订单数 | 销售金额 is a column
            销售额/1005 | `1005`
            销售额/0099 | name or code 0099
            销售额/订单数（近7天） | period
            近7天销售额，近30天 | 30 days
            销售额，近0天 | 1 to 3660
            销售额，本月 | ,
            劣质率 WHERE 支付方式='微信' | dwd_defect has no column 支付方式
            劣质率 WHERE 成本>1 | not one column
            复购率*2 | 复购率 is described
            median(销售额) | median
            SUM(支付方式) | string
            COUNT(*) | needs a column
            """)
    void neverGuesses(String formula, String reason) {
        assertThatThrownBy(() -> Formulas.bind(SHOP, formula))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(reason);
    }

    @Test
    void aSecondRoleMustBeNamed() {
        Model model = Shop.shipping();
        assertThatThrownBy(() -> Formulas.bind(model, "销售额 WHERE 城市='沪'"))
                .hasMessageContaining("store_key.city")
                .hasMessageContaining("发货门店.城市");
        assertThat(only(model, "销售额 WHERE 发货门店.城市='沪'")
                        .filter()
                        .all(Attribute.class)
                        .map(Attribute::via))
                .containsExactly(Id.derived("shipper"));
    }

    @Test
    void explainsProseAndCycles() {
        Model model = Formulas.bindAll(SHOP.with(Shop.indicator("a", "甲", "乙+销量"), Shop.indicator("b", "乙", "甲*2")));
        assertThat(Formulas.problem(model, Shop.get(model, "甲")).orElseThrow()).contains("甲 > 乙 > 甲");
        assertThat(Formulas.problem(model, Shop.get(model, "复购率")).orElseThrow())
                .contains("见运营部周报的算法");
    }

    private static Measure only(Model model, String formula) {
        Measures measures = new Measures(model);
        measures.add(Formulas.bind(model, formula));
        assertThat(measures.columns()).hasSize(1);
        return measures.columns().keySet().iterator().next();
    }
}
