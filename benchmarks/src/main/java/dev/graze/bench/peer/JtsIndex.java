package dev.graze.bench.peer;

import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.ItemVisitor;
import org.locationtech.jts.index.hprtree.HPRtree;

/**
 * JTS's {@link HPRtree}, which cannot change once built. One tree holds all boxes and lasts for many steps. The few
 * strays that have left their padding since then go into a second, small one; when they become many, all boxes are
 * padded afresh and the large tree is rebuilt.
 */
final class JtsIndex implements BoxIndex {
    private static final int BOXES_PER_STRAY = 16;
    private static final int NODE_CAPACITY = 8;

    private final Rects padded;
    private final int from;
    private final Entry[] entries;
    private final boolean[] isStray;
    private final IntArrayList strays = new IntArrayList();
    private final Envelope window = new Envelope();
    private final Visitor visitor = new Visitor();
    private HPRtree all = new HPRtree();
    private HPRtree strayTree = new HPRtree();

    JtsIndex(Rects padded, int from, int to) {
        this.padded = padded;
        this.from = from;
        entries = new Entry[to - from];
        isStray = new boolean[to];
        for (int i = from; i < to; i++) entries[i - from] = new Entry(i, new Envelope());
    }

    @Override
    public boolean prefersRebuild(int escaped) {
        return strays.size() + escaped > entries.length / BOXES_PER_STRAY;
    }

    @Override
    public void update(IntList boxes) {
        if (boxes.size() == entries.length) {
            for (int n = 0; n < strays.size(); n++) isStray[strays.get(n)] = false;
            strays.clear();
            all = build(boxes);
        } else if (boxes.notEmpty()) {
            for (int n = 0; n < boxes.size(); n++) {
                int box = boxes.get(n);
                if (!isStray[box]) strays.add(box);
                isStray[box] = true;
            }
            strayTree = build(strays);
        }
    }

    @Override
    public void query(Rects rects, int box, Candidates out) {
        window.init(rects.minX(box), rects.maxX(box), rects.minY(box), rects.maxY(box));
        visitor.box = box;
        visitor.out = out;
        visitor.wantsStrays = false;
        all.query(window, visitor);
        if (strays.notEmpty()) {
            visitor.wantsStrays = true;
            strayTree.query(window, visitor);
        }
    }

    private HPRtree build(IntList boxes) {
        HPRtree tree = new HPRtree(NODE_CAPACITY);
        for (int n = 0; n < boxes.size(); n++) {
            int box = boxes.get(n);
            Entry entry = entries[box - from];
            entry.bounds().init(padded.minX(box), padded.maxX(box), padded.minY(box), padded.maxY(box));
            tree.insert(entry.bounds(), entry);
        }
        // The tree copies the envelopes now, so they can be reused.
        tree.build();
        return tree;
    }

    private record Entry(int box, Envelope bounds) {}

    private final class Visitor implements ItemVisitor {
        int box;
        boolean wantsStrays;

        @Nullable
        Candidates out;

        @Override
        public void visitItem(Object item) {
            int other = ((Entry) item).box();
            if (out != null && isStray[other] == wantsStrays) out.accept(box, other);
        }
    }
}
