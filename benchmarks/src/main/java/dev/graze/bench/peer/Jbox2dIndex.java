package dev.graze.bench.peer;

import java.util.Arrays;
import org.eclipse.collections.api.list.primitive.IntList;
import org.jbox2d.callbacks.TreeCallback;
import org.jbox2d.callbacks.TreeRayCastCallback;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.RayCastInput;
import org.jbox2d.collision.broadphase.DynamicTree;
import org.jspecify.annotations.Nullable;

/** JBox2D's {@link DynamicTree}. It holds floats, so bounds are rounded outwards and it may report too much. */
final class Jbox2dIndex implements BoxIndex, TreeCallback, TreeRayCastCallback {
    private static final int NONE = -1;

    private final DynamicTree tree = new DynamicTree();
    private final AABB bounds = new AABB();
    private final RayCastInput path = new RayCastInput();
    private final Rects padded;
    private final int from;
    private final int[] proxyOfBox;
    private final int[] boxOfProxy;
    private int asking;
    private @Nullable Candidates out;
    private @Nullable Ray tracing;

    Jbox2dIndex(Rects padded, int from, int to) {
        this.padded = padded;
        this.from = from;
        proxyOfBox = new int[to - from];
        Arrays.fill(proxyOfBox, NONE);
        // Proxies are node numbers, and a tree of n leaves has fewer than 2n nodes.
        boxOfProxy = new int[2 * (to - from)];
    }

    /**
     * Removes and inserts, as {@code moveProxy} does. That method has its containment test the wrong way round in
     * 2.2.1.1, and keeps a leaf that has become too small.
     */
    @Override
    public void update(IntList boxes) {
        for (int n = 0; n < boxes.size(); n++) {
            int box = boxes.get(n);
            if (proxyOfBox[box - from] != NONE) tree.destroyProxy(proxyOfBox[box - from]);
            int proxy = tree.createProxy(roundedOutwards(padded, box), null);
            proxyOfBox[box - from] = proxy;
            boxOfProxy[proxy] = box;
        }
    }

    @Override
    public void query(Rects rects, int box, Candidates candidates) {
        asking = box;
        out = candidates;
        tree.query(this, roundedOutwards(rects, box));
    }

    @Override
    public boolean treeCallback(int proxy) {
        if (out != null) out.accept(asking, boxOfProxy[proxy]);
        return true;
    }

    @Override
    public void trace(Ray ray) {
        tracing = ray;
        path.p1.set((float) ray.x(), (float) ray.y());
        path.p2.set((float) (ray.x() + ray.dx()), (float) (ray.y() + ray.dy()));
        path.maxFraction = (float) ray.time();
        tree.raycast(this, path);
    }

    /** Returns the time of the first hit so far, at which the tree cuts the ray. */
    @Override
    public float raycastCallback(RayCastInput input, int proxy) {
        if (tracing == null) return 0;
        tracing.offer(boxOfProxy[proxy]);
        return (float) tracing.time();
    }

    private AABB roundedOutwards(Rects rects, int box) {
        bounds.lowerBound.set(down(rects.minX(box)), down(rects.minY(box)));
        bounds.upperBound.set(-down(-rects.maxX(box)), -down(-rects.maxY(box)));
        return bounds;
    }

    private static float down(double value) {
        float nearest = (float) value;
        return nearest > value ? Math.nextDown(nearest) : nearest;
    }
}
