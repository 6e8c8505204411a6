package dev.graze.examples.replay;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import dev.graze.examples.cli.Failure;
import dev.graze.examples.cli.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Reads and checks a whole recording before any of it is played. */
final class RecordingReader {
    private static final int MAX_MEBIBYTES = 256;
    private static final int MAX_BYTES = MAX_MEBIBYTES << 20;
    private static final int MAX_ROWS = 5_000_000;
    private static final int BYTES_PER_ROW = 80;

    /** A row that names this many columns is meant as a header. */
    private static final int HEADER_NAMES = 3;

    private final Table table;
    private final int maxRows;
    private final Numbers numbers;
    private final List<Row> rows = new ArrayList<>();
    private Columns columns = Columns.inOrder();

    private RecordingReader(Table table, Numbers numbers, int maxRows) {
        this.numbers = numbers;
        this.table = table;
        this.maxRows = maxRows;
    }

    /** Returns the rows by step and id: at least one. */
    static List<Row> read(Path file) {
        return read(file, MAX_ROWS);
    }

    static List<Row> read(Path file, int maxRows) {
        try {
            String text = textOf(file);
            if (text.indexOf('\0') >= 0) throw new Failure(file + ": this is not a text file: save it as CSV in UTF-8");
            requireRoom(
                    file,
                    2L * text.length()
                            + BYTES_PER_ROW * Math.min(maxRows, text.lines().count()));
            Numbers numbers = new Numbers();
            List<Row> rows = new RecordingReader(Table.of(text), numbers, maxRows).readAll();
            if (numbers.needsSecondReading()) {
                rows.clear();
                rows = new RecordingReader(Table.of(text), numbers, maxRows).readAll();
            }
            rows.sort(Row.BY_STEP_AND_ID);
            requireNoRepeats(rows);
            if (rows.isEmpty()) throw new Failure(file + ": there are no rows of step,id,x,y,width,height");
            return rows;
        } catch (BadRow e) {
            throw new Failure(file + ": " + e.getMessage());
        } catch (IOException e) {
            throw Failure.cannot("read " + file, e);
        }
    }

    /** Without a byte-order mark the file is read as UTF-8. Digits are the same in most other encodings. */
    private static String textOf(Path file) throws IOException {
        Failure tooLarge = new Failure(file + ": the file is larger than the limit of " + MAX_MEBIBYTES + " MiB");
        if (Files.size(file) > MAX_BYTES) throw tooLarge;
        requireRoom(file, 3 * Files.size(file));
        try (BOMInputStream in = BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE)
                .get()) {
            // A pipe has no size, so the limit must hold while reading too.
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) throw tooLarge;
            return new String(bytes, in.hasBOM() ? in.getBOMCharsetName() : UTF_8.getCharsetName());
        }
    }

    /** Refuses early: with a nearly full heap, Java would collect garbage for a long time before it gave up. */
    private static void requireRoom(Path file, long bytes) {
        if (bytes > 0.9 * Runtime.getRuntime().maxMemory()) throw Failure.outOfMemory(file);
    }

    private List<Row> readAll() {
        for (Cells cells = firstBox(); cells != null; cells = table.next()) {
            // Files that were joined repeat their header.
            if (!Numbers.isNumber(cells.values().get(0)) && isHeader(cells)) columns = Columns.of(cells);
            else add(cells);
        }
        numbers.requireUnambiguous(table.separator());
        return rows;
    }

    /**
     * Reads past the titles and the header. Anything may stand above a header, but without one only plain words are a
     * title, so that a bad first row is never dropped: it is returned, to be refused like any other.
     */
    private @Nullable Cells firstBox() {
        Cells suspect = null;
        for (Cells cells = table.next(); cells != null; cells = table.next()) {
            if (isHeader(cells) && Columns.named(cells) == Column.COUNT) {
                columns = Columns.of(cells);
                return table.next();
            }
            if (cells.numbers() >= Column.COUNT - 1) return suspect == null ? cells : suspect;
            if (suspect == null && (isHeader(cells) || !cells.isTitle())) suspect = cells;
        }
        return suspect;
    }

    private static boolean isHeader(Cells cells) {
        return cells.numbers() < Column.COUNT - 1 && Columns.named(cells) >= HEADER_NAMES;
    }

    private void add(Cells cells) {
        int line = cells.line();
        if (rows.size() == maxRows) throw new BadRow(line, "more rows than the limit of " + Text.count(maxRows));
        if (cells.values().size() >= Column.COUNT && cells.numbers() == 0) {
            throw new BadRow(line, "the row has no numbers, and is no header of step, id, x, y, width and height");
        }
        columns.requireAll(cells, table.separator() == ' ');
        long step = numbers.whole(line, Column.STEP, columns.text(cells, Column.STEP));
        long id = numbers.whole(line, Column.ID, columns.text(cells, Column.ID));
        double x = coordinate(cells, Column.X);
        double y = coordinate(cells, Column.Y);
        rows.add(new Row(line, step, id, x, y, size(cells, Column.WIDTH, x), size(cells, Column.HEIGHT, y)));
    }

    private double coordinate(Cells cells, Column column) {
        String text = columns.text(cells, column);
        double value = numbers.real(cells.line(), column, text);
        if (Math.abs(value) > Row.MAX_COORDINATE) throw Numbers.bad(cells.line(), column, text, "from -1e12 to 1e12");
        return value;
    }

    private double size(Cells cells, Column column, double start) {
        String text = columns.text(cells, column);
        double value = numbers.real(cells.line(), column, text);
        if (value < 0) throw Numbers.bad(cells.line(), column, text, "at least 0");
        if (start + value > Row.MAX_COORDINATE) {
            throw Numbers.bad(cells.line(), column, text, "small enough to end within 1e12");
        }
        return value;
    }

    /** Reports the repeat that comes first in the file. The sort was stable, so of two equal rows the later is last. */
    private static void requireNoRepeats(List<Row> rows) {
        int first = -1;
        for (int i = 1; i < rows.size(); i++) {
            boolean repeats = Row.BY_STEP_AND_ID.compare(rows.get(i - 1), rows.get(i)) == 0;
            if (repeats && (first < 0 || rows.get(i).line() < rows.get(first).line())) first = i;
        }
        if (first < 0) return;
        Row row = rows.get(first);
        String hint = row.id() == -1 ? " (detections without ids cannot be played: use a file of tracks)" : "";
        throw new BadRow(
                row.line(),
                "id " + row.id() + " is repeated in step " + row.step() + ": it is already on line "
                        + rows.get(first - 1).line() + hint);
    }
}
