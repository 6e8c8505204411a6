package dev.graze.narrow.internal;

import dev.graze.api.YAxis;
import dev.graze.internal.Pool;

/** The contact of two bodies of which at least one has many parts. A joint between those gives no normal. */
final class PartsContactFinder {
    private enum Touching {
        APART,
        TOUCH,
        OVERLAP
    }

    private final YAxis axis;
    private final TieOrder order;
    private final Penetration penetration;
    private final Pool<WayOut> ways = new Pool<>(WayOut::new);
    private final PartCursor solid = new PartCursor();
    private final PartPairs pairs = new PartPairs();
    private final Outline outline = new Outline();
    private final Difference difference = new Difference();
    private final Separation separation;
    private final PatchFinder patches = new PatchFinder();
    private final ContactPatch patch = new ContactPatch();
    private final Part moverPart = new Part();
    private final Manifold mirrored = new Manifold();

    PartsContactFinder(YAxis axis) {
        this.axis = axis;
        order = new TieOrder(axis);
        penetration = new Penetration(order);
        separation = new Separation(new Normals(axis));
    }

    /** Returns whether the two at least touch, and if so fills all of a manifold but the region. */
    boolean collide(Body mover, Body obstacle, Manifold out) {
        out.tied = true;
        // Most contacts with a level only touch it, and one pass over the parts settles those.
        boolean haveAreas = mover.hasArea() && obstacle.hasArea();
        Touching touching = haveAreas ? touch(mover, obstacle, true, out) : Touching.OVERLAP;
        if (touching != Touching.OVERLAP) return touching == Touching.TOUCH;
        boolean isInside = obstacle.hasManyParts() && overlap(mover, obstacle, false, out);
        // So that both see one depth, a shape of many parts is always tried as the solid too, and the shorter way wins.
        if (mover.hasManyParts() && !obstacle.isTiles() && overlapMirrored(mover, obstacle)) {
            if (!isInside || mirrored.depth < out.depth - mover.tolerance(obstacle.magnitude)) out.set(mirrored);
            isInside = true;
        }
        out.tied = true;
        return isInside || touch(mover, obstacle, false, out) == Touching.TOUCH;
    }

    private boolean overlapMirrored(Body mover, Body obstacle) {
        if (!overlap(obstacle, mover, true, mirrored)) return false;
        mirrored.mirror();
        mirrored.part.place(obstacle, penetration.deepest(obstacle, ways).moverPart);
        return true;
    }

    private boolean overlap(Body sunk, Body ground, boolean isMirrored, Manifold out) {
        order.isMirrored = isMirrored;
        if (!penetration.find(sunk, solid.of(ground), ways)) return false;
        WayOut way = penetration.deepest(sunk, ways);
        double tolerance = sunk.tolerance(ground.magnitude);
        if (way.isBuried) {
            FreePlace place = penetration.place();
            moverPart.place(sunk, place.moverPart);
            patches.find(moverPart, place.dx, place.dy, place.part, place.normalX, place.normalY, tolerance, patch);
        } else {
            moverPart.place(sunk, way.moverPart);
            patches.find(moverPart, 0, 0, way.part, way.normalX, way.normalY, tolerance, patch);
        }
        fill(way.part, way.normalX, way.normalY, way.depth, out);
        return true;
    }

    /** Of the open faces that touch, the most upward wins, then the one nearest to the mover's centre. */
    private Touching touch(Body mover, Body obstacle, boolean stopsAtOverlap, Manifold out) {
        double tolerance = mover.tolerance(obstacle.magnitude);
        boolean isFound = false;
        boolean isBestOpen = false;
        for (pairs.open(mover, obstacle, tolerance); pairs.next(); ) {
            Part part = pairs.obstacle();
            difference.build(pairs.mover(), part);
            if (!separation.measure(difference, tolerance, tolerance)) continue;
            if (stopsAtOverlap && separation.gap < -tolerance) return Touching.OVERLAP;
            int open = firstOpenNormal(mover, obstacle);
            double x = separation.normals.x(Math.max(0, open));
            double y = separation.normals.y(Math.max(0, open));
            int upward = Sides.compareUpward(y, out.normalY, axis);
            boolean winsTie = upward != 0 ? upward > 0 : part.isNearerThan(out.part, mover.centreX(), mover.centreY());
            if (isFound && !(open >= 0 == isBestOpen ? winsTie : open >= 0)) continue;
            isFound = true;
            isBestOpen = open >= 0;
            patches.find(pairs.mover(), 0, 0, part, x, y, tolerance, patch);
            fill(part, x, y, 0, out);
        }
        return isFound ? Touching.TOUCH : Touching.APART;
    }

    /** Returns the index of the first of the separation's normals that is open, or -1. */
    private int firstOpenNormal(Body mover, Body obstacle) {
        Normals normals = separation.normals;
        // Nothing is overlapped, so nothing can lie over a face that the mover touches. Only a corner is in doubt.
        if (normals.count() == 1) return 0;
        for (int i = 0; i < normals.count(); i++) {
            double x = normals.x(i);
            if (outline.isOpenTouch(
                    mover, pairs.mover(), 0, 0, pairs.obstacle(), x, normals.y(i), solid.of(obstacle))) {
                return i;
            }
        }
        return -1;
    }

    private void fill(Part part, double normalX, double normalY, double depth, Manifold out) {
        patch.locate(out);
        out.moverOffset = patch.moverOffset();
        out.normalX = normalX;
        out.normalY = normalY;
        out.depth = depth;
        out.part.set(part);
    }
}
