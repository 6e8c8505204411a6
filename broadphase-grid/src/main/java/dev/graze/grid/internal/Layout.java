package dev.graze.grid.internal;

/**
 * The cells of one {@link SubGrid}. Coordinates become whole <em>quanta</em>, about 48 to a typical box. Rows are
 * strips a few boxes tall, cut into columns about one box wide or less. A cell's key is {@code row * stride + column},
 * wrapped to the table's size: neighbours in a row have neighbouring keys, and the world needs no bounds.
 *
 * <p>Correctness needs only that quanta never fall as a coordinate rises. All else here is tuning.
 */
final class Layout {
    /** No box of a sub-grid spans more quanta than this, rounding included, so that two spans fit a signed lane. */
    static final int MAX_SPAN = 1 << 13;

    /** With strips no lower than this, two boxes that meet span fewer rows than an entry's row tag can tell apart. */
    private static final int MIN_ROW_SHIFT = 3;

    private static final int TYPICAL_SPAN = 48;

    /** Keys and lanes wrap at powers of two. With a round scale, boxes at such a spacing would all look alike. */
    private static final double IRRATIONAL_FACTOR = Math.PI / 3.2;

    private static final int LEAST_SPAN = TYPICAL_SPAN / 16;

    /** Leaves room below {@code MAX_SPAN} for the slack of a box far from the origin, and for rounding. */
    private static final int GREATEST_SPAN = MAX_SPAN - 1700;

    /** A box whose width and height, slack included, add up to less may be too small for the cells. */
    private static final int LEAST_USUAL_SPANS = LEAST_SPAN + 2;

    /** A box that spans 2^12 quanta or more may be too large for them. */
    private static final int USUAL_SPAN_BITS = 12;

    /** A gap of 2^-45 of the coordinates is bridged. */
    private static final int SLACK_SHIFT = 45;

    /** Near the origin, within 2^43 quanta, one quantum is enough slack. */
    private static final int NEAR_BITS = 44;

    /** Adding this rounds to a whole number, and leaves it in the low bits of the sum. */
    private static final double BIAS = 0x1p52 + (1L << (NEAR_BITS - 1));

    private static final long NEAR_PREFIX = Double.doubleToRawLongBits(0x1p52);

    private static final double BOXES_PER_STRIP = 3.5;
    private static final double MAX_HINT_FACTOR = 4;

    private static final double LEAST_HALF_SIZE = 1e-290;
    private static final int MIN_TABLE_BITS = 8;

    /** Up to this size, {@link #BIAS} in rows or in columns is a multiple of the table's size, and changes no key. */
    private static final int MAX_TABLE_BITS = 23;

    private static final double GOLDEN_SHARE = 0.3819660112501051;

    private double scale;
    private double leastHalfSize;
    private double greatestHalfSize;
    private int rowShift;
    private int columnShift;
    private int stride;
    private int tableSize;

    /** The extent of the boxes' places, and the width of the median box, in quanta. */
    private double extentX;

    private double extentY;
    private double medianWidth;

    /** Chooses cells that suit the sample's median box, which is then sure to fit. */
    void choose(Sample sample, int population, double hint) {
        double median = sample.halfSize(0.5);
        double typical = median;
        if (hint != SortedGrid.NO_HINT) {
            typical = Math.max(typical / MAX_HINT_FACTOR, Math.min(typical * MAX_HINT_FACTOR, hint / 2));
        }
        typical = Math.max(typical, LEAST_HALF_SIZE);
        scale = IRRATIONAL_FACTOR * TYPICAL_SPAN / 2 / typical;
        leastHalfSize = hint != SortedGrid.NO_HINT ? 0 : Math.min(median, LEAST_SPAN / 2.0 / scale);
        greatestHalfSize = GREATEST_SPAN / 2.0 / scale;

        double height = quantaOf(sample.medianHalfHeight(), median);
        double width = quantaOf(sample.medianHalfWidth(), median);
        tableSize = tableSizeFor(population);
        rowShift = Math.max(MIN_ROW_SHIFT, bitsFor(height * BOXES_PER_STRIP / Math.sqrt(2)));
        // A box's run of columns must stay within half the table, or two boxes could each find the other.
        int leastColumnShift = Math.max(0, bitsFor(2.0 * MAX_SPAN) - bitsFor(tableSize));
        medianWidth = width;
        extentX = 2 * (sample.halfExtentX() * scale) + width;
        extentY = 2 * (sample.halfExtentY() * scale) + (1 << rowShift);
        chooseColumns(leastColumnShift);
    }

    /**
     * Returns a length in the quanta that there would be without a hint, so that a hint scales the cells. A length of 0
     * counts as a typical one.
     */
    private static double quantaOf(double halfLength, double halfSize) {
        return halfLength > 0 ? halfLength / halfSize * TYPICAL_SPAN : TYPICAL_SPAN;
    }

    /** Lays the rows end to end if the scene fits the table. If not, the golden ratio spreads them most evenly. */
    private void chooseColumns(int leastShift) {
        int fitting = bitsFor(extentY / (1 << rowShift) * extentX / tableSize);
        int natural = bitsFor(medianWidth);
        if (fitting <= natural + 1) {
            columnShift = Math.max(leastShift, Math.max(fitting, natural - 4));
            stride = (int) (extentX / (1 << columnShift)) | 1;
        } else {
            columnShift = Math.max(leastShift, natural - 1);
            stride = (int) (tableSize * GOLDEN_SHARE) | 1;
        }
    }

    /** Returns whether a box is neither too large for these cells nor so small that many could hide in one. */
    boolean fits(double halfSize) {
        return halfSize >= leastHalfSize && halfSize <= greatestHalfSize;
    }

    boolean isTooLarge(double halfSize) {
        return halfSize > greatestHalfSize;
    }

    /** Returns about how many rows a box of a height reaches. */
    double rowsFor(double height) {
        return height * scale / (1 << rowShift) + 1;
    }

    /** Returns about what share of the entries lies in the cells under a box: by their place, or by wrapping there. */
    double shareUnder(double width, double height) {
        double run = width * scale + medianWidth + (1 << columnShift);
        double ofTable = rowsFor(height) * run / (1 << columnShift) / tableSize;
        return Math.max(ofTable, Math.min(1, run / extentX) * Math.min(1, rowsFor(height) * (1 << rowShift) / extentY));
    }

    /** Returns the size of the table for so many boxes. */
    static int tableSizeFor(int population) {
        return 1 << Math.max(MIN_TABLE_BITS, Math.min(MAX_TABLE_BITS, bitsFor(1.5 * population)));
    }

    double scale() {
        return scale;
    }

    long quanta(double coordinate) {
        return (long) Math.rint(coordinate * scale);
    }

    /** Returns a number with the same low 43 bits as the quanta, if it {@link #isUsual}. Cheaper than a cast. */
    long biasedQuanta(double coordinate) {
        return Double.doubleToRawLongBits(coordinate * scale + BIAS);
    }

    /** Returns whether a box in biased quanta is near the origin, surely fits, and reaches at most two strips. */
    static boolean isUsual(long left, long top, long width, long height, long ghosts) {
        long far = ((left ^ NEAR_PREFIX) | (top ^ NEAR_PREFIX)) >>> (NEAR_BITS - USUAL_SPAN_BITS);
        return ((far | width | height | (width + height - LEAST_USUAL_SPANS)) >>> USUAL_SPAN_BITS | ghosts >>> 1) == 0;
    }

    /** Returns how many quanta to add to the far edges of a box at a corner, so that it meets what it touches. */
    static long slack(long left, long top) {
        return 1 + ((Math.abs(left) | Math.abs(top)) >> (SLACK_SHIFT - 1));
    }

    long row(long y) {
        return y >> rowShift;
    }

    long column(long x) {
        return x >> columnShift;
    }

    int key(long row, long column) {
        return ((int) row * stride + (int) column) & (tableSize - 1);
    }

    int keyInNextRow(int key) {
        return (key + stride) & (tableSize - 1);
    }

    int tableSize() {
        return tableSize;
    }

    /** Returns the most columns that a box can reach past its first. */
    int maxRun() {
        return MAX_SPAN >> columnShift;
    }

    /** Returns the least n from 0 up for which 2^n is at least the value. */
    private static int bitsFor(double value) {
        return value <= 1 ? 0 : Math.getExponent(Math.nextDown(value)) + 1;
    }
}
