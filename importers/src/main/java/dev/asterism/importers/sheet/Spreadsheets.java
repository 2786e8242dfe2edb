package dev.asterism.importers.sheet;

import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.xml.sax.SAXException;

/** Reads xlsx, xls and delimited text alike, as sheets of text. The content decides the format. */
public final class Spreadsheets {
    public static final int MAX_FILE_MB = 50;
    public static final int MAX_UNPACKED_MB = 300;
    public static final int MAX_ROWS = 200_000;
    public static final int MAX_COLUMNS = 500;
    public static final int MAX_CELLS = 4_000_000;

    private static final Messages TEXT = Messages.of(Spreadsheets.class);
    private static final Pattern ZIPPED_NAME = Pattern.compile("(?is).*\\.xls[xm]");

    private Spreadsheets() {}

    /** Refuses a file that is missing, damaged, encrypted or past a limit. */
    public static List<Sheet> read(Path file) {
        return Refusal.at(file.toString(), () -> {
            try {
                return sheetsOf(file);
            } catch (Refusal refusal) {
                throw refusal;
            } catch (EncryptedDocumentException encrypted) {
                throw TEXT.refusal("file.encrypted").because(encrypted);
            } catch (AccessDeniedException denied) {
                throw TEXT.refusal("file.denied").because(denied);
            } catch (IOException | SAXException | OpenXML4JException | RuntimeException damaged) {
                // POI reports damage with unchecked exceptions of many kinds.
                throw TEXT.refusal("file.damaged").because(damaged);
            }
        });
    }

    private static List<Sheet> sheetsOf(Path file) throws IOException, SAXException, OpenXML4JException {
        if (!Files.isRegularFile(file)) {
            throw TEXT.refusal("file.missing");
        } else if (!Files.isReadable(file)) {
            throw new AccessDeniedException(file.toString());
        } else if (Files.size(file) == 0) {
            throw TEXT.refusal("file.empty");
        } else if (Files.size(file) > (long) MAX_FILE_MB << 20) {
            throw TEXT.refusal("limit.file", MAX_FILE_MB);
        }
        SheetCollector collector = new SheetCollector(file);
        FileMagic format = FileMagic.valueOf(file.toFile());
        if (format == FileMagic.OOXML) {
            XlsxReader.read(file, collector);
        } else if (format == FileMagic.OLE2) {
            XlsReader.read(file, collector);
        } else if (format == FileMagic.HTML
                || format == FileMagic.XML
                || ZIPPED_NAME.matcher(file.toString()).matches()) {
            throw TEXT.refusal("file.damaged");
        } else {
            CsvReader.read(file, collector);
        }
        return collector.sheets();
    }
}
