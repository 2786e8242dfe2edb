package dev.asterism.importers.sheet;

import dev.asterism.model.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.model.SharedStrings;
import org.apache.poi.xssf.model.Styles;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFRichTextString;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/** Streams an xlsx file. POI's own sheet handler would hide merges, errors and formulas that have no value. */
final class XlsxReader extends DefaultHandler {
    private static final Messages TEXT = Messages.of(XlsxReader.class);

    private final SheetCollector collector;
    private final SharedStrings strings;
    private final @Nullable Styles styles;
    private final Map<Integer, String> sharedTexts = new HashMap<>();
    private final StringBuilder value = new StringBuilder();
    private CellText numbers = new CellText(false);
    private int row;
    private int column;
    private String type = "";
    private String style = "";
    private boolean hasFormula;
    private boolean inValue;
    private boolean inPhonetic;

    private XlsxReader(SheetCollector collector, SharedStrings strings, @Nullable Styles styles) {
        this.collector = collector;
        this.strings = strings;
        this.styles = styles;
    }

    static void read(Path file, SheetCollector collector) throws IOException, SAXException, OpenXML4JException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            if (zip.stream().mapToLong(ZipEntry::getSize).sum() > (long) Spreadsheets.MAX_UNPACKED_MB << 20) {
                throw TEXT.refusal("limit.unpacked", Spreadsheets.MAX_UNPACKED_MB);
            }
        }
        OPCPackage archive = OPCPackage.open(file.toFile(), PackageAccess.READ);
        try {
            XSSFReader workbook = new XSSFReader(archive);
            XlsxReader handler = new XlsxReader(
                    collector, new ReadOnlySharedStringsTable(archive, false), workbook.getStylesTable());
            handler.parse(workbook.getWorkbookData());
            XSSFReader.SheetIterator sheets = workbook.getSheetIterator();
            while (sheets.hasNext()) {
                handler.parse(sheets.next());
                collector.endSheet(sheets.getSheetName());
            }
        } finally {
            archive.revert();
        }
    }

    private void parse(InputStream part) throws IOException, SAXException {
        try (part) {
            row = -1;
            XMLReader parser = XMLHelper.newXMLReader();
            parser.setContentHandler(this);
            parser.setErrorHandler(this);
            parser.parse(new InputSource(part));
        } catch (ParserConfigurationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    @Override
    public void startElement(String uri, String name, String qualifiedName, Attributes attributes) {
        switch (name) {
            case "workbookPr" -> {
                if (Set.of("1", "true").contains(attribute(attributes, "date1904"))) {
                    numbers = new CellText(true);
                }
            }
            case "row" -> {
                String number = attribute(attributes, "r");
                row = number.isEmpty() ? row + 1 : Integer.parseInt(number) - 1;
                column = -1;
            }
            case "c" -> startCell(attributes);
            case "f" -> hasFormula = true;
            case "v", "t" -> inValue = !inPhonetic;
            case "rPh" -> inPhonetic = true;
            case "mergeCell" -> collector.merge(CellRangeAddress.valueOf(attribute(attributes, "ref")));
            default -> {}
        }
    }

    private void startCell(Attributes attributes) {
        String reference = attribute(attributes, "r");
        int letters = 0;
        while (letters < reference.length() && Character.isLetter(reference.charAt(letters))) {
            letters++;
        }
        column = letters == 0 ? column + 1 : CellReference.convertColStringToIndex(reference.substring(0, letters));
        type = attribute(attributes, "t");
        style = attribute(attributes, "s");
        hasFormula = false;
        value.setLength(0);
    }

    private static String attribute(Attributes attributes, String name) {
        return Objects.requireNonNullElse(attributes.getValue(name), "");
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        if (inValue) {
            value.append(characters, start, length);
        }
    }

    @Override
    public void endElement(String uri, String name, String qualifiedName) {
        inValue = false;
        if (name.equals("rPh")) {
            inPhonetic = false;
        } else if (name.equals("c")) {
            endCell(value.toString());
        }
    }

    private void endCell(String stored) {
        if (type.equals("e")) {
            collector.error(row, column, stored);
        } else if (!stored.isEmpty()) {
            collector.text(row, column, textOf(stored));
        } else if (hasFormula && !type.equals("str")) {
            collector.uncalculated(row, column);
        }
    }

    private String textOf(String stored) {
        return switch (type) {
            case "s" ->
                sharedTexts.computeIfAbsent(
                        Integer.valueOf(stored),
                        index -> strings.getItemAt(index).getString());
            case "inlineStr", "str" -> stored.contains("_x") ? new XSSFRichTextString(stored).getString() : stored;
            case "b" -> stored.equals("0") ? "FALSE" : "TRUE";
            case "d" -> stored;
            default -> number(Double.parseDouble(stored));
        };
    }

    private String number(double number) {
        XSSFCellStyle format = styles == null || style.isEmpty() ? null : styles.getStyleAt(Integer.parseInt(style));
        return format == null
                ? numbers.formatRawCellContents(number, 0, null)
                : numbers.formatRawCellContents(number, format.getDataFormat(), format.getDataFormatString());
    }
}
