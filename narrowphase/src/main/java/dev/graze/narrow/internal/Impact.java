package dev.graze.narrow.internal;

import dev.graze.api.Region;
import dev.graze.api.YAxis;

/** Where a travelling body meets one part. Mutable. */
public final class Impact {
    /** The obstacle's part. */
    public final Part part = new Part();

    /** Where the two touch, once {@link CastFinder#locatePoint} has found that. */
    public final Point point = new Point();

    private final Box local = new Box();

    public double time;
    public double normalX;
    public double normalY;
    public boolean startedInside;

    /** The mover's position at the impact. */
    public double x;

    public double y;

    /** Where the mover's centre is then, seen from the part. */
    public Region region = Region.CENTER;

    /** The index of the mover's part, and how deep that started. */
    int moverPart;

    double depth;

    /** Makes an impact with nothing. */
    public Impact() {}

    /**
     * Works out the position and the region. Where the two parts' bounds end up within the tolerance of each other they
     * are made to touch exactly, since a product of the time and the path seldom lands on the surface.
     */
    public void locate(Body mover, Part moverPart, double dx, double dy, YAxis axis) {
        x = mover.x + dx * time;
        y = mover.y + dy * time;
        if (!startedInside) {
            double tolerance = mover.tolerance(part.magnitude);
            mover.localBounds(moverPart, local);
            if (dx != 0) x = flush(x, part.minX - local.maxX, part.maxX - local.minX, tolerance);
            if (dy != 0) y = flush(y, part.minY - local.maxY, part.maxY - local.minY, tolerance);
        }
        region = part.region(mover.centreX() - mover.x + x, mover.centreY() - mover.y + y, axis);
    }

    /** Makes this an impact that started inside a solid, with the way out of that. */
    public void startInside(WayOut way) {
        startedInside = true;
        normalX = way.normalX;
        normalY = way.normalY;
    }

    /** Returns the position before or after a part if that is within the tolerance of another, and else the other. */
    public static double flush(double position, double before, double after, double tolerance) {
        if (Math.abs(position - before) <= tolerance) return before;
        return Math.abs(position - after) <= tolerance ? after : position;
    }
}
