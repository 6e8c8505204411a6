package dev.graze.engine.contact;

import dev.graze.engine.store.Changes;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import dev.graze.grid.internal.Crew;
import dev.graze.narrow.internal.Tolerance;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Records the bounds of the awake ids in a frame. On the way it lists the movers that have left their area, and the
 * <em>bystanders</em>, which are static, disabled or removed.
 */
final class Awake implements Crew.Job {
    private final Store<?> store;
    private final Crew crew;
    private final IntArrayList bystanders = new IntArrayList(0);
    /** Each share lists its leavers and bystanders here, from the position of its first awake id on. */
    private int[] notable = {};

    private int[] ends = new int[1];
    private int shares;
    private int leavers;
    private Frame<?> frame;
    private @Nullable Areas areas;

    Awake(Frame<?> frame, Crew crew) {
        store = frame.store();
        this.frame = frame;
        this.crew = crew;
    }

    void record(Frame<?> into, @Nullable Areas expected) {
        int count = store.changes().awakeCount();
        if (notable.length < store.capacity()) notable = new int[store.capacity()];
        frame = into;
        areas = expected;
        shares = crew.sharesFor(count);
        if (ends.length < shares) ends = new int[shares];
        crew.run(count, shares, this);
        bystanders.clear();
        leavers = 0;
        for (int share = 0; share < shares; share++) {
            for (int i = Crew.startOf(share, shares, count); i < ends[share]; i++) {
                int id = notable[i];
                if (store.isEnabledMover(id)) {
                    notable[leavers++] = id;
                } else {
                    bystanders.add(id);
                }
            }
        }
    }

    @Override
    public void run(int share, int from, int to) {
        ends[share] = store.placements().arePlainBoxes() ? recordBoxes(from, to) : recordShapes(from, to);
    }

    int leaverCount() {
        return leavers;
    }

    int leaver(int position) {
        return notable[position];
    }

    IntList bystanders() {
        return bystanders;
    }

    /** Starts the next way of each swept collider, once a detection has succeeded. */
    void restartSweeps() {
        if (store.placements().arePlainBoxes()) return;
        for (int i = 0; i < store.changes().awakeCount(); i++) {
            store.placements().restartSweep(store.changes().awake(i));
        }
    }

    private int recordBoxes(int from, int to) {
        Placements at = store.placements();
        Changes changes = store.changes();
        int end = from;
        for (int i = from; i < to; i++) {
            int id = changes.awake(i);
            if (!record(id, at.minX(id), at.minY(id), at.maxX(id), at.maxY(id))) notable[end++] = id;
        }
        return end;
    }

    private int recordShapes(int from, int to) {
        Placements at = store.placements();
        int end = from;
        for (int i = from; i < to; i++) {
            int id = store.changes().awake(i);
            boolean isUsual = at.isPlainBox(id)
                    ? record(id, at.minX(id), at.minY(id), at.maxX(id), at.maxY(id))
                    : recordWidened(id);
            if (!isUsual) notable[end++] = id;
        }
        return end;
    }

    /**
     * Only searches read the bounds of what is no plain box. They cover its way if it is swept, and its tolerance,
     * which a position far from the bounds makes wider than the bounds show.
     */
    private boolean recordWidened(int id) {
        Placements at = store.placements();
        double dx = at.sweptX(id);
        double dy = at.sweptY(id);
        double pad = at.margin(id) + Tolerance.margin(dx, dy, dx, dy);
        return record(
                id,
                at.minX(id) - (dx > 0 ? dx : 0) - pad,
                at.minY(id) - (dy > 0 ? dy : 0) - pad,
                at.maxX(id) - (dx < 0 ? dx : 0) + pad,
                at.maxY(id) - (dy < 0 ? dy : 0) + pad);
    }

    /** Returns whether it is a mover, and where it is expected to be. */
    private boolean record(int id, double minX, double minY, double maxX, double maxY) {
        frame.setBounds(id, minX, minY, maxX, maxY);
        return store.isEnabledMover(id) && (areas == null || areas.holds(id, minX, minY, maxX, maxY));
    }
}
