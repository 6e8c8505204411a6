package dev.graze.narrow.internal;

import dev.graze.api.Side;
import dev.graze.api.internal.Tolerance;

/**
 * Tells the outline of a {@link Solid} from the joints between its parts. This is the one place that does so:
 *
 * <ul>
 *   <li>a part's face is <em>open</em> wherever no other part lies against it or over it;
 *   <li>a part's corner is open along a normal if no part that holds the corner reaches further along that normal.
 * </ul>
 *
 * <p>Nothing is stored, so a tile changes in constant time, and tiles, compounds and separate colliders share the rule.
 */
public final class Outline {
    /** In tolerances: the shortest open piece that is no rounding, and how far beside a touch to look for one. */
    private static final double LEAST_PIECE = 3;

    private static final double BESIDE = 8;

    private final PatchFinder patches = new PatchFinder();
    private final ContactPatch patch = new ContactPatch();
    private final PartCursor moverParts = new PartCursor();
    private final Hull own = new Hull();
    private final Hull neighbour = new Hull();
    private final Stretch feature = new Stretch();
    private final Stretch slice = new Stretch();
    private final Stretches open = new Stretches();
    private final Box area = new Box();

    /** Makes the buffers. */
    public Outline() {}

    /** Returns whether both the solid and the mover, displaced by (dx, dy), are open where two parts touch. */
    public boolean isOpenTouch(
            Body mover, Part moverPart, double dx, double dy, Part part, double normalX, double normalY, Solid solid) {
        double tolerance = mover.tolerance(part.magnitude);
        patches.find(moverPart, dx, dy, part, normalX, normalY, tolerance, patch);
        double offset = patch.originY * normalX - patch.originX * normalY;
        double from = patch.shared.from + offset;
        double to = patch.shared.to + offset;
        double shift = dy * normalX - dx * normalY;
        return isOpen(part, normalX, normalY, from, to, solid, tolerance)
                && isOpenOnMover(mover, moverPart, -normalX, -normalY, shift - to, shift - from, tolerance);
    }

    /**
     * Returns whether a normal comes from a corner of a one-way part at which the same surface goes on. A mover that
     * touches such a corner is inside the next part already, and so passes.
     */
    public boolean isOneWayJoint(
            Part part, double normalX, double normalY, Side side, OneWayRule rule, Solid solid, double tolerance) {
        if (!part.isPolygon()) return false;
        own.load(part, 0, 0);
        double height = own.findFace(normalX, normalY, tolerance, feature);
        if (feature.to - feature.from > LEAST_PIECE * tolerance) return false;
        double x = normalX * height - normalY * feature.middle();
        double y = normalY * height + normalX * feature.middle();
        for (solid.openOneWay(around(x, y, x, y, tolerance), side); solid.next(); ) {
            double near = 2 * widest(tolerance, solid.part());
            neighbour.load(solid.part(), 0, 0);
            for (int edge = 0; edge < neighbour.edges; edge++) {
                double reach = Math.max(
                        neighbour.x(edge) * normalX + neighbour.y(edge) * normalY,
                        neighbour.x(edge + 1) * normalX + neighbour.y(edge + 1) * normalY);
                if (reach > height + near
                        && neighbour.squaredDistance(edge, x, y) <= near * near
                        && rule.blocks(side, neighbour.normalX(edge), neighbour.normalY(edge))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Like {@link #isOpen}, for the joints between a mover's own parts. */
    boolean isOpenOnMover(
            Body mover, Part part, double normalX, double normalY, double from, double to, double tolerance) {
        return !mover.hasManyParts() || isOpen(part, normalX, normalY, from, to, moverParts.of(mover), tolerance);
    }

    /**
     * Finds the open stretches of a collider's face, along its tangent. Where the faces of several colliders coincide,
     * only that of the lowest id is open, so that a pile of equal boxes has few.
     */
    void findOpen(Face face, int owner, Solid solid, double tolerance, Stretches out) {
        findOpen(face.normalX, face.normalY, face.height(), face.from(), face.to(), owner, solid, tolerance, out);
    }

    /** Returns whether a point of a solid's polygons is a corner that is open along a normal. */
    boolean isOpenCorner(double x, double y, double normalX, double normalY, Solid solid, double tolerance) {
        return isOpenPoint(x, y, normalX, normalY, false, solid, tolerance);
    }

    /** A round part has no joints: it hides no point of a polygon, only a point of another round part. */
    private boolean isOpenPoint(
            double x, double y, double normalX, double normalY, boolean isOnRound, Solid solid, double tolerance) {
        for (solid.open(around(x, y, x, y, tolerance)); solid.next(); ) {
            if (!isOnRound && !solid.part().isPolygon()) continue;
            double near = 2 * widest(tolerance, solid.part());
            neighbour.load(solid.part(), 0, 0);
            if (neighbour.reach(normalX, normalY) + neighbour.radius > x * normalX + y * normalY + near
                    && neighbour.contains(x, y, near)) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the face or the corner that a part turns to a normal is open between two places across that. */
    private boolean isOpen(
            Part part, double normalX, double normalY, double from, double to, Solid solid, double tolerance) {
        own.load(part, 0, 0);
        double height = own.findFace(normalX, normalY, tolerance, feature) + own.radius;
        double first = Math.max(feature.from, Math.min(from, feature.to) - BESIDE * tolerance);
        double last = Math.min(feature.to, Math.max(to, feature.from) + BESIDE * tolerance);
        if (part.isPolygon() && last - first > LEAST_PIECE * tolerance) {
            findOpen(normalX, normalY, height, first, last, Integer.MIN_VALUE, solid, tolerance, open);
            return open.size() > 0;
        }
        double middle = Sides.centre(first, last);
        double x = normalX * height - normalY * middle;
        return isOpenPoint(x, normalY * height + normalX * middle, normalX, normalY, part.isRound(), solid, tolerance);
    }

    private void findOpen(
            double normalX,
            double normalY,
            double height,
            double from,
            double to,
            int owner,
            Solid solid,
            double tolerance,
            Stretches out) {
        out.reset(from, to, LEAST_PIECE * tolerance);
        double x = normalX * height;
        double y = normalY * height;
        solid.open(around(x - normalY * from, y + normalX * from, x - normalY * to, y + normalX * to, tolerance));
        while (out.size() > 0 && solid.next()) {
            if (!solid.part().isPolygon()) continue;
            neighbour.load(solid.part(), 0, 0);
            double near = widest(tolerance, solid.part());
            if (neighbour.covers(normalX, normalY, height, solid.part().owner < owner, near, slice)) {
                out.subtract(slice);
            }
        }
    }

    private Box around(double x1, double y1, double x2, double y2, double tolerance) {
        area.setBounds(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2));
        area.setAround(area, 2 * tolerance);
        return area;
    }

    private static double widest(double tolerance, Part other) {
        return Math.max(tolerance, Tolerance.at(other.magnitude));
    }
}
