package dev.graze.examples.replay;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.StringReader;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits text into rows of trimmed cells, with whichever separator it uses. Empty rows are left out. */
final class Table {
    private static final String SEPARATORS = ",;\t|";
    private static final Pattern DECLARED = Pattern.compile("\"?sep=([,;\t|])\"?[,;\t| ]*(?=[\r\n])");
    private static final int SAMPLE_ROWS = 200;

    /** Follows the text. A quote that is never closed swallows it, along with rows that must not be lost in silence. */
    private static final String END = "\u007F\0\u007F"; // No text file holds a zero.

    private final char separator;
    private final Iterator<CsvRecord> records;
    private long nextLine = 1;

    private Table(String ended, char separator) {
        this.separator = separator;
        records = CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(separator != '\t')
                .ofCsvRecord(new StringReader(ended))
                .iterator();
    }

    static Table of(String text) {
        Matcher declared = DECLARED.matcher(text);
        boolean isDeclared = declared.lookingAt();
        // The declaration's line break stays, and with it the line numbers.
        String ended = (isDeclared ? text.substring(declared.end()) : text) + "\n" + END;
        return new Table(ended, isDeclared ? declared.group(1).charAt(0) : likeliestSeparator(ended));
    }

    char separator() {
        return separator;
    }

    /** Returns the next row that has any text, or null after the last. */
    @Nullable
    Cells next() {
        for (CsvRecord record = read(); record != null; record = read()) {
            List<String> cells = record.getFields().stream().map(Table::trim).toList();
            if (!cells.stream().allMatch(String::isEmpty)) {
                return new Cells((int) record.getStartingLineNumber(), cells);
            }
        }
        return null;
    }

    private @Nullable CsvRecord read() {
        CsvRecord record;
        try {
            if (!records.hasNext()) return null;
            record = records.next();
        } catch (CsvParseException e) {
            throw new BadRow(nextLine, "a quote is misplaced or never closed, or the row is far too long");
        }
        String last = record.getField(record.getFieldCount() - 1);
        if (record.getFieldCount() == 1 && last.equals(END)) return null;
        if (last.endsWith(END)) throw new BadRow(nextLine, "a quote is never closed");
        nextLine = record.getStartingLineNumber() + 1;
        for (String field : record.getFields()) nextLine += lineBreaks(field);
        return record;
    }

    private static long lineBreaks(String field) {
        return field.indexOf('\n') < 0 && field.indexOf('\r') < 0
                ? 0
                : (field + ".").lines().count() - 1;
    }

    private static char likeliestSeparator(String ended) {
        char best = ',';
        int bestScore = 0;
        for (int i = 0; i < SEPARATORS.length(); i++) {
            int score = new Table(ended, SEPARATORS.charAt(i)).usefulCells();
            if (score > bestScore) {
                best = SEPARATORS.charAt(i);
                bestScore = score;
            }
        }
        return best;
    }

    /** Counts the numbers and column names in the first rows: the wrong separator leaves them glued together. */
    private int usefulCells() {
        int useful = 0;
        try {
            for (int row = 0; row < SAMPLE_ROWS; row++) {
                Cells cells = next();
                if (cells == null) break;
                useful += Math.min(Column.COUNT, cells.numbers()) + Columns.named(cells);
            }
            return useful;
        } catch (BadRow e) {
            return useful; // If this is the right separator all the same, the real reading reports the row.
        }
    }

    private static String trim(String cell) {
        return cell.replace('\u00A0', ' ')
                .replace('\u202F', ' ')
                .replace("\u200B", "")
                .strip();
    }
}
