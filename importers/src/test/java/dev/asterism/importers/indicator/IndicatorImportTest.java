package dev.asterism.importers.indicator;

import static dev.asterism.importers.indicator.Workbooks.EMPTY;
import static dev.asterism.importers.indicator.Workbooks.imported;
import static dev.asterism.importers.indicator.Workbooks.preview;
import static dev.asterism.importers.indicator.Workbooks.sample;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.asterism.exporters.indicator.IndicatorWorkbook;
import dev.asterism.model.Indicator;
import dev.asterism.model.Indicator.Extra;
import dev.asterism.model.Model;
import dev.asterism.model.store.Project;
import dev.asterism.model.text.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IndicatorImportTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "clean.xlsx",
                "english-headers.xlsx",
                "excel-97.xls",
                "gbk.csv",
                "numeric-codes.xlsx",
                "other-headers-and-gaps.xlsx",
                "sheet-per-subject.xlsx",
                "title-and-merged-cells.xlsx",
                "two-row-header.xlsx",
                "utf8-bom-semicolon.csv"
            })
    void everySampleGivesTheSameDictionaryOnce(String name) throws IOException {
        Model model = imported(Workbooks.withSales(), sample(name));
        List<Map<String, String>> read = model.indicators().stream()
                .map(each -> Map.of(
                        "code",
                        each.code(),
                        "name",
                        each.name(),
                        "kind",
                        each.kind().name().toLowerCase(Locale.ROOT),
                        "subject",
                        each.subject(),
                        "definition",
                        each.definition(),
                        "formula",
                        each.formula(),
                        "department",
                        each.department()))
                .toList();
        assertThat(read)
                .isEqualTo(new ObjectMapper().readValue(sample("expected.json").toFile(), List.class));
        assertThat(model.indicators())
                .filteredOn(each -> each.calculation() != null)
                .hasSize(6);
        assertThat(imported(model, sample(name))).isEqualTo(model);
        assertThat(preview(model, sample(name)).summary()).isEqualTo("0 new, 0 changed, 11 unchanged, 0 wrong");
    }

    /** Each cell holds its own header, so that the fields show where they came from. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            序号,指标编号,所属域,指标一级分类,指标名称,指标英文名称,指标类型,业务定义,业务口径,适用范围,统计规则,度量单位,常用维度,统计频度,技术口径,指标精度,指标归属部门,指标状态,发布日期,失效日期 | 指标编号,指标名称,所属域,业务口径,技术口径,指标归属部门
            指标类型,指标编码,指标名称,指标目录,业务口径,分析维度,计量单位,计量精度,更新频率,使用部门,版本号,业务人员,归属部门,依赖指标,数据源表,指标加工SQL | 指标编码,指标名称,指标目录,业务口径,,归属部门
            指标编码,指标名称,主题域,指标含义,计算表达式,过滤条件,字段来源,数据源 | 指标编码,指标名称,主题域,指标含义,计算表达式 WHERE 过滤条件,
            业务分类,业务过程,英文缩写,中文名称,英文名称,计算函数,小数位数,数据单位,是否去重,业务口径,描述 | ZB0001,中文名称,业务分类,业务口径,,
            数仓分层,业务分类,业务过程,集市/主题,英文缩写,英文名称,中文名称,计算模式,计算口径,同环比对比类型,描述 | ZB0001,中文名称,集市/主题,描述,计算口径,
            *Process,*Name,Code,Alias,*Metric Definition,*Calculation Formula,Measurement Unit,*Statistical Period,Statistical Dimension,Statistical Standard & Modifier,*Metric Mgmt Dept,*Metric Owner | Code,*Name,,*Metric Definition,*Calculation Formula WHERE Statistical Standard & Modifier，*Statistical Period,*Metric Mgmt Dept
            """)
    void readsOtherTeamsHeadersAndLosesNoCell(String header, String fields) throws IOException {
        List<String> cells =
                Stream.of(header.split(",", -1)).map(cell -> cell + "值").toList();
        Model model = imported(EMPTY, xlsx(header.replace(',', '|'), String.join("|", cells)));
        Indicator only = model.indicators().get(0);
        assertThat(String.join(
                                ",",
                                only.code(),
                                only.name(),
                                only.subject(),
                                only.definition(),
                                only.formula(),
                                only.department())
                        .replace("值", ""))
                .isEqualTo(fields);
        assertThat(only.toString()).contains(cells);

        IndicatorWorkbook.write(model, folder.resolve("out.xlsx"));
        assertThat(imported(model, folder.resolve("out.xlsx"))).isEqualTo(model);
    }

    @Test
    void joinsAFormulaThatIsSpreadOverColumns() throws IOException {
        Path file = xlsx(
                "指标名称|计算公式|计算函数|度量字段|是否去重|过滤条件|统计周期",
                "销售额||求和|销售金额|否|无|日、周、月",
                "订单数|订单号|COUNT||是||",
                "微信周单|订单数||||where 支付方式='微信'|最近7天",
                "大单|订单数 WHERE 销售金额>9 OR 销售金额<0||||支付方式='现金'|",
                "月销售额|销售额|||||本月");
        Model model = imported(Workbooks.withSales(), file);
        assertThat(model.indicators())
                .extracting(Indicator::formula, each -> each.calculation() != null)
                .containsExactly(
                        tuple("SUM(销售金额)", true),
                        tuple("COUNT(DISTINCT 订单号)", true),
                        tuple("订单数 WHERE 支付方式='微信'，最近7天", true),
                        tuple("订单数 WHERE (销售金额>9 OR 销售金额<0) AND (支付方式='现金')", true),
                        tuple("销售额，本月", false));
        assertThat(imported(model, file)).isEqualTo(model);
        IndicatorWorkbook.write(model, file);
        assertThat(imported(model, file)).isEqualTo(model);
    }

    @Test
    void saysWhatItLeavesOutAndFillsIn() throws IOException {
        Workbook workbook = new XSSFWorkbook();
        Workbooks.sheet(
                        workbook,
                        "指标",
                        "指标名称|主题域|口径|",
                        "||业务口径|计算公式",
                        "交易类",
                        "甲|交易|暂无|待定",
                        "乙||b|",
                        "指标名称|主题域|计算公式",
                        "丙||c",
                        "合计")
                .addMergedRegion(CellRangeAddress.valueOf("A3:D3"));
        Workbooks.sheet(workbook, "变更记录", "指标名称|负责人", "旧指标|数据部");
        Preview preview = preview(EMPTY, Workbooks.save(workbook, folder.resolve("mess.xlsx")));
        assertThat(preview.added())
                .extracting(
                        Indicator::code, Indicator::name, Indicator::subject, Indicator::definition, Indicator::formula)
                .containsExactly(
                        tuple("ZB0001", "甲", "交易", "", ""),
                        tuple("ZB0002", "乙", "交易", "b", ""),
                        tuple("ZB0003", "丙", "", "", "c"));
        assertThat(preview.notes())
                .extracting(note -> note.place().toString())
                .containsExactly("mess.xlsx 指标!A3", "mess.xlsx 指标!B5", "mess.xlsx 指标!A8", "mess.xlsx 变更记录!A1");
    }

    @Test
    void matchesByCodeThenByNameInOneUndoStep() throws IOException {
        Model before = imported(Workbooks.withSales(), sample("clean.xlsx"));
        Path file = xlsx("指标编码|指标名称|指标类型|评审意见", "0001|成交额|计算指标|同意", "9|销量||", "|订单数||", "|新指标|存量|");
        Preview preview = preview(before, file);
        assertThat(preview.changed())
                .flatExtracting(Preview.Changed::cells)
                .containsExactly(
                        new Preview.Cell("Name", "销售额", "成交额"),
                        new Preview.Cell("评审意见", "", "同意"),
                        new Preview.Cell("Code", "0002", "9"));
        assertThat(preview.unchanged()).extracting(Indicator::name).containsExactly("订单数");
        assertThat(preview.added().get(0).extra()).contains(new Extra("指标类型 (as written)", "存量"));
        try (Project project = Project.create(folder.resolve("p.asterism"), before)) {
            project.apply(IndicatorImport.read(List.of(file)).edit());
            project.apply(IndicatorImport.read(List.of(file)).edit());
            assertThat(project.model().indicators())
                    .hasSize(12)
                    .extracting(Indicator::formula)
                    .contains("成交额÷订单数");
            assertThat(project.undo()).isEqualTo(before);
        }
    }

    @Test
    void aFileThatRenamesAnIndicatorKeepsItsOwnFormulas() throws IOException {
        Model before = imported(Workbooks.withSales(), sample("clean.xlsx"));
        Path file = xlsx("指标编码|指标名称|计算公式", "0001|成交额|SUM(销售金额)", "0201|客单价|销售额÷订单数");
        Model once = imported(before, file);
        assertThat(once.indicators()).extracting(Indicator::formula).contains("销售额÷订单数", "成交额，近7天");
        assertThat(imported(once, file)).isEqualTo(once);
    }

    @Test
    void wrongRowsStopTheWholeImport() throws IOException {
        Path file = xlsx("指标编码|指标名称|业务口径", "1|甲|", "1|乙|", "2|甲|", "3||没有名字", "0001|销量|", "1|甲|");
        Model model = imported(EMPTY, sample("clean.xlsx"));
        assertThat(preview(model, file).wrong())
                .extracting(wrong -> wrong.place().cell())
                .containsExactlyInAnyOrder("A3", "B4", "B5", "B6");
        assertThatThrownBy(() -> imported(model, file))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("in.xlsx 指标!B5")
                .hasMessageContaining("wrong rows: 3");
        Path clash = xlsx("指标编码|指标名称", "0001|销量");
        assertThatThrownBy(() -> imported(model, clash)).hasMessageContaining("0001 belongs to 销售额");
    }

    @Test
    void anAmbiguousHeaderIsSettledByTheUser() throws IOException {
        Path file = xlsx("指标名称|归属部门|所属部门|怎么算", "甲|一部|二部|SUM(x)");
        assertThatThrownBy(() -> preview(EMPTY, file))
                .hasMessageContaining("指标!C1")
                .hasMessageContaining("\"归属部门\" and \"所属部门\"");
        Indicator only = IndicatorImport.read(List.of(file), Map.of("所属部门", Field.DEPARTMENT, "怎么算", Field.FORMULA))
                .preview(EMPTY)
                .added()
                .get(0);
        assertThat(List.of(only.department(), only.formula(), only.extra()))
                .containsExactly("二部", "SUM(x)", List.of(new Extra("归属部门", "一部")));
    }

    private Path xlsx(String... rows) throws IOException {
        Workbook workbook = new XSSFWorkbook();
        Workbooks.sheet(workbook, "指标", rows);
        return Workbooks.save(workbook, folder.resolve("in.xlsx"));
    }
}
