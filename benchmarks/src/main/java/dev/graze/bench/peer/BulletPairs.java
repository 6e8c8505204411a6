package dev.graze.bench.peer;

import dev.graze.examples.scene.BoxArrays;
import dev.graze.examples.scene.BoxScene;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * The contacts of bullets: boxes that ignore each other. They are in no index, so they are never compared with each
 * other. In each step, each one asks the index of the other boxes what it touches.
 */
final class BulletPairs {
    private final BoxScene scene;
    private final BoxArrays boxes;
    private final int count;
    private final Rects exact;
    private final Reporter reporter;
    private final boolean[] replaced;
    private final BoxIndex.Candidates test = this::test;

    /** Contacts as bullet and other in turns, in the order of the bullets. */
    private IntArrayList contacts = new IntArrayList();

    private IntArrayList lastContacts = new IntArrayList();

    BulletPairs(BoxScene scene, Rects exact, Reporter reporter) {
        this.scene = scene;
        this.boxes = scene.boxes();
        this.count = countIn(boxes);
        this.exact = exact;
        this.reporter = reporter;
        replaced = new boolean[count];
    }

    /** The bullets are the boxes below this index. */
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
        for (int bullet = 0; bullet < count; bullet++) {
            double x = boxes.x[bullet];
            double y = boxes.y[bullet];
            exact.set(bullet, x, y, x + boxes.width[bullet], y + boxes.height[bullet]);
            int from = contacts.size();
            movers.query(exact, bullet, test);
            if (boxes.count > boxes.movers) statics.query(exact, bullet, test);
            int lastTo = lastFrom;
            while (lastTo < lastContacts.size() && lastContacts.get(lastTo) == bullet) lastTo += 2;
            report(bullet, from, lastFrom, lastTo);
            replaced[bullet] = false;
            lastFrom = lastTo;
        }
    }

    private void test(int bullet, int other) {
        if (exact.meet(bullet, other) && boxes.canPair(bullet, other)) {
            contacts.add(bullet);
            contacts.add(other);
        }
    }

    private void report(int bullet, int from, int lastFrom, int lastTo) {
        for (int i = lastFrom; i < lastTo; i += 2) {
            int other = lastContacts.get(i + 1);
            if (replaced[bullet] || !has(contacts, from, contacts.size(), other)) reporter.end(bullet, other);
        }
        for (int i = from; i < contacts.size(); i += 2) {
            int other = contacts.get(i + 1);
            if (replaced[bullet] || !has(lastContacts, lastFrom, lastTo, other)) reporter.begin(bullet, other);
            else reporter.stay(bullet, other);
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
