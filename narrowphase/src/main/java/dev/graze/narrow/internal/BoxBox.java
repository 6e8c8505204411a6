package dev.graze.narrow.internal;

/** Two boxes at any rotation: the separating-axis test, on the two axes of each. */
final class BoxBox {
    private BoxBox() {}

    static double gap(Primitive a, Primitive b) {
        double cos = Math.abs(a.alongX(b.cos, b.sin));
        double sin = Math.abs(a.alongY(b.cos, b.sin));
        return Math.max(gapOnAxesOf(a, b, cos, sin), gapOnAxesOf(b, a, cos, sin));
    }

    /** Takes the magnitudes of the cosine and the sine of the angle between the two. */
    private static double gapOnAxesOf(Primitive box, Primitive other, double cos, double sin) {
        double dx = other.x - box.x;
        double dy = other.y - box.y;
        return Math.max(
                Math.abs(box.alongX(dx, dy)) - (box.halfX + other.halfX * cos + other.halfY * sin),
                Math.abs(box.alongY(dx, dy)) - (box.halfY + other.halfX * sin + other.halfY * cos));
    }
}
