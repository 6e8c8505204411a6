package dev.graze.narrow.internal;

/**
 * Where two parts would touch along a normal, as {@link PatchFinder} finds it. Heights are along the normal, and all is
 * relative to an origin near the mover's part. Mutable.
 */
final class ContactPatch {
    /** The faces, or corners, that the two turn to each other. */
    final Stretch moverFace = new Stretch();

    final Stretch obstacleFace = new Stretch();
    /** What the two share of the obstacle's face, or else its end nearest to the mover's. */
    final Stretch shared = new Stretch();

    double obstacleHeight;
    double normalX;
    double normalY;
    double originX;
    double originY;

    /** Sets a contact's point: the middle of the patch, on the obstacle's outline. */
    void locate(Manifold out) {
        out.pointX = x();
        out.pointY = y();
    }

    double x() {
        return localX(obstacleHeight, shared.middle()) + originX;
    }

    double y() {
        return localY(obstacleHeight, shared.middle()) + originY;
    }

    /** Returns x, from the origin, of the point at a height and a place along the tangent. */
    double localX(double height, double along) {
        return normalX * height - normalY * along;
    }

    double localY(double height, double along) {
        return normalY * height + normalX * along;
    }

    /** Returns how far along the tangent the mover's face is from the middle: 0 if the two faces are opposite. */
    double moverOffset() {
        double middle = shared.middle();
        return middle < moverFace.from ? moverFace.from - middle : middle > moverFace.to ? moverFace.to - middle : 0;
    }
}
