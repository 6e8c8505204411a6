package dev.graze.bench.peer;

import java.util.Iterator;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.collision.broadphase.AABBProducer;
import org.dyn4j.collision.broadphase.BroadphaseDetector;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.NullAABBExpansionMethod;
import org.dyn4j.collision.broadphase.Sap;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Vector2;
import org.eclipse.collections.api.list.primitive.IntList;

/**
 * One of dyn4j's broadphases, on its own: no bodies, no fixtures and no update tracking, which costs a map entry for
 * each box that moves. The keys are boxed once.
 */
final class Dyn4jIndex implements BoxIndex {
    private final BroadphaseDetector<Integer> detector;
    private final int from;
    private final Integer[] keys;
    private final boolean sweeps;
    private final AABB window = new AABB(0, 0, 0, 0);
    private final org.dyn4j.geometry.Ray path = new org.dyn4j.geometry.Ray(new Vector2(), new Vector2(1, 0));

    private Dyn4jIndex(BroadphaseDetector<Integer> detector, int from, int to, boolean sweeps) {
        this.detector = detector;
        this.from = from;
        this.sweeps = sweeps;
        detector.setUpdateTrackingEnabled(false);
        keys = new Integer[to - from];
        for (int i = from; i < to; i++) keys[i - from] = i;
    }

    static Dyn4jIndex tree(Rects padded, int from, int to) {
        BroadphaseDetector<Integer> tree =
                new DynamicAABBTree<>((a, b) -> true, new Producer(padded), new NullAABBExpansionMethod<>(), to - from);
        return new Dyn4jIndex(tree, from, to, false);
    }

    static Dyn4jIndex sweepAndPrune(Rects padded, int from, int to) {
        BroadphaseDetector<Integer> sap =
                new Sap<>((a, b) -> !a.equals(b), new Producer(padded), new NullAABBExpansionMethod<>(), to - from);
        return new Dyn4jIndex(sap, from, to, true);
    }

    @Override
    public void update(IntList boxes) {
        for (int n = 0; n < boxes.size(); n++) detector.update(keys[boxes.get(n) - from]);
    }

    @Override
    public void query(Rects rects, int box, Candidates out) {
        copy(rects, box, window);
        for (Iterator<Integer> found = detector.detectIterator(window); found.hasNext(); ) {
            out.accept(box, found.next());
        }
    }

    /** The ray query cannot be cut short, and still costs less than several box queries. */
    @Override
    public void trace(Ray ray) {
        path.getStart().set(ray.x(), ray.y());
        double length = path.getDirectionVector().set(ray.dx(), ray.dy()).normalize() * ray.time();
        for (Iterator<Integer> found = detector.raycastIterator(path, length); found.hasNext(); ) {
            ray.offer(found.next());
        }
    }

    /** A query of {@link Sap} is linear, so a sweep of n boxes costs about as much as √n queries. */
    @Override
    public boolean prefersRebuild(int escaped) {
        return sweeps && escaped > Math.sqrt(keys.length);
    }

    @Override
    public boolean allPairs(Candidates out) {
        for (Iterator<CollisionPair<Integer>> found = detector.detectIterator(true); found.hasNext(); ) {
            CollisionPair<Integer> pair = found.next();
            out.accept(pair.getFirst(), pair.getSecond());
        }
        return true;
    }

    private static void copy(Rects rects, int box, AABB result) {
        AABB.setFromPoints(rects.minX(box), rects.minY(box), rects.maxX(box), rects.maxY(box), result);
    }

    private record Producer(Rects padded) implements AABBProducer<Integer> {
        @Override
        public AABB compute(Integer box) {
            AABB result = new AABB(0, 0, 0, 0);
            compute(box, result);
            return result;
        }

        @Override
        public void compute(Integer box, AABB result) {
            copy(padded, box, result);
        }
    }
}
