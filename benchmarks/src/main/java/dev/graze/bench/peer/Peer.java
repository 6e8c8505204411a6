package dev.graze.bench.peer;

import dev.graze.examples.scene.BoxArrays;
import dev.graze.examples.scene.BoxScene;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.list.primitive.IntInterval;

/**
 * A whole step on another library's index, done as Box2D does it: boxes are padded ahead of their motion, pairs are
 * kept while their paddings meet, and only a box that has left its padding is moved in the index and queried. Statics
 * have an index of their own, built once. A scene may replace only {@linkplain BulletPairs bullets}.
 */
public final class Peer {
    private final BoxArrays boxes;
    private final Padding padding;
    private final boolean rotates;
    private final Rects exact;
    private final Rects padded;

    /** The paddings as of the last step: a pair is kept already if these meet. */
    private final Rects lastPadded;

    private final boolean[] moved;
    private final boolean[] repadded;
    private final IntArrayList escaped = new IntArrayList();
    private final KeptPairs pairs;
    private final BulletPairs bullets;
    private final BoxIndex movers;
    private final BoxIndex statics;
    private final boolean filtered;
    private final BoxIndex.Candidates fromQuery = this::fromQuery;
    private final BoxIndex.Candidates keepIfNew = this::keepIfNew;

    private Peer(BoxScene scene, Events events, BoxIndex.Factory library, Padding forSteering) {
        padding = scene.steers() ? forSteering : Padding.STRAIGHT;
        boxes = scene.boxes();
        exact = new Rects(boxes.count);
        padded = new Rects(boxes.count);
        lastPadded = new Rects(boxes.count);
        moved = new boolean[boxes.count];
        repadded = new boolean[boxes.count];
        ExactTest shapes = ExactTest.of(scene, exact);
        rotates = shapes.rotates();
        Reporter reporter = new Reporter(scene, shapes, events);
        pairs = new KeptPairs(shapes, padded, reporter);
        bullets = new BulletPairs(scene, exact, reporter);
        filtered = isFiltered(boxes);
        movers = library.create(padded, bullets.count(), boxes.movers);
        statics = library.create(padded, boxes.movers, boxes.count);
        for (int i = 0; i < boxes.movers; i++) {
            exact.clear(i);
            padded.clear(i);
            lastPadded.clear(i);
        }
        for (int i = boxes.movers; i < boxes.count; i++) {
            read(i);
            padded.copy(i, exact);
            lastPadded.copy(i, exact);
        }
        if (boxes.count > boxes.movers) statics.update(IntInterval.fromTo(boxes.movers, boxes.count - 1));
    }

    public static Peer jts(BoxScene scene, Events events) {
        return new Peer(scene, events, JtsIndex::new, Padding.FOR_PACKED_TREE);
    }

    public static Peer dyn4jTree(BoxScene scene, Events events) {
        return new Peer(scene, events, Dyn4jIndex::tree, Padding.FOR_DYNAMIC_TREES);
    }

    public static Peer dyn4jSap(BoxScene scene, Events events) {
        return new Peer(scene, events, Dyn4jIndex::sweepAndPrune, Padding.FOR_DYNAMIC_TREES);
    }

    public static Peer jbox2d(BoxScene scene, Events events) {
        return new Peer(scene, events, Jbox2dIndex::new, Padding.FOR_DYNAMIC_TREES);
    }

    public static Peer hashGrid(BoxScene scene, Events events) {
        double cell = scene.steers() ? HashGridIndex.STEERING_CELL : HashGridIndex.CELL;
        return new Peer(
                scene, events, (padded, from, to) -> new HashGridIndex(cell, padded, from, to), Padding.FOR_GRID);
    }

    /** Reads the scene's positions, finds all contacts and reports their begins and ends. */
    public void step() {
        findEscaped();
        boolean rebuild = movers.prefersRebuild(escaped.size());
        if (rebuild) {
            escaped.clear();
            for (int i = bullets.count(); i < boxes.movers; i++) escaped.add(i);
        }
        for (int n = 0; n < escaped.size(); n++) pad(escaped.get(n));
        movers.update(escaped);
        pairs.retest(moved, repadded);
        findNewPairs(rebuild);
        for (int n = 0; n < escaped.size(); n++) {
            lastPadded.copy(escaped.get(n), padded);
            repadded[escaped.get(n)] = false;
        }
        bullets.step(movers, statics);
    }

    /** Offers at least each mover that meets a window, as of the last step, and none twice. */
    public void search(double minX, double minY, double maxX, double maxY, Search search) {
        search.window(movers, minX, minY, maxX, maxY);
    }

    /** Offers at least the first mover on a ray, as of the last step. */
    public void trace(Ray ray) {
        movers.trace(ray);
    }

    private void findEscaped() {
        escaped.clear();
        for (int i = bullets.count(); i < boxes.movers; i++) {
            moved[i] = rotates || boxes.x[i] != exact.minX(i) || boxes.y[i] != exact.minY(i);
            if (!moved[i]) continue;
            read(i);
            if (!padded.contains(i, exact)) escaped.add(i);
        }
    }

    private void read(int i) {
        exact.set(i, boxes.x[i], boxes.y[i], boxes.x[i] + boxes.width[i], boxes.y[i] + boxes.height[i]);
    }

    private void pad(int i) {
        padding.apply(exact, i, boxes.vx[i], boxes.vy[i], padded);
        repadded[i] = true;
    }

    private void findNewPairs(boolean rebuilt) {
        if (!(rebuilt && movers.allPairs(keepIfNew))) {
            for (int n = 0; n < escaped.size(); n++) movers.query(padded, escaped.get(n), fromQuery);
        }
        if (boxes.count > boxes.movers) {
            for (int n = 0; n < escaped.size(); n++) statics.query(padded, escaped.get(n), keepIfNew);
        }
    }

    /** Two boxes that both query find each other twice, and each finds itself. */
    private void fromQuery(int box, int other) {
        if (box < other || !repadded[other]) keepIfNew(box, other);
    }

    private void keepIfNew(int box, int other) {
        if (lastPadded.meet(box, other) || !padded.meet(box, other)) return;
        if (!filtered || boxes.canPair(box, other)) pairs.add(Math.min(box, other), Math.max(box, other));
    }

    /** A scene without filters should not pay for reading them. */
    private static boolean isFiltered(BoxArrays boxes) {
        long common = -1;
        for (int i = 0; i < boxes.count; i++) common &= boxes.layers[i] & boxes.mask[i];
        return common == 0;
    }
}
