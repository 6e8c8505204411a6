package dev.graze.bench.peer;

import dev.graze.examples.scene.BoxArrays;
import dev.graze.examples.scene.BoxScene;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * The boxes that ignore each other: bullets. They are in no index, so they never pay for each other; each step, each
 * one asks the index of the others what it touches.
 */
final class Probes {
    private final BoxScene scene;
    private final BoxArrays boxes;
    private final int count;
    private final Rects exact;
    private final Reporter reporter;
    private final boolean[] replaced;
    private final BoxIndex.Candidates test = this::test;

    /** Contacts as probe and other by turns, in the order of the probes. */
    private IntArrayList contacts = new IntArrayList();

    private IntArrayList lastContacts = new IntArrayList();

    Probes(BoxScene scene, Rects exact, Reporter reporter) {
        this.scene = scene;
        this.boxes = scene.boxes();
        this.count = countIn(boxes);
        this.exact = exact;
        this.reporter = reporter;
        replaced = new boolean[count];
    }

    /** The probes are the boxes below this index. */
    int count() {
        return count;
    }

    void step(BoxIndex movers, BoxIndex statics) {
        IntArrayList spare = lastContacts;
        lastContacts = contacts;
        contacts = spare;
        contacts.clear();
        for (int nth = 0; nth < scene.replacedCount(); nth++) replaced[scene.replaced(nth)] = true;
        int lastFrom = 0;
        for (int probe = 0; probe < count; probe++) {
            double x = boxes.x[probe];
            double y = boxes.y[probe];
            exact.set(probe, x, y, x + boxes.width[probe], y + boxes.height[probe]);
            int from = contacts.size();
            movers.query(exact, probe, test);
            if (boxes.count > boxes.movers) statics.query(exact, probe, test);
            int lastTo = lastFrom;
            while (lastTo < lastContacts.size() && lastContacts.get(lastTo) == probe) lastTo += 2;
            report(probe, from, lastFrom, lastTo);
            replaced[probe] = false;
            lastFrom = lastTo;
        }
    }

    private void test(int probe, int other) {
        if (exact.meet(probe, other) && boxes.canPair(probe, other)) {
            contacts.add(probe);
            contacts.add(other);
        }
    }

    private void report(int probe, int from, int lastFrom, int lastTo) {
        for (int i = lastFrom; i < lastTo; i += 2) {
            int other = lastContacts.get(i + 1);
            if (replaced[probe] || !has(contacts, from, contacts.size(), other)) reporter.end(probe, other);
        }
        for (int i = from; i < contacts.size(); i += 2) {
            int other = contacts.get(i + 1);
            if (replaced[probe] || !has(lastContacts, lastFrom, lastTo, other)) reporter.begin(probe, other);
            else reporter.stay(probe, other);
        }
    }

    private static boolean has(IntArrayList list, int from, int to, int other) {
        for (int i = from; i < to; i += 2) {
            if (list.get(i + 1) == other) return true;
        }
        return false;
    }

    /** Counts the leading movers that share their layers and mask them out. */
    private static int countIn(BoxArrays boxes) {
        long layers = boxes.layers[0];
        int count = 0;
        while (count < boxes.movers && boxes.layers[count] == layers && (boxes.mask[count] & layers) == 0) count++;
        return count;
    }
}
