package dev.graze.narrow.internal;

/** A box at any rotation and a circle: how far the centre is from the box, in the box's own axes. */
final class BoxCircle {
    private BoxCircle() {}

    static double gap(Primitive box, Primitive circle) {
        double dx = circle.x - box.x;
        double dy = circle.y - box.y;
        return signedDistance(box, box.alongX(dx, dy), box.alongY(dx, dy)) - circle.radius;
    }

    /** Returns the distance from a point, in a box's own axes, to its outline: negative inside. */
    static double signedDistance(Primitive box, double x, double y) {
        double beyondX = Math.abs(x) - box.halfX;
        double beyondY = Math.abs(y) - box.halfY;
        return Distances.length(Math.max(beyondX, 0), Math.max(beyondY, 0)) + Math.min(Math.max(beyondX, beyondY), 0);
    }
}
