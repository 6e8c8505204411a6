package dev.graze.narrow.internal;

/** A capsule or a segment, and a circle: how far the centre is from the core. */
final class CapsuleCircle {
    private CapsuleCircle() {}

    static double gap(Primitive capsule, Primitive circle) {
        double distance = Distances.toSegment(capsule.halfX, capsule.halfY, circle.x - capsule.x, circle.y - capsule.y);
        return distance - capsule.radius - circle.radius;
    }
}
