package dev.asterism.exporters.indicator;

import dev.asterism.exporters.sheet.ListWorkbook;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.text.Messages;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The indicator dictionary as a workbook that imports back unchanged. */
public final class IndicatorWorkbook {
    private static final Messages TEXT = Messages.of(IndicatorWorkbook.class);
    private static final Pattern BLANK = Pattern.compile("[\\p{javaWhitespace}\\p{Z}\\p{Cf}]*");

    private IndicatorWorkbook() {}

    /** Replaces the file, whose name must end in {@code .xlsx}, once the new one is whole. */
    public static void write(Model model, Path file) {
        List<Indicator> indicators = model.indicators();
        // An import reads a blank subject as that of the row above, as many teams write a group's subject once.
        String noSubject = indicators.stream().allMatch(IndicatorWorkbook::lacksSubject) ? "" : "-";
        ListWorkbook<Indicator> workbook = new ListWorkbook<>(TEXT.get("sheet"), indicators);
        workbook.column(TEXT.get("header.code"), Indicator::code);
        workbook.column(TEXT.get("header.name"), Indicator::name);
        workbook.column(TEXT.get("header.physicalName"), Indicator::physicalName);
        workbook.choice(
                TEXT.get("header.kind"),
                indicator -> indicator.kind().label(),
                Stream.of(Indicator.Kind.values()).map(Indicator.Kind::label).toList());
        workbook.column(
                TEXT.get("header.subject"), indicator -> lacksSubject(indicator) ? noSubject : indicator.subject());
        workbook.column(TEXT.get("header.definition"), Indicator::definition);
        workbook.column(TEXT.get("header.formula"), Indicator::formula);
        workbook.column(TEXT.get("header.unit"), Indicator::unit);
        workbook.column(TEXT.get("header.department"), Indicator::department);
        workbook.column(TEXT.get("header.owner"), Indicator::owner);
        workbook.choice(
                TEXT.get("header.state"),
                indicator -> indicator.state().label(),
                Stream.of(Indicator.State.values()).map(Indicator.State::label).toList());
        indicators.stream()
                .flatMap(indicator -> indicator.extra().stream())
                .map(Indicator.Extra::header)
                .distinct()
                .forEach(header -> workbook.column(header, indicator -> extra(indicator, header)));
        workbook.write(file);
    }

    private static boolean lacksSubject(Indicator indicator) {
        return BLANK.matcher(indicator.subject()).matches();
    }

    private static String extra(Indicator indicator, String header) {
        return indicator.extra().stream()
                .filter(extra -> extra.header().equals(header))
                .map(Indicator.Extra::value)
                .findFirst()
                .orElse("");
    }
}
