package dev.graze.outlines;

import dev.graze.api.internal.Tolerance;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.locationtech.jts.algorithm.LineIntersector;
import org.locationtech.jts.algorithm.RobustLineIntersector;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.TopologyException;
import org.locationtech.jts.noding.MCIndexNoder;
import org.locationtech.jts.noding.NodedSegmentString;
import org.locationtech.jts.noding.SegmentIntersector;
import org.locationtech.jts.noding.SegmentString;
import org.locationtech.jts.noding.ValidatingNoder;
import org.locationtech.jts.noding.snap.SnappingNoder;

/** Splits rings where they meet, and keeps the edges that occur an odd number of times: the even-odd rule. */
final class Crossings {

    private static final int MAX_CROSSINGS = 50_000;

    /** JTS compares all edges whose bounds overlap, which takes seconds for this many pairs. */
    private static final int MAX_NEAR_PAIRS = 50_000_000;

    /** Rounding one crossing can make another. Each further try multiplies the snapping distance by this. */
    private static final int SNAP_GROWTH = 32;

    private static final int MAX_TRIES = 4;

    private Crossings() {}

    /** Returns lines that meet only at their ends. An even number of them end at each point. */
    static List<Coordinate[]> resolve(List<Coordinate[]> rings) {
        List<Coordinate[]> lines =
                rings.stream().filter(ring -> ring.length > 3).collect(Collectors.toList());
        new MCIndexNoder(new CrossingLimit()).computeNodes(segmentStrings(lines));
        double magnitude = lines.stream()
                .flatMap(Arrays::stream)
                .mapToDouble(point -> Math.max(Math.abs(point.x), Math.abs(point.y)))
                .max()
                .orElse(0);
        Set<LineSegment> odd = new LinkedHashSet<>();
        for (Object piece : splitAtCrossings(lines, Tolerance.at(magnitude))) {
            Coordinate[] points = ((SegmentString) piece).getCoordinates();
            for (int i = 1; i < points.length; i++) {
                LineSegment edge = new LineSegment(points[i - 1], points[i]);
                edge.normalize();
                if (!odd.add(edge)) odd.remove(edge);
            }
        }
        return odd.stream().map(edge -> new Coordinate[] {edge.p0, edge.p1}).collect(Collectors.toList());
    }

    private static Collection<?> splitAtCrossings(List<Coordinate[]> lines, double tolerance) {
        double snap = tolerance;
        for (int tries = 1; ; tries++, snap *= SNAP_GROWTH) {
            try {
                ValidatingNoder noder = new ValidatingNoder(new SnappingNoder(snap));
                noder.computeNodes(segmentStrings(lines));
                return noder.getNodedSubstrings();
            } catch (TopologyException e) {
                if (tries == MAX_TRIES) {
                    throw new IllegalArgumentException(
                            "the rings cross too closely to be rounded, near " + e.getCoordinate(), e);
                }
            }
        }
    }

    private static List<SegmentString> segmentStrings(List<Coordinate[]> lines) {
        return lines.stream().map(line -> new NodedSegmentString(line, null)).collect(Collectors.toList());
    }

    /** Refuses rings with too many crossings or near pairs, before any memory is spent on splitting them. */
    private static final class CrossingLimit implements SegmentIntersector {

        private final LineIntersector intersector = new RobustLineIntersector();
        private int nearPairs;
        private int crossings;

        @Override
        @SuppressWarnings("ReferenceEquality") // A ring is compared with itself.
        public void processIntersections(SegmentString one, int edge, SegmentString other, int otherEdge) {
            if (++nearPairs > MAX_NEAR_PAIRS) {
                throw new IllegalArgumentException("the rings are too tangled: the bounds of more than "
                        + MAX_NEAR_PAIRS + " pairs of edges overlap");
            }
            int apart = Math.abs(edge - otherEdge);
            if (one == other && (apart <= 1 || apart == one.size() - 2)) return;
            intersector.computeIntersection(
                    one.getCoordinate(edge),
                    one.getCoordinate(edge + 1),
                    other.getCoordinate(otherEdge),
                    other.getCoordinate(otherEdge + 1));
            if (intersector.hasIntersection() && ++crossings > MAX_CROSSINGS) {
                throw new IllegalArgumentException("the rings have more than " + MAX_CROSSINGS
                        + " crossings, counting each pair of edges that meet");
            }
        }

        @Override
        public boolean isDone() {
            return false;
        }
    }
}
