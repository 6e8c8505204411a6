package dev.graze.grid.internal;

import static org.assertj.core.api.Assertions.assertThat;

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
        double[] edges = new double[4 * BOXES];
        int[] ids = new int[BOXES];
        for (int i = 0; i < BOXES; i++) {
            ids[i] = i;
            edges[4 * i] = spacing * (i % SIDE);
            edges[4 * i + 1] = spacing * Math.floorDiv(i, SIDE);
            edges[4 * i + 2] = edges[4 * i] + size;
            edges[4 * i + 3] = edges[4 * i + 1] + size;
        }
        BoxTable table = new BoxTable();
        table.show(edges, ids, BOXES);
        long[] found = {0};
        BatchSink counter = (batch, count) -> {
            found[0] += count;
            return true;
        };
        new SortedGrid(SortedGrid.NO_HINT, new Crew(), counter).search(table);
        return found[0];
    }
}
