package dev.graze.bench.peer;

import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;

/**
 * The pairs whose paddings meet, each with whether its boxes touch, in one flat list. It needs no hash table, since
 * the caller adds a pair only in the step in which the paddings come to meet.
 */
final class KeptPairs {
    private static final long TOUCHING = 1;

    private final ExactTest shapes;
    private final Rects padded;
    private final Reporter reporter;

    /** Each is the lower index, the higher index and the touching bit. Only the first {@code size} are in use. */
    private final LongArrayList pairs = new LongArrayList();

    private int size;

    KeptPairs(ExactTest shapes, Rects padded, Reporter reporter) {
        this.shapes = shapes;
        this.padded = padded;
        this.reporter = reporter;
    }

    /** Tests the pairs in which a box has moved, and drops those whose paddings have parted. */
    @SuppressWarnings("ShortCircuitBoolean") // One branch instead of two.
    void retest(boolean[] moved, boolean[] repadded) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            long pair = pairs.get(i);
            int a = (int) (pair >>> Integer.SIZE);
            int b = (int) pair >>> 1;
            boolean touched = (pair & TOUCHING) != 0;
            boolean touches = (moved[a] | moved[b]) ? shapes.touch(a, b) : touched;
            if (touches != touched) {
                pair ^= TOUCHING;
                if (touches) reporter.begin(a, b);
                else reporter.end(a, b);
            } else if (touches) {
                reporter.stay(a, b);
            }
            if (!(repadded[a] | repadded[b]) || padded.meet(a, b)) pairs.set(kept++, pair);
        }
        size = kept;
    }

    /** Adds and tests a new pair, the lower index first. */
    void add(int a, int b) {
        long pair = (long) a << Integer.SIZE | (long) b << 1;
        if (shapes.touch(a, b)) {
            pair |= TOUCHING;
            reporter.begin(a, b);
        }
        if (size == pairs.size()) pairs.add(pair);
        else pairs.set(size, pair);
        size++;
    }
}
