package dev.graze.bench.task;

import dev.graze.examples.scene.BoxArrays;
import org.jbox2d.callbacks.TreeCallback;
import org.jbox2d.callbacks.TreeRayCastCallback;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.RayCastInput;
import org.jbox2d.collision.broadphase.DynamicTree;

/** JBox2D's tree. It pads each box by 0.1, which covers the rounding to floats in a scene of this size. */
final class Jbox2dFinder extends PeerFinder {
    private static final float NO_CLIP = -1;

    private final DynamicTree tree = new DynamicTree();
    private final AABB window = new AABB();
    private final RayCastInput path = new RayCastInput();
    private final TreeCallback inWindow = this::inWindow;
    private final TreeRayCastCallback onPath = (input, proxy) -> onPath(proxy);

    Jbox2dFinder(BoxArrays boxes) {
        for (Target box : Target.of(boxes)) {
            tree.createProxy(bounds(box.minX(), box.minY(), box.maxX(), box.maxY()), box);
        }
    }

    @Override
    void search(double minX, double minY, double maxX, double maxY) {
        tree.query(inWindow, bounds(minX, minY, maxX, maxY));
    }

    @Override
    void trace(double x, double y, double dx, double dy) {
        path.p1.set((float) x, (float) y);
        path.p2.set((float) (x + dx), (float) (y + dy));
        path.maxFraction = 1;
        tree.raycast(onPath, path);
    }

    private boolean inWindow(int proxy) {
        offer((Target) tree.getUserData(proxy));
        return true;
    }

    /** Returns the time of the first hit so far, at which the tree cuts the ray. */
    private float onPath(int proxy) {
        offer((Target) tree.getUserData(proxy));
        return firstSoFar() == MISS ? NO_CLIP : (float) firstSoFar();
    }

    private AABB bounds(double minX, double minY, double maxX, double maxY) {
        window.lowerBound.set((float) minX, (float) minY);
        window.upperBound.set((float) maxX, (float) maxY);
        return window;
    }
}
