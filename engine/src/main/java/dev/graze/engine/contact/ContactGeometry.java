package dev.graze.engine.contact;

import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.api.YAxis;
import dev.graze.api.internal.BoxArray;
import dev.graze.engine.store.ShapeKind;
import dev.graze.narrow.internal.AlignedBoxes;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.CircleCircle;
import dev.graze.narrow.internal.ContactFinder;
import dev.graze.narrow.internal.Manifold;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.Sides;
import org.jspecify.annotations.Nullable;

/**
 * The normal, depth, point and region of a frame's contacts. Most games read few of them, so all but the complex are
 * worked out from the poses when asked. Two boxes, and two circles, need only a little arithmetic. Other convex pairs
 * share one set of buffers, under a lock since many threads may read, which remembers the last contact.
 *
 * <p>Each method takes a contact's index, its ids in the default order, and whether it is seen from the second.
 */
final class ContactGeometry {
    private static final Region[] BY_CODE = Region.values();
    private static final long NO_VIEW = -1;

    private final Poses poses;
    private final BoxArray bounds;
    private final Manifolds stored;
    private final YAxis axis;
    private @Nullable Buffers buffers;

    ContactGeometry(Poses poses, Manifolds stored, YAxis axis) {
        this.poses = poses;
        this.stored = stored;
        this.axis = axis;
        bounds = poses.bounds();
    }

    void reset() {
        if (buffers != null) buffers.view = NO_VIEW;
    }

    Side side(int contact, int a, int b, boolean swapped) {
        if (areBoxes(a, b)) return AlignedBoxes.side(bounds, swapped ? b : a, swapped ? a : b, axis);
        return Sides.ofNormal(
                number(contact, a, b, swapped, Manifolds.NORMAL_X),
                number(contact, a, b, swapped, Manifolds.NORMAL_Y),
                axis);
    }

    Region region(int contact, int a, int b, boolean swapped) {
        if (((poses.kind(a) | poses.kind(b)) & ~(ShapeKind.SENSOR | ShapeKind.CIRCLE)) == 0) {
            return AlignedBoxes.region(bounds, swapped ? b : a, swapped ? a : b, axis);
        }
        if (stored.has(contact)) return BY_CODE[stored.integer(contact, swapped, Manifolds.REGION) - 1];
        return regionOfConvex(swapped ? b : a, swapped ? a : b);
    }

    /** Returns one of the numbers that {@link Manifolds} names. */
    double number(int contact, int a, int b, boolean swapped, int field) {
        int mover = swapped ? b : a;
        int obstacle = swapped ? a : b;
        if (areBoxes(a, b)) return ofBoxes(mover, obstacle, field);
        if (stored.has(contact)) return stored.number(contact, swapped, field);
        if (field <= Manifolds.DEPTH && (poses.kind(a) & poses.kind(b) & ShapeKind.CIRCLE) != 0) {
            double dx = AlignedBoxes.snap(poses.centreX(mover) - poses.centreX(obstacle), bounds, a, b);
            double dy = AlignedBoxes.snap(poses.centreY(mover) - poses.centreY(obstacle), bounds, a, b);
            if (CircleCircle.haveDirection(dx, dy)) return ofCircles(a, b, dx, dy, field);
        }
        return ofConvex(contact, a, b, swapped, field);
    }

    /** Returns the column or the row of a contact's tile. */
    int tile(int contact, boolean swapped, int field) {
        return stored.has(contact) ? stored.integer(contact, swapped, field) : Part.NO_TILE;
    }

    private boolean areBoxes(int a, int b) {
        return ((poses.kind(a) | poses.kind(b)) & ~ShapeKind.SENSOR) == ShapeKind.PLAIN_BOX;
    }

    private double ofBoxes(int mover, int obstacle, int field) {
        if (field == Manifolds.DEPTH) return AlignedBoxes.depth(bounds, mover, obstacle);
        Side side = AlignedBoxes.side(bounds, mover, obstacle, axis);
        return switch (field) {
            case Manifolds.NORMAL_X -> Sides.normalX(side);
            case Manifolds.NORMAL_Y -> Sides.normalY(side, axis);
            case Manifolds.POINT_X -> AlignedBoxes.point(bounds, mover, obstacle, AlignedBoxes.X, Sides.normalX(side));
            default -> AlignedBoxes.point(bounds, mover, obstacle, AlignedBoxes.Y, Sides.normalY(side, axis));
        };
    }

    private double ofCircles(int a, int b, double dx, double dy, int field) {
        if (field == Manifolds.NORMAL_X) return CircleCircle.normal(dx, dy);
        if (field == Manifolds.NORMAL_Y) return CircleCircle.normal(dy, dx);
        double overlap =
                AlignedBoxes.snap(CircleCircle.overlap(dx, dy, poses.radius(a) + poses.radius(b)), bounds, a, b);
        return overlap > 0 ? overlap : 0;
    }

    private synchronized Region regionOfConvex(int moverId, int obstacleId) {
        Body mover = poses.load(moverId, buffers().mover);
        Body obstacle = poses.load(obstacleId, buffers().obstacle);
        return Sides.region(
                mover.centreX(), mover.centreY(), obstacle.minX, obstacle.minY, obstacle.maxX, obstacle.maxY, axis);
    }

    /** The point costs as much again as the normal and the depth, so it is left out until it is asked for. */
    private synchronized double ofConvex(int contact, int a, int b, boolean swapped, int field) {
        Buffers last = buffers();
        Manifold manifold = last.manifold;
        long view = 2L * contact + (swapped ? 1 : 0);
        boolean needsPoint = swapped || field > Manifolds.DEPTH;
        if (last.view != view || (needsPoint && !last.hasPoint)) {
            last.view = NO_VIEW;
            poses.load(a, last.mover);
            poses.load(b, last.obstacle);
            if (needsPoint) {
                last.finder.collide(last.mover, last.obstacle, manifold);
            } else {
                last.finder.separate(last.mover, last.obstacle, manifold);
            }
            if (swapped) last.finder.swap(last.mover, last.obstacle, manifold);
            last.view = view;
            last.hasPoint = needsPoint;
        }
        return switch (field) {
            case Manifolds.NORMAL_X -> manifold.normalX;
            case Manifolds.NORMAL_Y -> manifold.normalY;
            case Manifolds.DEPTH -> manifold.depth;
            case Manifolds.POINT_X -> manifold.pointX;
            default -> manifold.pointY;
        };
    }

    /** Made on first use, to keep a world of boxes small. */
    private Buffers buffers() {
        if (buffers == null) buffers = new Buffers(new ContactFinder(axis));
        return buffers;
    }

    private static final class Buffers {
        final ContactFinder finder;
        final Body mover = new Body();
        final Body obstacle = new Body();
        final Manifold manifold = new Manifold();
        long view = NO_VIEW;
        boolean hasPoint;

        Buffers(ContactFinder finder) {
            this.finder = finder;
        }
    }
}
