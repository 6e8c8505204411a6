package dev.graze.narrow.internal;

import dev.graze.api.YAxis;

/**
 * The shortest line between two bodies. For each part of the simpler one it searches the other's bounds, nearer half
 * first, and halves them again while they hold many parts.
 */
public final class DistanceFinder {

    private static final int FEW_PARTS = 8;

    /**
     * An area that is this many times smaller than the best distance is not halved: little of it could be ruled out.
     */
    private static final double FINEST = 16;

    private final PartCursor probes = new PartCursor();
    private final PartCursor targets = new PartCursor();
    private final Difference difference = new Difference();
    private final Separation separation = new Separation(new Normals(YAxis.DOWN));
    private final PointFinder points = new PointFinder();
    private final Box area = new Box();
    private final Part bestProbe = new Part();
    private final Part bestTarget = new Part();

    private double least;
    private double tolerance;

    /** Makes the buffers. */
    public DistanceFinder() {}

    /** Returns the distance: 0 if they meet, and infinity if one has no part. */
    public double distance(Body a, Body b) {
        Body probe = isSimpler(b, a) ? b : a;
        Body target = isSimpler(b, a) ? a : b;
        tolerance = a.tolerance(b.magnitude);
        least = Double.POSITIVE_INFINITY;
        targets.of(target);
        area.setAround(probe, tolerance);
        for (probes.of(probe).open(area); least > tolerance && probes.next(); ) {
            search(probes.part(), target.minX, target.minY, target.maxX, target.maxY);
        }
        return least <= tolerance ? 0 : least;
    }

    /** Like {@link #distance}, and sets the line's ends on the two, or NaN if there is none. */
    public double find(Body a, Body b, Point onA, Point onB) {
        double length = distance(a, b);
        Point onProbe = isSimpler(b, a) ? onB : onA;
        Point onTarget = isSimpler(b, a) ? onA : onB;
        if (length == 0) {
            points.findShared(bestProbe, 0, 0, bestTarget, tolerance, onTarget);
            onProbe.set(onTarget.x, onTarget.y);
        } else if (length == Double.POSITIVE_INFINITY) {
            onA.set(Double.NaN, Double.NaN);
            onB.set(Double.NaN, Double.NaN);
        } else {
            difference.build(bestProbe, bestTarget);
            separation.measure(difference, Double.POSITIVE_INFINITY, tolerance);
            double normalX = separation.normals.x(0);
            double normalY = separation.normals.y(0);
            points.findTouch(bestProbe, 0, 0, bestTarget, normalX, normalY, tolerance, onTarget);
            onProbe.set(onTarget.x + normalX * length, onTarget.y + normalY * length);
        }
        return length;
    }

    private static boolean isSimpler(Body one, Body other) {
        return !one.isTiles() && (other.isTiles() || one.partCount() < other.partCount());
    }

    private void search(Part probe, double minX, double minY, double maxX, double maxY) {
        // Only what is within the best distance so far can be nearer.
        double left = Math.max(minX, probe.minX - least);
        double top = Math.max(minY, probe.minY - least);
        double right = Math.min(maxX, probe.maxX + least);
        double bottom = Math.min(maxY, probe.maxY + least);
        area.setBounds(left, top, right, bottom);
        if (least <= tolerance || left > right || top > bottom || gap(probe, area) > least) return;
        double size = Math.max(right - left, bottom - top);
        area.setAround(area, tolerance);
        targets.open(area);
        for (int seen = 0;
                seen < FEW_PARTS
                        || size <= probe.maxX - probe.minX + probe.maxY - probe.minY + least / FINEST + tolerance;
                seen++) {
            if (least <= tolerance || !targets.next()) return;
            measure(probe, targets.part());
        }
        boolean isWide = right - left >= bottom - top;
        double middle = isWide ? Sides.centre(left, right) : Sides.centre(top, bottom);
        boolean isLowFirst = (isWide ? probe.centreX() : probe.centreY()) < middle;
        for (int half = 0; half < 2; half++) {
            if (isLowFirst == (half == 0)) {
                search(probe, left, top, isWide ? middle : right, isWide ? bottom : middle);
            } else {
                search(probe, isWide ? middle : left, isWide ? top : middle, right, bottom);
            }
        }
    }

    private void measure(Part probe, Part target) {
        if (gap(probe, target) > least) return;
        difference.build(probe, target);
        if (!separation.measure(difference, least, tolerance) || separation.gap >= least) return;
        least = separation.gap;
        bestProbe.set(probe);
        bestTarget.set(target);
    }

    private static double gap(Box one, Box other) {
        return Distances.toBox(
                other.minX - one.maxX, other.minY - one.maxY, other.maxX - one.minX, other.maxY - one.minY, 0, 0);
    }
}
