package dev.graze.api;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Turns outlines and lines as people draw them into convex parts. */
final class Polygons {
    /** A vertex that turns by less than this many radians is only rounding, and would leave normals out of order. */
    private static final double LEAST_TURN = 0x1p-48;

    private Polygons() {}

    /** Takes finite coordinates. An outline on one line becomes a segment or a point. */
    static ConvexPart[] toParts(double[] xy) {
        Ring given = new Ring(xy);
        if (isOnOneLine(given)) return new ConvexPart[] {spanOf(given)};
        Ring ring = withoutStraightVertices(withoutRepeats(given));
        int corner = ring.extreme(1);
        if (ring.turn(ring.previous(corner), corner, ring.next(corner)) < 0) ring = reversed(ring);
        return new Decomposition(ring, EdgeTree.ofSimple(ring))
                .pieces().stream().map(Polygons::toPart).toArray(ConvexPart[]::new);
    }

    /** Takes the finite coordinates of an open line. One that stays on a spot becomes a point. */
    static ConvexPart[] toSegments(double[] xy) {
        Ring line = new Ring(xy);
        ConvexPart[] segments = IntStream.range(1, line.size())
                .filter(end -> line.compare(end - 1, end) != 0)
                .mapToObj(end -> ConvexPart.of(line.select(end - 1, end).coordinates(), 0))
                .toArray(ConvexPart[]::new);
        return segments.length > 0 ? segments : new ConvexPart[] {spanOf(line)};
    }

    /** Returns the convex hull of some points, scaled. Unlike an outline, it cannot be spoilt by rounding. */
    static ConvexPart hullOf(double[] xy, double factorX, double factorY) {
        double[] scaled = new double[xy.length];
        Arrays.setAll(scaled, i -> xy[i] * (i % 2 == 0 ? factorX : factorY));
        Ring points = new Ring(scaled);
        if (isOnOneLine(points)) return spanOf(points);
        int[] sorted = IntStream.range(0, points.size())
                .boxed()
                .sorted(points::compare)
                .mapToInt(Integer::intValue)
                .toArray();
        // Andrew's monotone chain: there along one side, and back along the other.
        int last = sorted.length - 1;
        int[] hull = new int[2 * sorted.length];
        int size = 0;
        for (int i = 0, fixed = 1; i <= 2 * last; i++) {
            int point = sorted[i <= last ? i : 2 * last - i];
            while (size > fixed && points.turn(hull[size - 2], hull[size - 1], point) <= 0) size--;
            hull[size++] = point;
            if (i == last) fixed = size;
        }
        return toPart(points.select(Arrays.copyOf(hull, size - 1)));
    }

    private static boolean isOnOneLine(Ring ring) {
        int first = ring.extreme(1);
        int last = ring.extreme(-1);
        return IntStream.range(0, ring.size()).allMatch(vertex -> ring.turn(first, last, vertex) == 0);
    }

    private static ConvexPart spanOf(Ring ring) {
        int first = ring.extreme(1);
        int last = ring.extreme(-1);
        return ConvexPart.of(
                (ring.compare(first, last) == 0 ? ring.select(first) : ring.select(first, last)).coordinates(), 0);
    }

    private static Ring withoutRepeats(Ring ring) {
        return ring.keep(vertex -> ring.compare(vertex, ring.next(vertex)) != 0);
    }

    private static Ring withoutStraightVertices(Ring ring) {
        return ring.keep(vertex -> !isStraight(ring, vertex));
    }

    private static boolean isStraight(Ring ring, int vertex) {
        int before = ring.previous(vertex);
        int after = ring.next(vertex);
        if (ring.turn(before, vertex, after) != 0) return false;
        if (ring.compare(before, vertex) == ring.compare(vertex, after)) return true;
        throw new IllegalArgumentException("the outline crosses itself: it doubles back at " + ring.describe(vertex));
    }

    private static Ring reversed(Ring ring) {
        return ring.select(
                IntStream.range(0, ring.size()).map(i -> ring.size() - 1 - i).toArray());
    }

    private static ConvexPart toPart(Ring convex) {
        Ring corners = convex.keep(vertex -> isCorner(convex, vertex));
        return corners.size() < 3 ? spanOf(convex) : ConvexPart.of(corners.coordinates(), 0);
    }

    private static boolean isCorner(Ring ring, int vertex) {
        double inX = ring.x(vertex) - ring.x(ring.previous(vertex));
        double inY = ring.y(vertex) - ring.y(ring.previous(vertex));
        double outX = ring.x(ring.next(vertex)) - ring.x(vertex);
        double outY = ring.y(ring.next(vertex)) - ring.y(vertex);
        return inX * outY - inY * outX > LEAST_TURN * (inX * outX + inY * outY);
    }
}
