package dev.graze.tiled;

/** The map from (x, y) to (xx·x + xy·y + dx, yx·x + yy·y + dy). Each method returns this map followed by another. */
record Affine(double xx, double xy, double yx, double yy, double dx, double dy) {
    static final Affine IDENTITY = new Affine(1, 0, 0, 1, 0, 0);

    private static final double ROUNDING = 1e-12;

    double x(double x, double y) {
        return xx * x + xy * y + dx;
    }

    double y(double x, double y) {
        return yx * x + yy * y + dy;
    }

    Affine then(Affine next) {
        return new Affine(
                next.xx * xx + next.xy * yx,
                next.xx * xy + next.xy * yy,
                next.yx * xx + next.yy * yx,
                next.yx * xy + next.yy * yy,
                next.x(dx, dy),
                next.y(dx, dy));
    }

    Affine translated(double x, double y) {
        return new Affine(xx, xy, yx, yy, dx + x, dy + y);
    }

    Affine scaled(double x, double y) {
        return then(new Affine(x, 0, 0, y, 0, 0));
    }

    Affine transposed() {
        return then(new Affine(0, 1, 1, 0, 0, 0));
    }

    /** Clockwise on the screen. Quarter turns are exact, so that a turned box is still a box. */
    Affine rotated(double degrees) {
        double radians = Math.toRadians(degrees % 360);
        boolean isQuarter = degrees % 90 == 0;
        double cos = isQuarter ? Math.rint(StrictMath.cos(radians)) : StrictMath.cos(radians);
        double sin = isQuarter ? Math.rint(StrictMath.sin(radians)) : StrictMath.sin(radians);
        return then(new Affine(cos, -sin, sin, cos, 0, 0));
    }

    /** Returns the factor by which it stretches all lengths alike, or NaN if it turns circles into ellipses. */
    double uniformScale() {
        double alongX = Math.sqrt(xx * xx + yx * yx);
        double alongY = Math.sqrt(xy * xy + yy * yy);
        boolean isSquare = Math.abs(xx * xy + yx * yy) <= ROUNDING * alongX * alongY;
        return isSquare && Math.abs(alongX - alongY) <= ROUNDING * alongX ? alongX : Double.NaN;
    }

    /** Maps points given as x and y in turns. */
    double[] apply(double... points) {
        double[] mapped = new double[points.length];
        for (int i = 0; i < points.length; i += 2) {
            mapped[i] = x(points[i], points[i + 1]);
            mapped[i + 1] = y(points[i], points[i + 1]);
        }
        return mapped;
    }
}
