package dev.asterism.importers.sheet;

import dev.asterism.model.query.Literals;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.util.NumberToTextConverter;
import org.jspecify.annotations.Nullable;

/** Values as text. A format may pad a code with zeros or make a date, but it never rounds a number. */
public final class CellText extends DataFormatter {
    private static final Pattern CODE_FORMAT = Pattern.compile("(\"[^\"]*\"|\\\\.|[-0])*0(\"[^\"]*\"|\\\\.|[-0])*");
    private static final String INVISIBLE = "\uFEFF\u200B";

    private final boolean from1904;

    CellText(boolean from1904) {
        super(Locale.ROOT);
        this.from1904 = from1904;
    }

    /** Without outer spaces of any kind, and with plain line breaks. */
    public static String clean(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (end > start && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end).replace("\r\n", "\n").replace('\r', '\n');
    }

    /** For comparing headers and labels: in lower case, of one width, with letters and digits only. */
    public static String fold(String text) {
        StringBuilder folded = new StringBuilder();
        Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .forEach(folded::appendCodePoint);
        return folded.toString();
    }

    private static boolean isSpace(char character) {
        return Character.isWhitespace(character)
                || Character.isSpaceChar(character)
                || INVISIBLE.indexOf(character) >= 0;
    }

    @Override
    public String formatRawCellContents(double value, int formatIndex, @Nullable String format) {
        BigDecimal number = new BigDecimal(NumberToTextConverter.toText(value));
        if (format == null) {
            return number.toPlainString();
        } else if (DateUtil.isADateFormat(formatIndex, format) && DateUtil.isValidExcelDate(value)) {
            LocalDateTime time = DateUtil.getLocalDateTime(value, from1904, true);
            return value < 1
                    ? time.toLocalTime().toString()
                    : time.toLocalTime().equals(LocalTime.MIDNIGHT)
                            ? time.toLocalDate().toString()
                            : Literals.TIMESTAMP.format(time);
        } else if (format.endsWith("%")) {
            return number.movePointRight(2).toPlainString() + "%";
        }
        return number.scale() <= 0 && CODE_FORMAT.matcher(format).matches()
                ? super.formatRawCellContents(value, formatIndex, format, from1904)
                : number.toPlainString();
    }
}
