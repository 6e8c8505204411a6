package dev.graze.engine.contact;

import dev.graze.api.Region;
import dev.graze.api.YAxis;
import dev.graze.api.internal.BoxArray;
import dev.graze.api.internal.Tolerance;
import dev.graze.engine.store.ShapeKind;
import dev.graze.engine.tile.TileLayers;
import dev.graze.narrow.internal.AlignedBoxes;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.CircleCircle;
import dev.graze.narrow.internal.ContactFinder;
import dev.graze.narrow.internal.Manifold;
import dev.graze.narrow.internal.PairTests;
import dev.graze.narrow.internal.Penetration;
import dev.graze.narrow.internal.Primitive;
import dev.graze.narrow.internal.Sides;

/**
 * Works out the geometry of a frame's contact from its poses. It remembers the last, since a game reads one
 * number after another. Each method takes the contact's index, its ids in the default order, and whether to swap them.
 */
final class GeometrySolver {
    private static final long NO_VIEW = -1;

    private final Poses poses;
    private final TileLayers layers;
    private final YAxis axis;
    private final ContactFinder finder;
    private final Primitive one = new Primitive();
    private final Primitive other = new Primitive();
    private final Body mover = new Body();
    private final Body obstacle = new Body();
    private final Manifold wayOut = new Manifold();
    private final Manifold whole = new Manifold();
    private long wayOutView = NO_VIEW;
    private long wholeView = NO_VIEW;
    private boolean isWayOutSure;

    GeometrySolver(Poses poses, TileLayers layers, YAxis axis, ContactFinder finder) {
        this.layers = layers;
        this.poses = poses;
        this.axis = axis;
        this.finder = finder;
    }

    void forget() {
        wayOutView = NO_VIEW;
        wholeView = NO_VIEW;
    }

    /**
     * For two convex shapes: returns a manifold with at least the normal and the depth, which cost a fraction of the
     * point.
     */
    Manifold wayOut(int contact, int a, int b, boolean swapped) {
        if (wayOutView != view(contact, swapped)) {
            isWayOutSure = (poses.kind(a) & poses.kind(b) & ShapeKind.CIRCLE) != 0
                    ? separateCircles(a, b)
                    : PairTests.sureWayOut(one, other, Tolerance.at(poses.load(a, one) + poses.load(b, other)), wayOut);
            if (swapped) {
                wayOut.normalX = 0 - wayOut.normalX;
                wayOut.normalY = 0 - wayOut.normalY;
            }
            wayOutView = view(contact, swapped);
        }
        return isWayOutSure ? wayOut : whole(contact, a, b, swapped);
    }

    Manifold whole(int contact, int a, int b, boolean swapped) {
        if (wholeView == view(contact, swapped)) return whole;
        wholeView = NO_VIEW;
        poses.load(b, obstacle);
        if ((poses.kind(b) & ShapeKind.TILES) != 0) obstacle.fillWith(layers.slot(b));
        finder.collide(poses.load(a, mover), obstacle, whole);
        if (swapped) finder.swap(mover, obstacle, whole);
        wholeView = view(contact, swapped);
        return whole;
    }

    Region region(int moverId, int obstacleId) {
        poses.load(moverId, mover);
        poses.load(obstacleId, obstacle);
        return Sides.region(
                mover.centreX(), mover.centreY(), obstacle.minX, obstacle.minY, obstacle.maxX, obstacle.maxY, axis);
    }

    /** Returns whether a collider's way out of a tile layer may depend on tiles beyond its bounds. */
    boolean isDeepInTiles(int id, int layer) {
        if (!layers.slot(layer).isFilled()) return false;
        double shallow = Penetration.shallowDepth(poses.load(id, mover));
        poses.load(layer, obstacle).fillWith(layers.slot(layer));
        return shallow < 0 || finder.overlapBeyond(mover, obstacle, shallow, false);
    }

    private boolean separateCircles(int a, int b) {
        BoxArray bounds = poses.bounds();
        double dx = AlignedBoxes.snap(poses.centreX(a) - poses.centreX(b), bounds, a, b);
        double dy = AlignedBoxes.snap(poses.centreY(a) - poses.centreY(b), bounds, a, b);
        if (!CircleCircle.wayOut(dx, dy, poses.radius(a) + poses.radius(b), wayOut)) return false;
        double depth = AlignedBoxes.snap(wayOut.depth, bounds, a, b);
        wayOut.depth = depth > 0 ? depth : 0;
        return true;
    }

    private static long view(int contact, boolean swapped) {
        return 2L * contact + (swapped ? 1 : 0);
    }
}
