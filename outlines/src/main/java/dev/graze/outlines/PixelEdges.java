package dev.graze.outlines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.operation.linemerge.LineMerger;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/**
 * The edges between the solid and the empty pixels of a window, outside which all is empty. They run straight from one
 * corner to the next, relative to the window.
 */
final class PixelEdges {

    private static final int MAX_CORNERS = 50_000;

    /** Lines are simplified in stretches of this many edges, since JTS may recurse once per edge. */
    private static final int STRETCH = 512;

    private final int width;
    private final int height;
    private final GeometryFactory factory = new GeometryFactory();

    /** The edges on the window's border. Each is a line of its own, so that simplifying keeps its ends. */
    private final List<LineString> border = new ArrayList<>();

    private final LineMerger inner = new LineMerger();

    /** By x: y of the last corner, where the next vertical edge starts. */
    private final Map<Integer, Integer> lastCornerY = new HashMap<>();

    private int corners;

    /** Reads the pixels row by row, and keeps only two rows at a time. */
    PixelEdges(int left, int top, int width, int height, Outlines.PixelTest solid) {
        this.width = width;
        this.height = height;
        BitSet above = new BitSet();
        for (int y = 0; y <= height; y++) {
            BitSet below = new BitSet();
            for (int x = 0; x < width && y < height; x++) {
                if (solid.isSolid(left + x, top + y)) below.set(x);
            }
            if (!below.equals(above)) addCorners(y, above, below);
            above = below;
        }
    }

    /** Returns lines that meet only at their ends, and stray from the edges by at most a tolerance. */
    List<Coordinate[]> simplified(double tolerance) {
        List<LineString> lines = new ArrayList<>(border);
        for (Object merged : inner.getMergedLineStrings()) {
            Coordinate[] points = ((LineString) merged).getCoordinates();
            for (int from = 0; from < points.length - 1; from += STRETCH) {
                lines.add(factory.createLineString(
                        Arrays.copyOfRange(points, from, Math.min(points.length, from + STRETCH + 1))));
            }
        }
        Geometry all = factory.createMultiLineString(lines.toArray(new LineString[0]));
        Geometry kept = tolerance == 0 ? all : TopologyPreservingSimplifier.simplify(all, tolerance);
        return IntStream.range(0, kept.getNumGeometries())
                .mapToObj(i -> kept.getGeometryN(i).getCoordinates())
                .collect(Collectors.toList());
    }

    /** Goes along the line between two rows. Each corner on it ends an edge, starts one, or both. */
    private void addCorners(int y, BitSet above, BitSet below) {
        int from = 0;
        for (int x = 0; x <= width; x++) {
            boolean aboveLeft = x > 0 && above.get(x - 1);
            boolean belowLeft = x > 0 && below.get(x - 1);
            boolean goesUp = aboveLeft != above.get(x);
            boolean goesDown = belowLeft != below.get(x);
            boolean goesLeft = aboveLeft != belowLeft;
            if (!(goesUp || goesDown) || !(goesLeft || above.get(x) != below.get(x))) continue;
            if (++corners > MAX_CORNERS) {
                throw new IllegalArgumentException(
                        "the solid pixels have more than " + MAX_CORNERS + " corners: trace smaller windows");
            }
            if (goesLeft) add(from, y, x, y, y == 0 || y == height);
            if (goesUp) add(x, Objects.requireNonNull(lastCornerY.get(x)), x, y, x == 0 || x == width);
            lastCornerY.put(x, y);
            from = x;
        }
    }

    private void add(int x1, int y1, int x2, int y2, boolean isOnBorder) {
        LineString edge = factory.createLineString(new Coordinate[] {new Coordinate(x1, y1), new Coordinate(x2, y2)});
        if (isOnBorder) {
            border.add(edge);
        } else {
            inner.add(edge);
        }
    }
}
