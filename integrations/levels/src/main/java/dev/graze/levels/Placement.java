package dev.graze.levels;

/**
 * Where a loader puts a level.
 *
 * @param scale the world's units per pixel
 * @param offsetX what is added to each x in the world
 * @param offsetY what is added to each y
 */
public record Placement(double scale, double offsetX, double offsetY) {

    /** Pixels as they are. */
    public static final Placement NONE = new Placement(1, 0, 0);

    /** Returns this with another scale, or refuses it. */
    public Placement withScale(double unitsPerPixel) {
        if (!(unitsPerPixel > 0 && Double.isFinite(unitsPerPixel))) {
            throw new IllegalArgumentException("unitsPerPixel must be finite and above 0, but is " + unitsPerPixel);
        }
        return new Placement(unitsPerPixel, offsetX, offsetY);
    }

    /** Returns this with another offset, or refuses it. */
    public Placement withOffset(double x, double y) {
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            throw new IllegalArgumentException("x and y must be finite, but are " + x + " and " + y);
        }
        return new Placement(scale, x, y);
    }
}
