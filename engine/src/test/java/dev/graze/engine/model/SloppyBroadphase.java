package dev.graze.engine.model;

import dev.graze.spi.Bounds;
import dev.graze.spi.Broadphase;
import dev.graze.spi.PairSink;

/** Tests all pairs, and takes each liberty that is allowed: any order, repeats, and pairs that do not meet. */
public final class SloppyBroadphase implements Broadphase {
    @Override
    public void findPairs(Bounds bounds, PairSink out) {
        for (int i = bounds.size() - 1; i >= 0; i--) {
            for (int j = 0; j < i; j++) {
                boolean extra = (i + j) % 7 == 0;
                if ((extra || bounds.isPair(i, j)) && !out.accept(bounds.id(i), bounds.id(j))) return;
                if (j % 2 == 0 && bounds.isPair(i, j) && !out.accept(bounds.id(j), bounds.id(i))) return;
            }
        }
    }
}
