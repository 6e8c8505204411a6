package dev.graze.narrow.internal;

/**
 * A box at any rotation and a capsule or a segment. Three separating axes say whether the capsule's core cuts the box.
 * If it does not, the two are nearest at an end of the core or at a corner of the box.
 */
final class BoxCapsule {
    private BoxCapsule() {}

    static double gap(Primitive box, Primitive capsule) {
        double x = box.alongX(capsule.x - box.x, capsule.y - box.y);
        double y = box.alongY(capsule.x - box.x, capsule.y - box.y);
        double halfX = box.alongX(capsule.halfX, capsule.halfY);
        double halfY = box.alongY(capsule.halfX, capsule.halfY);
        double alongBox =
                Math.max(Math.abs(x) - Math.abs(halfX) - box.halfX, Math.abs(y) - Math.abs(halfY) - box.halfY);
        double acrossCore =
                (Math.abs(x * halfY - y * halfX) - box.halfX * Math.abs(halfY) - box.halfY * Math.abs(halfX))
                        / Distances.length(halfX, halfY);
        double separation = Math.max(alongBox, acrossCore);
        if (separation <= 0 || separation > capsule.radius) return separation - capsule.radius;

        double least = Math.min(
                BoxCircle.signedDistance(box, x - halfX, y - halfY),
                BoxCircle.signedDistance(box, x + halfX, y + halfY));
        for (int corner = 0; corner < 4; corner++) {
            double cornerX = (corner & 1) == 0 ? -box.halfX : box.halfX;
            double cornerY = (corner & 2) == 0 ? -box.halfY : box.halfY;
            least = Math.min(least, Distances.toSegment(halfX, halfY, cornerX - x, cornerY - y));
        }
        return Double.isNaN(separation) ? separation : least - capsule.radius;
    }
}
