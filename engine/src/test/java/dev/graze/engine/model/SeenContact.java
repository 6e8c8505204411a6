package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;

import dev.graze.api.Contact;
import dev.graze.api.Region;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import java.util.List;
import java.util.function.Predicate;

/** The geometry that a world gave for a contact. */
record SeenContact(
        Side side,
        Region region,
        double normalX,
        double normalY,
        double depth,
        double pointX,
        double pointY,
        double time,
        int column,
        int row,
        int tag) {
    private static final Body POINT = new Body(Shape.circle(0), 0, 0);

    static SeenContact of(Contact<?> c) {
        return new SeenContact(
                c.side(),
                c.region(),
                c.normalX(),
                c.normalY(),
                c.depth(),
                c.pointX(),
                c.pointY(),
                c.time(),
                c.tileColumn(),
                c.tileRow(),
                c.tileTag());
    }

    /** Checks it against the two bodies as they were at the moment of contact. */
    void check(Body a, Body b, double slack, boolean isImpact, Compass compass) {
        require(compass.fits(side, normalX, normalY), "a side follows from a unit normal", this, a, b);
        require(depth >= 0 && (!isImpact || depth == 0), "an impact has no depth, and none is below 0", this, a, b);
        require(tag == (b.cells != null ? b : a).tagAt(column, row), "a contact has its tile's tag", this, a, b);
        boolean leadsOut =
                isWayOutOfSomePart(a, b, slack) || (!(a.isConvex() && b.isConvex()) && isWayOutOfAll(a, b, slack));
        require(leadsOut, "normal and depth lead out of a part that touches, or of all", this, a, b);
        // A curve stays within the slack of its tangent for a stretch, and the point may be anywhere on that.
        double stretch = Math.sqrt(slack * Math.max(a.outline.largestRadius(), b.outline.largestRadius()));
        require(Way.at(POINT, pointX, pointY).gap(b) <= slack + stretch, "the point is on b", this, a, b);
        if (!a.isConvex() || !b.isConvex()) return;
        require(Math.abs(Way.at(a).gap(b) + depth) <= slack, "the depth is the shortest way out", this, a, b);
        boolean isExact = !isImpact && isLatticeBox(a) && isLatticeBox(b);
        require(compass.fits(region, a, b, isExact ? 0 : slack), "the region is that of the centre", this, a, b);
        if (isExact) checkBoxes(a, b, compass);
    }

    private boolean isWayOutOfAll(Body a, Body b, double slack) {
        Way place = Way.at(a, a.x + normalX * depth, a.y + normalY * depth);
        Predicate<Way.Parts> haveJoints = parts -> parts.own().radius == 0 && parts.other().radius == 0;
        List<Way.Parts> near = place.nearParts(b);
        return near.stream().anyMatch(parts -> Math.abs(place.gap(b, parts)) <= slack)
                && near.stream().filter(haveJoints).allMatch(parts -> place.gap(b, parts) >= -slack);
    }

    private boolean isWayOutOfSomePart(Body a, Body b, double slack) {
        if (a.cells != null) return isWayOutOfSomePart(b, a, -1, slack);
        return isWayOutOfSomePart(a, b, 1, slack);
    }

    private boolean isWayOutOfSomePart(Body mover, Body obstacle, double sign, double slack) {
        Way place = Way.at(mover);
        for (Way.Parts parts : place.nearParts(obstacle)) {
            if (parts.other().column != column || parts.other().row != row) continue;
            double along = place.gapAlong(obstacle, parts, sign * normalX, sign * normalY);
            if (Math.abs(along + depth) <= slack && place.gap(obstacle, parts) <= slack) return true;
        }
        return false;
    }

    private void checkBoxes(Body a, Body b, Compass compass) {
        Way.Parts parts = Way.at(a).nearParts(b).get(0);
        Side best = null;
        double shortest = Double.POSITIVE_INFINITY;
        for (Side each : Compass.IN_ORDER_OF_TIES) {
            double length = -Way.at(a).gapAlong(b, parts, compass.normalX(each), compass.normalY(each));
            if (length < shortest) best = each;
            shortest = Math.min(shortest, length);
        }
        boolean isRight = side == best
                && depth == shortest
                && normalX == compass.normalX(best)
                && normalY == compass.normalY(best)
                && pointX == point(normalX, a.minX(), a.maxX(), b.minX(), b.maxX())
                && pointY == point(normalY, a.minY(), a.maxY(), b.minY(), b.maxY());
        require(isRight, "two boxes have the contact of the definition", this, best, a, b);
    }

    /** Along the normal it is on the side of b; across it, in the middle of what the two share. */
    private static double point(double normal, double minA, double maxA, double minB, double maxB) {
        if (normal != 0) return normal < 0 ? minB : maxB;
        return (Math.max(minA, minB) + Math.min(maxA, maxB)) / 2;
    }

    private static boolean isLatticeBox(Body body) {
        return body.isBox() && Math.rint(16 * body.x) == 16 * body.x && Math.rint(16 * body.y) == 16 * body.y;
    }
}
