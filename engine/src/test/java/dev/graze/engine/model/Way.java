package dev.graze.engine.model;

import java.util.ArrayList;
import java.util.List;

/** All that a body covers as it goes from (x, y) by (dx, dy), which may be nowhere. */
record Way(Body body, double x, double y, double dx, double dy) {
    /** Parts whose bounds are further apart than this are too far for any tolerance. */
    private static final double NEAR = 0.5;

    private static final double TOLERANCE = 0x1p-46;

    /** A part of the body on its way, and a part of another body. */
    record Parts(Convex own, Convex other) {}

    static Way at(Body body) {
        return at(body, body.x, body.y);
    }

    static Way at(Body body, double x, double y) {
        return new Way(body, x, y, 0, 0);
    }

    Way by(double newDx, double newDy) {
        return new Way(body, x, y, newDx, newDy);
    }

    Way upTo(double time) {
        return by(dx * time, dy * time);
    }

    Way placeAt(double time) {
        return at(body, x + dx * time, y + dy * time);
    }

    /** Returns whether the bounds of the way and of another body are within a distance. */
    boolean isWithin(double distance, Body other) {
        Outline own = body.outline;
        return x + own.minX() + Math.min(dx, 0) - distance <= other.maxX()
                && x + own.maxX() + Math.max(dx, 0) + distance >= other.minX()
                && y + own.minY() + Math.min(dy, 0) - distance <= other.maxY()
                && y + own.maxY() + Math.max(dy, 0) + distance >= other.minY();
    }

    boolean isNear(Body other) {
        return isWithin(NEAR, other);
    }

    List<Parts> nearParts(Body other) {
        if (!isNear(other)) return List.of();
        List<Parts> near = new ArrayList<>();
        for (Convex own : body.outline.parts()) {
            double left = x - other.x + own.minX + Math.min(dx, 0) - NEAR;
            double right = x - other.x + own.maxX + Math.max(dx, 0) + NEAR;
            double top = y - other.y + own.minY + Math.min(dy, 0) - NEAR;
            double bottom = y - other.y + own.maxY + Math.max(dy, 0) + NEAR;
            for (Convex its : other.outline.parts()) {
                if (left <= its.maxX && its.minX <= right && top <= its.maxY && its.minY <= bottom) {
                    near.add(new Parts(own, its));
                }
            }
        }
        return near;
    }

    /**
     * Returns whether this and another body are convex, and no third is near the other or where this could leave it.
     */
    boolean standsAlone(Body other, List<Body> solids) {
        // A mover without area looks for a joint some hundred tolerances along its way.
        double probe = body.outline.hasArea() ? 0 : 300 * tolerance(other);
        double size = body.maxX() - body.minX() + body.maxY() - body.minY() + probe;
        return body.isConvex()
                && other.isConvex()
                && solids.stream()
                        .noneMatch(third -> third.id != other.id && at(other).isWithin(size + NEAR, third));
    }

    /** Returns the least gap to another body, below 0 for an overlap. It may be infinite if they are not near. */
    double gap(Body other) {
        double least = Double.POSITIVE_INFINITY;
        for (Parts parts : nearParts(other)) least = Math.min(least, gap(other, parts));
        return least;
    }

    double gap(Body other, Parts parts) {
        return parts.own.gap(parts.other, x - other.x, y - other.y, dx, dy);
    }

    double gapAlong(Body other, Parts parts, double normalX, double normalY) {
        return parts.own.gapAlong(parts.other, x - other.x, y - other.y, normalX, normalY);
    }

    /** Returns the distance to another body, however far: 0 if they meet. */
    double distance(Body other) {
        double least = Double.POSITIVE_INFINITY;
        for (Convex own : body.outline.parts()) {
            for (Convex its : other.outline.parts()) least = Math.min(least, gap(other, new Parts(own, its)));
        }
        return Math.max(0, least);
    }

    /** Returns whether the way overlaps another body or, if touching counts, at least touches it. */
    Verdict meets(Body other, boolean touchingCounts) {
        double gap = gap(other);
        Verdict touches = judge(gap, other, true);
        if (touchingCounts || touches == Verdict.NO) return touches;
        return judge(gap, other, false).or(mayLieOnSeam(other) ? Verdict.EITHER : Verdict.NO);
    }

    /** Takes the tolerance at its word, for what cannot be left in doubt. */
    boolean isApartFrom(Body other) {
        return gap(other) > tolerance(other);
    }

    Verdict judge(double gap, Body other, boolean touchingCounts) {
        // A way that ends just short of a tangent is within the tolerance across it, but not along it.
        boolean mayFallShort = touchingCounts && gap > 0 && (dx != 0 || dy != 0);
        if (Math.abs(gap) <= tolerance(other) / 4 && !mayFallShort) return Verdict.of(touchingCounts);
        return Math.abs(gap) > slack(other) / 2 ? Verdict.of(gap < 0) : Verdict.EITHER;
    }

    /** Returns true only if the way of a box can enter a one-way box through nothing but the side that blocks. */
    boolean arrivesOnSide(Body other, Parts parts, Compass compass) {
        if (!parts.own.isBox || !parts.other.isBox) return false;
        double normalX = compass.normalX(other.sideOf(parts.other));
        double normalY = compass.normalY(other.sideOf(parts.other));
        boolean isAbreast = gapAlong(other, parts, normalY, normalX) < -slack(other)
                && gapAlong(other, parts, -normalY, -normalX) < -slack(other);
        return isAbreast && gapAlong(other, parts, normalX, normalY) >= 0;
    }

    /** Returns by how much a length that the engine gives may differ from the model's. */
    double slack(Body other) {
        return 4 * (tolerance(other) + TOLERANCE * (Math.abs(dx) + Math.abs(dy)));
    }

    double magnitude() {
        return magnitude(body.outline, x, y);
    }

    /** A line or a point on a seam only touches each part, yet is inside the whole. */
    private boolean mayLieOnSeam(Body other) {
        return !(body.isConvex() && other.isConvex()) && (body.outline.hasThinPart() || other.outline.hasThinPart());
    }

    private double tolerance(Body other) {
        return TOLERANCE * Math.max(magnitude(), magnitude(other.outline, other.x, other.y));
    }

    private static double magnitude(Outline outline, double x, double y) {
        double alongX = Math.max(Math.abs(x), Math.max(-x - outline.minX(), x + outline.maxX()));
        return Math.max(alongX, Math.max(Math.abs(y), Math.max(-y - outline.minY(), y + outline.maxY())));
    }
}
