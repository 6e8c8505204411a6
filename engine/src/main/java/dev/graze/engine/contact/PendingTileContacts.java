package dev.graze.engine.contact;

import dev.graze.engine.store.ShapeKind;
import dev.graze.narrow.internal.Box;
import org.jspecify.annotations.Nullable;

/**
 * A frame's contacts with tiles whose geometry nobody has read yet. It must be that of the step, so it is worked out
 * before the tiles change. The way out of a mover that is deep in a layer may lead anywhere, so any edit concerns it.
 */
final class PendingTileContacts {
    /** Each edit looks through all contacts for those near it. After so many, it is cheaper to work them all out. */
    private static final int MOST_PASSES = 3;

    private final Frame<?> frame;
    private int passes;
    private boolean anyLeft = true;

    PendingTileContacts(Frame<?> frame) {
        this.frame = frame;
    }

    void reset() {
        passes = 0;
        anyLeft = true;
    }

    /** Takes an area in the layer's coordinates, or null for all of it. */
    void workOut(int layer, @Nullable Box area) {
        if (!anyLeft || frame.manifolds().isEmpty() || !frame.involves(layer)) return;
        Poses poses = frame.poses();
        boolean takesAll = ++passes > MOST_PASSES;
        boolean skipped = false;
        for (int contact = 0; contact < frame.pairs().size(); contact++) {
            if (!frame.manifolds().has(contact)) continue;
            long key = frame.pairs().get(contact);
            int a = frame.a(key);
            int b = frame.b(key);
            if ((poses.kind(b) & ShapeKind.TILES) == 0) continue;
            boolean isDeep = passes == 1 && wakeIfDeep(contact, a, b);
            if (frame.manifolds().isWhole(contact)) continue;
            if (takesAll || isDeep || (b == layer && (area == null || poses.comesNear(a, area, layer)))) {
                frame.geometry(false).store(contact, a, b, false);
                frame.geometry(false).store(contact, a, b, true);
            } else {
                skipped = true;
            }
        }
        anyLeft = skipped;
    }

    private boolean wakeIfDeep(int contact, int a, int layer) {
        if (frame.manifolds().isShallow(contact)) return false;
        if (!frame.geometry(false).isDeepInTiles(a, layer)) {
            frame.manifolds().markShallow(contact);
            return false;
        }
        frame.store().changes().wake(a);
        return true;
    }
}
