package dev.graze.api;

import dev.graze.api.internal.BoxTree;
import dev.graze.api.internal.Require;
import dev.graze.api.internal.Rotation;
import dev.graze.api.internal.ShapeAccess;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An area, a line or a point in local coordinates, which a collider's position translates. It is made of one or more
 * {@link ConvexPart convex parts}. Immutable, and meant to be shared; two shapes with the same parts are equal.
 *
 * <p>Each method throws {@link IllegalArgumentException} for a number that is not finite, or a negative size.
 */
public final class Shape {

    /** A shape with more parts than this gets a tree. */
    private static final int FEW_PARTS = 32;

    private static final int MAX_POINTS = 1_000_000;

    static {
        ShapeAccess.install(new Access());
    }

    private final ConvexPart[] parts;
    private final @Nullable BoxTree tree;
    private final double minX;
    private final double minY;
    private final double maxX;
    private final double maxY;
    private final boolean hasArea;
    private final int hash;

    /** Made on first use, so that setting a tile allocates nothing. Threads that race make equal ones. */
    private TileLayer.@Nullable Kind plainKind;

    private Shape(ConvexPart... parts) {
        tree = parts.length <= FEW_PARTS ? null : new BoxTree(parts.length, (index, out) -> parts[index].cover(out));
        this.parts = parts;
        double left = Double.POSITIVE_INFINITY;
        double top = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        boolean anyArea = false;
        for (ConvexPart part : parts) {
            left = Math.min(left, part.minX());
            top = Math.min(top, part.minY());
            right = Math.max(right, part.maxX());
            bottom = Math.max(bottom, part.maxY());
            anyArea |= part.hasArea();
        }
        minX = left;
        minY = top;
        maxX = right;
        maxY = bottom;
        hasArea = anyArea;
        hash = Arrays.hashCode(parts);
    }

    /** Returns the box from (0, 0) to (width, height). Either may be 0. */
    public static Shape box(double width, double height) {
        return new Shape(ConvexPart.box(Require.size("width", width), Require.size("height", height)));
    }

    /** Returns the circle around (0, 0). With a radius of 0 it is a point. */
    public static Shape circle(double radius) {
        return capsule(0, 0, 0, 0, radius);
    }

    /** Returns the line between two points. It has no area. */
    public static Shape segment(double x1, double y1, double x2, double y2) {
        return capsule(x1, y1, x2, y2, 0);
    }

    /** Returns all points within a radius of the line between two points. */
    public static Shape capsule(double x1, double y1, double x2, double y2, double radius) {
        double[] ends = {
            Require.finite("x1", x1), Require.finite("y1", y1), Require.finite("x2", x2), Require.finite("y2", y2)
        };
        boolean isCircle = x1 == x2 && y1 == y2;
        return new Shape(ConvexPart.of(isCircle ? new double[] {x1, y1} : ends, Require.size("radius", radius)));
    }

    /** Returns the triangle of three corners, in either order. If they are on one line it is a segment. */
    public static Shape triangle(double x1, double y1, double x2, double y2, double x3, double y3) {
        return polygon(
                Require.finite("x1", x1),
                Require.finite("y1", y1),
                Require.finite("x2", x2),
                Require.finite("y2", y2),
                Require.finite("x3", x3),
                Require.finite("y3", y3));
    }

    /**
     * Returns the area inside a closed outline, in either winding, convex or concave. Repeated and collinear points are
     * dropped, and an outline that lies on one line is a segment. For n points it takes about n log n steps.
     *
     * @param xy x and y of 3 to 1,000,000 points, in turns
     * @throws IllegalArgumentException if the outline crosses or touches itself
     */
    public static Shape polygon(double... xy) {
        return new Shape(Polygons.toParts(points(xy, 3)));
    }

    /** Like {@link #polygon(double...)}, for floats. */
    public static Shape polygon(float[] xy) {
        return polygon(IntStream.range(0, Require.present("xy", xy).length)
                .mapToDouble(i -> xy[i])
                .toArray());
    }

    /**
     * Returns an open line of segments, which may cross itself. It has no area, and repeated points are dropped.
     *
     * @param xy x and y of 2 to 1,000,000 points, in turns
     */
    public static Shape polyline(double... xy) {
        return new Shape(Polygons.toSegments(points(xy, 2)));
    }

    /**
     * Returns a polygon within the ellipse around (0, 0), and nowhere further from it than 0.5% of the greater radius.
     */
    public static Shape ellipse(double radiusX, double radiusY) {
        double[] unit = Arcs.circle();
        return new Shape(Polygons.hullOf(unit, Require.size("radiusX", radiusX), Require.size("radiusY", radiusY)));
    }

    /**
     * Returns the slice of the circle around (0, 0) that lies between two angles, in either order: a cone of vision, or
     * a sword's swing. Angles go from +x towards +y, so the slice across +x is from -1 to 1. It is a polygon, within
     * 0.5% of the radius, and from a whole turn on it is the whole disc.
     */
    public static Shape sector(double radius, double fromRadians, double toRadians) {
        Require.size("radius", radius);
        double from = Math.min(Require.finite("fromRadians", fromRadians), Require.finite("toRadians", toRadians));
        double to = Math.max(fromRadians, toRadians);
        if (to - from >= 2 * Math.PI) return ellipse(radius, radius);
        if (to - from <= Math.PI) return new Shape(Polygons.hullOf(Arcs.slice(from, to), radius, radius));
        double middle = from + (to - from) / 2;
        return new Shape(
                Polygons.hullOf(Arcs.slice(from, middle), radius, radius),
                Polygons.hullOf(Arcs.slice(middle, to), radius, radius));
    }

    /** Returns the union of one or more shapes, which may overlap, touch or lie apart. */
    public static Shape compound(Shape... parts) {
        if (Require.present("parts", parts).length == 0) throw Require.refusal("parts.length", "at least 1", 0);
        return new Shape(IntStream.range(0, parts.length)
                .mapToObj(i -> Require.present("parts[" + i + "]", parts[i]))
                .flatMap(shape -> Arrays.stream(shape.parts))
                .toArray(ConvexPart[]::new));
    }

    /** Returns this shape moved within its local coordinates, for example to centre a box on the origin. */
    public Shape translated(double dx, double dy) {
        Require.finite("dx", dx);
        Require.finite("dy", dy);
        return map(part -> part.transformed(1, 0, dx, dy));
    }

    /** Returns this shape with each x negated: mirrored about its origin, not its centre. */
    public Shape mirroredX() {
        return map(ConvexPart::mirroredX);
    }

    /** Returns this shape turned about its origin, from +x towards +y. Quarter turns are exact. */
    public Shape rotated(double radians) {
        if (Require.finite("radians", radians) == 0) return this;
        Rotation rotation = new Rotation().set(radians);
        return map(part -> part.transformed(rotation.cos(), rotation.sin(), 0, 0));
    }

    /**
     * Returns this shape with each x and y multiplied by a factor: scaled about its origin. A negative factor mirrors,
     * and 0 flattens. Factors of different sizes make circles and capsules polygons, within 0.5% of the scaled radius.
     *
     * @throws IllegalArgumentException also if the result would not be finite
     */
    public Shape scaled(double factorX, double factorY) {
        requireFactor("factorX", factorX, Math.max(-minX, maxX));
        requireFactor("factorY", factorY, Math.max(-minY, maxY));
        return map(part -> part.scaled(factorX, factorY));
    }

    /** Returns the number of convex parts: 1 for a convex shape. */
    public int partCount() {
        return parts.length;
    }

    /** Returns a convex part. */
    public ConvexPart part(int index) {
        return parts[index];
    }

    /** Returns whether the shape is a single box along the axes, and so fills its bounds. */
    public boolean isBox() {
        return parts.length == 1 && parts[0].isBox();
    }

    /** Returns false for a shape made only of lines and points. */
    public boolean hasArea() {
        return hasArea;
    }

    /** Returns the least local x. */
    public double minX() {
        return minX;
    }

    /** Returns the least local y. */
    public double minY() {
        return minY;
    }

    /** Returns the greatest local x. */
    public double maxX() {
        return maxX;
    }

    /** Returns the greatest local y. */
    public double maxY() {
        return maxY;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Shape shape && hash == shape.hash && Arrays.equals(parts, shape.parts);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return parts.length == 1 ? parts[0].toString() : "compound(" + parts.length + " parts)";
    }

    TileLayer.Kind plainKind() {
        TileLayer.Kind kind = plainKind;
        if (kind == null) {
            kind = new TileLayer.Kind(this, 0, null);
            plainKind = kind;
        }
        return kind;
    }

    private static double[] points(double[] xy, int least) {
        if (Require.present("xy", xy).length < 2 * least || xy.length % 2 != 0) {
            throw Require.refusal("xy.length", "even and at least " + 2 * least, xy.length);
        }
        if (xy.length > 2 * MAX_POINTS) throw Require.refusal("xy.length", "at most " + 2 * MAX_POINTS, xy.length);
        for (int i = 0; i < xy.length; i++) {
            if (!Double.isFinite(xy[i])) throw Require.refusal("xy[" + i + "]", "finite", xy[i]);
        }
        return xy;
    }

    private static void requireFactor(String name, double factor, double reach) {
        if (!Double.isFinite(2 * Require.finite(name, factor) * reach)) {
            throw Require.refusal(name, "small enough to keep the shape finite", factor);
        }
    }

    private Shape map(UnaryOperator<ConvexPart> change) {
        ConvexPart[] changed = new ConvexPart[parts.length];
        for (int i = 0; i < parts.length; i++) changed[i] = change.apply(parts[i]);
        return new Shape(changed);
    }

    private static final class Access extends ShapeAccess {
        @Override
        protected @Nullable BoxTree tree(Shape shape) {
            return shape.tree;
        }

        @Override
        protected Shape shape(double[][] vertices, double[] radii) {
            ConvexPart[] stored = new ConvexPart[radii.length];
            Arrays.setAll(stored, index -> new ConvexPart(vertices[index], radii[index]));
            return new Shape(stored);
        }
    }
}
