package dev.graze.narrow.internal;

import dev.graze.api.Side;
import dev.graze.api.YAxis;
import org.jspecify.annotations.Nullable;

/**
 * Whether a mover that has no width across its path gets into a joint where it grazes a part. No single part stops it
 * there, so this looks a little to each side: on a joint, both sides are blocked.
 */
final class JointProbe {
    /** In tolerances: how far to each side it looks, and how far back and ahead, which serves slopes up to 16 in 1. */
    private static final double ASIDE = 16;

    private static final double ALONG = 256;

    private final YAxis axis;
    private final OneWayRule oneWayRule;
    private final Sweep sweep;
    private final Body beside = new Body();
    private final Part besidePart = new Part();
    private final Impact first = new Impact();
    private final Box area = new Box();

    JointProbe(YAxis axis) {
        this.axis = axis;
        oneWayRule = new OneWayRule(axis);
        sweep = new Sweep(axis);
    }

    /**
     * Returns whether a mover is on a joint at a time of its path, and if so fills in the normal of a face beside that.
     *
     * @param oneWay the side on which the grazed part blocks, or null for all
     */
    boolean isPinched(
            Body mover,
            double dx,
            double dy,
            double time,
            @Nullable Side oneWay,
            Solid solid,
            double tolerance,
            Impact out) {
        double perTolerance = tolerance / Math.sqrt(dx * dx + dy * dy);
        double start = time - ALONG * perTolerance;
        double share = 2 * ALONG * perTolerance;
        sweep.aim(dx * share, dy * share, false);
        out.normalX = 0 - dx * perTolerance / tolerance;
        out.normalY = 0 - dy * perTolerance / tolerance;
        boolean hasFace = false;
        for (int side = -1; side <= 1; side += 2) {
            double aside = side * ASIDE * perTolerance;
            beside.setDisplaced(mover, dx * start - dy * aside, dy * start + dx * aside);
            area.setAlong(beside, dx * share, dy * share, 0, 1, tolerance);
            if (!findFirst(oneWay, solid, tolerance, first)) return false;
            boolean wins = !hasFace || Sides.winsTie(first.normalX, first.normalY, out.normalX, out.normalY, axis);
            if (first.startedInside || !wins) continue;
            hasFace = true;
            out.normalX = first.normalX;
            out.normalY = first.normalY;
        }
        return true;
    }

    private boolean findFirst(@Nullable Side oneWay, Solid solid, double tolerance, Impact out) {
        out.time = Double.POSITIVE_INFINITY;
        for (int index = 0; index < beside.partCount(); index++) {
            besidePart.place(beside, index);
            if (oneWay == null) {
                solid.open(area);
            } else {
                solid.openOneWay(area, oneWay);
            }
            while (solid.next()) {
                if (!sweep.test(besidePart, solid.part(), tolerance) || sweep.time() >= out.time) continue;
                double x = sweep.normals().x(0);
                double y = sweep.normals().y(0);
                if (oneWay != null && (sweep.startedInside() || !oneWayRule.blocks(oneWay, x, y))) continue;
                out.time = sweep.time();
                out.startedInside = sweep.startedInside();
                out.normalX = x;
                out.normalY = y;
            }
        }
        return out.time <= 1;
    }
}
