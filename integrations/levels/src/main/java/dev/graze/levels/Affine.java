package dev.graze.levels;

import dev.graze.api.Shape;
import dev.graze.api.Side;

/** The map from (x, y) to (xx·x + xy·y + dx, yx·x + yy·y + dy). To append a map is to apply it after this one. */
public record Affine(double xx, double xy, double yx, double yy, double dx, double dy) {
    public static final Affine IDENTITY = new Affine(1, 0, 0, 1, 0, 0);

    private static final double ROUNDING = 1e-12;

    /** Returns x of a mapped point. */
    public double x(double x, double y) {
        return xx * x + xy * y + dx;
    }

    /** Returns y of a mapped point. */
    public double y(double x, double y) {
        return yx * x + yy * y + dy;
    }

    /** Appends another map. */
    public Affine then(Affine next) {
        return new Affine(
                next.xx * xx + next.xy * yx,
                next.xx * xy + next.xy * yy,
                next.yx * xx + next.yy * yx,
                next.yx * xy + next.yy * yy,
                next.x(dx, dy),
                next.y(dx, dy));
    }

    /** Appends a translation. */
    public Affine translated(double x, double y) {
        return new Affine(xx, xy, yx, yy, dx + x, dy + y);
    }

    /** Appends a scaling along the axes. */
    public Affine scaled(double x, double y) {
        return then(new Affine(x, 0, 0, y, 0, 0));
    }

    /** Appends a swap of x and y. */
    public Affine transposed() {
        return then(new Affine(0, 1, 1, 0, 0, 0));
    }

    /** Appends a rotation, clockwise on the screen. Quarter turns are exact, so that a turned box is still a box. */
    public Affine rotated(double degrees) {
        double radians = Math.toRadians(degrees % 360);
        boolean isQuarter = degrees % 90 == 0;
        double cos = isQuarter ? Math.rint(StrictMath.cos(radians)) : StrictMath.cos(radians);
        double sin = isQuarter ? Math.rint(StrictMath.sin(radians)) : StrictMath.sin(radians);
        return then(new Affine(cos, -sin, sin, cos, 0, 0));
    }

    /** Returns the factor by which it stretches all lengths alike, or NaN if it turns circles into ellipses. */
    public double uniformScale() {
        double alongX = Math.sqrt(xx * xx + yx * yx);
        double alongY = Math.sqrt(xy * xy + yy * yy);
        boolean keepsRightAngles = Math.abs(xx * xy + yx * yy) <= ROUNDING * alongX * alongY;
        return keepsRightAngles && Math.abs(alongX - alongY) <= ROUNDING * alongX ? alongX : Double.NaN;
    }

    /** Maps points given as x and y in turns. */
    public double[] apply(double... points) {
        double[] mapped = new double[points.length];
        for (int i = 0; i < points.length; i += 2) {
            mapped[i] = x(points[i], points[i + 1]);
            mapped[i + 1] = y(points[i], points[i + 1]);
        }
        return mapped;
    }

    /** Maps points, and refuses them if no world could hold them. */
    public double[] applyWithinWorld(double... points) {
        double[] mapped = apply(points);
        Extent.of(mapped).requireWithinWorld();
        return mapped;
    }

    /** Maps a shape. Boxes stay boxes under quarter turns, and circles stay round unless they are stretched. */
    public Shape apply(Shape shape) {
        applyWithinWorld(
                shape.minX(),
                shape.minY(),
                shape.maxX(),
                shape.maxY(),
                shape.minX(),
                shape.maxY(),
                shape.maxX(),
                shape.minY());
        if (xy == 0 && yx == 0) return shape.scaled(xx, yy).translated(dx, dy);
        if (xx == 0 && yy == 0) {
            return shape.rotated(Math.PI / 2).scaled(-xy, yx).translated(dx, dy);
        }
        // Any other is a turn, a stretch along the axes and another turn: its singular value decomposition.
        double direct = StrictMath.hypot(xx + yy, yx - xy) / 2;
        double mirrored = StrictMath.hypot(xx - yy, yx + xy) / 2;
        double sum = StrictMath.atan2(yx - xy, xx + yy);
        double difference = StrictMath.atan2(yx + xy, xx - yy);
        double alongX = direct + mirrored;
        double alongY = Double.isNaN(uniformScale()) ? direct - mirrored : Math.copySign(alongX, direct - mirrored);
        return shape.rotated((sum - difference) / 2)
                .scaled(alongX, alongY)
                .rotated((sum + difference) / 2)
                .translated(dx, dy);
    }

    /** Maps a side's normal, and returns the side that is nearest to the result. Both have y down. */
    public Side apply(Side side) {
        double normalX = side == Side.LEFT ? -1 : side == Side.RIGHT ? 1 : 0;
        double normalY = side == Side.TOP ? -1 : side == Side.BOTTOM ? 1 : 0;
        double x = xx * normalX + xy * normalY;
        double y = yx * normalX + yy * normalY;
        if (Math.abs(y) >= Math.abs(x)) return y < 0 ? Side.TOP : Side.BOTTOM;
        return x < 0 ? Side.LEFT : Side.RIGHT;
    }
}
