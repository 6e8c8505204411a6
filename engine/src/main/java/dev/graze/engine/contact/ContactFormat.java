package dev.graze.engine.contact;

import dev.graze.engine.state.BodyInput;
import dev.graze.engine.state.BodyOutput;
import dev.graze.engine.store.ShapeKind;
import dev.graze.engine.store.Store;
import dev.graze.internal.IdSet;
import dev.graze.internal.PairList;
import java.io.IOException;

/**
 * A frame in a saved world: its pairs, each collider in them as the step saw it, and the geometry that cannot be worked
 * out from that. Data that has been replaced is left to the caller, which writes all data last.
 */
public final class ContactFormat {
    private static final int INTERRUPTED = 1;
    private static final int HAS_CHANGED = 2;
    private static final int HAS_FORMER_LAYERS = 4;
    private static final int ALL_FLAGS = 7;

    private ContactFormat() {}

    /** Writes a frame. The bytes do not depend on what the game has read of it, or on who is awake. */
    public static void write(Frame<?> frame, BodyOutput out) throws IOException {
        PairList pairs = frame.pairs();
        out.putInt(pairs.size());
        for (int i = 0; i < pairs.size(); i++) {
            out.putInt(PairList.low(pairs.get(i)));
            out.putInt(PairList.high(pairs.get(i)));
        }
        Poses now = new Poses();
        IdSet involved = frame.involved();
        for (int id = involved.first(); id != IdSet.END; id = involved.next(id)) writeCollider(frame, id, now, out);
        for (int i = 0; i < pairs.size(); i++) {
            if (!frame.manifolds().has(i)) continue;
            frame.storeGeometry(i);
            frame.manifolds().write(i, out);
        }
    }

    /** Fills the empty frame of a store that has all its colliders, also those that are yet to be removed. */
    public static void read(Frame<?> frame, BodyInput in) throws IOException {
        frame.reset();
        frame.reserve();
        readPairs(frame, in);
        frame.store().clearInterruptions();
        IdSet involved = frame.involved();
        for (int id = involved.first(); id != IdSet.END; id = involved.next(id)) readCollider(frame, id, in);
        Poses poses = frame.poses();
        frame.manifolds().assignSlots(frame.pairs(), poses, poses.hasPoses());
        for (int i = 0; i < frame.pairs().size(); i++) {
            if (frame.manifolds().has(i)) frame.manifolds().read(i, in);
        }
    }

    private static void writeCollider(Frame<?> frame, int id, Poses now, BodyOutput out) throws IOException {
        Store<?> store = frame.store();
        boolean hasChanged = !store.isLive(id);
        if (!hasChanged && store.changes().awake().contains(id)) {
            now.reserve(store.capacity(), store.placements().hasKindsBeyondBounds());
            record(now, id, store);
            hasChanged = !now.isSame(id, frame.poses());
        }
        boolean hasFormerLayers = frame.layers(id) != store.filters().layers(id);
        out.write((store.isInterrupted(id) ? INTERRUPTED : 0)
                | (hasChanged ? HAS_CHANGED : 0)
                | (hasFormerLayers ? HAS_FORMER_LAYERS : 0));
        if (hasChanged) frame.poses().write(id, out);
        if (hasFormerLayers) out.putLong(frame.layers(id));
    }

    private static void readPairs(Frame<?> frame, BodyInput in) throws IOException {
        Store<?> store = frame.store();
        long last = -1;
        for (int count = in.getCount(2 * Integer.BYTES); count > 0; count--) {
            int low = in.getInt();
            int high = in.getInt();
            BodyInput.require(
                    low < high
                            && store.isLive(low)
                            && store.isLive(high)
                            && PairList.key(low, high) > last
                            && !(store.isStatic(low) && store.isStatic(high)),
                    "a contact");
            last = PairList.key(low, high);
            frame.pairs().add(last);
        }
    }

    private static void readCollider(Frame<?> frame, int id, BodyInput in) throws IOException {
        Store<?> store = frame.store();
        int flags = in.getByte();
        BodyInput.require(flags <= ALL_FLAGS, "a contact's collider");
        if ((flags & INTERRUPTED) != 0) store.interrupt(id);
        if ((flags & HAS_CHANGED) != 0) {
            frame.poses().read(id, in);
            BodyInput.require(
                    ((frame.poses().kind(id) ^ store.placements().kind(id)) & ShapeKind.TILES) == 0, "a pose");
        } else {
            record(frame.poses(), id, store);
        }
        if ((flags & HAS_FORMER_LAYERS) != 0) frame.formerSettings().keep(id, null, in.getLong(), store.capacity());
    }

    private static void record(Poses poses, int id, Store<?> store) {
        poses.record(id >> IdSet.WORD_SHIFT, 1L << id, store.placements());
    }
}
