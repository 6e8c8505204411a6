package dev.graze.engine.contact;

import dev.graze.engine.search.Space;
import dev.graze.engine.store.Store;
import dev.graze.grid.internal.Crew;
import dev.graze.narrow.internal.BoxPairs;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/** Tests pairs whose bounds touch exactly, keeps the contacts among them, and records their geometry. */
final class Narrowing implements Crew.Job {
    /** A pair of shapes takes as long as this many boxes do elsewhere. */
    private static final int WORK_PER_SHAPE_PAIR = 16;

    private final Space<?> space;
    private final Store<?> store;
    private final Crew crew;
    private final List<Share> shares = new FastList<>(0);
    private Pairs pairs;
    private Frame<?> frame;
    private @Nullable Frame<?> last;

    Narrowing(Space<?> space, Crew crew, Frame<?> frame) {
        this.space = space;
        this.crew = crew;
        this.frame = frame;
        store = space.store();
        pairs = frame.pairs();
    }

    /** Narrows a sorted list in place. Given the last frame, contacts of two sleepers are taken from there. */
    void narrow(Pairs list, Frame<?> now, @Nullable Frame<?> lastFrame) {
        boolean areBoxes = store.placements().arePlainBoxes();
        now.manifolds().reset(!areBoxes, list.capacity());
        if (areBoxes && space.settings().touchingCounts() && !store.hasSensors()) return;
        pairs = list;
        frame = now;
        last = lastFrame;
        int count = crew.sharesFor((long) list.size() * (areBoxes ? 1 : WORK_PER_SHAPE_PAIR));
        while (shares.size() < count) shares.add(new Share());
        crew.run(list.size(), count, this);
        int size = shares.get(0).kept;
        for (int i = 1; i < count; i++) {
            Share share = shares.get(i);
            System.arraycopy(list.keys(), Crew.startOf(i, count, list.size()), list.keys(), size, share.kept);
            now.manifolds().append(size, share.manifolds, 0, share.kept);
            size += share.kept;
        }
        list.setSize(size);
        now.manifolds().keepHeadroom();
    }

    @Override
    public void run(int number, int from, int to) {
        Share share = shares.get(number);
        Manifolds out = number == 0 ? frame.manifolds() : share.manifolds;
        if (number > 0) out.reset(!store.placements().arePlainBoxes(), 2 * (to - from));
        share.before = 0;
        int kept = 0;
        for (int i = from; i < to; i++) {
            long key = pairs.get(i);
            if (share.carryOver(key, out, kept) || share.touch(key, out, kept)) pairs.set(from + kept++, key);
        }
        share.kept = kept;
        out.keepHeadroom();
    }

    private final class Share {
        final Manifolds manifolds = new Manifolds();
        int kept;
        /** How far it has read the last frame. */
        int before;
        /** Made on first use, to keep a world of boxes small. */
        private @Nullable ShapeContacts shapes;

        boolean carryOver(long key, Manifolds out, int index) {
            Frame<?> old = last;
            if (old == null || store.changes().eitherIsAwake(Pairs.low(key), Pairs.high(key))) return false;
            Pairs oldPairs = old.pairs();
            while (before < oldPairs.size() && oldPairs.get(before) < key) before++;
            if (before == oldPairs.size() || oldPairs.get(before) != key) return false;
            out.append(index, old.manifolds(), before, 1);
            return true;
        }

        /** Tests a pair, and records any geometry as that of the contact at an index. */
        boolean touch(long key, Manifolds out, int index) {
            int low = Pairs.low(key);
            int high = Pairs.high(key);
            boolean touchingCounts = space.settings().touchingCounts() && !store.eitherIsSensor(low, high);
            if (store.placements().isPlainBox(low) && store.placements().isPlainBox(high)) {
                out.assign(index, false);
                return touchingCounts || BoxPairs.meet(frame.edges(), low, high, false);
            }
            if (shapes == null) shapes = new ShapeContacts(space);
            boolean highIsMover = frame.isHighMover(key);
            if (!shapes.touch(highIsMover ? high : low, highIsMover ? low : high, touchingCounts, out)) return false;
            out.assign(index, true);
            return true;
        }
    }
}
