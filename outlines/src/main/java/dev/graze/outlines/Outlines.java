package dev.graze.outlines;

import dev.graze.api.Shape;
import dev.graze.api.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;

/**
 * Makes shapes of what {@link Shape#polygon} refuses: outlines with holes, slits and crossings, and pixels. Both
 * methods allocate, so call them while loading or after a change, and not in each frame. Any number of threads may call
 * them.
 */
public final class Outlines {

    private static final int MAX_POINTS = 250_000;
    private static final int MAX_PIXELS = 1 << 26;

    private Outlines() {}

    /**
     * Returns what lies inside an odd number of some closed outlines, in either winding. They may touch, retrace and
     * cross themselves and each other. Crossings are rounded, and slits and slivers within Graze's tolerance are
     * dropped.
     *
     * @param rings each has x and y of its points in turns. One of fewer than three points encloses nothing
     * @throws IllegalArgumentException if the rings leave nothing, a coordinate is beyond ±1e12, or they have more than
     *     250,000 points or 50,000 crossings
     */
    public static Shape filled(double[]... rings) {
        long points = 0;
        for (int i = 0; i < Require.present("rings", rings).length; i++) {
            points += Require.present("rings[" + i + "]", rings[i]).length / 2;
        }
        if (points > MAX_POINTS) throw Require.refusal("the number of points", "at most " + MAX_POINTS, points);
        List<Coordinate[]> closed = new ArrayList<>();
        for (int i = 0; i < rings.length; i++) closed.add(close("rings[" + i + "]", rings[i]));
        Shape shape = Faces.toShape(Crossings.resolve(closed));
        if (shape == null) {
            throw new IllegalArgumentException("the rings leave nothing: no area lies inside an odd number of them");
        }
        return shape;
    }

    /**
     * Returns the outline of the solid pixels in a window, or null if there is none. Pixel (x, y) covers x to x + 1,
     * and the shape's origin is the window's corner: add it at (x, y). Points on the window's edge are kept, so
     * neighbouring windows lie flush.
     *
     * @param solid is asked once about each pixel of the window, in the coordinates of x and y
     * @param tolerance how far the outline may stray from the pixels' edges. With 0 it keeps them, and 1 makes slopes
     *     of stairs. No island or hole is lost, however small
     * @throws IllegalArgumentException if a size or the tolerance is negative, or the window has more than 2^26 pixels
     *     (8,192 by 8,192) or 50,000 corners
     */
    public static @Nullable Shape traced(int x, int y, int width, int height, PixelTest solid, double tolerance) {
        requireSpan("x", x, "width", width);
        requireSpan("y", y, "height", height);
        Require.present("solid", solid);
        Require.size("tolerance", tolerance);
        long pixels = (long) width * height;
        if (pixels > MAX_PIXELS) throw Require.refusal("width * height", "at most " + MAX_PIXELS, pixels);
        return pixels == 0 ? null : Faces.toShape(new PixelEdges(x, y, width, height, solid).simplified(tolerance));
    }

    private static Coordinate[] close(String name, double[] xy) {
        if (xy.length % 2 != 0) throw Require.refusal(name + ".length", "even", xy.length);
        for (int i = 0; i < xy.length; i++) {
            if (!(Math.abs(xy[i]) <= Require.MAX_COORDINATE)) {
                throw Require.refusal(name + "[" + i + "]", "finite and within ±1e12", xy[i]);
            }
        }
        Coordinate[] ring = new Coordinate[xy.length == 0 ? 0 : xy.length / 2 + 1];
        // The sums turn -0.0 into 0.0, which has another hash.
        Arrays.setAll(ring, i -> new Coordinate(xy[2 * i % xy.length] + 0.0, xy[2 * i % xy.length + 1] + 0.0));
        return CoordinateArrays.removeRepeatedPoints(ring);
    }

    private static void requireSpan(String startName, int start, String sizeName, int size) {
        if (size < 0) throw Require.refusal(sizeName, "at least 0", size);
        long end = (long) start + size;
        if (end > Integer.MAX_VALUE) {
            throw Require.refusal(startName + " + " + sizeName, "at most " + Integer.MAX_VALUE, end);
        }
    }

    /** Says which pixels are solid. This interface gains only default methods. */
    @FunctionalInterface
    public interface PixelTest {
        /** Returns whether the pixel from (x, y) to (x + 1, y + 1) is solid. */
        boolean isSolid(int x, int y);
    }
}
