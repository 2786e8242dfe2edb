package dev.asterism.importers.indicator;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.indicator.Formulas;
import dev.asterism.model.query.DataType;
import dev.asterism.model.standard.Presets;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;

/** Dictionaries for tests to read, and a model to read them into. */
final class Workbooks {
    static final Model EMPTY = Presets.emptyModel(Presets.DEFAULT);

    private Workbooks() {}

    static Path sample(String name) {
        try {
            return Path.of(Workbooks.class.getResource(name).toURI());
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    static Model withSales() {
        Table sale = TableEdits.draft(EMPTY.standard(), Id.derived("sale"), TableRole.FACT, "dwd_sale", "销售");
        sale = ColumnEdits.adding(
                sale, Column.of(Id.derived("amt"), "amt", "销售金额", DataType.decimal(18, 2), ColumnRole.MEASURE));
        sale = ColumnEdits.adding(
                sale, Column.of(Id.derived("no"), "order_no", "订单号", DataType.STRING, ColumnRole.DEGENERATE));
        return EMPTY.with(ColumnEdits.adding(
                sale, Column.of(Id.derived("pay"), "pay_type", "支付方式", DataType.STRING, ColumnRole.ATTRIBUTE)));
    }

    /** As a project would store it. */
    static Model imported(Model model, Path file) {
        return Formulas.settle(model, IndicatorImport.read(List.of(file)).edit().applyTo(model));
    }

    static Preview preview(Model model, Path file) {
        return IndicatorImport.read(List.of(file)).preview(model);
    }

    /** Cells are separated by bars. */
    static Sheet sheet(Workbook workbook, String name, String... rows) {
        Sheet sheet = workbook.createSheet(name);
        for (String text : rows) {
            Row row = sheet.createRow(sheet.getPhysicalNumberOfRows());
            String[] cells = text.split("\\|", -1);
            for (int column = 0; column < cells.length; column++) {
                row.createCell(column).setCellValue(cells[column]);
            }
        }
        return sheet;
    }

    static Path save(Workbook workbook, Path file) throws IOException {
        try (workbook;
                OutputStream out = Files.newOutputStream(file)) {
            workbook.write(out);
        }
        return file;
    }
}
