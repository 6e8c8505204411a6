package dev.graze.narrow.internal;

import dev.graze.api.internal.Tolerance;

/**
 * The dispatch table of the common convex pairs. Each has a short test of its own, which decides all but the cases near
 * touching. Those go to the general path, so the answer is always the one that it would give.
 */
public final class PairTests {
    /** A gap of this many tolerances, either way, is more than the rounding of a test. */
    private static final double SURE = 4;

    private static final int KINDS = Primitive.OTHER + 1;

    private PairTests() {}

    /**
     * Returns a number far above the tolerance for shapes that are apart, one far below it for an overlap, and NaN if
     * the general path must decide. A wider tolerance than the true one only leaves more to that.
     */
    public static double sureGap(Primitive a, Primitive b, double tolerance) {
        double gap = a.kind <= b.kind ? gap(a, b, tolerance) : gap(b, a, tolerance);
        // A query that reaches far past the limit of the coordinates rounds by more than its tolerance.
        return Math.abs(gap) > SURE * tolerance && tolerance < Tolerance.WIDEST ? gap : Double.NaN;
    }

    /** Sets the normal and the depth of two shapes that overlap, and returns false if the general path must. */
    public static boolean sureWayOut(Primitive mover, Primitive obstacle, double tolerance, Manifold out) {
        double margin = SURE * tolerance;
        if (mover.hasCorners() && obstacle.hasCorners()) {
            return PolygonPolygon.wayOut(mover, obstacle, margin, out);
        }
        if (mover.kind == Primitive.CIRCLE && obstacle.kind == Primitive.CIRCLE) {
            return CircleCircle.wayOut(mover, obstacle, margin, out);
        }
        if (mover.kind == Primitive.CIRCLE && obstacle.hasCorners()) {
            return PolygonCircle.wayOut(obstacle, mover, 1, margin, out);
        }
        return obstacle.kind == Primitive.CIRCLE
                && mover.hasCorners()
                && PolygonCircle.wayOut(mover, obstacle, -1, margin, out);
    }

    /** Each test gives the depth of an overlap, negated, and for shapes that are apart no more than their distance. */
    private static double gap(Primitive a, Primitive b, double tolerance) {
        return switch (a.kind * KINDS + b.kind) {
            case Primitive.BOX * KINDS + Primitive.BOX -> BoxBox.gap(a, b);
            case Primitive.BOX * KINDS + Primitive.CAPSULE -> BoxCapsule.gap(a, b);
            case Primitive.BOX * KINDS + Primitive.CIRCLE -> BoxCircle.gap(a, b);
            case Primitive.CAPSULE * KINDS + Primitive.CAPSULE -> CapsuleCapsule.gap(a, b, tolerance);
            case Primitive.CAPSULE * KINDS + Primitive.CIRCLE -> CapsuleCircle.gap(a, b);
            case Primitive.CIRCLE * KINDS + Primitive.CIRCLE -> CircleCircle.gap(a, b);
            case Primitive.CIRCLE * KINDS + Primitive.POLYGON -> PolygonCircle.gap(b, a);
            case Primitive.BOX * KINDS + Primitive.POLYGON, Primitive.POLYGON * KINDS + Primitive.POLYGON ->
                PolygonPolygon.gap(a, b);
            default -> Double.NaN;
        };
    }
}
