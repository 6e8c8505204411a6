package dev.graze.examples.replay;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Splits text into rows of trimmed cells, with whichever separator it uses. Empty rows are left out. */
final class Table {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|', ' ');
    private static final Pattern DECLARED = Pattern.compile("\"?sep=([,;\t|])\"?[,;\t| ]*(?=[\r\n])");
    private static final int SAMPLE_ROWS = 200;

    /** A row that starts with a quotation and goes on, as a title may. */
    private static final Pattern QUOTATION =
            Pattern.compile("(?m)^\"([^\"\r\n,;\t|][^\"\r\n]*)\"(?= *[^\\s\"\\d,;|-])");

    /** Between spaces, these are no cells: the sign of a comment, and a column's unit. */
    private static final Pattern ASIDE = Pattern.compile("#?|\\(.*\\)|\\[.*]");

    /** Is appended to the text. If it turns up inside a cell, a quote was never closed and has swallowed rows. */
    private static final String SENTINEL = "\u007F\0\u007F"; // No text file holds a zero.

    private final char separator;
    private final Iterator<CsvRecord> records;
    private long nextLine = 1;

    private Table(String terminated, char separator) {
        this.separator = separator;
        records = CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(separator != '\t' && separator != ' ')
                .ofCsvRecord(new StringReader(terminated))
                .iterator();
    }

    static Table of(String text) {
        Matcher declared = DECLARED.matcher(text);
        boolean isDeclared = declared.lookingAt();
        // The declaration's line break stays, and with it the line numbers.
        String body = isDeclared ? text.substring(declared.end()) : text;
        // Files that were joined have a byte-order mark in the middle too, and DOS ends a file with Ctrl-Z.
        String terminated = QUOTATION
                        .matcher(body.replace("\uFEFF", "").replace("\u001A", ""))
                        .replaceAll("'$1'") + "\n" + SENTINEL;
        return new Table(terminated, isDeclared ? declared.group(1).charAt(0) : likeliestSeparator(terminated));
    }

    char separator() {
        return separator;
    }

    /** Returns the next row that has any text, or null after the last. */
    @Nullable
    Cells next() {
        for (CsvRecord record = read(); record != null; record = read()) {
            List<String> cells = record.getFields().stream()
                    .map(Table::trim)
                    .filter(cell -> separator != ' ' || !ASIDE.matcher(cell).matches())
                    .toList();
            if (!cells.stream().allMatch(String::isEmpty)) {
                Cells row = new Cells((int) record.getStartingLineNumber(), cells);
                // The words of a title are no columns.
                boolean isProse =
                        separator == ' ' && row.numbers() < Column.COUNT / 2 && Columns.named(row) < Column.COUNT / 2;
                return isProse ? new Cells(row.line(), List.of(String.join(" ", cells))) : row;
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
        if (record.getFieldCount() == 1 && last.equals(SENTINEL)) return null;
        if (last.endsWith(SENTINEL)) throw new BadRow(nextLine, "a quote is never closed");
        nextLine = record.getStartingLineNumber() + 1;
        for (String field : record.getFields()) nextLine += lineBreaks(field, record.getStartingLineNumber());
        return record;
    }

    /** A cell may have several lines, but one that is a row of numbers has been swallowed between two stray quotes. */
    private long lineBreaks(String field, long firstLine) {
        if (field.indexOf('\n') < 0 && field.indexOf('\r') < 0) return 0;
        for (String line : field.lines().toList()) {
            Stream<String> cells = Arrays.stream(line.split(Pattern.quote(String.valueOf(separator)), -1));
            if (cells.map(Table::trim).filter(Numbers::isNumber).count() < Column.COUNT - 1) continue;
            throw new BadRow(firstLine, "a quote is not closed on its line, and would swallow the rows after it");
        }
        return (field + ".").lines().count() - 1;
    }

    /** Ties go to the first in the list. Spaces often stand beside another separator, so they count half. */
    private static char likeliestSeparator(String terminated) {
        return Collections.max(
                SEPARATORS,
                Comparator.comparingInt(each -> new Table(terminated, each).usefulCells() * (each == ' ' ? 1 : 2)));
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
