package dev.graze.grid.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.internal.BoxArray;
import dev.graze.internal.PairList;
import dev.graze.internal.ParallelFor;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Keys and lanes wrap at powers of two, which must not make boxes at such a spacing look like neighbours. */
class LatticeTest {
    private static final int SIDE = 64;
    private static final int BOXES = SIDE * SIDE;

    @Test
    void aSpacingOfAPowerOfTwoGivesFewFalseCandidates() {
        for (int size : new int[] {1, 12, 16, 24}) {
            for (int power = 5; power <= 33; power++) {
                assertThat(candidates(size, Math.scalb(1.0, power)))
                        .as("size %d, spacing 2^%d", size, power)
                        .isLessThan(BOXES);
            }
        }
    }

    private static long candidates(double size, double spacing) {
        BoxArray boxes = new BoxArray();
        boxes.reserve(BOXES);
        for (int i = 0; i < BOXES; i++) {
            double x = spacing * (i % SIDE);
            double y = spacing * Math.floorDiv(i, SIDE);
            boxes.set(i, x, y, x + size, y + size);
        }
        SortedGrid grid = new SortedGrid(SortedGrid.NO_HINT, new ParallelFor());
        grid.build(boxes, IntStream.range(0, BOXES).toArray(), BOXES, null);
        PairList found = new PairList();
        grid.addPairs(found, Integer.MAX_VALUE);
        return found.size();
    }
}
