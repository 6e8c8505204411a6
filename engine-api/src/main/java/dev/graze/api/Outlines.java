package dev.graze.api;

import java.util.stream.IntStream;

/** Turns an outline as people draw it into convex parts. */
final class Outlines {
    /** A vertex that turns by less than this many radians is only rounding, and would leave normals out of order. */
    private static final double LEAST_TURN = 0x1p-48;

    private Outlines() {}

    /** Takes finite coordinates. An outline on one line becomes a segment or a point. */
    static ConvexPart[] toParts(double[] xy) {
        Ring given = new Ring(xy);
        if (isOnOneLine(given)) return new ConvexPart[] {spanOf(given)};
        Ring ring = withoutStraightVertices(withoutRepeats(given));
        requireSimple(ring);
        int corner = ring.extreme(1);
        if (ring.turn(ring.previous(corner), corner, ring.next(corner)) < 0) ring = reversed(ring);
        return new Decomposition(ring).pieces().stream().map(Outlines::toPart).toArray(ConvexPart[]::new);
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
        return ring.select(IntStream.range(0, ring.size())
                .filter(vertex -> ring.compare(vertex, ring.next(vertex)) != 0)
                .toArray());
    }

    private static Ring withoutStraightVertices(Ring ring) {
        return ring.select(IntStream.range(0, ring.size())
                .filter(vertex -> !isStraight(ring, vertex))
                .toArray());
    }

    private static boolean isStraight(Ring ring, int vertex) {
        int before = ring.previous(vertex);
        int after = ring.next(vertex);
        if (ring.turn(before, vertex, after) != 0) return false;
        if (ring.compare(before, vertex) == ring.compare(vertex, after)) return true;
        throw new IllegalArgumentException("the outline crosses itself: it doubles back at " + ring.describe(vertex));
    }

    private static void requireSimple(Ring ring) {
        for (int a = 0; a < ring.size(); a++) {
            for (int b = a + 2; b < ring.size(); b++) {
                if (ring.next(b) == a || !ring.edgesMeet(a, b)) continue;
                throw new IllegalArgumentException(
                        "the outline crosses itself: the edge from " + ring.describe(a) + " to "
                                + ring.describe(ring.next(a)) + " meets that from " + ring.describe(b) + " to "
                                + ring.describe(ring.next(b)));
            }
        }
    }

    private static Ring reversed(Ring ring) {
        return ring.select(
                IntStream.range(0, ring.size()).map(i -> ring.size() - 1 - i).toArray());
    }

    private static ConvexPart toPart(Ring convex) {
        Ring corners = convex.select(IntStream.range(0, convex.size())
                .filter(vertex -> isCorner(convex, vertex))
                .toArray());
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
