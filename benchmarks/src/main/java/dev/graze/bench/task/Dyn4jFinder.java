package dev.graze.bench.task;

import dev.graze.examples.scene.BoxArrays;
import java.util.Iterator;
import org.dyn4j.collision.broadphase.AABBProducer;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.NullAABBExpansionMethod;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Vector2;

/** dyn4j's tree, without padding. Its ray query cannot be cut short, so rays may go in pieces instead. */
final class Dyn4jFinder extends PeerFinder {
    private final DynamicAABBTree<Target> tree;
    private final AABB window = new AABB(0, 0, 0, 0);
    private final Ray path = new Ray(new Vector2(), new Vector2(1, 0));
    private final boolean inPieces;

    Dyn4jFinder(BoxArrays boxes, boolean inPieces) {
        this.inPieces = inPieces;
        tree = new DynamicAABBTree<>((a, b) -> true, new Producer(), new NullAABBExpansionMethod<>(), boxes.count);
        tree.setUpdateTrackingEnabled(false);
        Target.of(boxes).forEach(tree::add);
    }

    @Override
    void search(double minX, double minY, double maxX, double maxY) {
        AABB.setFromPoints(minX, minY, maxX, maxY, window);
        offerAll(tree.detectIterator(window));
    }

    @Override
    void trace(double x, double y, double dx, double dy) {
        if (inPieces) {
            super.trace(x, y, dx, dy);
            return;
        }
        path.getStart().set(x, y);
        double length = path.getDirectionVector().set(dx, dy).normalize();
        offerAll(tree.raycastIterator(path, length));
    }

    private void offerAll(Iterator<Target> found) {
        while (found.hasNext()) offer(found.next());
    }

    private static final class Producer implements AABBProducer<Target> {
        @Override
        public AABB compute(Target box) {
            return new AABB(box.minX(), box.minY(), box.maxX(), box.maxY());
        }

        @Override
        public void compute(Target box, AABB result) {
            AABB.setFromPoints(box.minX(), box.minY(), box.maxX(), box.maxY(), result);
        }
    }
}
