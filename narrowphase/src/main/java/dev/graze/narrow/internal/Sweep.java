package dev.graze.narrow.internal;

import dev.graze.api.YAxis;

/**
 * Where one convex part, travelling in a straight line, first meets another: a ray against their {@link Difference}.
 *
 * <p>An <em>open</em> sweep, as of a cast, must get deeper than rounding to hit, so touching never stops it along or
 * away. A <em>closed</em> one, as of a ray, hits what it only touches.
 */
public final class Sweep {
    /** A path at a smaller angle than this to a face runs along it. */
    public static final double PARALLEL = 0x1p-48;

    private final Difference difference = new Difference();
    private final Normals normals;
    private final Separation start;
    private double dx;
    private double dy;
    private double length;
    private double tolerance;
    private boolean closed;
    private double time;
    private boolean isRound;
    private boolean enters;
    private double depth;

    /** Makes a sweep for worlds with an axis, which decides ties. */
    public Sweep(YAxis axis) {
        normals = new Normals(axis);
        start = new Separation(normals);
    }

    /** Sets the displacement for the tests that follow. */
    public void aim(double newDx, double newDy, boolean isClosed) {
        dx = newDx;
        dy = newDy;
        length = Math.sqrt(dx * dx + dy * dy);
        closed = isClosed;
    }

    /** Returns whether the mover hits the obstacle or starts inside it. If so, the other methods describe that. */
    public boolean test(Part mover, Part obstacle, double newTolerance) {
        tolerance = newTolerance;
        difference.build(mover, obstacle);
        if (!closed && mover.kind == Part.BOX && obstacle.kind == Part.BOX && isOutsideBox()) return enterBox();
        return testDifference();
    }

    /** Like {@link #test(Part, Part, double)}, for one face, which may be hit from either side and at its ends. */
    boolean test(Part mover, Face face, double newTolerance) {
        tolerance = newTolerance;
        difference.build(mover, face);
        return testDifference();
    }

    /** Returns whether the displacement goes into a surface with a normal by more than rounding. */
    public boolean goesInto(double normalX, double normalY, double itsTolerance) {
        double speed = normalX * dx + normalY * dy;
        return speed < -length * PARALLEL && speed < -itsTolerance / 2;
    }

    private boolean testDifference() {
        if (start.measure(difference, tolerance, tolerance)) return testFromContact();
        depth = 0;
        enters = true;
        if (length == 0 || !lineMeets()) return false;
        return difference.radius == 0 ? enterFaces() : enterRounded();
    }

    /** Returns the share of the path before the hit. */
    public double time() {
        return time;
    }

    /** Returns the share of the path that is a tolerance long: times closer than that are equal. */
    public double tie() {
        return tie(tolerance);
    }

    /** Like {@link #tie()}, for any tolerance. */
    public double tie(double itsTolerance) {
        return length == 0 ? 0 : itsTolerance / length;
    }

    /** Returns the normals of the faces that are entered at that time: more than one at a corner. */
    public Normals normals() {
        return normals;
    }

    /** Returns whether the hit is at a corner, sharp or round, which may be a mere joint. */
    public boolean isCorner() {
        return isRound || normals.count() > 1;
    }

    /** Returns whether the hit is at a round corner. */
    public boolean isRound() {
        return isRound;
    }

    /** Returns whether the mover started deeper than the tolerance. */
    public boolean startedInside() {
        return depth > tolerance;
    }

    /** Returns how deep the mover started, however little. */
    public double depth() {
        return depth;
    }

    /** Returns false for a mover that started inside and goes no deeper. */
    public boolean enters() {
        return enters;
    }

    /** Returns whether the origin is on or beyond a side of a difference that is a box with an area. */
    private boolean isOutsideBox() {
        double minX = difference.x(2);
        double minY = difference.y(0);
        double maxX = difference.x(0);
        double maxY = difference.y(2);
        return (minX >= -tolerance || maxX <= tolerance || minY >= -tolerance || maxY <= tolerance)
                && maxX - minX > 2 * tolerance
                && maxY - minY > 2 * tolerance;
    }

    /** What the general path does for two boxes, without its loops: most moves meet nothing else. */
    private boolean enterBox() {
        double signX = difference.x(2) >= -tolerance ? -1 : difference.x(0) <= tolerance ? 1 : 0;
        double signY = difference.y(0) >= -tolerance ? -1 : difference.y(2) <= tolerance ? 1 : 0;
        double gapX = signX < 0 ? difference.x(2) : -difference.x(0);
        double gapY = signY < 0 ? difference.y(0) : -difference.y(2);
        if ((signX != 0 && !entersSide(gapX, signX * dx)) || (signY != 0 && !entersSide(gapY, signY * dy))) {
            return false;
        }
        double most =
                (dx < 0 ? difference.y(0) : difference.y(2)) * dx - (dy < 0 ? difference.x(0) : difference.x(2)) * dy;
        double least =
                (dx < 0 ? difference.y(2) : difference.y(0)) * dx - (dy < 0 ? difference.x(2) : difference.x(0)) * dy;
        if (most <= tolerance * length || -least <= tolerance * length) return false;
        double timeX = (signX != 0 && gapX > tolerance) ? gapX / Math.abs(dx) : 0;
        double timeY = (signY != 0 && gapY > tolerance) ? gapY / Math.abs(dy) : 0;
        time = timeX > timeY ? timeX : timeY;
        depth = 0;
        enters = true;
        isRound = false;
        normals.clear();
        if (signY != 0 && (timeY == time || gapY - Math.abs(dy) * time >= -tolerance)) normals.add(0, signY);
        if (signX != 0 && (timeX == time || gapX - Math.abs(dx) * time >= -tolerance)) normals.add(signX, 0);
        return true;
    }

    private boolean entersSide(double gap, double speed) {
        return speed < -length * PARALLEL && arrives(gap + speed);
    }

    private boolean testFromContact() {
        time = 0;
        depth = Math.max(0, -start.gap);
        isRound = start.isRound;
        if (isRound && !closed && !startedInside()) preferLevelFace();
        // The depth is the least over the faces, so it grows only if it grows for each of those that tie.
        double speed = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < normals.count(); i++) speed = Math.max(speed, normals.x(i) * dx + normals.y(i) * dy);
        double parallel = length * PARALLEL;
        if (closed) {
            enters = length == 0 || speed < -parallel || (speed <= parallel && hasFaceAhead());
        } else if (startedInside()) {
            enters = speed < -parallel && speed < -tolerance / 2;
        } else {
            enters = speed < -parallel && start.gap + speed < -tolerance / 2 && lineMeets();
        }
        return enters || startedInside();
    }

    /** A path that starts along the outline stays on it only if that is flat there and does not end at once. */
    private boolean hasFaceAhead() {
        return !isRound && difference.reach(dx, dy) > tolerance * length;
    }

    /** Returns whether the difference lies to both sides of the path's endless line. */
    private boolean lineMeets() {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < difference.edges; i++) {
            least = Math.min(least, aside(i));
            most = Math.max(most, aside(i));
        }
        double margin = Math.min(most, -least) + difference.radius * length;
        return closed ? margin >= -tolerance * length : margin > tolerance * length;
    }

    /** Returns how far a vertex is to one side of the path, times the path's length. */
    private double aside(int vertex) {
        return difference.y(vertex) * dx - difference.x(vertex) * dy;
    }

    private boolean enterFaces() {
        double enter = 0;
        for (int edge = 0; edge < difference.edges; edge++) {
            double separation = difference.separation(edge);
            double speed = difference.speed(edge, dx, dy);
            if (closed ? separation <= tolerance : separation < -tolerance) continue;
            if (speed >= -length * PARALLEL || !arrives(separation + speed)) return false;
            enter = Math.max(enter, separation / -speed);
        }
        time = Math.min(closed ? Math.min(enter, timeOfNearMiss()) : enter, 1);
        isRound = false;
        normals.clear();
        for (int edge = 0; edge < difference.edges; edge++) {
            double speed = difference.speed(edge, dx, dy);
            if (speed < -length * PARALLEL && isReached(difference.separation(edge), speed)) {
                normals.add(difference.normalX(edge), difference.normalY(edge));
            }
        }
        return normals.count() > 0;
    }

    /**
     * Returns when the path passes the corner that its line only just misses, or infinity if the line meets the
     * difference. At a shallow angle, it crosses the line of a face only far beyond that corner.
     */
    private double timeOfNearMiss() {
        int nearest = 0;
        for (int vertex = 0; vertex < difference.edges; vertex++) {
            if (aside(vertex) * aside(0) <= 0) return Double.POSITIVE_INFINITY;
            if (Math.abs(aside(vertex)) < Math.abs(aside(nearest))) nearest = vertex;
        }
        return Math.max(0, (difference.x(nearest) * dx + difference.y(nearest) * dy) / length / length);
    }

    /** The second test holds for the face that set the time, however far away the path started. */
    private boolean isReached(double separation, double speed) {
        return separation + speed * time >= -tolerance || separation / -speed >= time;
    }

    /** Takes the gap to a face at the end of the path. */
    private boolean arrives(double gap) {
        return closed ? gap <= tolerance : gap < -tolerance / 2;
    }

    private boolean enterRounded() {
        time = Double.POSITIVE_INFINITY;
        isRound = false;
        for (int edge = 0; edge < difference.edges && time == Double.POSITIVE_INFINITY; edge++) enterSide(edge);
        if (time == Double.POSITIVE_INFINITY) {
            for (int vertex = 0; vertex < difference.edges; vertex++) enterArc(vertex);
        }
        if (time < 0 || time == Double.POSITIVE_INFINITY) return false;
        if (isRound && !closed) preferLevelFace();
        double gapAtEnd = (1 - time) * (normals.x(0) * dx + normals.y(0) * dy);
        boolean arrives = closed ? (time - 1) * length <= tolerance : time < 1 && arrives(gapAtEnd);
        time = Math.min(time, 1);
        return arrives;
    }

    /**
     * Gives a round corner the normal of the face beside it if the mover is level with that face. The corners at the
     * mouth of a corridor as wide as a ball would otherwise be a wedge that holds it for good.
     */
    private void preferLevelFace() {
        for (int edge = 0; edge < difference.edges; edge++) {
            double gap = difference.separation(edge) + difference.speed(edge, dx, dy) * time - difference.radius;
            if (gap >= -tolerance && difference.radius > tolerance) {
                normals.setOnly(difference.normalX(edge), difference.normalY(edge));
                return;
            }
        }
        // A tip has no such face, and levels are laid out along the axes.
        double x = normals.x(0);
        double y = normals.y(0);
        if (difference.radius > tolerance && difference.radius * Math.min(x * x, y * y) / 2 + depth <= tolerance) {
            normals.setOnly(x * x > y * y ? Math.signum(x) : 0, x * x > y * y ? 0 : Math.signum(y));
        }
    }

    private void enterSide(int edge) {
        double speed = difference.speed(edge, dx, dy);
        if (speed >= -length * PARALLEL) return;
        double offset = difference.radius * (difference.normalY(edge) * dx - difference.normalX(edge) * dy);
        // An edge that faces the path runs from its positive side to its negative one.
        if (aside(edge) + offset < 0 || aside(edge + 1) + offset > 0) return;
        time = (difference.separation(edge) - difference.radius) / -speed;
        normals.setOnly(difference.normalX(edge), difference.normalY(edge));
    }

    private void enterArc(int vertex) {
        double radius = difference.radius;
        double aside = aside(vertex) / length;
        if (Math.abs(aside) > radius + (closed ? tolerance : 0)) return;
        double back = Math.sqrt(Math.max(0, (radius - aside) * (radius + aside)));
        double arrival = ((difference.x(vertex) * dx + difference.y(vertex) * dy) / length - back) / length;
        if (arrival >= time) return;
        time = arrival;
        isRound = true;
        double scale = length * Math.max(radius, Math.abs(aside));
        normals.setOnly((aside * dy - back * dx) / scale, (-aside * dx - back * dy) / scale);
    }
}
