package dev.graze.engine.contact;

import dev.graze.engine.store.ShapeKind;
import dev.graze.internal.PairList;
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
    /** In the world's coordinates. */
    private final Box edited = new Box();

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
        boolean takesAll = ++passes > MOST_PASSES;
        if (area != null) frame.poses().place(area, layer, edited);
        Box where = area == null ? null : edited;
        boolean skipped = false;
        int count = frame.pairs().size();
        int from = 0;
        while (from < count) {
            int contact = takesAll ? from : skipUnconcerned(from, layer, where);
            skipped |= contact > from;
            if (contact < count && !workOut(contact, layer, where, takesAll)) skipped = true;
            from = contact + 1;
        }
        anyLeft = skipped;
    }

    /** Most contacts are known to be shallow, and are far from an edit. Skips those, and returns the next contact. */
    private int skipUnconcerned(int from, int layer, @Nullable Box where) {
        Manifolds manifolds = frame.manifolds();
        PairList pairs = frame.pairs();
        int contact = from;
        while (contact < pairs.size()
                && (!manifolds.has(contact)
                        || (manifolds.isShallow(contact) && !isNear(pairs.get(contact), layer, where)))) {
            contact++;
        }
        return contact;
    }

    /** Works a contact out if an edit concerns it, and returns whether nothing of it is pending. */
    private boolean workOut(int contact, int layer, @Nullable Box where, boolean takesAll) {
        if (!frame.manifolds().has(contact)) return true;
        long key = frame.pairs().get(contact);
        int a = frame.a(key);
        int b = frame.b(key);
        if ((frame.poses().kind(b) & ShapeKind.TILES) == 0) return true;
        boolean isDeep = passes == 1 && wakeIfDeep(contact, a, b);
        if (frame.manifolds().isWhole(contact)) return true;
        if (!takesAll && !isDeep && !isNear(key, layer, where)) return false;
        frame.storeGeometry(contact);
        return true;
    }

    private boolean isNear(long key, int layer, @Nullable Box where) {
        int low = PairList.low(key);
        int high = PairList.high(key);
        if (low != layer && high != layer) return false;
        return where == null
                || frame.poses()
                        .bounds()
                        .comesNear(low == layer ? high : low, where.minX, where.minY, where.maxX, where.maxY, 0);
    }

    /** Returns whether a collider is deep in a layer, and if so wakes it, so that the next step sees the edit. */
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
