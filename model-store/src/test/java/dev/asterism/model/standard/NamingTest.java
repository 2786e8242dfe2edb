package dev.asterism.model.standard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.model.Id;
import dev.asterism.model.Standard;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.query.DataType;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamingTest {
    private static final Standard LAYERED = Presets.named("layered");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            平均放款金额 | avg_loan_amt | decimal(18,2)
            首次登录时间 | fst_login_time | timestamp
            最后还款日期 | lst_repay_date | date
            订单数量 | order_qty | bigint
            销售额 | sale_amt | decimal(18,2)
            支付方式 | pay_type | string
            劣质率 | defect_rate | decimal(18,6)
            是否删除 | is_del | boolean
            近７天订单数 | lst_7_day_order_cnt | bigint
            用户ID | user_id | bigint
            Order Date | order_date | date
            customerID | customer_id | bigint
            HTTPStatus | http_status | string
            门店 | store |
            貔貅金额 | | decimal(18,2)
            退款金额（元） | | decimal(18,2)
            ？ | |
            """)
    void proposesAColumn(String businessName, String name, String type) {
        assertThat(Naming.columnName(LAYERED, businessName)).isEqualTo(Optional.ofNullable(name));
        assertThat(Naming.columnType(LAYERED, businessName).map(DataType::toString))
                .isEqualTo(Optional.ofNullable(type));
    }

    @Test
    void theSuffixedStandardKeepsTimesAsText() {
        assertThat(Naming.columnType(Presets.named("suffixed"), "支付时间")).contains(DataType.STRING);
    }

    @ParameterizedTest
    @CsvSource({
        "layered,FACT,INCREMENT,trade,销售事实表,dwd_trade_sale_di",
        "layered,FACT,SNAPSHOT,,库存,dwd_stock_df",
        "layered,FACT,OVERWRITE,trade,交易明细表,dwd_trade_detail",
        "layered,AGGREGATE,INCREMENT,trade,门店销售,dws_trade_store_sale_1d",
        "layered,APPLICATION,INCREMENT,,销售报表,ads_sale_report_1d",
        "layered,ENTITY,ZIPPER,user,用户,his_user_zip",
        "layered,DIMENSION,ZIPPER,user,顾客维度,dim_customer",
        "suffixed,FACT,INCREMENT,trade,订单,fact_order_dt",
        "suffixed,AGGREGATE,OVERWRITE,loan,逾期,dws_loan_overdue_ct",
        "simple,DIMENSION,OVERWRITE,,门店,dim_store",
        "simple,FACT,INCREMENT,,貔貅,"
    })
    void proposesATable(
            String preset, TableRole role, Storage storage, String subject, String businessName, String name) {
        Standard standard = Presets.named(preset);
        Table table = TableEdits.draft(standard, Id.derived("t"), role, "t", businessName)
                .withStorage(storage);
        Table placed = subject == null
                ? table
                : table.withSubject(Presets.subject(subject, "").id());
        assertThat(Naming.tableName(standard, placed)).isEqualTo(Optional.ofNullable(name));
    }

    @Test
    void eachTermHasOneRootAndEachSubjectItsCode() {
        assertThat(LAYERED.roots())
                .hasSizeGreaterThan(300)
                .extracting(Standard.WordRoot::word)
                .doesNotHaveDuplicates();
        assertThat(LAYERED.roots()).flatExtracting(Standard.WordRoot::terms).doesNotHaveDuplicates();
        LAYERED.subjects()
                .forEach(subject ->
                        assertThat(Naming.columnName(LAYERED, subject.name())).contains(subject.code()));
    }
}
