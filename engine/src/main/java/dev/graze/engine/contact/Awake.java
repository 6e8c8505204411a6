package dev.graze.engine.contact;

import dev.graze.engine.store.Changes;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import dev.graze.narrow.internal.Tolerance;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/** The ids that one step looks at: the enabled movers, and the bystanders, which are static, disabled or removed. */
final class Awake {
    private final Store<?> store;
    private final IntArrayList bystanders = new IntArrayList();
    private int[] movers = {};
    private int moverCount;

    Awake(Store<?> store) {
        this.store = store;
    }

    /** Sorts the awake ids into the two kinds, and records their bounds in a frame. */
    void gather(Frame<?> frame) {
        if (movers.length < store.capacity()) movers = new int[store.capacity()];
        Changes changes = store.changes();
        Placements at = store.placements();
        int total = changes.awakeCount();
        int count = 0;
        // The bystanders wait for a loop of their own: one without calls keeps its arrays in registers.
        for (int i = 0; i < total; i++) {
            int id = changes.awake(i);
            frame.setBounds(id, at.minX(id), at.minY(id), at.maxX(id), at.maxY(id));
            if (store.isEnabledMover(id)) movers[count++] = id;
        }
        moverCount = count;
        if (!at.arePlainBoxes()) widenShapes(frame);
        bystanders.clear();
        for (int i = total - 1; bystanders.size() < total - count; i--) {
            if (!store.isEnabledMover(changes.awake(i))) bystanders.add(changes.awake(i));
        }
    }

    /** Starts the next way of each swept collider, once a detection has succeeded. */
    void restartSweeps() {
        if (store.placements().arePlainBoxes()) return;
        for (int i = 0; i < moverCount; i++) store.placements().restartSweep(movers[i]);
    }

    /**
     * Only searches read the bounds of what is no plain box. They cover its way if it is swept, and its tolerance,
     * which a position far from the bounds makes wider than the bounds show.
     */
    private void widenShapes(Frame<?> frame) {
        Placements at = store.placements();
        for (int i = 0; i < store.changes().awakeCount(); i++) {
            int id = store.changes().awake(i);
            if (at.isPlainBox(id)) continue;
            double dx = at.sweptX(id);
            double dy = at.sweptY(id);
            double pad = at.margin(id) + Tolerance.margin(dx, dy, dx, dy);
            frame.setBounds(
                    id,
                    at.minX(id) - (dx > 0 ? dx : 0) - pad,
                    at.minY(id) - (dy > 0 ? dy : 0) - pad,
                    at.maxX(id) - (dx < 0 ? dx : 0) + pad,
                    at.maxY(id) - (dy < 0 ? dy : 0) + pad);
        }
    }

    /** Returns the array whose first {@link #moverCount} ids are the movers. */
    int[] movers() {
        return movers;
    }

    int moverCount() {
        return moverCount;
    }

    IntList bystanders() {
        return bystanders;
    }
}
